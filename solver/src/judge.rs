//! From an input file to its verdicts.

use crate::chase::Solution;
use crate::Backend;
use hounded_maze::{Compare, Maze, ReadError, Reader};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::{error, fmt};

/// Why [`Backend::solve_all`] stopped early.
#[derive(Debug)]
pub enum StreamError {
    /// The input is at fault. The verdicts before the fault have been written.
    Read(ReadError),
    /// The output would not take the verdicts.
    Write(io::Error),
}

impl fmt::Display for StreamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StreamError::Read(error) => error.fmt(f),
            StreamError::Write(error) => write!(f, "cannot write the verdicts: {error}"),
        }
    }
}

impl error::Error for StreamError {}

/// The loop behind [`Backend::solve_all`], compiled once for each back end.
#[inline(always)]
pub(crate) fn stream(
    reader: &mut Reader<impl Read>,
    output: &mut impl Write,
    compare: impl Compare,
    mut solve: impl FnMut(&Maze) -> Solution,
) -> Result<(), StreamError> {
    loop {
        let batch = reader.next_batch(compare).map_err(StreamError::Read)?;
        if batch.is_empty() {
            return Ok(());
        }
        for maze in batch {
            output
                .write_all(solve(maze).verdict().line().as_bytes())
                .map_err(StreamError::Write)?;
        }
    }
}

/// The whole of the `hounded-solver` program. It exits with 2 and a message on bad input.
pub fn judge_main() -> ExitCode {
    let run = || -> Result<(), Box<dyn error::Error>> {
        let stdout = io::stdout().lock();
        let capacity = if stdout.is_terminal() { 0 } else { 64 << 10 };
        let mut output = BufWriter::with_capacity(capacity, stdout);
        match Backend::chosen()?.solve_all(&mut Reader::new(io::stdin().lock()), &mut output) {
            Err(StreamError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(2)
        }
    }
}
