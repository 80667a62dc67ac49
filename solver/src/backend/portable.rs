//! Ordinary 64-bit words, for any processor.

use super::{boards, Cpu, Scratch};
use crate::board::EvenBits;
use crate::lanes::{Lanes, Portable, Word};
use crate::{chase, judge, Solution, StreamError};
use hounded_maze::{Maze, Reader, Size, WordCompare};
use std::cell::RefCell;
use std::io::{Read, Write};

const SHORT: usize = 12;
const TALL: usize = 26;

thread_local!(static SCRATCH: RefCell<Scratch<Word<32>>> = const { RefCell::new(Scratch::new()) });

impl Portable {
    pub(super) fn name(self) -> &'static str {
        "portable"
    }

    pub(super) fn boards(self) -> [Size; 3] {
        boards::<Word<32>, SHORT, TALL>()
    }

    pub(super) fn solve(self, maze: &Maze) -> Solution {
        SCRATCH.with_borrow_mut(|scratch| self.solve_on::<SHORT, TALL>(maze, scratch))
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
