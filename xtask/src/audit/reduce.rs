//! The third stage: shrink a failure, with the solution as the predicate, and confirm the result.

use super::corpus::fair_share;
use super::fault::{Fault, verdicts};
use super::subject::{Subject, Witness};
use crate::hardness;
use crate::shrink::{Candidate, shrink};
use anyhow::{Result, ensure};
use hounded_generator::Selection;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// The fresh runs in which a counterexample must fail not to be called flaky.
const REPEATS: usize = 4;
/// The oracle's nodes for a whole counterexample.
const ORACLE_BUDGET: u64 = 200_000;
/// The most runs spent on finding out which candidates of a batch are to blame.
const BISECTIONS: usize = 32;
/// Small mazes to try before a large one is taken apart: the sides, and how many.
const LEADS: [(&str, u64); 5] =
    [("3..7", 300), ("5..11", 600), ("5..16", 1500), ("50x3", 50), ("3x50", 50)];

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
        let mazes = (0..count).into_par_iter().map(|index| selection.maze(index, &hardness::has).1);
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
        let sift = |file: &&[Entry]| self.sift(file, &mut 0);
        Ok(files.par_iter().map(sift).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Wrong verdicts show every culprit in one run. A crash shows only that there is one.
    fn sift(&self, entries: &[Entry], runs: &mut usize) -> Result<Vec<usize>> {
        *runs += 1;
        let mazes: Vec<Maze> = entries.iter().flat_map(|(_, mazes)| *mazes).cloned().collect();
        let attempt = self.subject.attempt(&mazes)?;
        let Some(failure) = attempt.failure else { return Ok(Vec::new()) };
        if let [(index, _)] = entries {
            return Ok(Vec::from_iter((failure.fault == self.fault).then_some(*index)));
        }
        let owners = || entries.iter().flat_map(|entry| entry.1.iter().map(move |_| entry));
        if let Fault::Wrong { .. } = failure.fault {
            let lines = verdicts(&attempt.run.stdout).zip(failure.expected).zip(owners());
            let mut culprits: Vec<usize> = lines
                .filter(|&((got, expected), _)| {
                    got != expected && self.fault == Fault::Wrong { expected }
                })
                .map(|(_, entry)| entry.0)
                .collect();
            culprits.dedup();
            return Ok(culprits);
        }
        if failure.fault.is_a_limit() {
            return Ok(Vec::new());
        }

        // Unless the output was buffered, it stops at the culprit.
        let suspect = owners().nth(failure.maze).filter(|_| *runs == 1).map(std::slice::from_ref);
        let (left, right) = entries.split_at(entries.len() / 2);
        for part in suspect.into_iter().chain([left, right]) {
            if *runs < BISECTIONS && Instant::now() < self.deadline {
                let culprits = self.sift(part, runs)?;
                if !culprits.is_empty() {
                    return Ok(culprits);
                }
            }
        }
        Ok(Vec::new())
    }
}
