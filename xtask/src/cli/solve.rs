use super::Status;
use crate::cli::print;
use crate::input;
use anyhow::{Context, Result};
use hounded_solver::{Backend, StreamError};
use std::path::PathBuf;

/// Print KEEP IT or DROP IT for each maze
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded solve cases/sample/sample.in")]
pub struct Args {
    /// Input files, or - for stdin
    #[arg(value_name = "FILE", default_value = input::STDIN)]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (backend, mut out) = (Backend::chosen()?, print::data());
        for file in &self.files {
            let mut reader = input::reader(file)?;
            match backend.solve_all(&mut reader, &mut out) {
                Ok(()) if reader.mazes_read() == 0 => {
                    print::no_mazes(&input::name(file));
                }
                Ok(()) => {}
                Err(StreamError::Read(error)) => return Err(error).context(input::name(file)),
                Err(StreamError::Write(error)) => {
                    return Err(error).context("cannot write the verdicts");
                }
            }
        }
        Ok(Status::Success)
    }
}
