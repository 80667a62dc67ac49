//! The fast path: a whole maze in the exact format, straight from the buffer.
//!
//! It never reports an error. It declines, and the line reader finds out why.

use super::scan::{Compare, Scanner};
use super::source::{PADDING, SPAN};
use crate::{Maze, Size, Square, Tile, MAX_SIDE};
use std::hint::select_unpredictable;

/// The rows that are cleared for every maze.
const SHORT: usize = 16;

/// What a slot holds before a maze is read into it.
pub(super) const BLANK: Maze = Maze {
    open: [0; MAX_SIDE],
    size: Size::new(0, 0),
    thief: Square::new(0, 0),
    kennel: Square::new(0, 0),
};

/// Reads the maze in the first `available` bytes of padded `text`, and returns its length in bytes.
#[inline(always)]
pub(super) fn maze(
    compare: impl Compare,
    text: &[u8],
    available: usize,
    allow_crlf: bool,
    maze: &mut Maze,
) -> Option<usize> {
    let word = u64::from_le_bytes(*text.first_chunk()?);
    let (width, width_digits) = side(word);
    let word = word >> (8 * width_digits);
    let separated = word as u8 == b' ';
    let (height, height_digits) = side(word >> 8);
    let word = word >> (8 + 8 * height_digits);
    let crlf = match word.to_le_bytes() {
        [b'\n', ..] => false,
        [b'\r', b'\n', ..] if allow_crlf => true,
        _ => return None,
    };
    let size = Some(Size::new(width, height)).filter(|size| separated && size.holds_a_maze())?;

    let scanner = Scanner::new(compare, width, crlf);
    let header = width_digits + height_digits + 2 + usize::from(crlf);
    let length = Some(header + scanner.stride * height).filter(|&length| length <= available)?;
    rows(&scanner, &text[header..], size, maze).map(|()| length)
}

/// The number in the low one or two bytes of `word`, and its length. It is out of range unless it
/// is plainly written.
#[inline(always)]
fn side(word: u64) -> (usize, usize) {
    let digit = |byte: u64| usize::from((byte as u8).wrapping_sub(b'0'));
    let (first, second) = (digit(word), digit(word >> 8));
    let plain = select_unpredictable((1..10).contains(&first), first, MAX_SIDE + 1);
    (select_unpredictable(second < 10, 10 * plain + second, plain), 1 + usize::from(second < 10))
}

/// Reads the rows at the start of padded `text` into `maze`, or declines and leaves it spoilt.
#[inline(always)]
pub(super) fn rows<C: Compare>(
    scanner: &Scanner<C>,
    text: &[u8],
    size: Size,
    maze: &mut Maze,
) -> Option<()> {
    // With a fixed length and offsets that wrap, the compiler needs no bounds checks.
    let text: &[u8; PADDING] = text.first_chunk()?;
    let from = |offset: usize| &text[offset % SPAN..];
    let (stride, last) = (scanner.stride, size.height - 1);

    // Most of a short maze's rows are clear already.
    maze.open[..SHORT].fill(0);
    if maze.size.height > SHORT {
        maze.open[SHORT..].fill(0);
    }
    maze.size = size;

    // Bit `k` of `odd_rows` stands for row `last - 1 - k`.
    let (mut odd_rows, mut open_columns, mut offset) = (0u64, 0, stride);
    for open in &mut maze.open[1..last] {
        let scanned = scanner.scan(from(offset), false);
        *open = scanned.open;
        open_columns |= scanned.open;
        odd_rows = 2 * odd_rows + u64::from(scanned.odd != 0);
        offset += stride;
    }
    let (top, bottom) = (scanner.scan(text, true), scanner.scan(from(offset), true));
    (maze.open[0], maze.open[last]) = (top.open, bottom.open);
    let sides = !size.interior_mask();
    if top.odd | bottom.odd != 0 || top.open | bottom.open | (open_columns & sides) == 0 {
        return None;
    }

    // There must be just two odd squares, between the sides: the thief and the kennel.
    let early_row = last - 1 - odd_rows.checked_ilog2()? as usize;
    let late_row = last - 1 - odd_rows.trailing_zeros() as usize;
    let early_odd = scanner.scan(from(early_row * stride), false).odd;
    let late_odd = scanner.scan(from(late_row * stride), false).odd;
    let two = odd_rows.count_ones() * (early_odd.count_ones() + late_odd.count_ones()) == 4;
    let early = Square::new(early_row, early_odd.trailing_zeros() as usize);
    let late = Square::new(late_row, late_odd.checked_ilog2()? as usize);
    let [first, second] = [early, late].map(|square| from(square.row * stride + square.col)[0]);
    let thief_first = first == Tile::Thief as u8;
    (maze.thief, maze.kennel) = select_unpredictable(thief_first, (early, late), (late, early));
    let marked = (first.min(second), first.max(second)) == (Tile::Kennel as u8, Tile::Thief as u8);
    (two & marked & ((early_odd | late_odd) & sides == 0)).then_some(())
}
