//! The third stage: shrink a failure, with the solution as the predicate, and confirm the result.

use super::corpus::fair_share;
use super::fault::{Fault, verdicts};
use super::subject::{Attempt, Subject, Witness};
use crate::referee;
use crate::search::shrink::{Candidate, shrink};
use anyhow::{Result, ensure};
use hounded_generator::Selection;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// The fresh runs in which a counterexample must fail not to be called flaky.
const REPEATS: usize = 4;
/// The oracle's nodes for a whole counterexample.
const ORACLE_BUDGET: u64 = 200_000;
/// Fewer candidates than this are not worth two more runs.
const FEWEST_SPLIT: usize = 16;
/// Small mazes to try before a large one is taken apart: the sides, and how many.
const LEADS: [(&str, u64); 6] =
    [("3..7", 300), ("5..11", 600), ("9..11", 2000), ("5..16", 1000), ("50x3", 50), ("3x50", 50)];

pub struct Reduced {
    pub witness: Witness,
    /// Whether a fresh run on the same input ended differently.
    pub flaky: bool,
    /// Whether the oracle decided every maze. It never disagrees, or this would be an error.
    pub oracle_confirmed: bool,
}

pub fn reduce(subject: &Subject, mut witness: Witness, time: Duration) -> Result<Reduced> {
    let fault = witness.failure.fault;
    let mut flaky = false;
    // Every try at shrinking a time-out would cost the whole limit.
    if !fault.is_a_limit() {
        let sieve = Sieve { subject, fault, deadline: Instant::now() + time };
        let mazes =
            shrink(witness.mazes.clone(), leads(), time, &mut |batch| sieve.failing(batch))?;
        let repeat = |_| Ok(subject.attempt(&mazes)?.failure.filter(|again| again.fault == fault));
        let repeats: Vec<_> = (0..REPEATS).into_par_iter().map(repeat).collect::<Result<_>>()?;
        flaky = repeats.iter().any(Option::is_none);
        if let Some(failure) = repeats.into_iter().flatten().next() {
            witness = Witness { mazes, failure };
        }
    }
    let budget = ORACLE_BUDGET / witness.mazes.len().max(1) as u64;
    let mut oracle_confirmed = true;
    for (maze, &expected) in witness.mazes.iter().zip(&witness.failure.expected) {
        let verdict = hounded_oracle::decide(maze, budget).verdict();
        let objects = verdict.is_some_and(|verdict| verdict != expected);
        ensure!(!objects, "hounded itself is at fault: the oracle denies {expected} on\n{maze}");
        oracle_confirmed &= verdict.is_some();
    }
    Ok(Reduced { witness, flaky, oracle_confirmed })
}

fn leads() -> impl Iterator<Item = Vec<Maze>> {
    LEADS.into_iter().map(|(sides, count)| {
        let selection = sides.parse().and_then(|sizes| Selection::new(0, Some(sizes), None));
        let selection = selection.expect("the sizes are valid");
        let mazes = (0..count).into_par_iter().map(|index| selection.maze(index, &referee::has).1);
        mazes.collect()
    })
}

/// Tells which candidates fail with `fault`, by running many of them as one file.
struct Sieve<'a> {
    subject: &'a Subject<'a>,
    fault: Fault,
    deadline: Instant,
}

/// A candidate and its index.
type Entry<'a> = (usize, &'a Candidate);

impl Sieve<'_> {
    fn failing(&self, candidates: &[Candidate]) -> Result<Vec<usize>> {
        let mut entries: Vec<Entry> = candidates.iter().enumerate().collect();
        if let Fault::Wrong { expected } = self.fault {
            let escapes = |maze| hounded_solver::earliest_escape(maze).is_some();
            let could_fail = |maze| hounded_maze::Verdict::of(escapes(maze)) == expected;
            entries.retain(|(_, mazes)| mazes.iter().any(could_fail));
        }
        let per_thread = entries.len().div_ceil(rayon::current_num_threads());
        let (mut files, mut rest) = (Vec::new(), &entries[..]);
        while let Some((_, first)) = rest.first() {
            let fair = fair_share(rest.iter().flat_map(|(_, mazes)| *mazes)) / first.len();
            files.extend(rest.split_off(..fair.clamp(1, per_thread).min(rest.len())));
        }
        let sift = |file: &&[Entry]| self.sift(file);
        Ok(files.par_iter().map(sift).collect::<Result<Vec<_>>>()?.concat())
    }

    fn attempt(&self, entries: &[Entry]) -> Result<Attempt> {
        let mazes: Vec<Maze> = entries.iter().flat_map(|(_, mazes)| *mazes).cloned().collect();
        self.subject.attempt(&mazes)
    }

    /// Wrong verdicts show every culprit in one run. A crash shows only that there is one.
    fn sift(&self, entries: &[Entry]) -> Result<Vec<usize>> {
        let Attempt { run, failure: Some(failure) } = self.attempt(entries)? else {
            return Ok(Vec::new());
        };
        let mut owners = entries.iter().flat_map(|entry| entry.1.iter().map(move |_| entry));
        match (entries, failure.fault) {
            ([(index, _)], fault) => Ok(Vec::from_iter((fault == self.fault).then_some(*index))),
            (_, Fault::Wrong { .. }) => {
                let lines = verdicts(&run.stdout).zip(failure.expected);
                let faults = lines
                    .map(|(got, expected)| (got != expected).then_some(Fault::Wrong { expected }));
                let culprits = faults.zip(owners).filter(|(fault, _)| *fault == Some(self.fault));
                let mut culprits: Vec<usize> = culprits.map(|(_, entry)| entry.0).collect();
                culprits.dedup();
                Ok(culprits)
            }
            (_, fault) if fault == self.fault => self.bisect(entries, owners.nth(failure.maze)),
            (_, fault) if fault.is_a_limit() || Instant::now() > self.deadline => Ok(Vec::new()),
            // Another bug is in the way, but perhaps not in both halves.
            _ if entries.len() < FEWEST_SPLIT => Ok(Vec::new()),
            _ => {
                let (left, right) = entries.split_at(entries.len() / 2);
                Ok([self.sift(left)?, self.sift(right)?].concat())
            }
        }
    }

    /// The first culprit among `entries`, which fail together. The output stopped at `suspect`,
    /// which is therefore the one unless the output was buffered.
    fn bisect(&self, mut entries: &[Entry], suspect: Option<&Entry>) -> Result<Vec<usize>> {
        let fails = |part: &[Entry]| -> Result<bool> {
            Ok(self.attempt(part)?.failure.is_some_and(|failure| failure.fault == self.fault))
        };
        if let Some(&suspect) = suspect
            && fails(&[suspect])?
        {
            return Ok(vec![suspect.0]);
        }
        while entries.len() > 1 {
            let (left, right) = entries.split_at(entries.len() / 2);
            entries = if fails(left)? { left } else { right };
        }
        Ok(vec![entries[0].0])
    }
}
