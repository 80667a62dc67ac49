//! Sizes and squares.

use std::fmt;

/// The shortest side of a maze. A header with a shorter one ends the input.
pub const MIN_SIDE: usize = 3;
/// The longest side of a maze.
pub const MAX_SIDE: usize = 50;

/// A position, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows count downwards.
    pub row: usize,
    /// Columns count to the right.
    pub col: usize,
}

impl Square {
    /// The square in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Square { row, col }
    }

    /// The squares above, left, right and below. Those off the top or left edge wrap round to
    /// positions that no maze contains.
    #[inline]
    pub fn adjacent(self) -> [Square; 4] {
        let Square { row, col } = self;
        [
            Square::new(row.wrapping_sub(1), col),
            Square::new(row, col.wrapping_sub(1)),
            Square::new(row, col.wrapping_add(1)),
            Square::new(row.wrapping_add(1), col),
        ]
    }
}

/// The width and height of a maze, outer wall included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// The size in the order of a header: width first.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Size { width, height }
    }

    /// The number of squares.
    #[inline]
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether the sides are within the limits and leave room for both thief and kennel.
    #[inline]
    pub fn holds_a_maze(self) -> bool {
        let sides = MIN_SIDE..=MAX_SIDE;
        sides.contains(&self.width)
            && sides.contains(&self.height)
            && self != Size::new(MIN_SIDE, MIN_SIDE)
    }

    /// Whether `square` lies strictly inside the outer wall.
    #[inline]
    pub fn is_interior(self, square: Square) -> bool {
        (1..self.height - 1).contains(&square.row) && (1..self.width - 1).contains(&square.col)
    }

    /// A bit for every column.
    #[inline]
    pub fn row_mask(self) -> u64 {
        (1 << self.width) - 1
    }

    /// A bit for every column but the first and the last.
    #[inline]
    pub fn interior_mask(self) -> u64 {
        (1 << (self.width - 1)) - 2
    }

    /// A bit for every column of `row` that belongs to the outer wall.
    #[inline]
    pub fn perimeter_mask(self, row: usize) -> u64 {
        if row == 0 || row == self.height - 1 {
            self.row_mask()
        } else {
            1 + (1 << (self.width - 1))
        }
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Square::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The positions of the set bits of `bits`, lowest first: the columns of a row mask.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
