//! The first stage: fixed input files, each run once.

use super::failure::Failure;
use super::grade::Grade;
use super::subject::{Subject, Trial};
use super::test_file::TestFile;
use anyhow::Result;
use hounded_judge::{Interrupted, Usage};
use hounded_maze::TERMINATOR;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Once this many cases have timed out, the verdict is settled. The rest get the brief limit, and
/// one that needs longer is left unjudged.
const SETTLED: usize = 2;
/// After this many time-outs under either limit, the rest are not run at all. It is fewer where each
/// takes long, or if no case has been finished.
const HOPELESS: usize = 40;
const SOON_HOPELESS: usize = 6;

/// How a solution did on a case.
pub struct CaseResult {
    pub usage: Usage,
    pub failure: Option<Failure>,
    /// Whether the case passes with `0 0` in place of its own terminator.
    pub only_the_terminator: bool,
}

impl CaseResult {
    pub fn grade(&self) -> Grade {
        self.failure.as_ref().map_or(Grade::Ac, |failure| failure.symptom.grade())
    }

    /// The failure, unless it is only about the terminator.
    pub fn deep_failure(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|_| !self.only_the_terminator)
    }
}

/// A result for each case, or `None` where it was not judged. Ctrl-C keeps those so far.
pub fn judge(
    subject: &Subject,
    cases: &[TestFile],
    on_each: &(dyn Fn() + Sync),
) -> Result<Vec<Option<CaseResult>>> {
    let stage = Stage {
        subject,
        time_outs: 0.into(),
        is_too_slow: false.into(),
        any_finished: false.into(),
    };
    // The bridge hands the cases out in order, so the sample is always among those that are run.
    let results = cases.iter().enumerate().par_bridge().map(|(index, case)| {
        let result = match stage.judge(case) {
            Err(error) if error.is::<Interrupted>() => None,
            result => result?,
        };
        on_each();
        Ok((index, result))
    });
    let mut results: Vec<_> = results.collect::<Result<_>>()?;
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

struct Stage<'a> {
    subject: &'a Subject<'a>,
    time_outs: AtomicUsize,
    /// Whether a time-out stands, so that no case that is left unjudged can change the verdict to AC.
    is_too_slow: AtomicBool,
    any_finished: AtomicBool,
}

impl Stage<'_> {
    fn judge(&self, case: &TestFile) -> Result<Option<CaseResult>> {
        let Some(Trial { usage, failure }) = self.run(&case.input, case)? else { return Ok(None) };
        let mut result = CaseResult { usage, failure, only_the_terminator: false };
        if let Some(terminator) = case.unusual_terminator().filter(|_| result.failure.is_some()) {
            let mazes = &case.input[..case.input.len() - terminator.len() - 1];
            let input = [mazes, TERMINATOR.as_bytes()].concat();
            let failure_on =
                |input| self.subject.run_file(input, &case.expected, self.subject.time_limit());
            match failure_on(&input)?.failure {
                Some(deeper) => result.failure = Some(deeper),
                // A flaky solution passes now and then with any last line, so it must fail again.
                None => {
                    result.only_the_terminator =
                        result.grade() == Grade::Tle || failure_on(&case.input)?.failure.is_some();
                }
            }
        }
        Ok(Some(result))
    }

    fn run(&self, input: &[u8], case: &TestFile) -> Result<Option<Trial>> {
        let (limit, run) =
            (self.subject.time_limit(), |time| self.subject.run_file(input, &case.expected, time));
        let (earlier, warmed_up) = (self.time_outs.load(Relaxed), self.any_finished.load(Relaxed));
        let hopeless = if warmed_up && !self.subject.is_slow() { HOPELESS } else { SOON_HOPELESS };
        if earlier >= hopeless && self.is_too_slow.load(Relaxed) {
            return Ok(None);
        }
        let is_settled = earlier >= SETTLED && self.is_too_slow.load(Relaxed);
        let trial = run(if is_settled { self.subject.brief_limit() } else { limit })?;
        if !is_time_out(&trial) {
            self.any_finished.store(true, Relaxed);
            return Ok(Some(trial));
        }
        if is_settled {
            self.time_outs.fetch_add(1, Relaxed);
            return Ok(None);
        }
        // A busy machine inflates even CPU time, and a first start may build or load something. So
        // the first time-out is excused if a second run passes, unless that is too quick for either.
        if self.time_outs.fetch_add(1, Relaxed) == 0 || !warmed_up {
            let again = run(limit)?;
            if !is_time_out(&again) && (!warmed_up || again.usage.duration() > limit / 4) {
                self.time_outs.fetch_sub(1, Relaxed);
                self.any_finished.store(true, Relaxed);
                return Ok(Some(again));
            }
        }
        self.is_too_slow.store(true, Relaxed);
        Ok(Some(trial))
    }
}

fn is_time_out(trial: &Trial) -> bool {
    trial.failure.as_ref().is_some_and(|failure| failure.symptom.is_time_out())
}
