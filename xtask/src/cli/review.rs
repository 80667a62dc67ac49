use super::judge_flags::JudgeFlags;
use super::print;
use super::status::Status;
use crate::audit::Roster;
use crate::corpus::review::{Review, Submissions};
use crate::counterexamples::Counterexamples;
use crate::interrupt;
use anyhow::Result;
use hounded_judge::Toolchain;
use std::path::PathBuf;

/// Say how good your test data is: what is invalid or wrong, and which wrong solutions pass
///
/// It changes nothing in DATA, and needs a compiler only for the sources that it is given.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hounded review data\n  \
    hounded review data submissions --add more")]
pub struct Args {
    /// A folder of inputs and answers, or one input
    data: PathBuf,
    /// Solutions to try on the data: source files, or folders of them
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Write at most ten small files here, with answers, that reject what wrongly passes
    #[arg(long, value_name = "DIR")]
    add: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    judge: JudgeFlags,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let out = self.add.as_deref().map(Counterexamples::at).transpose()?;
        let mut sources = (!self.sources.is_empty()).then(|| self.read_sources()).transpose()?;
        let mut review = Review::of(&self.data)?;
        interrupt::catch()?;
        print::with_progress(|progress| {
            if let Some((roster, toolchain)) = &mut sources {
                review.submissions =
                    Some(Submissions::judge(roster, toolchain, &review.data, progress)?);
            }
            out.map_or(Ok(()), |out| review.add_to(&out, progress))
        })?;
        if self.json {
            print::json(&print::review::json(&review))?;
        } else {
            print::say(print::review::report(&review))?;
        }
        Ok(if review.is_clean() { Status::Success } else { Status::Finding })
    }

    fn read_sources(&self) -> Result<(Roster, Toolchain)> {
        let toolchain = self.judge.toolchain()?;
        let roster = Roster::of(&self.sources, &[], &toolchain.languages)?;
        self.judge.check_suits(&roster, &toolchain)?;
        print::remark(toolchain.confinement_gap());
        Ok((roster, toolchain))
    }
}
