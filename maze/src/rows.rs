//! Sets of squares as rows of bits.

use crate::{Square, MAX_SIDE};

/// A set of squares: bit `col` of word `row`.
pub type Rows = [u64; MAX_SIDE];

/// The operations of a set, for [`Rows`].
pub trait SquareSet {
    /// Whether `square` is a member. One that lies outside every maze is not.
    fn contains(&self, square: Square) -> bool;
    /// Adds `square`, which must lie within the largest maze.
    fn insert(&mut self, square: Square);
    /// Takes out `square`, which must lie within the largest maze.
    fn remove(&mut self, square: Square);
}

impl SquareSet for Rows {
    #[inline]
    fn contains(&self, Square { row, col }: Square) -> bool {
        row < MAX_SIDE && col < MAX_SIDE && self[row] >> col & 1 == 1
    }

    #[inline]
    fn insert(&mut self, Square { row, col }: Square) {
        self[row] |= 1 << col;
    }

    #[inline]
    fn remove(&mut self, Square { row, col }: Square) {
        self[row] &= !(1 << col);
    }
}
