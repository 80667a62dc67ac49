//! Where mazes come from: a file, or stdin for `-`.

use crate::walk;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use hounded_maze::{Cause, Maze, ReadError, Reader};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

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

/// `path` itself or, if it is a folder, the `.in` files under it.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = walk::files(path)?;
    files.retain(|file| file.extension().is_some_and(|end| end == "in"));
    ensure!(!files.is_empty(), "{}: no .in files in this folder", path.display());
    Ok(files)
}

/// The number of mazes in `path`, or the first way in which it breaks a rule or the exact format.
/// The outer error is for a file that cannot be read at all.
pub fn validate(path: &Path) -> Result<Result<u64, ReadError>> {
    let mut reader = Reader::strict(bytes(path)?);
    loop {
        match reader.next_maze() {
            Ok(Some(_)) => {}
            Ok(None) => return Ok(Ok(reader.mazes_read())),
            Err(error @ ReadError { cause: Cause::Io(_), .. }) => {
                return Err(error).context(name(path));
            }
            Err(error) => return Ok(Err(error)),
        }
    }
}
