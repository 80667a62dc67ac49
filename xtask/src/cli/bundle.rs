use super::status::Status;
use crate::cli::print;
use crate::ship::bundle;
use anyhow::Result;

/// Print the solver as one Rust file for an online judge
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded bundle > main.rs")]
pub struct Args;

impl Args {
    pub fn run(self) -> Result<Status> {
        print::say(bundle::solver()?.trim_end())?;
        Ok(Status::Success)
    }
}
