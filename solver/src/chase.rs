//! The search: a race, then floods to a fixed point. `docs/rules.md` has the proofs.
//!
//! The earliest safe escape is the least turn `L` for which some route stays, on each turn `t`,
//! outside the *danger zone*: the squares within `(L + t) / 2` of the kennel. The zone depends on
//! `L`, so a lower bound on `L` is raised until it holds.
//!
//! ```text
//! radius                       /   1. Race: zone and thief spread at the same speed. He reaches
//!    L |                 _.-'/        an exit on turn L, and no safe escape can be sooner.
//!      |           _.-'    /       2. Replay: spread the thief again, against the zones for L.
//!      |  2  _.-'        /            If he still reaches an exit on turn L, that is the answer.
//!  L/2 |.-'        1   /           3. If not, what is left of him races on, to a greater L.
//!      +---------------+--- turn
//!                      L
//! ```
//!
//! A round takes `O(L)` steps of a board, and every round raises `L`.

use crate::board::{Board, EvenBits, Town};
use crate::lanes::Lanes;
use hounded_maze::{Maze, Verdict};

/// What the solver finds out about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The earliest turn on which the thief can safely reach an exit, if he can.
    pub escape_turn: Option<usize>,
    /// How many times the thief was spread from his start.
    pub rounds: usize,
}

impl Solution {
    /// KEEP IT if there is an escape.
    #[inline]
    pub fn verdict(self) -> Verdict {
        Verdict::of(self.escape_turn.is_some())
    }
}

/// Solves `maze`, which a `Town<V, N>` must hold, or returns `None` if the chase needs more boards
/// than `scratch` has. Growing it here would put a call in the hot loop and spill every register.
#[inline(always)]
pub(crate) fn solve<V: Lanes, const N: usize>(
    maze: &Maze,
    gather: impl EvenBits,
    scratch: &mut [V],
) -> Option<Solution> {
    let town = Town::<V, N>::new(maze, gather);
    let zone = town.kennel[0].spread(1).and(&town.open[1]).or(&town.kennel[1]);
    let first_free = [town.open[0].without(&town.kennel[0]), town.open[1].without(&zone)];
    let free = scratch.as_chunks_mut().0;
    *free.first_chunk_mut()? = [first_free[0].0, first_free[1].0];
    let thief = town.thief.spread(1).and(&first_free[1]);
    let mut chase = Chase { town: &town, free, turn: 1, zone, thief };

    let mut rounds = 1;
    while chase.race()? {
        rounds += 1;
        if chase.replay() {
            return Some(Solution { escape_turn: Some(chase.turn), rounds });
        }
    }
    Some(Solution { escape_turn: None, rounds })
}

/// The state after `turn` turns. Both boards have that turn's colour, `turn % 2`.
struct Chase<'a, V, const N: usize> {
    town: &'a Town<V, N>,
    turn: usize,
    /// The squares within `turn` of the kennel.
    zone: Board<V, N>,
    /// Where the thief can be.
    thief: Board<V, N>,
    /// A board for each turn so far: the open squares outside that turn's `zone`.
    free: &'a mut [[V; N]],
}

impl<V: Lanes, const N: usize> Chase<'_, V, N> {
    /// How many pairs of turns pass between looks at whether the race is lost.
    const PAIRS: usize = if V::BITS < 32 { 1 } else { 2 };

    /// Runs on at equal speed, and says whether the thief reaches an exit.
    #[inline(always)]
    fn race(&mut self) -> Option<bool> {
        if self.turn.is_multiple_of(2) {
            self.advance(1)?;
        }
        let (exits, mut before, mut free) = (&self.town.exits, self.thief, self.town.open);
        loop {
            for _ in 0..Self::PAIRS {
                if self.at_exit(1) {
                    return Some(true);
                }
                before = self.thief;
                free[0] = self.advance(0)?;
                if self.at_exit(0) {
                    return Some(true);
                }
                free[1] = self.advance(1)?;
            }
            // The zone only grows, so a thief who gains no square now never will.
            let stuck = self.thief.without(&before).is_empty();
            if stuck | free[0].and(&exits[0]).or(&free[1].and(&exits[1])).is_empty() {
                return Some(false);
            }
        }
    }

    /// Plays one turn of the race onto `colour`, and returns the squares that are still free.
    #[inline(always)]
    fn advance(&mut self, colour: usize) -> Option<Board<V, N>> {
        let (open, reach) = (&self.town.open[colour], self.zone.spread(colour));
        let free = open.without(&reach);
        self.zone = open.and(&reach);
        self.thief = self.thief.spread(colour).and(&free);
        self.turn += 1;
        *self.free.get_mut(self.turn)? = free.0;
        Some(free)
    }

    /// Spreads the thief afresh against the zones for an escape on this turn, and says whether he
    /// makes it. He cannot arrive sooner, since these zones contain those of the round before.
    #[inline(always)]
    fn replay(&mut self) -> bool {
        // The zone of turn `t` has radius `(L + t) / 2`, but its board must have the colour of `t`.
        // On one colour, distances go up in twos, so a radius one above or below is as good.
        let mut sum = self.turn + 2 * self.town.kennel_colour;
        self.thief = self.town.thief.and(&self.outside_zone(sum, 0));
        for _ in 0..self.turn / 2 {
            self.thief = self.thief.spread(1).and(&self.outside_zone(sum - 1, 1));
            sum += 2;
            self.thief = self.thief.spread(0).and(&self.outside_zone(sum, 0));
        }
        if self.turn.is_multiple_of(2) {
            return self.at_exit(0);
        }
        self.thief = self.thief.spread(1).and(&self.outside_zone(sum - 1, 1));
        self.at_exit(1)
    }

    /// The race's board of `colour` whose radius is `sum / 2`, give or take one.
    #[inline(always)]
    fn outside_zone(&self, sum: usize, colour: usize) -> Board<V, N> {
        Board(self.free[sum / 4 * 2 + colour])
    }

    #[inline(always)]
    fn at_exit(&self, colour: usize) -> bool {
        !self.thief.and(&self.town.exits[colour]).is_empty()
    }
}
