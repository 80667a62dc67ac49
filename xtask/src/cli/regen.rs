use super::status::Status;
use crate::cli::print;
use crate::corpus::{Corpus, Import, MissingFixedCase};
use crate::{checkout, interrupt};
use anyhow::{Context, Result};
use hounded_maze::ReadError;
use std::path::{Path, PathBuf};

/// Rebuild a corpus from its manifest or add to it, verifying every answer
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hounded regen --check\n  \
    hounded regen --add counterexamples/mine-1.in --purpose \"The exit is next to the kennel\"\n  \
    hounded regen --cases corpus --add data")]
pub struct Args {
    /// The corpus, which --add starts if need be [default: cases/ in a checkout]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Change nothing; show what is stale, missing or unlisted
    #[arg(long)]
    check: bool,
    /// Add these files, or the inputs in these folders, as fixed cases with new answers
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "check")]
    add: Vec<PathBuf>,
    /// What the added cases are for [default: where each came from]
    #[arg(long, value_name = "TEXT", requires = "add")]
    purpose: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let folder = self.cases.clone().or_else(checkout::cases);
        let folder = folder
            .context("`regen` needs a corpus: give --cases DIR, or run it inside a checkout")?;
        let shown = self.cases.as_deref().unwrap_or(Path::new(checkout::CASES));
        if self.check { check(&folder, shown) } else { self.rebuild(&folder, shown) }
    }

    fn rebuild(&self, folder: &Path, shown: &Path) -> Result<Status> {
        let mut imports = Vec::new();
        for path in &self.add {
            imports.extend(Import::all_at(path)?);
        }
        let mut corpus = Corpus::edit(folder, !imports.is_empty())?;
        let imported = corpus.add(imports, self.purpose.as_deref())?;
        interrupt::catch()?;
        let plan = corpus.plan()?;
        corpus.apply(&plan)?;
        print::say(print::corpus::applied(&plan, &imported, shown))?;
        Ok(Status::Success)
    }
}

fn check(folder: &Path, shown: &Path) -> Result<Status> {
    let corpus = Corpus::open(folder)?;
    interrupt::catch()?;
    let plan = match corpus.plan() {
        Err(error) if error.is::<MissingFixedCase>() || error.is::<ReadError>() => {
            print::say(print::escaped(format!("{error:#}")))?;
            return Ok(Status::Finding);
        }
        plan => plan?,
    };
    print::say(print::corpus::check(&plan, shown))?;
    Ok(if plan.is_up_to_date() { Status::Success } else { Status::Finding })
}
