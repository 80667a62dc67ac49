//! The one pursuit that does best against a given route.

use hounded_maze::{Maze, Square, Step, Walk};
use hounded_oracle::Pursuer;
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct Pursuit {
    /// The constable's square on every turn from 0. He stays on the last.
    pub constable: Vec<Square>,
    pub scent: Option<Scent>,
    /// The capture or, if the thief has left by then, the pursuers' arrival at his exit.
    pub end: Arrival,
}

/// Where the hound is loosed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scent {
    pub square: Square,
    /// The turn on which the thief stood there.
    pub left: usize,
    pub found: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub square: Square,
    pub turn: usize,
    pub by: Pursuer,
}

/// The turn on which a thief who keeps running is caught, if he is on a square on turn `thief`
/// and the pursuers can be there on turn `pursuers`. The hound gains one square a turn.
pub fn caught_on(thief: usize, pursuers: usize) -> usize {
    pursuers.saturating_sub(thief) * 2 + thief
}

impl Pursuit {
    /// The pursuit that ends soonest, if any can reach `route`, which visits no square twice.
    pub fn quickest(maze: &Maze, route: &[Square]) -> Option<Self> {
        let last = route.len() - 1;
        let turn_on: HashMap<Square, usize> = route.iter().copied().zip(0..).collect();
        let scent = |square: Square, found: usize| {
            let left = *turn_on.get(&square).filter(|&&left| left < found)?;
            Some(Scent { square, left, found })
        };

        // The constable can cross the trail, but loses the hound where he first does.
        let alone = Walk::new(maze.open(), maze.kennel(), |_, _| Step::Cross);
        let leashed = Walk::new(maze.open(), maze.kennel(), |square, turn| {
            scent(square, turn).map_or(Step::Cross, |_| Step::Stop)
        });

        let ambushes = route.iter().enumerate().filter_map(|(turn, &square)| {
            let there = alone.turn(square)?;
            let turn = if turn == last { turn.max(there) } else { turn };
            (there <= turn).then_some((
                Arrival { square, turn, by: Pursuer::Constable },
                &alone,
                square,
            ))
        });
        let runs = route[..last].iter().filter_map(|&square| {
            let Scent { left, found, .. } = scent(square, leashed.turn(square)?)?;
            let turn = caught_on(left, found).min(found + (last - left).div_ceil(2));
            Some((
                Arrival { square: route[turn.min(last)], turn, by: Pursuer::Hound },
                &leashed,
                square,
            ))
        });
        // A tied capture is the constable's, as in the oracle. A tied near miss goes to the hound,
        // whose story names a square of the route.
        let rank = |end: &Arrival| (end.turn, end.turn > last && end.by == Pursuer::Constable);
        let (end, walk, goal) = ambushes.chain(runs).min_by_key(|(end, ..)| rank(end))?;

        let constable = walk.way_to(goal)?;
        let mut before_the_end = constable.iter().zip(0..end.turn);
        let scent = before_the_end.find_map(|(&square, turn)| scent(square, turn));
        Some(Pursuit { constable, scent, end })
    }

    pub fn constable_on(&self, turn: usize) -> Square {
        self.constable[turn.min(self.constable.len() - 1)]
    }

    /// Where the hound is on `turn`, in pursuit of `route`.
    pub fn hound_on(&self, turn: usize, route: &[Square]) -> Square {
        match self.scent.filter(|scent| scent.found <= turn) {
            Some(scent) => route[(scent.left + 2 * (turn - scent.found)).min(route.len() - 1)],
            None => self.constable_on(turn),
        }
    }
}
