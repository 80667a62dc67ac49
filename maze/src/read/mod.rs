//! The streaming reader. Clean text goes through [`block`]; everything else, errors included,
//! goes line by line.

mod block;
mod draft;
mod error;
mod exact;
mod line;
mod scan;
mod source;

pub use self::error::{Cause, ReadError};
pub use self::scan::{Compare, Window, WordCompare};

use self::draft::Draft;
use self::source::{Buffer, LineEnd};
use crate::{Maze, Size, MAX_SIDE, MIN_SIDE};
use std::io::Read;
use std::str::FromStr;

/// The most mazes that are read in one go.
const BATCH: usize = 16;
/// The most lines of text that may stand above the first header.
const MAX_TITLE_LINES: usize = 200;

/// Reads mazes one by one, in constant memory. It does its own buffering.
///
/// After the end of the input or an error, it yields no more mazes.
pub struct Reader<R> {
    source: Buffer<R>,
    strict: bool,
    finished: bool,
    terminator: Option<(i64, i64)>,
    /// How many mazes and lines have been read whole.
    mazes: u64,
    lines: u64,
    /// How many of the mazes came before the latest terminator.
    mazes_of_earlier_files: u64,
    /// The latest line that was read singly.
    line: Vec<u8>,
    /// Slots for the latest mazes.
    batch: Vec<Maze>,
}

impl<R: Read> Reader<R> {
    /// A reader that takes input as people save and paste it, and mazes with cut-off parts.
    pub fn new(input: R) -> Self {
        Reader {
            source: Buffer::new(input),
            strict: false,
            finished: false,
            terminator: None,
            mazes: 0,
            lines: 0,
            mazes_of_earlier_files: 0,
            line: Vec::new(),
            batch: Vec::new(),
        }
    }

    /// A reader that takes only the exact format, and only mazes that meet every rule.
    pub fn strict(input: R) -> Self {
        Reader { strict: true, ..Self::new(input) }
    }

    /// How many mazes have been read so far.
    pub fn mazes_read(&self) -> u64 {
        self.mazes
    }

    /// The two numbers of the header that ended the input, once it has been read.
    pub fn terminator(&self) -> Option<(i64, i64)> {
        self.terminator
    }

    /// Goes on past the terminator, as for files that were joined. It does nothing before one.
    pub fn read_on(&mut self) {
        if self.terminator.take().is_some() {
            (self.finished, self.mazes_of_earlier_files) = (false, self.mazes);
        }
    }

    /// The next maze, or `None` at the end of the input.
    pub fn next_maze(&mut self) -> Result<Option<&Maze>, ReadError> {
        Ok(self.read(WordCompare, 1)?.first())
    }

    /// The next few mazes, or none at the end of the input. It waits for no input but the first's.
    ///
    /// Reading several and then solving several lets the processor overlap its work on them.
    #[inline(always)]
    pub fn next_batch(&mut self, compare: impl Compare) -> Result<&[Maze], ReadError> {
        self.read(compare, if self.strict { 1 } else { BATCH })
    }

    #[inline(always)]
    fn read(&mut self, compare: impl Compare, most: usize) -> Result<&[Maze], ReadError> {
        if self.finished {
            return Ok(&[]);
        }
        if self.batch.len() < most {
            self.batch.resize(most, block::BLANK);
        }
        let (text, available) = self.source.padded();
        let (mut count, mut bytes, mut lines) = (0, 0, 0);
        for maze in &mut self.batch[..most] {
            let Some(length) =
                block::maze(compare, &text[bytes..], available - bytes, !self.strict, maze)
            else {
                break;
            };
            (count, bytes, lines) = (count + 1, bytes + length, lines + 1 + maze.size.height);
        }
        self.source.consume(bytes);
        self.lines += lines as u64;

        self.finished = true;
        if count == 0 {
            let Some(size) = self.header_by_lines()? else { return Ok(&[]) };
            if !self.rows_as_block(compare, size).map_err(|error| self.error(error.into()))? {
                self.batch[0] = self.rows_by_lines(size)?;
            }
            count = 1;
        }
        if self.strict {
            self.check_connected(&self.batch[0])?;
        }
        self.finished = false;
        self.mazes += count as u64;
        Ok(&self.batch[..count])
    }

    /// The fast path for rows whose header was untidy, or that were not all in the buffer.
    #[inline(always)]
    fn rows_as_block(&mut self, compare: impl Compare, size: Size) -> std::io::Result<bool> {
        self.source.want((size.width + 1) * size.height)?;
        let (text, available) = self.source.padded();
        let length = block::rows(compare, text, available, !self.strict, size, &mut self.batch[0]);
        if let Some(length) = length {
            self.source.consume(length);
            self.lines += size.height as u64;
        }
        Ok(length.is_some())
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
            if !self.line.iter().all(u8::is_ascii_whitespace) {
                return Ok(true);
            }
        }
    }

    /// The size of the next maze, or `None` at the end of the input.
    #[inline(never)]
    fn header_by_lines(&mut self) -> Result<Option<Size>, ReadError> {
        let titles_allowed = self.mazes == self.mazes_of_earlier_files && !self.strict;
        let mut titles = 0;
        while self.next_line()? {
            let cause = match line::two_numbers(&self.line) {
                Some((width, height, more))
                    if !more || (self.mazes > 0 && ends_input(width, height)) =>
                {
                    return self.accept_header(width, height);
                }
                _ if line::is_binary(&self.line) => Cause::NotText,
                _ if line::looks_like_a_row(line::trim(&self.line).0) => Cause::RowWithoutHeader,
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
        self.terminator = ends.then_some((width, height));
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
            let (text, indent) = if self.strict || self.line.len() == size.width {
                (&self.line[..], 0)
            } else {
                line::trim(&self.line)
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
        // Clean text needs no reader, and so no memory from the heap.
        let (mut padded, mut maze) = ([0; source::PADDING + 8], block::BLANK);
        let length = text.len().min(source::SPAN);
        padded[..length].copy_from_slice(&text[..length]);
        if block::maze(WordCompare, &padded, length, true, &mut maze).is_some() {
            return Ok(maze);
        }
        let mut reader = Reader::new(text);
        reader.next().unwrap_or_else(|| Err(reader.error(Cause::BadHeader)))
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Maze::parse(text.as_bytes())
    }
}
