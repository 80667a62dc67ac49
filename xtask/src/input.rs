//! Where mazes come from: a file, or stdin for `-`.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use hounded_maze::{Maze, Reader};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The path that stands for stdin.
pub const STDIN: &str = "-";

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "<stdin>".into() } else { path.display().to_string() }
}

/// The bytes of `path` as they are.
pub fn bytes(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new(STDIN) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| name(path))?))
}

/// The forgiving reader on `path`, decoded if it starts with a UTF-16 byte-order mark.
pub fn reader(path: &Path) -> Result<Reader<impl Read + use<>>> {
    Ok(Reader::new(DecodeReaderBytes::new(bytes(path)?)))
}

/// The mazes of `path`, one at a time. Errors name the file.
pub fn mazes(path: &Path) -> Result<impl Iterator<Item = Result<Maze>>> {
    Ok(reader(path)?.map(|maze| maze.with_context(|| name(path))))
}
