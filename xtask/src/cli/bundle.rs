use super::Status;
use crate::checkout;
use crate::cli::print;
use crate::ship::bundle;
use anyhow::Result;

/// Print the solver as one Rust file for an online judge (needs a checkout)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded bundle > main.rs")]
pub struct Args;

impl Args {
    pub fn run(self) -> Result<Status> {
        print::say(bundle::solver(&checkout::root("bundle")?)?.trim_end())?;
        Ok(Status::Success)
    }
}
