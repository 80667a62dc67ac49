//! Judging other people's solutions: run the corpus, then fuzz, then shrink the first failure.
//!
//! The invariant: a solution is rejected only for what it did on a valid file, never for a file's
//! being longer than the corpus's own, and only against answers on which solver and reference agree.

mod corpus;
mod fault;
mod fuzz;
mod reduce;
mod subject;
mod submission;

pub use corpus::{Case, Mark};
pub use fault::{Failure, Fault, Grade};
pub use fuzz::Fuzzing;
pub use submission::{Form, Submission};

use crate::campaign::Campaign;
use crate::counterexamples::{Counterexamples, Saved};
use crate::progress::Progress;
use anyhow::{Context, Result, ensure};
use hounded_generator::Selection;
use hounded_judge::Built;
use hounded_judge::{Interrupted, Limits, Run};
use std::time::Duration;
use subject::{Subject, Witness};

/// The time for shrinking, in a compiled language and in a slow one.
const SHRINK_TIME: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(12));

/// What every solution is put through.
pub struct Plan {
    pub cases: Vec<Case>,
    /// Without it, the cases are run and that is all.
    pub search: Option<Search>,
}

/// How to look for a counterexample.
pub struct Search {
    pub selection: Selection,
    pub campaign: Campaign,
    pub shrink_time: Option<Duration>,
    pub counterexamples: Counterexamples,
}

pub struct Counterexample {
    pub find: Saved,
    pub failure: Failure,
    pub flaky: bool,
    pub oracle_confirmed: bool,
}

/// All that was learnt of one solution.
#[derive(Default)]
pub struct Audit {
    /// `None` if Ctrl-C came before a verdict.
    pub grade: Option<Grade>,
    /// The compiler's run, if it refused the source.
    pub refusal: Option<Run>,
    pub limits: Option<Limits>,
    /// One for each case, or none at all.
    pub marks: Vec<Option<Mark>>,
    pub fuzzing: Option<Fuzzing>,
    pub counterexample: Option<Counterexample>,
}

impl Audit {
    /// The mazes that the solution was given, shrinking aside.
    pub fn mazes(&self) -> u64 {
        let fixed: usize = self.marks.iter().flatten().map(|mark| mark.mazes).sum();
        fixed as u64 + self.fuzzing.as_ref().map_or(0, |fuzzing| fuzzing.mazes)
    }

    /// The last lines, other than `0 0`, that the solution does not stop at.
    pub fn missed_terminators(&self) -> Vec<&str> {
        self.marks.iter().flatten().filter_map(|mark| mark.terminator.as_deref()).collect()
    }

    pub fn first_failure<'a>(&'a self, cases: &'a [Case]) -> Option<(&'a Case, &'a Failure)> {
        corpus::first_failure(cases, &self.marks)
    }

    /// Whether it got the grade that its folder names, or AC if there is no such folder.
    pub fn is_as_expected(&self, solution: &Submission) -> bool {
        self.grade == Some(solution.label.unwrap_or(Grade::Ac))
    }
}

impl Plan {
    /// Uses the current thread pool. After Ctrl-C it returns what it has.
    pub fn audit(&self, solution: &Submission, built: Built, progress: Progress) -> Result<Audit> {
        let subject = match built {
            Built::Executable(executable) => Subject(executable),
            Built::Rejected(run) => {
                return Ok(Audit {
                    grade: Some(Grade::Ce),
                    refusal: Some(run),
                    ..Audit::default()
                });
            }
        };
        let mut audit = Audit { limits: Some(subject.0.limits), ..Audit::default() };
        match self.examine(solution, &subject, &mut audit, progress) {
            Err(error) if !error.is::<Interrupted>() => Err(error).context(solution.name.clone()),
            _ => Ok(audit),
        }
    }

    fn examine(
        &self,
        solution: &Submission,
        subject: &Subject,
        audit: &mut Audit,
        progress: Progress,
    ) -> Result<()> {
        audit.marks = corpus::judge(subject, &self.cases, progress)?;
        let first = corpus::first_failure(&self.cases, &audit.marks);
        let shallow = (!audit.missed_terminators().is_empty()).then_some(Grade::Wa);
        audit.grade = first.map(|(_, failure)| failure.fault.grade()).or(shallow);

        // There is nothing to explain about a solution that fails as its folder says it will.
        if let Some(search) = self.search.as_ref().filter(|_| !audit.is_as_expected(solution)) {
            let witness = match first {
                Some((_, failure)) if failure.fault.is_a_limit() => None,
                Some((case, failure)) => {
                    Some(Witness { mazes: case.mazes()?, failure: failure.clone() })
                }
                None => {
                    let fuzzing =
                        fuzz::fuzz(subject, &search.selection, &search.campaign, progress)?;
                    audit.fuzzing.insert(fuzzing).witness.take()
                }
            };
            if let Some(witness) = witness {
                audit.grade = Some(witness.failure.fault.grade());
                audit.counterexample = Some(search.explain(solution, subject, witness)?);
            }
        }
        ensure!(!crate::interrupt::requested(), Interrupted);
        ensure!(
            audit.grade.is_some() || audit.mazes() > 0,
            "no maze was judged; allow a greater --count or --time"
        );
        audit.grade.get_or_insert(Grade::Ac);
        Ok(())
    }
}

impl Search {
    fn explain(
        &self,
        solution: &Submission,
        subject: &Subject,
        witness: Witness,
    ) -> Result<Counterexample> {
        let usual = if subject.0.is_slow { SHRINK_TIME.1 } else { SHRINK_TIME.0 };
        let reduce::Reduced { witness: Witness { mazes, failure }, flaky, oracle_confirmed } =
            reduce::reduce(subject, witness, self.shrink_time.unwrap_or(usual))?;
        let find = self.counterexamples.save(&solution.stem(), mazes, &failure.expected)?;
        Ok(Counterexample { find, failure, flaky, oracle_confirmed })
    }
}
