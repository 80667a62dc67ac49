use super::status::Status;
use crate::cli::print::{self, BAD};
use crate::input;
use anyhow::Result;
use std::path::PathBuf;

/// Check input files against the statement's rules and the exact format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded validate cases/sample cases/secret")]
pub struct Args {
    /// Files, folders to search for .in files, or - for stdin
    #[arg(value_name = "PATH", default_value = input::STDIN)]
    paths: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (mut valid, mut invalid, mut mazes) = (0, 0, 0);
        for path in &self.paths {
            for file in input::files(path)? {
                match input::validate(&file)? {
                    Ok(count) => (valid, mazes) = (valid + 1, mazes + count),
                    Err(error) => {
                        invalid += 1;
                        let name = print::escaped(input::name(&file));
                        print::say(format_args!("{BAD}{name}{BAD:#}: {error}"))?;
                    }
                }
            }
        }
        let mazes = print::count(mazes);
        print::say(format_args!(
            "valid files: {valid} (mazes: {mazes}); invalid files: {invalid}"
        ))?;
        Ok(if invalid == 0 { Status::Success } else { Status::Finding })
    }
}
