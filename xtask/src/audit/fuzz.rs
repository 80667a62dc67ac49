//! The second stage: generated mazes, many to a process.

use super::subject::{Subject, Witness};
use crate::campaign::Campaign;
use crate::referee;
use anyhow::Result;
use hounded_generator::Selection;
use hounded_judge::Interrupted;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::ops::AddAssign;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 16_384;
/// How long a batch should run, or gather mazes that are slow to make. A failure waits that long.
const BATCH_TIME: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Fuzzing {
    /// The mazes of the batches that passed.
    pub mazes: u64,
    pub elapsed: Duration,
    /// The fewest mazes in a batch that was answered wrongly, or crashed, only for its length.
    pub too_long: Option<usize>,
    pub witness: Option<Witness>,
}

/// The mazes that a thread has made and not yet run.
#[derive(Default)]
struct Pending {
    mazes: Vec<Maze>,
    since: Option<Instant>,
}

impl AddAssign for Pending {
    fn add_assign(&mut self, other: Self) {
        self.mazes.extend(other.mazes);
    }
}

enum Stop {
    Found(Box<Witness>),
    Error(anyhow::Error),
}

struct Fuzzer<'a> {
    subject: &'a Subject<'a>,
    /// The mazes in the next batch, and the most that there may ever be.
    size: AtomicUsize,
    ceiling: AtomicUsize,
    too_long: AtomicUsize,
    /// The quickest run in microseconds, which is about the cost of starting.
    quickest: AtomicU64,
    batches: AtomicU64,
    passed: AtomicU64,
}

/// Stops at the first failure. Ctrl-C stops it too, and is no error.
pub fn fuzz(
    subject: &Subject,
    selection: &Selection,
    campaign: &Campaign,
    progress: crate::progress::Progress,
) -> Result<Fuzzing> {
    let started = Instant::now();
    let fuzzer = Fuzzer {
        subject,
        size: FIRST_BATCH.into(),
        ceiling: LARGEST_BATCH.into(),
        too_long: usize::MAX.into(),
        quickest: u64::MAX.into(),
        batches: 0.into(),
        passed: 0.into(),
    };
    let outcome = campaign.run("mazes", progress, |index, pending: &mut Pending| {
        pending.mazes.push(selection.maze(index, &referee::has).1);
        let waited = pending.since.get_or_insert_with(Instant::now).elapsed();
        if pending.mazes.len() >= fuzzer.size.load(Relaxed) || waited > BATCH_TIME {
            let result = fuzzer.run(&mut pending.mazes);
            pending.mazes.clear();
            pending.since = None;
            result?;
        }
        Ok(())
    })?;
    let stop = outcome.failure.map(|(_, stop)| stop).or_else(|| {
        let mut rest = outcome.tally.mazes;
        let size = rest.len().div_ceil(campaign.jobs).max(1);
        rest.par_chunks_mut(size).try_for_each(|batch| fuzzer.run(batch)).err()
    });
    let witness = match stop {
        Some(Stop::Found(witness)) => Some(*witness),
        Some(Stop::Error(error)) if !error.is::<Interrupted>() => return Err(error),
        _ => None,
    };
    let too_long = Some(fuzzer.too_long.into_inner()).filter(|&mazes| mazes < usize::MAX);
    Ok(Fuzzing { mazes: fuzzer.passed.into_inner(), elapsed: started.elapsed(), too_long, witness })
}

impl Fuzzer<'_> {
    fn run(&self, batch: &mut [Maze]) -> Result<(), Stop> {
        // State that leaks from maze to maze shows in some orders and hides in others.
        match self.batches.fetch_add(1, Relaxed) % 4 {
            1 => batch.sort_by_cached_key(|maze| maze.size().area()),
            3 => batch.sort_by_cached_key(|maze| std::cmp::Reverse(maze.size().area())),
            _ => {}
        }
        let attempt = self.subject.attempt(batch).map_err(Stop::Error)?;
        let Some(failure) = attempt.failure else {
            self.passed.fetch_add(batch.len() as u64, Relaxed);
            self.resize(batch.len(), attempt.run.usage.time);
            return Ok(());
        };
        let is_a_limit = failure.fault.is_a_limit();
        if let Some(witness) = self.subject.blame(batch, failure).map_err(Stop::Error)? {
            return Err(Stop::Found(Box::new(witness)));
        }
        // Every maze has passed by now, in a shorter file.
        self.passed.fetch_add(batch.len() as u64, Relaxed);
        if !is_a_limit {
            self.too_long.fetch_min(batch.len(), Relaxed);
        }
        for limit in [&self.ceiling, &self.size] {
            limit.fetch_min(batch.len().div_ceil(2), Relaxed);
        }
        Ok(())
    }

    /// Aims the next batch well below the time limit, given that `mazes` took `time`.
    fn resize(&self, mazes: usize, time: Duration) {
        let micros = time.as_micros().max(1) as u64;
        let start = self.quickest.fetch_min(micros, Relaxed).min(micros);
        let limit = self.subject.time_limit();
        // A program that is slow to start gets longer, or it would do nothing else.
        let aim = BATCH_TIME.min(limit / 6).max(Duration::from_micros(2 * start)).min(limit / 2);
        let growth = (aim.as_secs_f64() * 1e6 / micros as f64).clamp(0.25, 4.0);
        let size = (mazes as f64 * growth).ceil() as usize;
        self.size.store(size.min(self.ceiling.load(Relaxed)), Relaxed);
    }
}
