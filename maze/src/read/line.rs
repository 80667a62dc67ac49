//! Single lines as people save and paste them.

use crate::Tile;
use std::num::IntErrorKind;

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Undoes what editors and web pages do to a line: a byte-order mark, no-break spaces, lower case.
pub(super) fn normalise(line: &mut Vec<u8>) {
    if !line.is_ascii() {
        let text = String::from_utf8_lossy(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line));
        *line = text.replace('\u{a0}', " ").into_bytes();
    }
    line.make_ascii_uppercase();
}

/// `line` without white space at either end, and how many bytes went from its start.
pub(super) fn trim(line: &[u8]) -> (&[u8], usize) {
    let solid = |byte: &u8| !byte.is_ascii_whitespace();
    let end = line.iter().rposition(solid).map_or(0, |last| last + 1);
    let indent = line[..end].iter().position(solid).unwrap_or(0);
    (&line[indent..end], indent)
}

/// The two whole numbers that `line` starts with, and whether anything follows them.
pub(super) fn two_numbers(line: &[u8]) -> Option<(i64, i64, bool)> {
    let mut words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    Some((number(words.next()?)?, number(words.next()?)?, words.next().is_some()))
}

fn number(word: &[u8]) -> Option<i64> {
    match std::str::from_utf8(word).ok()?.parse::<i64>() {
        Ok(value) => Some(value),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow => Some(i64::MAX),
            IntErrorKind::NegOverflow => Some(i64::MIN),
            _ => None,
        },
    }
}

/// Whether trimmed `line` could be a row of some maze, and so must not be skipped as a title.
pub(super) fn looks_like_a_row(line: &[u8]) -> bool {
    let tiles = [Tile::Wall, Tile::Floor, Tile::Exit, Tile::Thief, Tile::Kennel];
    line.iter().all(|&byte| tiles.iter().any(|&tile| tile as u8 == byte))
}

/// Whether `line` holds bytes that no text file does.
pub(super) fn is_binary(line: &[u8]) -> bool {
    line.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

/// The character that starts `bytes`.
pub(super) fn first_character(bytes: &[u8]) -> char {
    String::from_utf8_lossy(bytes).chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
}
