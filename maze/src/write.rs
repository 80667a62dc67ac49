//! Mazes as text, in the exact format.

use crate::{ones, Maze, Tile, MAX_SIDE};
use std::fmt;

/// The usual last line of an input file.
pub const TERMINATOR: &str = "0 0\n";

/// The bytes that writing any row may touch.
const SURPLUS: usize = MAX_SIDE.next_multiple_of(8);

/// The text of eight squares, indexed by which of them are open.
const OCTETS: [[u8; 8]; 256] = {
    let mut octets = [[Tile::Wall as u8; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        if (index / 8) >> (index % 8) & 1 == 1 {
            octets[index / 8][index % 8] = Tile::Floor as u8;
        }
        index += 1;
    }
    octets
};

impl Maze {
    /// Appends the header and the rows to `text`.
    pub fn write_to(&self, text: &mut Vec<u8>) {
        let (width, height) = (self.size.width, self.size.height);
        text.reserve("50 50\n".len() + (width + 1) * height + SURPLUS);
        for (side, end) in [(width, b' '), (height, b'\n')] {
            if side >= 10 {
                text.push(b'0' + (side / 10) as u8);
            }
            text.extend_from_slice(&[b'0' + (side % 10) as u8, end]);
        }
        // Rows are written whole octets at a time, each over the surplus of the one before.
        let (start, stride) = (text.len(), width + 1);
        text.resize(start + height * stride + SURPLUS, 0);
        let body = &mut text[start..];
        for (row, &open) in self.open[..height].iter().enumerate() {
            let line = &mut body[row * stride..][..SURPLUS];
            for (octet, bits) in line.chunks_exact_mut(8).zip(open.to_le_bytes()) {
                octet.copy_from_slice(&OCTETS[usize::from(bits)]);
            }
            for col in ones(open & self.size.perimeter_mask(row)) {
                line[col] = Tile::Exit as u8;
            }
            line[width] = b'\n';
        }
        for (square, tile) in [(self.thief, Tile::Thief), (self.kennel, Tile::Kennel)] {
            body[square.row * stride + square.col] = tile as u8;
        }
        text.truncate(start + height * stride);
    }
}

/// The header and the rows, each ended by a newline.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_to(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// A complete input file: `mazes`, then the [`TERMINATOR`].
pub fn input_file<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Vec<u8> {
    let mut text = Vec::new();
    for maze in mazes {
        maze.write_to(&mut text);
    }
    text.extend_from_slice(TERMINATOR.as_bytes());
    text
}
