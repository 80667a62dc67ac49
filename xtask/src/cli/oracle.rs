use super::flags::at_least_one;
use super::status::Status;
use crate::cli::print;
use crate::input;
use anyhow::Result;
use hounded_maze::Verdict;
use hounded_oracle::{DEFAULT_BUDGET, decide};
use std::io::Write;
use std::path::PathBuf;

/// Answer each maze by playing every route against every pursuit
///
/// This is slow but follows the statement rule by rule. A maze that needs more than the budget
/// gets UNDECIDED, never a guess.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded oracle cases/sample/sample.in")]
pub struct Args {
    /// An input file, or - for stdin
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// The most nodes to search for each maze; a node is one turn played
    #[arg(long, value_name = "NODES", default_value_t = DEFAULT_BUDGET)]
    #[arg(value_parser = at_least_one)]
    budget: u64,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (mut mazes, mut out) = (input::mazes(&self.file)?, print::data());
        for maze in &mut mazes {
            let verdict = decide(&maze?, self.budget).verdict();
            out.write_all(verdict.map_or("UNDECIDED\n", Verdict::line).as_bytes())?;
        }
        out.flush()?;
        print::remark(mazes.remark());
        Ok(Status::Success)
    }
}
