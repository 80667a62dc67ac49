//! The fast path: a whole maze in the exact format, straight from the buffer.
//!
//! It never reports an error. It declines, and the line reader finds out why.

use super::scan::{Compare, Scanner};
use crate::{Maze, Size, Square, Tile, MAX_SIDE};
use std::hint::select_unpredictable;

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
    let (stride, last) = (scanner.stride, size.height - 1);
    let (top, bottom) = (scanner.scan(text, true), scanner.scan(&text[last * stride..], true));
    maze.open = [0; MAX_SIDE];
    maze.open[0] = top.open;
    maze.open[last] = bottom.open;

    // The rows that have odd squares. A slot is written for every row, and kept only for those.
    let (mut odd_rows, mut count) = ([(0, 0); 4], 0);
    let mut open_columns = 0;
    for row in 1..last {
        let scanned = scanner.scan(&text[row * stride..], false);
        maze.open[row] = scanned.open;
        open_columns |= scanned.open;
        odd_rows[count % 4] = (row, scanned.odd);
        count += usize::from(scanned.odd != 0);
    }
    let exits = top.open | bottom.open | (open_columns & (1 | 1 << (size.width - 1)));
    if top.odd | bottom.odd != 0 || exits == 0 || !(1..=2).contains(&count) {
        return None;
    }

    // The first and last odd squares must be the only ones, and be the thief and the kennel.
    let ((early_row, early_odd), (late_row, late_odd)) = (odd_rows[0], odd_rows[count - 1]);
    let early = Square::new(early_row, early_odd.trailing_zeros() as usize);
    let late = Square::new(late_row, late_odd.checked_ilog2()? as usize);
    let alone = early_odd.count_ones() + late_odd.count_ones() == 6 - 2 * count as u32;
    let inside = (early_odd | late_odd) & !((1 << (size.width - 1)) - 2) == 0;

    let byte = |square: Square| text[square.row * stride + square.col];
    let thief_first = byte(early) == Tile::Thief as u8;
    let (thief, kennel) = select_unpredictable(thief_first, (early, late), (late, early));
    (maze.size, maze.thief, maze.kennel) = (size, thief, kennel);
    let marked = byte(thief) == Tile::Thief as u8 && byte(kennel) == Tile::Kennel as u8;
    (alone && marked && inside).then_some(())
}
