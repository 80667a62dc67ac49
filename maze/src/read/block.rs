//! The fast path: a whole maze straight from the buffer. It takes the exact format and, if it is
//! lenient, CRLF and blanks at the ends of lines.
//!
//! It never reports an error. It declines, and the line reader finds out why.

use super::scan::{Compare, Scanner};
use super::source::{PADDING, SPAN};
use crate::{Maze, Size, Square, Tile, MAX_SIDE};
use std::convert::TryInto;

/// The rows that are cleared for every maze.
const SHORT: usize = 16;

/// What a slot holds before a maze is read into it.
pub(super) const BLANK: Maze = Maze {
    open: [0; MAX_SIDE],
    size: Size::new(0, 0),
    thief: Square::new(0, 0),
    kennel: Square::new(0, 0),
};

/// Text of a fixed length. With offsets taken modulo [`SPAN`], it needs no bounds checks.
type Span = [u8; PADDING];

/// Reads the maze in the first `available` bytes of padded `text`, and returns its length in bytes.
#[inline(always)]
pub(super) fn maze(
    compare: impl Compare,
    text: &[u8],
    available: usize,
    lenient: bool,
    maze: &mut Maze,
) -> Option<usize> {
    let span: &Span = text.get(..PADDING)?.try_into().ok()?;
    let word = u64::from_le_bytes(span[..8].try_into().ok()?);
    let (width, width_digits) = side(word);
    let word = word >> (8 * width_digits);
    let separated = word as u8 == b' ';
    let (height, height_digits) = side(word >> 8);
    let size = Some(Size::new(width, height)).filter(|size| separated && size.holds_a_maze())?;

    let numbers = width_digits + 1 + height_digits;
    let header = match (word >> (8 + 8 * height_digits)) as u8 {
        b'\n' => numbers + 1,
        _ if lenient => next_line(span, numbers)?,
        _ => return None,
    };
    let available = available.checked_sub(header)?;
    Some(header + rows(compare, &text[header..], available, lenient, size, maze)?)
}

/// The number in the low one or two bytes of `word`, and its length. It is out of range unless it
/// is plainly written.
#[inline(always)]
fn side(word: u64) -> (usize, usize) {
    let digit = |byte: u64| usize::from((byte as u8).wrapping_sub(b'0'));
    let (first, second) = (digit(word), digit(word >> 8));
    // Lengths vary from maze to maze, so arithmetic takes the place of branches.
    let first = first + MAX_SIDE * 2 * usize::from(!(1..10).contains(&first));
    let more = usize::from(second < 10);
    (first + more * (9 * first + second), 1 + more)
}

/// Where the next line starts, if only blanks stand between `offset` and LF or CRLF.
#[inline(always)]
fn next_line(text: &Span, mut offset: usize) -> Option<usize> {
    while offset < SPAN && matches!(text[offset], b' ' | b'\t') {
        offset += 1;
    }
    offset += usize::from(*text.get(offset)? == b'\r');
    (offset < SPAN && text[offset] == b'\n').then_some(offset + 1)
}

/// Reads the rows in the first `available` bytes of padded `text`, and returns their length in
/// bytes. If it declines, it leaves `maze` spoilt.
#[inline(always)]
pub(super) fn rows(
    compare: impl Compare,
    text: &[u8],
    available: usize,
    lenient: bool,
    size: Size,
    maze: &mut Maze,
) -> Option<usize> {
    let text: &Span = text.get(..PADDING)?.try_into().ok()?;
    let crlf = lenient && text[size.width] == b'\r';
    if crlf || text[size.width] == b'\n' {
        // If all rows end as the first does, they are evenly spaced and the scanner checks their ends.
        let scanner = Scanner::new(compare, size.width, 1 + usize::from(crlf));
        let length = scanner.length * size.height;
        if length <= available && scan(&scanner, text, |row| row * scanner.length, size, maze) {
            return Some(length);
        }
    }
    if !lenient {
        return None;
    }
    let (mut starts, mut length) = ([0; MAX_SIDE], 0);
    for start in &mut starts[..size.height] {
        *start = length as u16;
        length = next_line(text, length + size.width)?;
    }
    let scanner = Scanner::new(compare, size.width, 0);
    (length <= available && scan(&scanner, text, |row| starts[row].into(), size, maze))
        .then_some(length)
}

/// Fills `maze` from rows that begin at the offsets that `start` gives, and says whether they are valid.
#[inline(always)]
fn scan<C: Compare>(
    scanner: &Scanner<C>,
    text: &Span,
    start: impl Fn(usize) -> usize,
    size: Size,
    maze: &mut Maze,
) -> bool {
    let line = |row: usize| &text[start(row) % SPAN..];
    let last = size.height - 1;

    // Most of a short maze's rows are clear already.
    maze.open[..SHORT].fill(0);
    if maze.size.height > SHORT {
        maze.open[SHORT..].fill(0);
    }
    maze.size = size;

    // Bit `k` of `odd_rows` stands for row `last - 1 - k`.
    let (mut odd_rows, mut open_columns) = (0u64, 0);
    for (row, open) in (1..).zip(&mut maze.open[1..last]) {
        let scanned = scanner.scan(line(row), false);
        *open = scanned.open;
        open_columns |= scanned.open;
        odd_rows = 2 * odd_rows + u64::from(scanned.odd != 0);
    }
    let (top, bottom) = (scanner.scan(text, true), scanner.scan(line(last), true));
    (maze.open[0], maze.open[last]) = (top.open, bottom.open);
    let sides = !size.interior_mask();
    let exits = top.open | bottom.open | (open_columns & sides);
    if top.odd | bottom.odd != 0 || exits == 0 || odd_rows == 0 {
        return false;
    }

    // There must be just two odd squares, between the sides: the thief and the kennel.
    let early_row = last - 1 - odd_rows.ilog2() as usize;
    let late_row = last - 1 - odd_rows.trailing_zeros() as usize;
    let early_odd = scanner.scan(line(early_row), false).odd;
    let late_odd = scanner.scan(line(late_row), false).odd;
    // The product is rows x (odd squares in the first + odd squares in the last). One row is both
    // first and last, so with n squares it gives 1 x 2n, which is 4 for n = 2. Two rows give 2 x n,
    // again 4 for n = 2. Three rows or more give at least 3 x 2.
    let two = odd_rows.count_ones() * (early_odd.count_ones() + late_odd.count_ones()) == 4;
    let early = Square::new(early_row, early_odd.trailing_zeros() as usize);
    let late = Square::new(late_row, (late_odd | 1).ilog2() as usize);
    let [first, second] = [early, late].map(|square| text[(start(square.row) + square.col) % SPAN]);
    let thief_first = usize::from(first == Tile::Thief as u8);
    (maze.thief, maze.kennel) = ([late, early][thief_first], [early, late][thief_first]);
    let marked = (first.min(second), first.max(second)) == (Tile::Kennel as u8, Tile::Thief as u8);
    two & marked & ((early_odd | late_odd) & sides == 0)
}
