//! Ordinary 64-bit words, for any processor.

use super::{Cpu, Scratch};
use crate::board::EvenBits;
use crate::lanes::{Lanes, Portable, Word};
use crate::{chase, judge, Solution, StreamError};
use hounded_maze::{Maze, Reader, WordCompare};
use std::cell::RefCell;
use std::io::{Read, Write};

thread_local!(static SCRATCH: RefCell<Scratch<Word<32>>> = const { RefCell::new(Scratch::new()) });

impl Portable {
    pub(super) fn name(self) -> &'static str {
        "portable"
    }

    pub(super) fn solve(self, maze: &Maze) -> Solution {
        SCRATCH.with_borrow_mut(|scratch| self.solve_on::<12, 26>(maze, scratch))
    }

    pub(super) fn solve_all(
        self,
        reader: &mut Reader<impl Read>,
        output: &mut impl Write,
    ) -> Result<(), StreamError> {
        judge::stream(reader, output, WordCompare, |maze| self.solve(maze))
    }
}

impl EvenBits for Portable {}

impl Cpu for Portable {
    type Vector = Word<32>;

    #[inline(never)]
    fn chase<V: Lanes, const N: usize>(
        self,
        proof: V::Proof,
        maze: &Maze,
        scratch: &mut [V],
    ) -> Option<Solution> {
        chase::solve::<V, N>(proof, maze, self, scratch)
    }
}
