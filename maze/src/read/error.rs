//! What can go wrong in an input file, and where.

use super::source::MAX_LINE;
use crate::{Flaw, MAX_SIDE};
use std::{fmt, io};

/// A fault in the input, with its place. All numbers count from 1.
#[derive(Debug)]
pub struct ReadError {
    /// The maze that was being read.
    pub maze: u64,
    /// The line at fault; the header's if the maze as a whole is.
    pub line: u64,
    /// The column at fault, where there is one.
    pub column: Option<usize>,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why the input was refused.
#[derive(Debug)]
pub enum Cause {
    /// The input could not be read at all.
    Io(io::Error),
    /// A maze breaks a rule of the statement.
    Flaw(Flaw),
    /// A line is too long to be anything but junk.
    EndlessLine,
    /// A line holds control bytes.
    NotText,
    /// Something else stands where a header belongs.
    BadHeader,
    /// A row stands where a header belongs.
    RowWithoutHeader,
    /// The input has text, but no header near its top.
    NoHeader,
    /// A header gives a side over the limit.
    SideTooLong,
    /// A row is shorter or longer than the header says.
    RowLength {
        /// The row's length.
        found: usize,
        /// The header's width.
        width: usize,
    },
    /// A maze ends early.
    MissingRows {
        /// The rows that there are.
        found: usize,
        /// The header's height.
        height: usize,
    },
    /// A row holds a character that is no kind of square.
    UnknownCharacter(char),
    /// The text departs from the exact format in the way described. Strict reading only.
    Inexact(&'static str),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Cause::Io(error)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Io(error) => error.fmt(f),
            Cause::Flaw(flaw) => flaw.fmt(f),
            Cause::EndlessLine => write!(f, "the line is longer than {MAX_LINE} bytes"),
            Cause::NotText => f.write_str("binary data, or UTF-16 text; save the file as ASCII"),
            Cause::BadHeader => f.write_str("expected a header: the width and the height"),
            Cause::RowWithoutHeader => f.write_str(
                "expected a header but found a row: a header is missing, \
                 or the maze before has more rows than its header says",
            ),
            Cause::NoHeader => f.write_str("text, but no header (the width and the height) so far"),
            Cause::SideTooLong => write!(f, "a side is over {MAX_SIDE}"),
            Cause::RowLength { found, width } => {
                let length = if found < width { "short" } else { "long" };
                write!(f, "the row is too {length}: {found} squares, but the header says {width}")
            }
            Cause::MissingRows { found, height } => {
                write!(f, "missing rows: {found} found, but the header says {height}")
            }
            Cause::UnknownCharacter('\t') => f.write_str("a tab in a row; open squares are spaces"),
            Cause::UnknownCharacter(found) => {
                write!(f, "unknown character {found:?}; a row holds only X, E, T, K and spaces")
            }
            Cause::Inexact(departure) => f.write_str(departure),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self.cause, Cause::Io(_)) {
            write!(f, "maze {}, line {}", self.maze, self.line)?;
            if let Some(column) = self.column {
                write!(f, ", column {column}")?;
            }
            f.write_str(": ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {}
