//! All that an audit learnt of one submission.

use super::cases::CaseResult;
use super::diagnosis::Fault;
use super::failure::Failure;
use super::fuzz::Fuzzing;
use super::grade::{Expectation, Grade};
use super::submission::Submission;
use super::test_file::TestFile;
use hounded_judge::{Finding, Limits, Run};
use std::path::Path;
use std::time::Duration;

pub struct Audit<'a> {
    pub submission: &'a Submission,
    /// `None` if Ctrl-C came before a verdict.
    pub grade: Option<Grade>,
    /// The compiler's run, if it refused the source.
    pub refusal: Option<&'a Run>,
    pub limits: Option<Limits>,
    /// Each case with its result, which is `None` if it was not judged.
    pub cases: Vec<(&'a TestFile, Option<CaseResult>)>,
    pub fuzzing: Option<Fuzzing>,
    /// The distinct faults. The first is the one that gave the verdict.
    pub faults: Vec<Fault>,
    pub sanitizing: Option<Sanitizing>,
    /// What is worth knowing and changes no verdict.
    pub remarks: Vec<String>,
}

/// What the sanitizers had to say. It never changes the verdict.
pub enum Sanitizing {
    Unavailable,
    Clean,
    /// The first finding, and the name of the input that caused it.
    Found(Finding, String),
}

impl<'a> Audit<'a> {
    pub(super) fn new(submission: &'a Submission) -> Self {
        Audit {
            submission,
            grade: None,
            refusal: None,
            limits: None,
            cases: Vec::new(),
            fuzzing: None,
            faults: Vec::new(),
            sanitizing: None,
            remarks: Vec::new(),
        }
    }

    /// The cases that were judged.
    pub fn results(&self) -> impl Iterator<Item = (&'a TestFile, &CaseResult)> + Clone {
        self.cases.iter().filter_map(|(case, result)| Some((*case, result.as_ref()?)))
    }

    /// The mazes that the solution was given, diagnosis aside.
    pub fn mazes(&self) -> u64 {
        let fixed: usize = self.results().map(|(case, _)| case.expected.len()).sum();
        fixed as u64 + self.fuzzing.as_ref().map_or(0, |fuzzing| fuzzing.mazes)
    }

    /// The most CPU time and the most memory that any case took.
    pub fn peak_usage(&self) -> Option<(Duration, u64)> {
        let usages = self.results().map(|(_, result)| result.usage);
        usages.clone().map(|usage| usage.time).max().zip(usages.map(|usage| usage.memory).max())
    }

    /// The saved input that shows its first fault.
    pub fn counterexample(&self) -> Option<&Path> {
        Some(&self.faults.first()?.saved.as_ref()?.input)
    }

    /// The last lines of the cases that it fails only because it does not stop there.
    pub fn missed_terminators(&self) -> impl Iterator<Item = &'a str> {
        let missed = self.results().filter(|(_, result)| result.only_the_terminator);
        missed.filter_map(|(case, _)| case.unusual_terminator())
    }

    /// The first case that failed for more than its terminator.
    pub fn first_failure(&self) -> Option<(&'a TestFile, &Failure)> {
        self.results().find_map(|(case, result)| Some((case, result.deep_failure()?)))
    }

    /// Whether it got the grade that its folder demands, or AC if there is no such folder.
    pub fn is_as_expected(&self) -> bool {
        let expectation = self.submission.expectation.unwrap_or(Expectation::ACCEPTED);
        self.grade.is_some_and(|grade| expectation.allows(grade))
    }
}
