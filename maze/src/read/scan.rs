//! Turns a row of text into bit masks with two comparisons.
//!
//! One is with a row of walls. The other is with a template that holds, in each column, the one
//! other character that is ordinary there. Whatever matches neither is *odd*: the thief, the
//! kennel, or a mistake.
//!
//! ```text
//! text      E X T  XX↵
//! walls     ..1....11.
//! template  E       E↵
//! odd       ....1.....
//! ```

use crate::{Tile, MAX_SIDE};
use std::convert::TryInto;

pub(super) const WINDOW: usize = 64;

/// The bytes from the start of a row: enough for the longest one and its line end.
pub type Window = [u8; WINDOW];

/// Bytewise comparison, which the solver's back ends supply in vector instructions.
pub trait Compare: Copy {
    /// Bit `i` says whether `a[i] == b[i]`. Bits from `length` on may be anything.
    fn equal(self, a: &Window, b: &Window, length: usize) -> u64;
}

/// Compares eight bytes at a time in ordinary registers.
#[derive(Clone, Copy, Debug)]
pub struct WordCompare;

impl Compare for WordCompare {
    #[inline(always)]
    fn equal(self, a: &Window, b: &Window, length: usize) -> u64 {
        const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        /// Multiplying by this gathers the top bit of each byte in the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let words = a.as_chunks().0.iter().zip(b.as_chunks().0);
        let mut equal = 0;
        for (index, (a, b)) in words.enumerate().take(length.div_ceil(8)) {
            let difference = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
            let zero_bytes = !(((difference & LOW_SEVEN) + LOW_SEVEN) | difference | LOW_SEVEN);
            equal |= (zero_bytes.wrapping_mul(GATHER) >> 56) << (8 * index);
        }
        equal
    }
}

const WALLS: Window = [Tile::Wall as u8; WINDOW];

/// Indexed by width, by whether lines end in CRLF, and by whether the row is the first or last.
static TEMPLATES: [[[Window; 2]; 2]; MAX_SIDE + 1] = {
    let mut templates = [[[[0; WINDOW]; 2]; 2]; MAX_SIDE + 1];
    let mut width = 1;
    while width <= MAX_SIDE {
        let (lf, crlf) = (b"\n\n", b"\r\n");
        templates[width] = [
            [template(width, Tile::Floor, lf), template(width, Tile::Exit, lf)],
            [template(width, Tile::Floor, crlf), template(width, Tile::Exit, crlf)],
        ];
        width += 1;
    }
    templates
};

const fn template(width: usize, middle: Tile, end: &[u8; 2]) -> Window {
    let mut row = [middle as u8; WINDOW];
    row[0] = Tile::Exit as u8;
    row[width - 1] = Tile::Exit as u8;
    row[width] = end[0];
    row[width + 1] = end[1];
    row
}

/// The masks of one row.
pub(super) struct Scanned {
    /// The columns that are not wall.
    pub(super) open: u64,
    /// The bytes, line end included, that are neither wall nor what the template has.
    pub(super) odd: u64,
}

/// Scans the rows of one maze.
pub(super) struct Scanner<C> {
    compare: C,
    templates: &'static [Window; 2],
    width: usize,
    /// The length of a line with its end.
    pub(super) stride: usize,
}

impl<C: Compare> Scanner<C> {
    #[inline(always)]
    pub(super) fn new(compare: C, width: usize, crlf: bool) -> Self {
        let crlf = usize::from(crlf);
        Scanner { compare, templates: &TEMPLATES[width][crlf], width, stride: width + 1 + crlf }
    }

    /// Scans the row at the start of `text`, which must hold a whole window.
    #[inline(always)]
    pub(super) fn scan(&self, text: &[u8], first_or_last: bool) -> Scanned {
        let window: &Window = text[..WINDOW].try_into().expect("the slice is a window long");
        let template = &self.templates[usize::from(first_or_last)];
        let columns = (1 << self.width) - 1;
        let walls = self.compare.equal(window, &WALLS, self.stride) & columns;
        let ordinary = self.compare.equal(window, template, self.stride);
        Scanned { open: !walls & columns, odd: !walls & !ordinary & ((1 << self.stride) - 1) }
    }
}
