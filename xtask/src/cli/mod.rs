//! The command line: one thin module a command, and the dispatcher.

mod audit;
mod bench;
mod bundle;
mod climb;
mod completions;
mod disagreement;
mod enumerate;
mod explain;
mod export;
mod flags;
mod generate;
mod judge_flags;
mod oracle;
mod print;
mod regen;
mod review;
mod solve;
mod status;
mod stress;
mod validate;

use crate::interrupt;
use crate::verify::crosscheck::Solver;
use anyhow::Result;
use clap::{CommandFactory, Parser};
use hounded_solver::Backend;
use status::Status;
use std::io;
use std::process::ExitCode;

/// A verification harness for the contest problem Hounded by Indecision (UVALive 7297)
#[derive(Parser)]
#[command(name = "hounded", version)]
enum Command {
    Solve(solve::Args),
    Oracle(oracle::Args),
    Explain(explain::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Stress(stress::Args),
    Enumerate(enumerate::Args),
    Climb(climb::Args),
    Audit(audit::Args),
    Review(review::Args),
    Regen(regen::Args),
    Bundle(bundle::Args),
    Export(export::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self, solver: &Solver) -> Result<Status> {
        match self {
            Command::Solve(args) => args.run(),
            Command::Oracle(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Validate(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Stress(args) => args.run(solver),
            Command::Enumerate(args) => args.run(solver),
            Command::Climb(args) => args.run(),
            Command::Audit(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Regen(args) => args.run(),
            Command::Bundle(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Bench(args) => args.run(),
            Command::Completions(args) => args.run(Command::command()),
        }
    }
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    let command = Command::parse();
    let backend = Backend::chosen().map_err(anyhow::Error::from);
    exit_status(backend.and_then(|_| command.run(&Backend::solve))).into()
}

/// [`main`] with another solver for `stress` and `enumerate`, to show that they catch a wrong one.
pub fn main_with(arguments: &[String], solver: &Solver) -> u8 {
    exit_status(Command::parse_from(arguments).run(solver))
}

fn exit_status(result: Result<Status>) -> u8 {
    let status = match result {
        Ok(status) => status,
        // Whatever error the interrupted work ended with, the interruption caused it.
        Err(_) if interrupt::requested() => {
            print::note("interrupted");
            Status::Interrupted
        }
        Err(error) if is_closed_pipe(&error) => Status::Success,
        Err(error) => {
            print::error(&error);
            Status::Failure
        }
    };
    status as u8
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
