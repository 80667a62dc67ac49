//! A user's input file in the exact format.

use super::case::{USUAL_TERMINATOR, last_line};
use crate::input;
use anyhow::{Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use hounded_maze::{MAX_SIDE, ReadError, Reader};
use std::io::{BufRead, BufReader};
use std::path::Path;

pub struct Tidied {
    /// Every maze, and then the last terminator.
    pub input: Vec<u8>,
    /// How many of the mazes came after a terminator, as they do in files that were joined.
    pub after_terminator: u64,
}

/// Fails if `path` has no maze, or one that breaks a rule. The error does not name the file.
pub fn tidied(path: &Path) -> Result<Tidied> {
    let mut mazes = input::mazes(path)?;
    let reader = mazes.reader();
    let (mut input, mut terminator, mut after_terminator) = (Vec::new(), None, 0);
    loop {
        let number = reader.mazes_read() + 1;
        match reader.next().transpose() {
            Ok(Some(maze)) => {
                maze.check_connected().map_err(|flaw| anyhow!("maze {number}: {flaw}"))?;
                maze.write_to(&mut input);
                after_terminator += u64::from(terminator.is_some());
            }
            Ok(None) if reader.terminator().is_some() => {
                terminator = reader.terminator();
                reader.read_on();
            }
            Ok(None) => break,
            Err(error) if terminator.is_some() && is_closing_remark(path, &error)? => break,
            Err(error) => return Err(error.into()),
        }
    }
    ensure!(!input.is_empty(), "the input has no maze");
    // The limit on a side holds for the terminator too.
    let (width, height) = terminator.unwrap_or(USUAL_TERMINATOR);
    input.extend(last_line((width.min(MAX_SIDE as i64), height.min(MAX_SIDE as i64))).bytes());
    Ok(Tidied { input, after_terminator })
}

/// Whether `error` is about text that is no maze and that no maze follows.
fn is_closing_remark(path: &Path, error: &ReadError) -> Result<bool> {
    if !input::is_other_text(&error.cause) {
        return Ok(false);
    }
    let mut rest = BufReader::new(DecodeReaderBytes::new(input::bytes(path)?));
    for _ in 0..error.line {
        rest.skip_until(b'\n')?;
    }
    Ok(!matches!(Reader::new(rest).next_maze(), Ok(Some(_))))
}
