use super::flags::SelectionFlags;
use super::status::Status;
use crate::cli::print;
use crate::generation;
use anyhow::{Context, Result};

/// Print a complete input file of generated mazes: 100, unless --count says otherwise
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  hounded gen --family lure --size 20x20 --count 50 --seed 1 > lures.in"
)]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let selection = self.selection.selection()?;
        if self.selection.seed.is_none() {
            print::note(format_args!("seed {}", selection.seed()));
        }
        generation::write_input(
            &selection,
            self.selection.count.unwrap_or(100),
            &mut print::data(),
        )
        .context("cannot write the mazes")?;
        Ok(Status::Success)
    }
}
