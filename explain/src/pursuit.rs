//! The one pursuit that does best against a given route.

use crate::trail::Trail;
use hounded_maze::{Maze, Square, Step, Walk};
use hounded_oracle::Pursuer;
use std::collections::HashMap;

/// What the constable and the hound do, turn by turn.
#[derive(Clone, Debug)]
pub struct Pursuit {
    /// The constable's square on every turn from 0. He stays on the last.
    pub constable: Vec<Square>,
    /// None if the hound stays on its leash to the end.
    pub scent: Option<Scent>,
    /// The capture or, if the thief has left by then, the pursuers' arrival at his exit.
    pub end: Arrival,
    /// The squares that the hound runs along, from the scent on.
    run: Vec<Square>,
    /// How far along `run` it is on each turn, from the one on which it finds the scent.
    progress: Vec<usize>,
}

/// Where the hound is loosed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scent {
    /// The first square of the trail that the constable steps on.
    pub square: Square,
    /// The turn on which the thief stood there.
    pub left: usize,
    /// The turn on which the constable does.
    pub found: usize,
}

/// A pursuer reaching the thief, or the exit that he has left by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// Where it happens.
    pub square: Square,
    /// When it happens.
    pub turn: usize,
    /// Who arrives.
    pub by: Pursuer,
}

/// The turn on which a thief who keeps running is caught, if he is on a square on turn `thief`
/// and the pursuers can be there on turn `pursuers`. The hound gains one square a turn.
pub fn caught_on(thief: usize, pursuers: usize) -> usize {
    pursuers.saturating_sub(thief) * 2 + thief
}

/// A position on the trail at which the hound can be loosed, and the first turn on which it can.
#[derive(Clone, Copy)]
struct Release {
    position: usize,
    turn: usize,
}

impl Release {
    /// The first turn on which the hound can be at `position`, which lies further on.
    fn reaches(self, position: usize) -> usize {
        self.turn + (position - self.position).div_ceil(2)
    }

    /// Whether a hound loosed here is further along, on any later turn, than one loosed at `other`.
    fn is_ahead_of(self, other: Release) -> bool {
        self.position + 2 * other.turn > other.position + 2 * self.turn
    }
}

impl Pursuit {
    /// The pursuit that ends soonest, if any can reach `route`, which must be legal.
    pub(crate) fn quickest(maze: &Maze, route: &[Square]) -> Option<Self> {
        let trail = Trail::of(route);
        // Collected backwards, so that each square keeps the turn of the thief's first visit.
        let first_visit: HashMap<Square, usize> =
            trail.passes().iter().rev().map(|pass| (pass.square, pass.arrives)).collect();

        // The constable can cross the trail, but looses the hound where he first does.
        let alone = Walk::new(maze.open(), maze.kennel(), |_, _| Step::Cross);
        let leashed = Walk::new(maze.open(), maze.kennel(), |square, turn| {
            let has_scent = first_visit.get(&square).is_some_and(|&visit| visit < turn);
            if has_scent { Step::Stop } else { Step::Cross }
        });
        let releases: Vec<Option<Release>> = (trail.passes().iter().enumerate())
            .map(|(position, pass)| {
                let turn = leashed.turn(pass.square).filter(|&turn| pass.leaves < turn)?;
                Some(Release { position, turn })
            })
            .collect();

        let (end, target) = first_arrival(&trail, &alone, &releases)?;
        let (constable, release) = match target {
            Some(target) => {
                let mut earlier = releases[..target].iter().flatten();
                let release = *earlier.find(|release| release.reaches(target) <= end.turn)?;
                (leashed.way_to(trail.passes()[release.position].square)?, Some(release))
            }
            None => {
                let way = alone.way_to(end.square)?;
                let release = way.iter().zip(0..end.turn).find_map(|(&square, turn)| {
                    Some(Release { position: trail.last_pass(square, turn)?, turn })
                });
                (way, release)
            }
        };

        let mut pursuit = Pursuit { constable, scent: None, end, run: vec![], progress: vec![] };
        if let Some(release) = release {
            pursuit.loose_hound(&trail, release, target);
        }
        Some(pursuit)
    }

    /// Has the hound run at full speed from `release`. If it has a `target` position, it slows to
    /// one square a turn in time to be just there at the end.
    fn loose_hound(&mut self, trail: &Trail, release: Release, target: Option<usize>) {
        let (ahead, end) = (&trail.passes()[release.position..], self.end.turn);
        let progress = (release.turn..=end).map(|turn| {
            let limit = target.map_or(trail.position_on(turn), |target| target - (end - turn));
            (2 * (turn - release.turn)).min(limit - release.position)
        });
        self.progress = progress.collect();
        self.run = ahead.iter().map(|pass| pass.square).collect();
        self.scent =
            Some(Scent { square: ahead[0].square, left: ahead[0].leaves, found: release.turn });
    }

    /// Where the constable is on `turn`.
    pub fn constable_on(&self, turn: usize) -> Square {
        self.constable[turn.min(self.constable.len() - 1)]
    }

    /// Where the hound is on `turn`, which must not be after the end.
    pub fn hound_on(&self, turn: usize) -> Square {
        match self.turns_loose(turn) {
            Some(turns) => self.run[self.progress[turns]],
            None => self.constable_on(turn),
        }
    }

    /// The square that the hound runs over on `turn`, if it runs two.
    pub fn hound_passes(&self, turn: usize) -> Option<Square> {
        let before = self.turns_loose(turn)?.checked_sub(1)?;
        let (from, to) = (self.progress[before], self.progress[before + 1]);
        (to - from == 2).then(|| self.run[from + 1])
    }

    fn turns_loose(&self, turn: usize) -> Option<usize> {
        turn.checked_sub(self.scent?.found)
    }
}

/// The earliest capture or, failing one, the earliest arrival at the exit. If it is the hound's,
/// the position on the trail that the hound has then reached comes with it.
fn first_arrival(
    trail: &Trail,
    constable: &Walk,
    releases: &[Option<Release>],
) -> Option<(Arrival, Option<usize>)> {
    let exit = trail.passes().len() - 1;
    // The release that puts the hound furthest along, of those behind the thief.
    let mut best: Option<Release> = None;
    // The hound's first turn on each square, and its position then. The thief may walk into it on
    // an older part of his trail.
    let mut hound: HashMap<Square, (usize, usize)> = HashMap::new();
    for (position, pass) in trail.passes().iter().enumerate() {
        if let Some(best) = best {
            let visit = (best.reaches(position), position);
            hound
                .entry(pass.square)
                .and_modify(|known| *known = visit.min(*known))
                .or_insert(visit);
        }
        let arrival =
            |turn: usize, by| Arrival { square: pass.square, turn: turn.max(pass.arrives), by };
        let by_constable =
            constable.turn(pass.square).map(|turn| (arrival(turn, Pursuer::Constable), None));
        let by_hound = (hound.get(&pass.square))
            .map(|&(turn, target)| (arrival(turn, Pursuer::Hound), Some(target)));
        // A tied capture is the constable's, as in the oracle. A tied near miss goes to the hound,
        // whose story names a square of the route.
        let first = by_constable.into_iter().chain(by_hound).min_by_key(|(end, _)| {
            (end.turn, end.turn > pass.leaves && end.by == Pursuer::Constable)
        });
        if position == exit || first.is_some_and(|(end, _)| end.turn <= pass.leaves) {
            return first;
        }
        best =
            releases[position].filter(|new| best.is_none_or(|old| new.is_ahead_of(old))).or(best);
    }
    None
}
