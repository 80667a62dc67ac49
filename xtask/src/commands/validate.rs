use super::Status;
use crate::console::{self, BAD};
use crate::input;
use anyhow::{Context, Result, ensure};
use hounded_maze::{Cause, ReadError, Reader};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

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
            for file in input_files(path)? {
                match count_mazes(Reader::strict(input::bytes(&file)?)) {
                    Ok(count) => (valid, mazes) = (valid + 1, mazes + count),
                    Err(error @ ReadError { cause: Cause::Io(_), .. }) => {
                        return Err(error).context(input::name(&file));
                    }
                    Err(error) => {
                        invalid += 1;
                        let name = console::escaped(input::name(&file));
                        console::say(format_args!("{BAD}{name}{BAD:#}: {error}"))?;
                    }
                }
            }
        }
        let mazes = console::count(mazes);
        console::say(format_args!(
            "valid files: {valid} (mazes: {mazes}); invalid files: {invalid}"
        ))?;
        Ok(if invalid == 0 { Status::Success } else { Status::Finding })
    }
}

fn input_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|end| end == "in") {
            files.push(entry.into_path());
        }
    }
    ensure!(!files.is_empty(), "{}: no .in files in this folder", path.display());
    Ok(files)
}

fn count_mazes(mut reader: Reader<impl std::io::Read>) -> Result<u64, ReadError> {
    let mut mazes = 0;
    while reader.next_maze()?.is_some() {
        mazes += 1;
    }
    Ok(mazes)
}
