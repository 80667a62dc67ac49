use super::status::Status;
use crate::cli::print;
use crate::corpus::{Contents, Corpus};
use crate::ship::package::{Destination, Format, Package};
use crate::{checkout, interrupt};
use anyhow::Result;
use std::path::PathBuf;

/// Write a complete problem package, as a folder or a zip
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hounded export ../hounded --format 2025-09\n  \
    hounded export hounded.zip --cases corpus --format domjudge")]
pub struct Args {
    /// A new or empty folder, or a new .zip. Its name is the problem's short name: lower-case
    /// letters and digits
    path: PathBuf,
    /// The corpus [default: cases/ in a checkout, and elsewhere the one that is built in]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Whose package format to follow
    #[arg(long, default_value = "legacy")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let destination = Destination::new(&self.path, self.format)?;
        interrupt::catch()?;
        let contents = match self.cases.or_else(checkout::cases) {
            Some(folder) => Contents::of(&Corpus::open(&folder)?)?,
            None => Contents::built_in()?,
        };
        let package = Package::new(contents, self.format)?;
        destination.write(&package.files)?;
        print::say(print::package::written(&package, &destination.path))?;
        let name = destination.short_name();
        if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            print::note("Judges want the package's name in lower-case letters and digits.");
        }
        Ok(Status::Success)
    }
}
