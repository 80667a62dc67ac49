use super::Status;
use crate::package::{self, Format};
use crate::{checkout, console, interrupt};
use anyhow::Result;
use std::path::PathBuf;

/// Write a complete problem package (needs a checkout)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded export ../hounded --format 2025-09")]
pub struct Args {
    /// A new or empty folder. Its name is the problem's short name: lower-case letters and digits
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The version of the problem package format
    #[arg(long, default_value = "legacy")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let checkout = checkout::root("export")?;
        interrupt::catch()?;
        let files = package::export(&checkout, &self.folder, self.format)?;
        let folder = console::escaped(self.folder.display().to_string());
        console::say(format_args!("Wrote {files} files to {folder}"))?;
        Ok(Status::Success)
    }
}
