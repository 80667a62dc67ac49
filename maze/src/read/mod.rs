//! The streaming reader. Clean text goes through [`block`]; everything else, errors included,
//! goes line by line.

mod block;
mod draft;
mod error;
mod line;
mod scan;
mod source;

pub use self::error::{Cause, ReadError};
pub use self::scan::{Compare, Window, WordCompare};

use self::draft::Draft;
use self::scan::Scanner;
use self::source::{LineEnd, Source};
use crate::{Maze, Size, Square, MAX_SIDE, MIN_SIDE};
use std::io::Read;
use std::str::FromStr;

/// Large enough to make system calls rare, small enough to stay in the second-level cache.
const BUFFER: usize = 128 << 10;
/// The most lines of text that may stand above the first header.
const MAX_TITLE_LINES: usize = 200;

/// Reads mazes one by one, in constant memory. It does its own buffering.
///
/// After the end of the input or an error, it yields no more mazes.
pub struct Reader<R> {
    source: Source<R>,
    strict: bool,
    finished: bool,
    /// How many mazes and lines have been read whole.
    mazes: u64,
    lines: u64,
    /// The latest line that was read singly.
    line: Vec<u8>,
    maze: Maze,
}

impl<R: Read> Reader<R> {
    /// A reader that takes input as people save and paste it, and mazes with cut-off parts.
    pub fn new(input: R) -> Self {
        Self::with_buffer(input, BUFFER)
    }

    /// A reader that takes only the exact format, and only mazes that meet every rule.
    pub fn strict(input: R) -> Self {
        Reader { strict: true, ..Self::new(input) }
    }

    fn with_buffer(input: R, capacity: usize) -> Self {
        let nowhere = Square::new(0, 0);
        Reader {
            source: Source::new(input, capacity),
            strict: false,
            finished: false,
            mazes: 0,
            lines: 0,
            line: Vec::new(),
            maze: Maze {
                open: [0; MAX_SIDE],
                size: Size::new(0, 0),
                thief: nowhere,
                kennel: nowhere,
            },
        }
    }

    /// The next maze, or `None` at the end of the input.
    pub fn next_maze(&mut self) -> Result<Option<&Maze>, ReadError> {
        self.next_maze_with(WordCompare)
    }

    /// [`Reader::next_maze`] with a faster way to compare bytes.
    #[inline(always)]
    pub fn next_maze_with(&mut self, compare: impl Compare) -> Result<Option<&Maze>, ReadError> {
        if self.finished {
            return Ok(None);
        }
        self.finished = true;
        let (text, available) = self.source.padded();
        let size = match block::header(text, !self.strict) {
            Some((size, length)) if length <= available => {
                self.source.consume(length);
                self.lines += 1;
                size
            }
            _ => match self.header_by_lines()? {
                Some(size) => size,
                None => return Ok(None),
            },
        };
        if !self.rows_as_block(compare, size).map_err(|error| self.error(error.into()))? {
            self.maze = self.rows_by_lines(size)?;
        }
        if self.strict {
            self.check_connected()?;
        }
        self.mazes += 1;
        self.finished = false;
        Ok(Some(&self.maze))
    }

    #[inline(always)]
    fn rows_as_block(&mut self, compare: impl Compare, size: Size) -> std::io::Result<bool> {
        if !self.source.want(size.width + 1)? {
            return Ok(false);
        }
        let crlf = !self.strict && self.source.padded().0[size.width] == b'\r';
        let scanner = Scanner::new(compare, size.width, crlf);
        let length = scanner.stride * size.height;
        let read = self.source.want(length)?
            && block::rows(&scanner, self.source.padded().0, size, &mut self.maze).is_some();
        if read {
            self.source.consume(length);
            self.lines += size.height as u64;
        }
        Ok(read)
    }

    /// Moves to the next line that is not blank, and says whether there is one.
    fn next_line(&mut self) -> Result<bool, ReadError> {
        loop {
            self.lines += 1;
            let end = self.source.read_line(&mut self.line).map_err(|cause| self.error(cause))?;
            if end == LineEnd::EndOfInput && self.line.is_empty() {
                return Ok(false);
            }
            if self.strict {
                return self.check_exact_line(end).map(|()| true);
            }
            line::normalise(&mut self.line);
            if !self.line.trim_ascii().is_empty() {
                return Ok(true);
            }
        }
    }

    /// The size of the next maze, or `None` at the end of the input.
    #[inline(never)]
    fn header_by_lines(&mut self) -> Result<Option<Size>, ReadError> {
        let titles_allowed = self.mazes == 0 && !self.strict;
        let mut titles = 0;
        while self.next_line()? {
            let cause = match line::two_numbers(&self.line) {
                Some((width, height, more))
                    if !more || (self.mazes > 0 && ends_input(width, height)) =>
                {
                    return self.accept_header(width, height);
                }
                _ if line::is_binary(&self.line) => Cause::NotText,
                _ if line::looks_like_a_row(self.line.trim_ascii()) => Cause::RowWithoutHeader,
                _ if !titles_allowed => Cause::BadHeader,
                _ if titles == MAX_TITLE_LINES => Cause::NoHeader,
                _ => {
                    titles += 1;
                    continue;
                }
            };
            return Err(self.error(cause));
        }
        if self.strict {
            Err(self.error(Cause::Inexact("the input ends without a terminator such as `0 0`")))
        } else if titles > 0 {
            Err(self.error(Cause::NoHeader))
        } else {
            Ok(None)
        }
    }

    fn accept_header(&mut self, width: i64, height: i64) -> Result<Option<Size>, ReadError> {
        let ends = ends_input(width, height);
        if (self.strict || !ends) && width.max(height) > MAX_SIDE as i64 {
            return Err(self.error(Cause::SideTooLong));
        }
        if self.strict {
            self.check_exact_header(width, height)?;
        }
        Ok((!ends).then_some(Size::new(width as usize, height as usize)))
    }

    #[inline(never)]
    fn rows_by_lines(&mut self, size: Size) -> Result<Maze, ReadError> {
        let header_line = self.lines;
        let mut draft = Draft::new(size);
        for row in 0..size.height {
            let missing = Cause::MissingRows { found: row, height: size.height };
            if !self.next_line()? {
                return Err(self.error(missing));
            }
            // A line of just the right length is not trimmed: a blank at its end is a gap in the wall.
            let (indent, text) = if self.strict || self.line.len() == size.width {
                (0, &self.line[..])
            } else {
                (self.line.len() - self.line.trim_ascii_start().len(), self.line.trim_ascii())
            };
            if let Err((at, cause)) = draft.add_row(row, text) {
                return Err(match line::two_numbers(text) {
                    Some(_) => self.error(missing),
                    None => ReadError { column: Some(indent + at + 1), ..self.error(cause) },
                });
            }
        }
        draft
            .finish()
            .map_err(|flaw| ReadError { line: header_line, ..self.error(Cause::Flaw(flaw)) })
    }

    fn check_exact_line(&self, end: LineEnd) -> Result<(), ReadError> {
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

    fn check_exact_header(&mut self, width: i64, height: i64) -> Result<(), ReadError> {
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

    fn check_connected(&self) -> Result<(), ReadError> {
        self.maze.check_connected().map_err(|flaw| {
            let square = flaw.square().unwrap_or(self.maze.thief);
            // The exact format has no blank lines or indents to count.
            let line = self.lines - (self.maze.size.height - 1 - square.row) as u64;
            ReadError { line, column: Some(square.col + 1), ..self.error(Cause::Flaw(flaw)) }
        })
    }

    /// An error on the latest line.
    #[cold]
    fn error(&self, cause: Cause) -> ReadError {
        ReadError { maze: self.mazes + 1, line: self.lines, column: None, cause }
    }
}

fn ends_input(width: i64, height: i64) -> bool {
    width.min(height) < MIN_SIDE as i64
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_maze().map(|maze| maze.cloned()).transpose()
    }
}

impl Maze {
    /// The first maze of `text`, header included, read as [`Reader::new`] reads.
    pub fn parse(text: &[u8]) -> Result<Self, ReadError> {
        let mut reader = Reader::with_buffer(text, text.len().min(BUFFER));
        // With the text already in the buffer, the header takes the fast path too.
        reader.source.want(1).map_err(|error| reader.error(error.into()))?;
        reader.next().unwrap_or_else(|| Err(reader.error(Cause::BadHeader)))
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Maze::parse(text.as_bytes())
    }
}
