//! The further checks of a strict reader.

use super::source::LineEnd;
use super::{ends_input, line, Cause, ReadError, Reader};
use crate::Maze;
use std::io::Read;

impl<R: Read> Reader<R> {
    pub(super) fn check_exact_line(&self, end: LineEnd) -> Result<(), ReadError> {
        let departure = match end {
            _ if self.line.starts_with(line::BYTE_ORDER_MARK) => "a byte-order mark",
            _ if line::is_binary(&self.line) => return Err(self.error(Cause::NotText)),
            LineEnd::Return => "a carriage return; lines end with a newline alone",
            LineEnd::EndOfInput => "the last line has no newline",
            LineEnd::Newline if self.line.is_empty() => "a blank line",
            LineEnd::Newline => return Ok(()),
        };
        Err(self.error(Cause::Inexact(departure)))
    }

    pub(super) fn check_exact_header(&mut self, width: i64, height: i64) -> Result<(), ReadError> {
        let departure = if self.line != format!("{width} {height}").as_bytes() {
            "a header is two plain numbers with one space between them and nothing else"
        } else if !ends_input(width, height) {
            return Ok(());
        } else if self.mazes == 0 {
            "the input has no maze"
        } else if self.source.want(1).map_err(|error| self.error(error.into()))? {
            self.lines += 1;
            "text after the terminator"
        } else {
            return Ok(());
        };
        Err(self.error(Cause::Inexact(departure)))
    }

    pub(super) fn check_connected(&self, maze: &Maze) -> Result<(), ReadError> {
        maze.check_connected().map_err(|flaw| {
            let square = flaw.square().unwrap_or(maze.thief);
            // The exact format has no blank lines or indents to count.
            let line = self.lines - (maze.size.height - 1 - square.row) as u64;
            ReadError { line, column: Some(square.col + 1), ..self.error(Cause::Flaw(flaw)) }
        })
    }
}
