//! A user's input file, brought into the exact format.

use crate::input;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use hounded_maze::{MAX_SIDE, ReadError, Reader};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const LARGEST_FILE: u64 = 256 << 20;

/// The two numbers of the header that ends an input.
pub type Terminator = (i64, i64);

pub const USUAL_TERMINATOR: Terminator = (0, 0);

/// The last line of an input.
pub fn last_line((width, height): Terminator) -> String {
    format!("{width} {height}\n")
}

/// The mazes up to one terminator. Files that were joined have several.
pub struct Segment {
    /// The mazes in the exact format, and then the terminator.
    pub input: Vec<u8>,
    mazes: u64,
    terminator: Terminator,
}

pub struct Tidied {
    /// At least one.
    pub segments: Vec<Segment>,
    /// Whether the segments, one after another, are the file as it is.
    pub was_exact: bool,
}

impl Tidied {
    /// Reads `path` once. Fails if it has no maze, or one that breaks a rule, with an error that
    /// does not name the file.
    pub fn read(path: &Path) -> Result<Tidied> {
        let (mut source, mut text) =
            (input::unnamed_bytes(path)?.take(LARGEST_FILE + 1), Vec::new());
        source.read_to_end(&mut text)?;
        ensure!(source.limit() > 0, "the file is over {} MiB", LARGEST_FILE >> 20);

        let (mut reader, mut segments) =
            (Reader::new(DecodeReaderBytes::new(&text[..])), Vec::new());
        loop {
            let (mut input, before) = (Vec::new(), reader.mazes_read());
            loop {
                let number = reader.mazes_read() + 1;
                let maze = match reader.next_maze() {
                    Err(error) if before > 0 && is_closing_remark(&text, &error) => None,
                    maze => maze?,
                };
                let Some(maze) = maze else { break };
                maze.check_connected().with_context(|| format!("maze {number}"))?;
                maze.write_to(&mut input);
            }
            // The limit on a side holds for the terminator too.
            let (width, height) = reader.terminator().unwrap_or(USUAL_TERMINATOR);
            let terminator = (width.min(MAX_SIDE as i64), height.min(MAX_SIDE as i64));
            if !input.is_empty() {
                input.extend(last_line(terminator).bytes());
                segments.push(Segment { input, mazes: reader.mazes_read() - before, terminator });
            }
            if reader.terminator().is_none() {
                break;
            }
            reader.read_on();
        }
        ensure!(!segments.is_empty(), "the input has no maze");
        Ok(Tidied {
            was_exact: segments.iter().flat_map(|segment| &segment.input).eq(&text),
            segments,
        })
    }

    /// How many of the mazes came after a terminator.
    pub fn after_terminator(&self) -> u64 {
        self.segments[1..].iter().map(|segment| segment.mazes).sum()
    }

    /// One input with every maze, and then the last terminator.
    pub fn joined(self) -> Vec<u8> {
        let join = |mut all: Segment, next: Segment| {
            all.input.truncate(all.input.len() - last_line(all.terminator).len());
            all.input.extend(next.input);
            Segment { terminator: next.terminator, ..all }
        };
        self.segments.into_iter().reduce(join).map(|all| all.input).unwrap_or_default()
    }
}

/// Whether `error` is about text that is no maze and that no maze follows.
fn is_closing_remark(text: &[u8], error: &ReadError) -> bool {
    let mut rest = BufReader::new(DecodeReaderBytes::new(text));
    input::is_other_text(&error.cause)
        && (0..error.line).all(|_| rest.skip_until(b'\n').is_ok())
        && !matches!(Reader::new(rest).next_maze(), Ok(Some(_)))
}
