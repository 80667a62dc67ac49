use super::Status;
use crate::{bundle, checkout, console};
use anyhow::Result;

/// Print the solver as one Rust file for an online judge (needs a checkout)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded bundle > main.rs")]
pub struct Args;

impl Args {
    pub fn run(self) -> Result<Status> {
        console::say(bundle::solver(&checkout::root("bundle")?)?.trim_end())?;
        Ok(Status::Success)
    }
}
