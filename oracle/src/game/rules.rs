//! The statement's five rules, against every pursuit at once.
//!
//! The thief cannot watch the pursuers, so a route has to beat all that they might do. A
//! [`Chase`] therefore holds every position that they could be in, and the thief is caught as
//! soon as one of those is his own.
//!
//! All move at the same time (rule 1), so a turn is [`Chase::pursuers_move`], which does not
//! know the thief's step, then [`Chase::catcher`] and [`Chase::thief_moves`].

use super::bits::Bits;
use super::town::{Place, Town};

/// Who catches the thief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pursuer {
    /// The constable, with or without the hound at his side.
    Constable,
    /// The loosed hound.
    Hound,
}

/// The squares that the thief has walked, in order, ending with the one that he is on. Coming
/// back to a square lists it again; waiting on it does not, for the hound runs squares, not turns.
pub type Trail = Vec<Place>;

/// The game at one moment.
#[derive(Clone, Copy)]
pub struct Chase<const WORDS: usize> {
    /// Where the constable could be, with the hound or without.
    constable: Bits<WORDS>,
    /// Where he could be with the hound still on its leash.
    leashed: Bits<WORDS>,
    /// Where the loosed hound could be, as positions in the [`Trail`]. They fit: a constable who
    /// can reach the trail at all can be anywhere before it has as many steps as the town squares.
    hound: Bits<WORDS>,
    /// The squares of the trail.
    scent: Bits<WORDS>,
}

impl<const WORDS: usize> Chase<WORDS> {
    #[inline]
    pub fn start(town: &Town<WORDS>) -> Self {
        let kennel = Bits::only(town.kennel);
        Chase {
            constable: kennel,
            leashed: kennel,
            hound: Bits::EMPTY,
            scent: Bits::only(town.thief),
        }
    }

    /// Lets the pursuers take their turn in every way that they can.
    #[inline]
    pub fn pursuers_move(&mut self, town: &Town<WORDS>, trail: &Trail) {
        // Rule 4: a hound loosed on an earlier turn follows the trail for one or two squares.
        self.hound = self.hound.plus(1) | self.hound.plus(2);

        // Rule 3: the constable moves zero or one square, and goes on after loosing the hound.
        self.constable = town.step(self.constable);
        self.leashed = town.step(self.leashed);

        // Rule 4: together on a square that the thief has occupied, he looses the hound. If the
        // trail passes there more than once, the hound may pick up any of the passes.
        let loosed = self.leashed & self.scent;
        if !loosed.is_empty() {
            self.leashed = self.leashed - loosed;
            for (position, &place) in trail.iter().enumerate() {
                if loosed.contains(place) {
                    self.hound.insert(position);
                }
            }
        }
    }

    /// Rule 5: who, having moved, could be on `place` if the thief ends this turn there. An exit
    /// is no different, since he must reach it a turn before them.
    #[inline]
    pub fn catcher(&self, trail: &Trail, place: Place) -> Option<Pursuer> {
        if self.constable.contains(place) {
            return Some(Pursuer::Constable);
        }
        let overtakes = trail.last() != Some(&place) && self.hound.contains(trail.len());
        let meets = self.has_scent(place)
            && (0..trail.len())
                .any(|position| trail[position] == place && self.hound.contains(position));
        (overtakes || meets).then_some(Pursuer::Hound)
    }

    /// Rule 2: the thief moves zero or one square, to `place`.
    #[inline]
    pub fn thief_moves(&mut self, trail: &mut Trail, place: Place) {
        if trail.last() != Some(&place) {
            trail.push(place);
            self.scent.insert(place);
        }
    }

    /// Whether the thief has occupied `place`.
    #[inline]
    pub fn has_scent(&self, place: Place) -> bool {
        self.scent.contains(place)
    }
}
