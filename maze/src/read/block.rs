//! The fast path: a header or a whole maze in the exact format, straight from the buffer.
//!
//! It never reports an error. It declines, and the line reader finds out why.

use super::scan::{Compare, Scanner};
use crate::{Maze, Size, Square, Tile, MAX_SIDE};

/// The size and the length in bytes of the plain header at the start of padded `text`.
#[inline(always)]
pub(super) fn header(text: &[u8], allow_crlf: bool) -> Option<(Size, usize)> {
    let word = u64::from_le_bytes(*text.first_chunk()?);
    let (width, width_digits) = side(word);
    let word = word >> (8 * width_digits);
    let separated = word as u8 == b' ';
    let (height, height_digits) = side(word >> 8);
    let word = word >> (8 + 8 * height_digits);
    let crlf = allow_crlf && word as u16 == u16::from_le_bytes(*b"\r\n");
    let size = Size::new(width, height);
    let length = width_digits + height_digits + 2 + usize::from(crlf);
    (separated && (crlf || word as u8 == b'\n') && size.holds_a_maze()).then_some((size, length))
}

/// The number in the low one or two bytes of `word`, and its length; 0 unless it is plainly written.
#[inline(always)]
fn side(word: u64) -> (usize, usize) {
    let digit = |byte: u64| usize::from((byte as u8).wrapping_sub(b'0'));
    let (first, second) = (digit(word), digit(word >> 8));
    // Sides vary at random, so this must not branch.
    let two_digits = usize::from(second < 10);
    let value = first + two_digits * (9 * first + second);
    (value * usize::from((1..10).contains(&first)), 1 + two_digits)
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

    // Bit `k` of `odd_rows` stands for row `last - 1 - k`.
    let (mut odd_rows, mut open_columns, mut offset) = (0u64, 0, 0);
    for open in &mut maze.open[1..last] {
        offset += stride;
        let scanned = scanner.scan(&text[offset..], false);
        *open = scanned.open;
        open_columns |= scanned.open;
        odd_rows = 2 * odd_rows + u64::from(scanned.odd != 0);
    }
    let exits = top.open | bottom.open | (open_columns & size.perimeter_mask(1));
    if top.odd != 0 || bottom.odd != 0 || exits == 0 || odd_rows == 0 {
        return None;
    }

    // The first and last odd squares must be the only ones, and be the thief and the kennel.
    let (high, low) = (odd_rows.ilog2(), odd_rows.trailing_zeros());
    let (early_row, late_row) = (last - 1 - high as usize, last - 1 - low as usize);
    let early_odd = scanner.scan(&text[early_row * stride..], false).odd;
    let late_odd = scanner.scan(&text[late_row * stride..], false).odd;
    let early = Square::new(early_row, early_odd.trailing_zeros() as usize);
    let late = Square::new(late_row, late_odd.ilog2() as usize);
    let same_row = u64::from(high == low);
    let alone = odd_rows == (1 << high | 1 << low)
        && early_odd == (1 << early.col | same_row << late.col)
        && late_odd == (1 << late.col | same_row << early.col);

    let byte = |square: Square| text[square.row * stride + square.col];
    let thief_first = byte(early) == Tile::Thief as u8;
    let (thief, kennel) =
        std::hint::select_unpredictable(thief_first, (early, late), (late, early));
    (maze.size, maze.thief, maze.kennel) = (size, thief, kennel);
    let marked = byte(thief) == Tile::Thief as u8 && byte(kennel) == Tile::Kennel as u8;
    (alone && marked && size.is_interior(early) && size.is_interior(late)).then_some(())
}
