//! A maze packed into as few words as hold it, so that a set of squares moves in a few shifts.

use super::bits::Bits;
use hounded_maze::{Maze, Square};

/// A square, numbered in reading order with [`Town::STRIDE`] numbers to a row.
pub type Place = usize;

/// Evaluates `$body` with `$town` bound to the smallest [`Town`] that holds `$maze`.
macro_rules! with_town {
    ($maze:expr, |$town:ident| $body:expr) => {
        match $maze.size().width.max($maze.size().height) {
            ..=8 => with_town!(1, $maze, $town, $body),
            9..=16 => with_town!(4, $maze, $town, $body),
            17..=32 => with_town!(16, $maze, $town, $body),
            33.. => with_town!(50, $maze, $town, $body),
        }
    };
    ($words:literal, $maze:expr, $town:ident, $body:expr) => {{
        let $town = &Town::<$words>::new($maze);
        $body
    }};
}
pub(super) use with_town;

pub struct Town<const WORDS: usize> {
    pub open: Bits<WORDS>,
    pub exits: Bits<WORDS>,
    pub thief: Place,
    pub kennel: Place,
}

impl<const WORDS: usize> Town<WORDS> {
    /// 8, 16, 32 or 64, so that no row straddles two words.
    const STRIDE: usize = (64 * WORDS).isqrt().next_power_of_two();
    const FIRST_COLUMN: Bits<WORDS> = Bits([u64::MAX / (u64::MAX >> (64 - Self::STRIDE)); WORDS]);

    #[inline]
    pub fn new(maze: &Maze) -> Self {
        let (mut open, mut exits) = (Bits::EMPTY, Bits::EMPTY);
        for (row, &squares) in maze.open()[..maze.size().height].iter().enumerate() {
            let (word, shift) = (row * Self::STRIDE / 64, row * Self::STRIDE % 64);
            open.0[word] |= squares << shift;
            exits.0[word] |= (squares & maze.size().perimeter_mask(row)) << shift;
        }
        Town { open, exits, thief: Self::place(maze.thief()), kennel: Self::place(maze.kennel()) }
    }

    #[inline]
    pub fn place(square: Square) -> Place {
        square.row * Self::STRIDE + square.col
    }

    #[inline]
    pub fn square(place: Place) -> Square {
        Square::new(place / Self::STRIDE, place % Self::STRIDE)
    }

    /// The four places round `place`, which is inside the outer wall, and then `place` itself.
    #[inline]
    pub fn around(place: Place) -> [Place; 5] {
        [place - Self::STRIDE, place - 1, place + 1, place + Self::STRIDE, place]
    }

    /// Where someone on one of `places` can be after moving zero or one square.
    #[inline(always)]
    pub fn step(&self, places: Bits<WORDS>) -> Bits<WORDS> {
        // The end of one row and the start of the next have consecutive numbers, but do not touch.
        let right = Bits(places.0.map(|word| word << 1)) - Self::FIRST_COLUMN;
        let left = Bits((places - Self::FIRST_COLUMN).0.map(|word| word >> 1));
        (places | left | right | places.minus(Self::STRIDE) | places.plus(Self::STRIDE)) & self.open
    }
}
