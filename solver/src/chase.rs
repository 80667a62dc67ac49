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

use crate::board::{Board, EvenBits, PackedMaze};
use crate::lanes::Lanes;
use hounded_maze::{Maze, Verdict};

/// What the solver finds out about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The earliest turn on which the thief can safely reach an exit, if he can.
    pub escape_turn: Option<usize>,
    /// The number of floods in the fixed point of `docs/rules.md`, the first race included.
    pub rounds: usize,
}

impl Solution {
    /// KEEP IT if there is an escape.
    #[inline]
    pub fn verdict(self) -> Verdict {
        Verdict::of(self.escape_turn.is_some())
    }
}

/// Solves `maze`, which a `PackedMaze<V, N>` must hold, or returns `None` if the chase needs more boards
/// than `scratch` has. Growing it here would put a call in the hot loop and spill every register.
#[inline(always)]
pub(crate) fn solve<V: Lanes, const N: usize>(
    proof: V::Proof,
    maze: &Maze,
    gather: impl EvenBits,
    scratch: &mut [V],
) -> Option<Solution> {
    let packed = PackedMaze::<V, N>::new(proof, maze, gather);
    let zone = packed.kennel[0].spread(1, &packed.open[1]).or(&packed.kennel[1]);
    let first_free = [packed.open[0].without(&packed.kennel[0]), packed.open[1].without(&zone)];
    let free = scratch.as_chunks_mut().0;
    *free.first_chunk_mut()? = [first_free[0].0, first_free[1].0];
    let thief = packed.thief.spread(1, &first_free[1]);
    let mut search = FixedPoint { packed: &packed, free, turn: 1, zone, thief };

    let mut rounds = 1;
    while search.race()? {
        rounds += 1;
        if search.replay() {
            return Some(Solution { escape_turn: Some(search.turn), rounds });
        }
    }
    Some(Solution { escape_turn: None, rounds })
}

/// The state after `turn` turns. Both boards have that turn's colour, `turn % 2`.
struct FixedPoint<'a, V, const N: usize> {
    packed: &'a PackedMaze<V, N>,
    turn: usize,
    /// The squares within `turn` of the kennel.
    zone: Board<V, N>,
    /// Where the thief can be.
    thief: Board<V, N>,
    /// A board for each turn so far: the open squares outside that turn's `zone`.
    free: &'a mut [[V; N]],
}

impl<V: Lanes, const N: usize> FixedPoint<'_, V, N> {
    /// The race checks whether it is lost once in this many pairs of turns.
    const PAIRS: usize = if V::BITS < 32 { 1 } else { 2 };

    /// Runs on at equal speed, and says whether the thief reaches an exit.
    #[inline(always)]
    fn race(&mut self) -> Option<bool> {
        if self.turn.is_multiple_of(2) {
            self.advance(1)?;
        }
        let (exits, mut before, mut free) = (&self.packed.exits, self.thief, self.packed.open);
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
        let open = &self.packed.open[colour];
        self.zone = self.zone.spread(colour, open);
        let free = open.without(&self.zone);
        self.thief = self.thief.spread(colour, &free);
        self.turn += 1;
        *self.free.get_mut(self.turn)? = free.0;
        Some(free)
    }

    /// Spreads the thief afresh against the zones for an escape on this turn, and says whether he
    /// makes it. He cannot arrive sooner, since these zones contain those of the round before.
    #[inline(always)]
    fn replay(&mut self) -> bool {
        self.thief = self.packed.thief.and(&self.outside_zone(0, 0));
        for pair in 0..self.turn / 2 {
            self.thief = self.thief.spread(1, &self.outside_zone(2 * pair + 1, 1));
            self.thief = self.thief.spread(0, &self.outside_zone(2 * pair + 2, 0));
        }
        if self.turn.is_multiple_of(2) {
            return self.at_exit(0);
        }
        self.thief = self.thief.spread(1, &self.outside_zone(self.turn, 1));
        self.at_exit(1)
    }

    /// The open squares of `colour`, which is `turn % 2`, outside the danger zone of `turn`.
    ///
    /// The zone has radius `r = (L + turn) / 2`, and the race has already made its board. Let `k`
    /// be the kennel's colour. Board `j` of the race has colour `j % 2`, so its distances from the
    /// kennel have the parity of `j + k`, and the greatest one in its zone is `j - k`. We need the
    /// last board of our colour with `j - k <= r`. That is `r + k` rounded down to the parity of
    /// `colour`: `(r + k - colour) / 2 * 2 + colour`, or with the two divisions as one,
    /// `(L + turn + 2k - 2 * colour) / 4 * 2 + colour`.
    #[inline(always)]
    fn outside_zone(&self, turn: usize, colour: usize) -> Board<V, N> {
        let sum = self.turn + turn + 2 * self.packed.kennel_colour - 2 * colour;
        Board(self.free[sum / 4 * 2 + colour])
    }

    #[inline(always)]
    fn at_exit(&self, colour: usize) -> bool {
        !self.thief.and(&self.packed.exits[colour]).is_empty()
    }
}
