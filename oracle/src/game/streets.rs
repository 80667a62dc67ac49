//! A maze as sets of squares, with a word for each row, so that a set moves in a few shifts.

use hounded_maze::{MAX_SIDE, Maze, Square};
use std::ops::{Index, IndexMut, Range};

/// Empty words above the first row, so that it has a neighbour there.
const MARGIN: usize = 2;
/// Rows are worked on in groups of this many, which the compiler turns into vector code.
const GROUP: usize = 4;
const MOST_GROUPS: usize = MAX_SIDE / GROUP + 1;

/// A set of squares, indexed by the numbers of [`Streets::rows`]. Other words mean nothing, so a
/// set that is written row by row need not be cleared first.
#[derive(Clone)]
#[repr(align(16))]
pub struct Squares([u64; MARGIN + MOST_GROUPS * GROUP + MARGIN]);

impl Squares {
    pub const EMPTY: Self = Squares([0; _]);

    #[inline]
    pub fn only(square: Square) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(square);
        set
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.0[MARGIN + square.row] >> square.col & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, square: Square) {
        self.0[MARGIN + square.row] ^= 1 << square.col;
    }
}

impl Index<usize> for Squares {
    type Output = u64;

    #[inline(always)]
    fn index(&self, row: usize) -> &u64 {
        &self.0[row]
    }
}

impl IndexMut<usize> for Squares {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut u64 {
        &mut self.0[row]
    }
}

pub struct Streets {
    open: Squares,
    pub exits: Squares,
    pub thief: Square,
    pub kennel: Square,
    height: usize,
}

impl Streets {
    #[inline]
    pub fn new(maze: &Maze) -> Self {
        let (size, mut open, mut exits) = (maze.size(), Squares::EMPTY, Squares::EMPTY);
        for (row, &squares) in maze.open()[..size.height].iter().enumerate() {
            open[MARGIN + row] = squares;
            exits[MARGIN + row] = squares & size.perimeter_mask(row);
        }
        Streets { open, exits, thief: maze.thief(), kennel: maze.kennel(), height: size.height }
    }

    /// The indices of the maze's rows, and of at least one row of wall below them.
    #[inline(always)]
    pub fn rows(&self) -> Range<usize> {
        // The limit changes nothing, but shows the compiler that no index is out of bounds.
        MARGIN..MARGIN + GROUP * (self.height / GROUP + 1).min(MOST_GROUPS)
    }

    /// The squares of `row` that are one step from a square of `from`.
    #[inline(always)]
    pub fn step(&self, from: &Squares, row: usize) -> u64 {
        (from[row - 1] | from[row] << 1 | from[row] >> 1 | from[row + 1]) & self.open[row]
    }

    /// The squares of `row` that are one step from a square of `from`, or in it.
    #[inline(always)]
    pub fn step_or_wait(&self, from: &Squares, row: usize) -> u64 {
        self.step(from, row) | from[row] & self.open[row]
    }
}
