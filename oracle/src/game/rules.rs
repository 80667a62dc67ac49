//! The rules of the chase, against every pursuit at once.
//!
//! The thief cannot watch the pursuers, so a route has to beat all that they might do. The game
//! therefore holds every position that they could be in, and the thief is caught as soon as one of
//! those is his own.
//!
//! All move at the same time. So in a turn the pursuers move first, without knowing the thief's
//! step: [`constable_moves`] and [`Hound::moves`]. Then [`catcher`] judges that step.

use super::streets::{Squares, Streets};
use super::trail::{Positions, Trail};
use hounded_maze::Square;

/// Who catches the thief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pursuer {
    /// The constable, with or without the hound at his side.
    Constable,
    /// The loosed hound.
    Hound,
}

/// The constable moves zero or one square, and goes on after loosing the hound. So where he could
/// be depends on nothing but the turn.
#[inline]
pub fn constable_moves(streets: &Streets, before: &Squares, after: &mut Squares) {
    for row in streets.rows() {
        after[row] = streets.step_or_wait(before, row);
    }
}

/// Everywhere that the hound could be at the end of a turn.
#[derive(Clone)]
pub struct Hound {
    /// On its leash, beside the constable.
    leashed: Squares,
    /// Being loosed on this turn.
    loosed: Squares,
    /// The sum of the words of `loosed`. That set only grows, so the sum shows whether it has.
    loosed_sum: u64,
    /// Off the leash, somewhere along the trail.
    loose: Positions,
}

impl Hound {
    #[inline]
    pub fn in_kennel(streets: &Streets) -> Self {
        let leashed = Squares::only(streets.kennel);
        Hound { leashed, loosed: Squares::EMPTY, loosed_sum: 0, loose: Positions::default() }
    }

    /// Becomes what one turn can make of `before`.
    #[inline]
    pub fn moves(&mut self, before: &Hound, streets: &Streets, trail: &Trail) {
        // A hound loosed on an earlier turn runs one or two squares along the trail. It could also
        // be where it could have been a turn ago, if the constable had waited a turn to loose it.
        self.loose.advance_from(&before.loose);

        // On the leash it goes with the constable, who looses it on the first square with scent.
        let mut loosed_sum = 0;
        for row in streets.rows() {
            let reach = streets.step_or_wait(&before.leashed, row);
            self.leashed[row] = reach & !trail.scent()[row];
            self.loosed[row] = reach & trail.scent()[row];
            loosed_sum += self.loosed[row];
        }
        self.loosed_sum = loosed_sum;
        // If the trail passes a square more than once, the hound may pick up any of the passes.
        if loosed_sum != before.loosed_sum {
            self.loose.insert_all(trail, &self.loosed);
        }
    }
}

/// Who, having moved, could be on `square` if the thief ends this turn there. An exit is no
/// different, since he must reach it a turn before them.
#[inline]
pub fn catcher(
    constable: &Squares,
    hound: &Hound,
    trail: &Trail,
    square: Square,
) -> Option<Pursuer> {
    if constable.contains(square) {
        return Some(Pursuer::Constable);
    }
    let overtakes = hound.loose.contains(trail.len()) && !trail.ends_on(square);
    let meets = trail.scent().contains(square)
        && (trail.squares().enumerate())
            .any(|(position, passed)| passed == square && hound.loose.contains(position));
    (overtakes || meets).then_some(Pursuer::Hound)
}

/// The moves that the search lets the thief make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// All that the statement allows, waiting and doubling back included.
    All,
    /// Only those to a square that he has not yet occupied.
    NoRevisits,
}
