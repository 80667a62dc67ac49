use super::status::Status;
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
            let mut mazes = input::mazes(file)?;
            match backend.solve_all(mazes.reader(), &mut out) {
                Ok(()) => print::remark(mazes.remark()),
                Err(StreamError::Read(error)) => return Err(error).context(input::name(file)),
                Err(StreamError::Write(error)) => {
                    return Err(error).context("cannot write the verdicts");
                }
            }
        }
        Ok(Status::Success)
    }
}
