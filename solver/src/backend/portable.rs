//! Plain Rust for any processor, in a shape that compilers map onto 128-bit vectors.

use super::{Cpu, Scratch};
use crate::board::EvenBits;
use crate::lanes::Lanes;
use crate::{chase, judge, Solution, StreamError};
use hounded_maze::{Maze, Reader, WordCompare};
use std::cell::RefCell;
use std::io::{Read, Write};

#[derive(Clone, Copy, Debug)]
pub(super) struct Portable;

thread_local!(static SCRATCH: RefCell<Scratch<Quad>> = const { RefCell::new(Scratch::new()) });

impl Portable {
    pub(super) fn name(self) -> &'static str {
        "portable"
    }

    pub(super) fn solve(self, maze: &Maze) -> Solution {
        SCRATCH.with_borrow_mut(|scratch| self.solve_on::<8, 14>(maze, scratch))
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
    type Vector = Quad;

    #[inline(never)]
    fn chase<V: Lanes, const N: usize>(self, maze: &Maze, scratch: &mut [V]) -> Option<Solution> {
        chase::solve::<V, N>(maze, self, scratch)
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Quad([u32; 4]);

impl Quad {
    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u32) -> Self {
        Quad([lane(0), lane(1), lane(2), lane(3)])
    }
}

impl Lanes for Quad {
    const COUNT: usize = 4;
    const BITS: usize = 32;
    const EMPTY: Self = Quad([0; 4]);

    #[inline(always)]
    fn from_words(words: &[u32; 16]) -> Self {
        Quad::from_fn(|lane| words[lane])
    }

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Quad([bits; 4])
    }

    #[inline(always)]
    fn first_lanes(count: usize) -> Self {
        Quad::from_fn(|lane| if lane < count { u32::MAX } else { 0 })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Quad::from_fn(|lane| self.0[lane] | other.0[lane])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Quad::from_fn(|lane| self.0[lane] & other.0[lane])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Quad::from_fn(|lane| self.0[lane] & !other.0[lane])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    #[inline(always)]
    fn bits_up(self) -> Self {
        Quad::from_fn(|lane| self.0[lane] << 1)
    }

    #[inline(always)]
    fn bits_down(self) -> Self {
        Quad::from_fn(|lane| self.0[lane] >> 1)
    }

    #[inline(always)]
    fn lanes_up(self) -> Self {
        Quad([0, self.0[0], self.0[1], self.0[2]])
    }

    #[inline(always)]
    fn lanes_down(self) -> Self {
        Quad([self.0[1], self.0[2], self.0[3], 0])
    }
}
