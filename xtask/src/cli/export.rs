use super::Status;
use crate::cli::print;
use crate::ship::package::{self, Format};
use crate::{checkout, interrupt};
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
        let folder = print::escaped(self.folder.display().to_string());
        print::say(format_args!("Wrote {files} files to {folder}"))?;
        let name = self.folder.file_name().unwrap_or_default().as_encoded_bytes();
        if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            print::note("Judges want the folder's name in lower-case letters and digits.");
        }
        Ok(Status::Success)
    }
}
