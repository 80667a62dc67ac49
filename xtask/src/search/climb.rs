//! The search for a more extreme maze: independent walks of annealing, each with its own seed.

use super::anneal::anneal;
use crate::campaign::{Campaign, Results};
use crate::progress::Progress;
use crate::{interrupt, referee};
use anyhow::Result;
use hounded_generator::{Quality, Random, Selection};
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::Measure;
use rand::SeedableRng;
use std::cmp::Reverse;
use std::convert::Infallible;
use std::ops::AddAssign;
use std::time::Instant;

/// A walk that has no given start takes the best of this many generated mazes.
const CANDIDATES: u64 = 200;

/// What to search for, and from where.
pub struct Climb {
    pub measure: Measure,
    pub selection: Selection,
    /// Three walks in four start here, and the fourth from the selection.
    pub start: Option<Maze>,
    /// The edits that one walk tries.
    pub steps: u32,
}

/// Where a walk got to.
pub struct Peak {
    pub maze: Maze,
    pub value: usize,
    walk: u64,
}

#[derive(Default)]
pub struct Ascent {
    pub walks: u64,
    /// The highest peak and, of equal ones, the earliest, so that the threads make no difference.
    pub best: Option<Peak>,
}

impl AddAssign for Ascent {
    fn add_assign(&mut self, other: Ascent) {
        self.walks += other.walks;
        let peaks = self.best.take().into_iter().chain(other.best);
        self.best = peaks.max_by_key(|peak| (peak.value, Reverse(peak.walk)));
    }
}

/// The measure of `maze`, or 0 if it lacks the verdict that a record must have.
pub fn score(measure: Measure, maze: &Maze) -> usize {
    let verdict = Verdict::of(referee::has(maze, Quality::Escape));
    if verdict == measure.record_verdict() { measure.of(maze) } else { 0 }
}

impl Climb {
    pub fn run(
        &self,
        campaign: &Campaign,
        progress: Progress,
    ) -> Result<Results<Ascent, Infallible>> {
        let started = Instant::now();
        let stop = || {
            interrupt::requested() || campaign.time.is_some_and(|time| started.elapsed() >= time)
        };
        let mut results = campaign.run("walks", progress, |walk, tally: &mut Ascent| {
            let peak = self.walk(walk, stop);
            *tally += Ascent { walks: 1, best: Some(peak).filter(|peak| peak.value > 0) };
            Ok(())
        })?;
        // Running out of time is one of the ends that the user asks for.
        results.complete = !interrupt::requested();
        Ok(results)
    }

    fn walk(&self, walk: u64, stop: impl Fn() -> bool) -> Peak {
        let score = |maze: &Maze| score(self.measure, maze);
        let start = self.start.clone().filter(|_| walk % 4 != 3).unwrap_or_else(|| {
            let indices =
                (0..CANDIDATES).map(|nth| walk.wrapping_mul(CANDIDATES).wrapping_add(nth));
            let candidates = indices.map(|index| self.selection.maze(index, &referee::has).1);
            candidates.max_by_key(score).expect("there are candidates")
        });
        let random = &mut Random::seed_from_u64(self.selection.seed().rotate_left(24) ^ walk);
        let (maze, value) = anneal(&start, score, self.steps, stop, random);
        Peak { maze, value, walk }
    }
}
