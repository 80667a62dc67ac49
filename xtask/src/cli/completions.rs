use super::status::Status;
use crate::cli::print;
use anyhow::Result;
use std::io::Write;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  hounded completions bash > ~/.local/share/bash-completion/completions/hounded"
)]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, mut commands: clap::Command) -> Result<Status> {
        // Through memory, because the generator panics if it cannot write.
        let (mut script, mut out) = (Vec::new(), print::data());
        clap_complete::generate(self.shell, &mut commands, "hounded", &mut script);
        out.write_all(&script)?;
        out.flush()?;
        Ok(Status::Success)
    }
}
