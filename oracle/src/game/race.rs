//! The search's only pruning: the same game with the hound left in the kennel.
//!
//! The constable walks the same whether or not he has loosed the hound, so a route that he
//! alone can cut off loses the real game too. Without a hound the trail means nothing and a game
//! state is just a square and a turn, so all the states of a turn can be played as one set.
//! This only ever rules routes out. Those that are left must still survive the full rules.

use super::rules::{Moves, constable_moves};
use super::streets::{Squares, Streets};

/// The thief against the constable alone, played a turn at a time.
pub struct Race<'a> {
    streets: &'a Streets,
    moves: Moves,
    /// The number of turns played. Later entries of `turns` are left over from other races.
    played: usize,
    turns: &'a mut Vec<Turn>,
    lost: bool,
}

/// The end of one turn of a [`Race`].
pub struct Turn {
    /// Where the constable could be.
    pub constable: Squares,
    /// Where the thief could be, neither caught nor at an exit.
    free: Squares,
    /// The squares from which he could go on to leave on the turn last planned for.
    pub hopeful: Squares,
}

impl Turn {
    const BLANK: Turn =
        Turn { constable: Squares::EMPTY, free: Squares::EMPTY, hopeful: Squares::EMPTY };
}

impl<'a> Race<'a> {
    /// `turns` is memory to use, whatever it holds.
    #[inline]
    pub fn start(streets: &'a Streets, moves: Moves, turns: &'a mut Vec<Turn>) -> Self {
        if turns.is_empty() {
            turns.push(Turn::BLANK);
        }
        turns[0].constable = Squares::only(streets.kennel);
        turns[0].free = Squares::only(streets.thief);
        Race { streets, moves, played: 0, turns, lost: false }
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn turn(&self, turn: usize) -> &Turn {
        &self.turns[turn]
    }

    /// Whether the thief is caught wherever he goes, or the constable could be at every exit.
    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// Plays one more turn, and says whether the thief could leave on it.
    pub fn play_turn(&mut self) -> bool {
        self.played += 1;
        if self.turns.len() == self.played {
            self.turns.push(Turn::BLANK);
        }
        let (earlier, later) = self.turns.split_at_mut(self.played);
        let leaves;
        (leaves, self.lost) =
            play(self.streets, self.moves, &earlier[self.played - 1], &mut later[0]);
        leaves
    }

    /// Works back from the exits to the states from which the thief can leave on the latest turn.
    pub fn plan(&mut self) {
        let streets = self.streets;
        let mut turns = self.turns[1..=self.played].iter_mut().rev();
        let Some(mut later) = turns.next() else { return };
        for row in streets.rows() {
            later.hopeful[row] = streets.exits[row] & !later.constable[row];
        }
        for turn in turns {
            plan(streets, self.moves, &later.hopeful, turn);
            later = turn;
        }
    }
}

/// Makes `after` of `before`, and says whether the thief could leave and whether he has lost.
// As functions of their own, this and `plan` show the compiler that their sets do not overlap.
#[inline(never)]
fn play(streets: &Streets, moves: Moves, before: &Turn, after: &mut Turn) -> (bool, bool) {
    constable_moves(streets, &before.constable, &mut after.constable);
    let (mut left, mut free, mut unguarded) = (0, 0, 0);
    for row in streets.rows() {
        let uncaught = thief_moves(streets, moves, &before.free, row) & !after.constable[row];
        after.free[row] = uncaught & !streets.exits[row];
        left |= uncaught & streets.exits[row];
        free |= after.free[row];
        unguarded |= streets.exits[row] & !after.constable[row];
    }
    (left != 0, free == 0 || unguarded == 0)
}

#[inline(never)]
fn plan(streets: &Streets, moves: Moves, hopeful_next: &Squares, turn: &mut Turn) {
    for row in streets.rows() {
        turn.hopeful[row] = turn.free[row] & thief_moves(streets, moves, hopeful_next, row);
    }
}

/// A route without revisits never waits. The race cannot see its other limits.
#[inline(always)]
fn thief_moves(streets: &Streets, moves: Moves, from: &Squares, row: usize) -> u64 {
    match moves {
        Moves::All => streets.step_or_wait(from, row),
        Moves::NoRevisits => streets.step(from, row),
    }
}
