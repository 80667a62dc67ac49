//! A maze put together one row at a time, with the exact cause of any fault.

use super::line::first_character;
use super::scan::{Scanner, WordCompare, WINDOW};
use super::Cause;
use crate::{ones, Flaw, Maze, Rows, Size, Square, Tile, MAX_SIDE};

pub(super) struct Draft {
    size: Size,
    open: Rows,
    thief: Option<Square>,
    kennel: Option<Square>,
}

impl Draft {
    pub(super) fn new(size: Size) -> Self {
        Draft { size, open: [0; MAX_SIDE], thief: None, kennel: None }
    }

    /// Takes in `text` as row number `row`. An error comes with the index of the byte at fault.
    pub(super) fn add_row(&mut self, row: usize, text: &[u8]) -> Result<(), (usize, Cause)> {
        let width = self.size.width;
        let unknown = |at: usize| (at, Cause::UnknownCharacter(first_character(&text[at..])));
        if text.len() != width {
            // A tab or a wide character explains a wrong length, so it is the better message.
            let stray = text.iter().position(|byte| !(b' '..=b'~').contains(byte));
            let length = (text.len().min(width), Cause::RowLength { found: text.len(), width });
            return Err(stray.map_or(length, unknown));
        }
        let mut window = [0; WINDOW];
        window[..width].copy_from_slice(text);
        let first_or_last = row == 0 || row == self.size.height - 1;
        let scanned = Scanner::new(WordCompare, width, 0).scan(&window, first_or_last);
        self.open[row] = scanned.open;

        for col in ones(scanned.odd) {
            let square = Square::new(row, col);
            let is = |tile: Tile| text[col] == tile as u8;
            let flaw = if is(Tile::Exit) {
                Some(Flaw::ExitInside(square))
            } else if !(is(Tile::Floor) || is(Tile::Thief) || is(Tile::Kennel)) {
                return Err(unknown(col));
            } else if !self.size.is_interior(square) {
                Some(Flaw::GapInWall(square))
            } else if is(Tile::Thief) {
                self.thief.replace(square).and(Some(Flaw::SecondThief(square)))
            } else {
                self.kennel.replace(square).and(Some(Flaw::SecondKennel(square)))
            };
            if let Some(flaw) = flaw {
                return Err((col, Cause::Flaw(flaw)));
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Maze, Flaw> {
        let thief = self.thief.ok_or(Flaw::NoThief)?;
        let kennel = self.kennel.ok_or(Flaw::NoKennel)?;
        Maze::new(self.size, &self.open, thief, kennel)
    }
}
