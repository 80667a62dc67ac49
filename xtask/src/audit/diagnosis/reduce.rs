//! Shrinking with the solution itself as the test of failure.
//!
//! The effort is counted in squares given to the solution, not in seconds, so that one failure
//! shrinks to one counterexample on any machine under any load.

use crate::audit::failure::{Failure, Symptom};
use crate::audit::subject::{Subject, Witness};
use crate::audit::test_file::{answer, fair_share};
use crate::search::shrink::{Candidate, Effort, shrink, work};
use anyhow::Result;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The effort for one fault and for one round, in a compiled language and in a slow one.
const EFFORT: [(usize, usize); 2] = [(12_000_000, 120_000), (2_000_000, 60_000)];
/// What starting a run counts as.
const START: usize = 40_000;
/// How many runs that end at a limit use up all the effort, again for both kinds of language.
const RUNS_TO_A_LIMIT: [usize; 2] = [12, 6];
/// Shrinking ends after this long, whatever effort is left.
const LONGEST: Duration = Duration::from_secs(120);
/// Fewer candidates than this are not worth two more runs.
const FEWEST_SPLIT: usize = 16;

/// Tells which candidates fail like `symptom`, by running many of them as one file.
pub struct Sieve<'a> {
    subject: &'a Subject<'a>,
    symptom: Symptom,
    spent: AtomicUsize,
    /// If given, this ends the shrinking instead of the effort.
    time: Option<Duration>,
    started: Instant,
}

/// A candidate and its index.
type Indexed<'a> = (usize, &'a Candidate);

impl<'a> Sieve<'a> {
    pub fn new(subject: &'a Subject, symptom: Symptom, time: Option<Duration>) -> Self {
        Sieve { subject, symptom, spent: 0.into(), time, started: Instant::now() }
    }

    /// One of `mazes`, which fail together, that fails on its own. Small ones are preferred.
    pub fn locate(&self, mazes: &[Maze]) -> Result<Option<Witness>> {
        let mut singles: Vec<Candidate> = mazes.iter().map(|maze| vec![maze.clone()]).collect();
        singles.sort_by_key(|single| single[0].size().area());
        let entries: Vec<Indexed> = singles.iter().enumerate().collect();
        let culprit = entries[self.first_culprit(&entries)?];
        Ok(self
            .failure_on(&[culprit])?
            .map(|failure| Witness { mazes: culprit.1.clone(), failure }))
    }

    /// Shrinks the last of `trail`, and adds each smaller failure to it as soon as it is found.
    /// For a time-out, these have passed only the brief limit.
    pub fn shrink(&self, trail: &mut Vec<Witness>) -> Result<()> {
        let (effort, round) = EFFORT[usize::from(self.subject.is_slow())];
        self.spent.store(0, Relaxed);
        let remains = || {
            self.started.elapsed() < self.time.unwrap_or(LONGEST)
                && (self.time.is_some() || self.spent.load(Relaxed) < effort)
        };
        let start = trail.last().expect("a trail starts with a failure").mazes.clone();
        let mut failing = |candidates: &[Candidate]| match candidates {
            [only] => {
                let failure = self.failure_on(&[(0, only)])?;
                let fails = failure.is_some().then_some(0);
                trail.extend(failure.map(|failure| Witness { mazes: only.clone(), failure }));
                Ok(Vec::from_iter(fails))
            }
            _ => self.failing(candidates),
        };
        let smallest = shrink(start, &Effort { round, remains: &remains }, &mut failing)?;
        let last = trail.iter().rposition(|witness| witness.mazes == smallest);
        trail.truncate(last.map_or(trail.len(), |last| last + 1));
        Ok(())
    }

    fn failing(&self, candidates: &[Candidate]) -> Result<Vec<usize>> {
        let mut entries: Vec<Indexed> = candidates.iter().enumerate().collect();
        if let Symptom::Wrong { expected } = self.symptom {
            let could_fail = |maze| answer(maze).is_ok_and(|right| right == expected);
            entries.retain(|(_, mazes)| mazes.iter().any(could_fail));
        }
        let (mut files, mut rest) = (Vec::new(), &entries[..]);
        while let Some((_, first)) = rest.first() {
            let fair = fair_share(rest.iter().flat_map(|(_, mazes)| *mazes)) / first.len();
            files.extend(rest.split_off(..fair.clamp(1, rest.len())));
        }
        if self.symptom.is_at_a_limit() {
            // Each culprit is dear to find, and the first is the smallest.
            let mut culprits = files.iter().map(|file| self.sift(file));
            return culprits
                .find(|found| !found.as_ref().is_ok_and(Vec::is_empty))
                .unwrap_or(Ok(Vec::new()));
        }
        Ok(files.par_iter().map(|file| self.sift(file)).collect::<Result<Vec<_>>>()?.concat())
    }

    fn run(&self, entries: &[Indexed]) -> Result<Option<Failure>> {
        let mazes: Vec<Maze> = entries.iter().flat_map(|(_, mazes)| *mazes).cloned().collect();
        let (subject, slow) = (self.subject, usize::from(self.subject.is_slow()));
        let time =
            if self.symptom.is_time_out() { subject.brief_limit() } else { subject.time_limit() };
        let failure = subject.run_within(&mazes, time)?.failure;
        let cost = match &failure {
            Some(failure) if failure.symptom.is_at_a_limit() => {
                EFFORT[slow].0 / RUNS_TO_A_LIMIT[slow]
            }
            _ => START + work(&mazes),
        };
        self.spent.fetch_add(cost, Relaxed);
        Ok(failure)
    }

    fn failure_on(&self, entries: &[Indexed]) -> Result<Option<Failure>> {
        Ok(self.run(entries)?.filter(|failure| failure.symptom.is_like(self.symptom)))
    }

    /// Wrong verdicts show every culprit in one run. Any other failure shows only that there is one.
    fn sift(&self, entries: &[Indexed]) -> Result<Vec<usize>> {
        let Some(failure) = self.run(entries)? else { return Ok(Vec::new()) };
        let owners: Vec<usize> =
            entries.iter().flat_map(|(index, mazes)| mazes.iter().map(|_| *index)).collect();
        match failure.symptom {
            Symptom::Wrong { .. } => {
                let alike = |&maze: &usize| {
                    Symptom::Wrong { expected: failure.expected[maze] } == self.symptom
                };
                let mut culprits =
                    Vec::from_iter(failure.wrong_mazes().filter(alike).map(|maze| owners[maze]));
                culprits.dedup();
                Ok(culprits)
            }
            symptom if symptom.is_like(self.symptom) => {
                Ok(vec![entries[self.first_culprit(entries)?].0])
            }
            // Another fault is in the way, but perhaps not in both halves.
            symptom if symptom.is_at_a_limit() || entries.len() < FEWEST_SPLIT => Ok(Vec::new()),
            _ => {
                let (left, right) = entries.split_at(entries.len() / 2);
                Ok([self.sift(left)?, self.sift(right)?].concat())
            }
        }
    }

    /// Where the first culprit is among `entries`, which fail together.
    fn first_culprit(&self, entries: &[Indexed]) -> Result<usize> {
        // With more parts there are more runs, but fewer that fail.
        let parts = if self.symptom.is_at_a_limit() { 16 } else { 2 };
        let (mut start, mut end) = (0, entries.len());
        while end - start > 1 {
            let length = (end - start).div_ceil(parts);
            while start + length < end
                && self.failure_on(&entries[start..start + length])?.is_none()
            {
                start += length;
            }
            end = end.min(start + length);
        }
        Ok(start)
    }
}
