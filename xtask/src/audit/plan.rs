//! The stages of an audit, put together for one submission or for many side by side.

use super::cases;
use super::diagnosis::{self, Fault, Observation};
use super::entrant::Entrant;
use super::fuzz::fuzz;
use super::grade::Grade;
use super::record::{Audit, Sanitizing};
use super::sanitize;
use super::subject::Subject;
use super::submission::Submission;
use super::test_file::TestFile;
use crate::campaign::Campaign;
use crate::counterexamples::{Counterexamples, Exhibit};
use crate::interrupt;
use crate::progress::{Progress, counter};
use anyhow::{Context, Result, ensure};
use hounded_generator::Selection;
use hounded_judge::Built;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::collections::HashMap;
use std::time::Duration;

/// What every submission is put through. With nothing but `cases`, they are run and that is all.
#[derive(Default)]
pub struct Plan {
    pub cases: Vec<TestFile>,
    /// How many of the cases, from the first, are counterexamples of earlier audits.
    pub earlier: usize,
    /// The mazes for those that pass the cases.
    pub fuzzing: Option<(Selection, Campaign)>,
    /// If given, the time for fuzzing a solution that is rejected already, for its terminator.
    pub time_once_rejected: Option<Duration>,
    /// Whether to find the distinct faults, each with a small counterexample.
    pub diagnoses: bool,
    /// If given, this limits shrinking in place of its usual amount of work.
    pub shrink_time: Option<Duration>,
    /// Where to save the counterexamples.
    pub out: Option<Counterexamples>,
}

/// An audit in progress. There is no subject if the source did not compile.
struct Sitting<'a> {
    entrant: &'a Entrant<'a>,
    audit: Audit<'a>,
    subject: Option<Subject<'a>>,
}

impl Plan {
    /// The bytes of output that a right solution may need for the longest case, loosely laid out.
    pub fn room_for_answers(&self) -> usize {
        self.cases.iter().map(|case| 2 * "KEEP IT\n".len() * case.expected.len()).max().unwrap_or(0)
    }

    /// Audits `entrants` on the current thread pool. After Ctrl-C it returns what it has.
    pub fn audit<'a>(
        &'a self,
        entrants: &'a [Entrant],
        progress: Progress,
    ) -> Result<Vec<Audit<'a>>> {
        let on_each_case = counter(progress, "cases", entrants.len() * self.cases.len());
        let sittings = entrants.par_iter().with_max_len(1).map(|entrant| {
            self.judge(entrant, &on_each_case).with_context(|| entrant.submission.name.clone())
        });
        let mut sittings: Vec<Sitting> = sittings.collect::<Result<_>>()?;

        // Fuzzing is limited by time, so each has all the threads in turn.
        for Sitting { audit, subject, .. } in &mut sittings {
            let Some(subject) = subject else { continue };
            self.fuzz(audit, subject, progress).with_context(|| audit.submission.name.clone())?;
        }

        // Those that fail the same cases in the same way are diagnosed one after another, so that
        // each can try the counterexamples of those before instead of shrinking its own.
        let mut alike: HashMap<_, Vec<&mut Sitting>> = HashMap::new();
        for sitting in &mut sittings {
            alike.entry(pattern(&sitting.audit)).or_default().push(sitting);
        }
        let on_each_report = counter(progress, "reports", entrants.len());
        Vec::from_iter(alike.into_values()).into_par_iter().with_max_len(1).try_for_each(
            |group| {
                let mut shrunk = Vec::new();
                group.into_iter().try_for_each(|sitting| {
                    let name = &sitting.audit.submission.name;
                    let concluded = self.conclude(sitting, &mut shrunk, entrants.len() == 1);
                    on_each_report();
                    concluded.with_context(|| name.clone())
                })
            },
        )?;
        Ok(sittings.into_iter().map(|sitting| sitting.audit).collect())
    }

    /// Whether `audit` went through all that was asked for, with no signal or failure cutting it short.
    pub fn is_complete(&self, audit: &Audit) -> bool {
        let fuzzed = audit.fuzzing.as_ref().is_some_and(|fuzzing| fuzzing.witness.is_none());
        let needs_no_fuzzing =
            self.fuzzing.is_none() || audit.is_as_expected() && audit.grade != Some(Grade::Ac);
        !interrupt::requested()
            && audit.results().count() == self.cases.len()
            && (fuzzed || needs_no_fuzzing)
    }

    fn judge<'a>(
        &'a self,
        entrant: &'a Entrant,
        on_each_case: &(dyn Fn() + Sync),
    ) -> Result<Sitting<'a>> {
        let mut audit = Audit::new(entrant.submission);
        let subject = match &entrant.built {
            Built::Rejected(run) => {
                (audit.grade, audit.refusal) = (Some(Grade::Ce), Some(run));
                None
            }
            Built::Executable(executable) => {
                let subject = Subject::of(executable);
                self.run_cases(&mut audit, &subject, on_each_case)?;
                (audit.limits, audit.remarks) =
                    (Some(executable.limits), executable.remarks.clone());
                Some(subject)
            }
        };
        Ok(Sitting { entrant, audit, subject })
    }

    /// Runs the cases, and gives the grade of the first that fails.
    pub(super) fn run_cases<'a>(
        &'a self,
        audit: &mut Audit<'a>,
        subject: &Subject,
        on_each: &(dyn Fn() + Sync),
    ) -> Result<()> {
        audit.cases = self.cases.iter().zip(cases::judge(subject, &self.cases, on_each)?).collect();
        let deep = audit.first_failure().map(|(_, failure)| failure.symptom.grade());
        let shallow = audit.missed_terminators().next().map(|_| Grade::Wa);
        audit.grade = deep.or(shallow);
        Ok(())
    }

    /// Fuzzes a solution that may still be right, and settles its grade.
    pub(super) fn fuzz(
        &self,
        audit: &mut Audit,
        subject: &Subject,
        progress: Progress,
    ) -> Result<()> {
        if let Some((selection, campaign)) = &self.fuzzing
            && audit.first_failure().is_none()
            && !audit.is_as_expected()
        {
            let time = audit.grade.and(self.time_once_rejected).or(campaign.time);
            let campaign = &Campaign { time, ..*campaign };
            let fuzzing = audit.fuzzing.insert(fuzz(subject, selection, campaign, progress)?);
            audit.grade =
                fuzzing.witness.as_ref().map(|it| it.failure.symptom.grade()).or(audit.grade);
        }
        if audit.grade.is_none() && !interrupt::requested() {
            ensure!(audit.mazes() > 0, "no maze was judged; allow a greater --count or --time");
            audit.grade = Some(Grade::Ac);
        }
        Ok(())
    }

    /// Diagnoses, saves and sanitizes. `shrunk` holds small counterexamples that are worth a try.
    fn conclude(
        &self,
        sitting: &mut Sitting,
        shrunk: &mut Vec<Vec<Maze>>,
        is_alone: bool,
    ) -> Result<()> {
        let Sitting { entrant, audit, subject: Some(subject) } = sitting else { return Ok(()) };
        // The diagnosis often waits for one run, so the sanitizers have the cases meanwhile.
        let (faults, on_cases) = rayon::join(
            || if self.diagnoses { self.faults(audit, subject, shrunk) } else { Ok(Vec::new()) },
            || entrant.sanitized.as_ref().map(|build| sanitize::cases(build, audit)),
        );
        audit.faults = faults?;
        shrunk.extend(audit.faults.iter().map(|fault| fault.witness.mazes.clone()));

        // There is nothing to keep of a solution that fails as its folder says it will.
        if let Some(out) = self.out.as_ref().filter(|_| !audit.is_as_expected()) {
            let Submission { name, stem, .. } = audit.submission;
            for fault in &mut audit.faults {
                let exhibit = Exhibit {
                    stem,
                    title: &format!("Counterexample for {name}"),
                    input: fault.input(),
                    answers: &fault.witness.failure.expected,
                    misleading_route: fault.misleading_route.as_deref(),
                };
                // In a class, a file's name must tell whose it is.
                fault.saved = Some(out.save_once(exhibit, !is_alone)?);
            }
        }
        if subject.has_odd_layout() {
            audit.remarks.push(
                "Its output is not one verdict a line. That passes here, where tokens are compared, \
                 but a stricter judge may refuse it."
                    .into(),
            );
        }

        let is_unexplained =
            audit.faults.iter().any(|fault| fault.mistake.is_none() && fault.grade != Grade::Tle);
        audit.sanitizing = match (&entrant.sanitized, on_cases) {
            // A finding is easier to follow on a counterexample than on a case.
            (Some(build), Some(on_cases)) => match sanitize::counterexamples(build, audit)? {
                found @ Some(Sanitizing::Found(..)) => found,
                _ => on_cases?,
            },
            _ if is_unexplained && entrant.may_sanitize => {
                sanitize::counterexamples(&entrant.sanitize()?, audit)?
            }
            _ => None,
        };
        Ok(())
    }

    fn faults(&self, audit: &Audit, subject: &Subject, shrunk: &[Vec<Maze>]) -> Result<Vec<Fault>> {
        let fuzzed = audit.fuzzing.as_ref().and_then(|fuzzing| fuzzing.witness.as_ref());
        let mut faults = Vec::new();
        if fuzzed.is_some() || audit.first_failure().is_some() {
            let mut evidence = Vec::from_iter(fuzzed.map(Observation::of_witness));
            evidence
                .extend(audit.results().map(|(case, result)| Observation::of_case(case, result)));
            if self.cases.len() == self.earlier {
                // A diagnosis rests on thousands of answers, so it needs the corpus even if the
                // verdict did not. A solution that is merely slow is not held to it.
                let corpus = TestFile::built_in();
                let results = corpus.iter().zip(cases::judge(subject, &corpus, &|| ())?);
                let results = results.filter_map(|(case, it)| {
                    Some((case, it.filter(|it| it.grade() != Grade::Tle)?))
                });
                evidence.extend(results.map(|(case, result)| Observation::of_case(case, &result)));
            }
            let earlier = self.cases[..self.earlier].iter().map(|case| case.mazes().to_vec());
            let own =
                |case: &TestFile| Counterexamples::is_named_for(&case.name, &audit.submission.stem);
            let earlier =
                earlier.zip(&self.cases).filter(|(_, case)| own(case)).map(|(mazes, _)| mazes);
            let known = Vec::from_iter(earlier.chain(shrunk.iter().cloned()));
            faults = diagnosis::diagnose(subject, evidence, &known, self.shrink_time)?;
        }
        if faults.iter().all(|fault| !fault.flaky) {
            faults.extend(diagnosis::terminator_fault(subject, audit.results())?);
        }
        faults.truncate(diagnosis::MOST_FAULTS);
        Ok(faults)
    }
}

/// Where and how a solution first fails in each case.
fn pattern(audit: &Audit) -> Vec<Option<(u8, usize)>> {
    let failures = audit.cases.iter().map(|(_, result)| result.as_ref()?.failure.as_ref());
    failures.map(|failure| failure.map(|it| (it.symptom.grade() as u8, it.maze))).collect()
}
