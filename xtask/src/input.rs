//! Where mazes come from: a file, or stdin for `-`.

use crate::walk;
use anyhow::{Context, Result, bail, ensure};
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
    unnamed_bytes(path).with_context(|| name(path))
}

/// The same, for a caller who names the file in its errors.
pub fn unnamed_bytes(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new(STDIN) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path)?))
}

/// The mazes of `path`, read forgivingly, and decoded if it starts with a UTF-16 byte-order mark.
pub fn mazes(path: &Path) -> Result<Mazes> {
    Ok(Mazes { path: path.to_owned(), reader: Reader::new(DecodeReaderBytes::new(bytes(path)?)) })
}

/// The mazes of one input, one at a time. Errors name the file.
pub struct Mazes {
    path: PathBuf,
    reader: Reader<DecodeReaderBytes<Box<dyn Read>, Vec<u8>>>,
}

impl Iterator for Mazes {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reader.next()?.with_context(|| name(&self.path)))
    }
}

impl Mazes {
    /// The reader itself, for those who take the mazes in batches.
    pub fn reader(&mut self) -> &mut Reader<impl Read + use<>> {
        &mut self.reader
    }

    /// Maze `number`, counting from 1. Nothing after it is read.
    pub fn choose(&mut self, number: u64) -> Result<Maze> {
        while let Some(maze) = self.next().transpose()? {
            if self.reader.mazes_read() == number {
                return Ok(maze);
            }
        }
        let held = self.reader.mazes_read();
        let but = if self.goes_on() { " before its terminator, and more after it" } else { "" };
        bail!("{}: there is no maze {number}; the input holds {held}{but}", name(&self.path))
    }

    /// What the user should hear once the reading is over: that the input was empty, or that mazes
    /// follow its terminator. Neither is an error, but neither is often what was meant.
    pub fn remark(mut self) -> Option<String> {
        let (name, read) = (name(&self.path), self.reader.mazes_read());
        match self.reader.terminator() {
            Some((width, height)) if self.goes_on() => Some(format!(
                "{name}: the mazes after the terminator `{width} {height}` were ignored ({read} came before it)"
            )),
            _ => (read == 0).then(|| format!("{name}: no mazes")),
        }
    }

    /// Whether the terminator has been read and a maze follows it, even a broken one. Only a regular
    /// file is looked at, since a pipe or a terminal could keep us waiting.
    fn goes_on(&mut self) -> bool {
        while self.reader.terminator().is_some() && is_regular_file(&self.path) {
            self.reader.read_on();
            match self.reader.next_maze() {
                Ok(Some(_)) => return true,
                // The end, or a second terminator.
                Ok(None) => {}
                Err(ReadError { cause, .. }) => {
                    return !is_other_text(&cause) && !matches!(cause, Cause::Io(_));
                }
            }
        }
        false
    }
}

/// Whether the reader met something that is not even a broken maze.
pub fn is_other_text(cause: &Cause) -> bool {
    matches!(cause, Cause::BadHeader | Cause::NoHeader | Cause::NotText | Cause::EndlessLine)
}

fn is_regular_file(path: &Path) -> bool {
    let metadata = if path == Path::new(STDIN) {
        same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata())
    } else {
        path.metadata()
    };
    metadata.is_ok_and(|metadata| metadata.is_file())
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
