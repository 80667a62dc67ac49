use super::Status;
use crate::cli::print;
use crate::corpus::{Corpus, MissingFixedCase};
use crate::{checkout, input, interrupt};
use anyhow::Result;
use hounded_maze::ReadError;
use std::path::PathBuf;

/// Rebuild cases/ from its manifest, verifying every answer (needs a checkout)
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hounded regen --check\n  \
    hounded regen --add counterexamples/mine-1.in --purpose \"The exit is next to the kennel\"")]
pub struct Args {
    /// Change nothing; show what is stale, missing or unlisted
    #[arg(long)]
    check: bool,
    /// Add the mazes of this file as a fixed secret case of the same name
    #[arg(long, value_name = "FILE", requires = "purpose", conflicts_with = "check")]
    add: Option<PathBuf>,
    /// What the added case is for
    #[arg(long, value_name = "TEXT", requires = "add")]
    purpose: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut corpus = Corpus::open(&checkout::root("regen")?.join("cases"))?;
        if let Some((file, purpose)) = self.add.zip(self.purpose) {
            corpus = corpus.with_case(
                &file,
                &input::mazes(&file)?.collect::<Result<Vec<_>>>()?,
                &purpose,
            )?;
        }
        interrupt::catch()?;
        let review = match corpus.review() {
            Err(error)
                if self.check && (error.is::<MissingFixedCase>() || error.is::<ReadError>()) =>
            {
                print::say(print::escaped(format!("{error:#}")))?;
                return Ok(Status::Finding);
            }
            review => review?,
        };
        if !self.check {
            corpus.apply(&review.changes)?;
            print::say(print::corpus::applied(&review))?;
            return Ok(Status::Success);
        }
        print::say(print::corpus::check(&review))?;
        Ok(if review.changes.is_empty() && review.unlisted.is_empty() {
            Status::Success
        } else {
            Status::Finding
        })
    }
}
