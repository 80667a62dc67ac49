//! Turns a row of text into bit masks with two comparisons.
//!
//! One is with a row of walls. The other is with a template that holds, in each column, the one
//! other character that is ordinary there. Whatever differs from both is *odd*: the thief, the
//! kennel, or a mistake.
//!
//! ```text
//! text      E X T  XX↵
//! walls     XXXXXXXXX↵
//! template  E       E↵
//! open      11.1111...
//! odd       ....1.....
//! ```

use crate::{Tile, MAX_SIDE};
use std::convert::TryInto;

pub(super) const WINDOW: usize = 64;

/// The bytes from the start of a row: enough for the longest one and its line end.
pub type Window = [u8; WINDOW];

/// Bytewise comparison, which the solver's back ends supply in vector instructions.
pub trait Compare: Copy {
    /// Bit `i` says whether `a[i] != b[i]`. Bits from `length` on may be anything.
    fn differing(self, a: &Window, b: &Window, length: usize) -> u64;
}

/// Compares eight bytes at a time in ordinary registers.
#[derive(Clone, Copy, Debug)]
pub struct WordCompare;

impl Compare for WordCompare {
    #[inline(always)]
    fn differing(self, a: &Window, b: &Window, length: usize) -> u64 {
        const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        /// Multiplying by this gathers the top bit of each byte in the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let word = |window: &Window, index: usize| {
            u64::from_le_bytes(window[8 * index..][..8].try_into().expect("eight bytes"))
        };
        let mut differing = 0;
        for index in 0..length.div_ceil(8).min(WINDOW / 8) {
            let difference = word(a, index) ^ word(b, index);
            let top_bits = (((difference & LOW_SEVEN) + LOW_SEVEN) | difference) & !LOW_SEVEN;
            differing |= (top_bits.wrapping_mul(GATHER) >> 56) << (8 * index);
        }
        differing
    }
}

/// What the rows of one width and line end are compared with.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Templates {
    walls: Window,
    inner: Window,
    first_or_last: Window,
}

/// Indexed by width, and by whether lines end in CRLF.
static TEMPLATES: [[Templates; 2]; MAX_SIDE + 1] = {
    let mut all = [[templates(1, b"\n\n"); 2]; MAX_SIDE + 1];
    let mut width = 1;
    while width <= MAX_SIDE {
        all[width] = [templates(width, b"\n\n"), templates(width, b"\r\n")];
        width += 1;
    }
    all
};

const fn templates(width: usize, end: &[u8; 2]) -> Templates {
    const fn row(width: usize, sides: Tile, middle: Tile, end: &[u8; 2]) -> Window {
        let mut row = [middle as u8; WINDOW];
        (row[0], row[width - 1]) = (sides as u8, sides as u8);
        (row[width], row[width + 1]) = (end[0], end[1]);
        row
    }
    Templates {
        walls: row(width, Tile::Wall, Tile::Wall, end),
        inner: row(width, Tile::Exit, Tile::Floor, end),
        first_or_last: row(width, Tile::Exit, Tile::Exit, end),
    }
}

/// The masks of one row.
pub(super) struct Scanned {
    /// The columns that are not wall, provided that the line end is not odd.
    pub(super) open: u64,
    /// The bytes, line end included, that are neither wall nor what the template has.
    pub(super) odd: u64,
}

/// Scans the rows of one maze.
pub(super) struct Scanner<C> {
    compare: C,
    templates: &'static Templates,
    /// How many bytes of a line are checked.
    pub(super) length: usize,
}

impl<C: Compare> Scanner<C> {
    /// Checks `line_end` bytes after each row: none, one for LF, or two for CRLF.
    #[inline(always)]
    pub(super) fn new(compare: C, width: usize, line_end: usize) -> Self {
        Scanner { compare, templates: &TEMPLATES[width][line_end / 2], length: width + line_end }
    }

    /// Scans the row at the start of `text`, which must hold a whole window.
    #[inline(always)]
    pub(super) fn scan(&self, text: &[u8], first_or_last: bool) -> Scanned {
        let window: &Window = text[..WINDOW].try_into().expect("the slice is a window long");
        let Templates { walls, inner, first_or_last: outer } = self.templates;
        let open = self.compare.differing(window, walls, self.length) & ((1 << self.length) - 1);
        let template = if first_or_last { outer } else { inner };
        Scanned { open, odd: open & self.compare.differing(window, template, self.length) }
    }
}
