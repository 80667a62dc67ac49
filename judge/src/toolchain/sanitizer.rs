//! A second build, with the address and undefined-behaviour sanitizers and the library's assertions.

use super::builder::{BuildResult, Builder};
use super::finding::{self, FRAME_FORMAT, Finding};
use super::launcher::Launcher;
use crate::process::{Limits, MIB};
use crate::source::Source;
use anyhow::Result;

/// A C or C++ program that overflows. Sanitizers that do not report it do not work here.
const FAULTY_PROGRAM: &str = "int main(int count, char **words) { return count + 2147483647; }";

/// What came of building a source with the sanitizers.
#[allow(clippy::large_enum_variant, reason = "there is one for each submission")]
pub enum Sanitized<'a> {
    /// Its language has no `sanitize` flags.
    NotForThisLanguage,
    /// The compiler lacks them, they do not work on this machine, or the source does not compile
    /// with them.
    Unavailable,
    /// It is ready to run.
    Built(Sanitizer<'a>),
}

/// A solution that is built with the sanitizers.
pub struct Sanitizer<'a> {
    launcher: Launcher<'a>,
    limits: Limits,
}

pub fn build<'a>(builder: Builder<'a>, source: &Source) -> Result<Sanitized<'a>> {
    let language = builder.tools.language;
    let Some(flags) = &language.sanitize else { return Ok(Sanitized::NotForThisLanguage) };
    let work = language.cache.sanitizers_work.get((), || {
        let trial = Sanitizer::new(builder, &builder.trial_source(FAULTY_PROGRAM), flags)?;
        trial.map_or(Ok(false), |trial| Ok(trial.without_traces().check(b"")?.is_some()))
    })?;
    let sanitizer = if work { Sanitizer::new(builder, source, flags)? } else { None };
    Ok(sanitizer.map_or(Sanitized::Unavailable, Sanitized::Built))
}

impl<'a> Sanitizer<'a> {
    fn new(builder: Builder<'a>, source: &Source, flags: &str) -> Result<Option<Self>> {
        let BuildResult::Built(mut launcher, _) = builder.build(source, flags)? else {
            return Ok(None);
        };
        // Contest programs free nothing, and how they would free it is no fault either. With
        // `handle_abort`, a failed assertion of the library gets a trace.
        let options = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1";
        let traces = format!("stack_trace_format='{FRAME_FORMAT}'");
        launcher.environment.extend([
            ("ASAN_OPTIONS".into(), format!("{options}:{traces}").into()),
            ("UBSAN_OPTIONS".into(), format!("print_stacktrace=1:{traces}").into()),
        ]);
        // The checks take several times the program's own time and memory.
        let usual = builder.tools.language.allow(builder.limits);
        let limits = Limits { time: usual.time * 5, memory: usual.memory * 3 + 256 * MIB, ..usual };
        Ok(Some(Sanitizer { launcher, limits }))
    }

    /// Looking up the lines of a trace takes far longer than the rest of a short run.
    fn without_traces(mut self) -> Self {
        self.launcher.environment.push(("UBSAN_OPTIONS".into(), "symbolize=0".into()));
        self
    }

    /// The first fault of a run on `input`. A run that only passes a limit has none.
    pub fn check(&self, input: &[u8]) -> Result<Option<Finding>> {
        let run = self.launcher.run(input, self.limits)?;
        let layout = self.launcher.layout().filter(|_| run.crashed());
        Ok(layout.and_then(|layout| finding::read(&String::from_utf8_lossy(&run.stderr), layout)))
    }
}
