//! A solution that is ready to run, and what its runs mean.

use super::builder::Builder;
use super::launcher::{Launcher, tidy};
use crate::language::Languages;
use crate::process::{Ending, Limits, Run, machine};
use anyhow::Result;
use std::time::Duration;

/// What came of compiling a source.
#[allow(clippy::large_enum_variant, reason = "there is one for each submission")]
pub enum Built<'a> {
    /// It is ready to run.
    Executable(Executable<'a>),
    /// It does not compile. This is the run of the first compile command.
    Rejected(Run),
}

/// A solution that is ready to run. Its files last as long as it does.
pub struct Executable<'a> {
    /// With the language's allowance.
    pub limits: Limits,
    /// Whether that allowance gives it more time.
    pub is_slow: bool,
    /// Sentences for the report, such as that only a fallback command compiled it.
    pub remarks: Vec<String>,
    pub(super) launcher: Launcher<'a>,
    pub(super) languages: &'a Languages,
    /// What built it, unless it is a command.
    pub(super) builder: Option<Builder<'a>>,
}

impl Executable<'_> {
    /// Runs it on `input`. A crash that the machine may have caused is an error.
    pub fn run(&self, input: &[u8]) -> Result<Run> {
        self.run_within(input, self.limits.time)
    }

    /// [`Executable::run`] with another time limit, for callers that only look for a hang.
    pub fn run_within(&self, input: &[u8], time: Duration) -> Result<Run> {
        let limits = Limits { time, ..self.limits };
        let mut run = self.launcher.run(input, limits)?;
        // A wrapper script may hide the language, so the words of every runtime count.
        let languages = self.languages.all();
        for noise in languages.iter().flat_map(|language| &language.noise) {
            drop_lines(&mut run.stderr, noise);
        }
        if run.crashed() {
            machine::ensure_blameless(&run, &limits)?;
            self.builder.as_ref().map_or(Ok(()), Builder::ensure_tools_work)?;
        }
        // Even after exit status 0, since it may be a worker thread whose heap ran out.
        let mut phrases = languages.iter().flat_map(|language| &language.out_of_memory);
        if matches!(run.ending, Ending::Exited(_) | Ending::Signalled(_))
            && phrases.any(|phrase| run.mentions(phrase))
        {
            run.ending = Ending::OutOfMemory;
        }
        tidy(&mut run.stderr, self.launcher.layout());
        Ok(run)
    }
}

fn drop_lines(text: &mut Vec<u8>, start: &str) {
    let lines = text.split_inclusive(|byte| *byte == b'\n');
    *text = lines.filter(|line| !line.starts_with(start.as_bytes())).collect::<Vec<_>>().concat();
}
