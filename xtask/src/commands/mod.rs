//! The command line: one thin module a command, and the dispatcher.

mod oracle;
mod validate;

use crate::console;
use anyhow::Result;
use clap::Parser;
use std::io;
use std::process::ExitCode;

/// A verification harness for the contest problem Hounded by Indecision (UVALive 7297)
#[derive(Parser)]
#[command(name = "hounded", version)]
enum Command {
    Oracle(oracle::Args),
    Validate(validate::Args),
}

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    /// A disagreement, a rejected solution, or an invalid or stale file.
    Finding = 1,
    /// Bad usage, unreadable input or a failure of the harness.
    Failure = 2,
    #[allow(dead_code)]
    Interrupted = 130,
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Command::Oracle(args) => args.run(),
            Command::Validate(args) => args.run(),
        }
    }
}

pub fn main() -> ExitCode {
    let status = Command::parse().run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Success;
        }
        console::error(&error);
        Status::Failure
    });
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
