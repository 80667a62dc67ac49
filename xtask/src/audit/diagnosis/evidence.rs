//! Every answer that a solution has given, for theories to be held against.

use crate::audit::cases::CaseResult;
use crate::audit::failure::{Failure, Symptom};
use crate::audit::subject::{Subject, Witness};
use crate::audit::test_file::{TestFile, answer, fair_files};
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use rayon::prelude::*;
use std::sync::Arc;

/// The fewest verdicts from which anything is said about all mazes, or about all below a value.
pub const MANY_ANSWERS: usize = 100;

/// One file, and what the solution made of it.
pub struct Observation {
    pub mazes: Arc<[Maze]>,
    pub expected: Vec<Verdict>,
    pub failure: Option<Failure>,
    /// Whether a fault that has been reported accounts for the failure.
    pub is_explained: bool,
}

impl Observation {
    pub fn of_case(case: &TestFile, result: &CaseResult) -> Self {
        let (mazes, expected) = (case.mazes().clone(), case.expected.clone());
        Observation {
            mazes,
            expected,
            failure: result.deep_failure().cloned(),
            is_explained: false,
        }
    }

    pub fn of_witness(Witness { mazes, failure }: &Witness) -> Self {
        let (mazes, expected) = (mazes[..].into(), failure.expected.clone());
        Observation { mazes, expected, failure: Some(failure.clone()), is_explained: false }
    }

    pub fn witness(&self) -> Option<Witness> {
        Some(Witness { failure: self.failure.clone()?, mazes: self.mazes.to_vec() })
    }

    /// Each maze with its verdict, if the run gave just one for each.
    pub fn answered(&self) -> impl Iterator<Item = Answered<'_>> {
        let said = match &self.failure {
            None => &self.expected[..],
            Some(failure) if failure.symptom.is_wrong_verdict() => &failure.said,
            Some(_) => &[],
        };
        let answers = self.mazes.iter().zip(&self.expected).zip(said);
        answers.map(|((maze, &expected), &said)| Answered { maze, expected, said })
    }

    /// Whether it failed like `symptom`, for a reason that is still unknown.
    pub fn shows(&self, symptom: Symptom) -> bool {
        !self.is_explained && self.failure.as_ref().is_some_and(|it| it.symptom.is_like(symptom))
    }
}

/// A maze that got a verdict.
#[derive(Clone, Copy)]
pub struct Answered<'a> {
    pub maze: &'a Maze,
    pub expected: Verdict,
    pub said: Verdict,
}

impl Answered<'_> {
    pub fn is_wrong(&self) -> bool {
        self.said != self.expected
    }
}

pub struct Evidence<'a> {
    pub subject: &'a Subject<'a>,
    pub observations: Vec<Observation>,
}

impl Evidence<'_> {
    pub fn answered(&self) -> impl Iterator<Item = Answered<'_>> {
        self.observations.iter().flat_map(Observation::answered)
    }

    /// The mazes that got a wrong verdict, smallest first and each once.
    pub fn wrong(&self) -> Vec<Answered<'_>> {
        let mut seen = std::collections::HashSet::new();
        let mut wrong =
            Vec::from_iter(self.answered().filter(|it| it.is_wrong() && seen.insert(it.maze)));
        wrong.sort_by_key(|it| (it.maze.size().area(), it.maze.open_squares()));
        wrong
    }

    /// Runs `mazes` in files of fair length, and says whether every file passed.
    pub fn probe(&mut self, mazes: &[Maze]) -> Result<bool> {
        let files = Vec::from_iter(fair_files(mazes)).into_par_iter().map(|file| {
            // Time adds up over mazes, and we chose these, so their time-out proves nothing.
            let failure = self.subject.run(file)?.failure;
            let is_explained =
                file.len() > 1 && failure.as_ref().is_some_and(|it| it.symptom.is_time_out());
            let expected = file.iter().map(answer).collect::<Result<_>>()?;
            Ok(Observation { mazes: file.into(), expected, failure, is_explained })
        });
        let seen: Vec<Observation> = files.collect::<Result<_>>()?;
        let passed = seen.iter().all(|seen| seen.failure.is_none());
        self.observations.extend(seen);
        Ok(passed)
    }

    /// Runs `mazes`, which are few, and returns the failure if it is like `symptom`.
    pub fn try_for(&mut self, symptom: Symptom, mazes: &[Maze]) -> Result<Option<Witness>> {
        self.probe(mazes)?;
        let seen = self.observations.last().filter(|seen| seen.shows(symptom));
        Ok(seen.and_then(Observation::witness))
    }
}
