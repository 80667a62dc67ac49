//! The second stage: generated mazes, many to a process.

use super::blame::{blame, is_fair};
use super::failure::Failure;
use super::subject::{Subject, Witness};
use super::test_file::fair_files;
use crate::campaign::Campaign;
use crate::progress::Progress;
use crate::{interrupt, referee};
use anyhow::Result;
use hounded_generator::Selection;
use hounded_judge::Interrupted;
use hounded_maze::Maze;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const FIRST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 16_384;
/// How long a batch should take to make, and to run. A failure waits that long to be seen.
const BATCH_TIME: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Fuzzing {
    /// The mazes of the batches that passed.
    pub mazes: u64,
    pub elapsed: Duration,
    /// The fewest mazes in a batch of more than fair length that failed only for that.
    pub too_long: Option<u64>,
    pub witness: Option<Witness>,
}

struct Fuzzer<'a> {
    subject: &'a Subject<'a>,
    selection: &'a Selection,
    campaign: &'a Campaign,
    progress: Progress<'a>,
    started: Instant,
    /// The mazes in the next batch, and the most that there may ever be.
    size: AtomicU64,
    ceiling: AtomicU64,
    too_long: AtomicU64,
    /// The quickest run in microseconds, which is about the cost of starting.
    quickest: AtomicU64,
    batches: AtomicU64,
    taken: AtomicU64,
    passed: AtomicU64,
    stopped: AtomicBool,
}

/// Stops at the first failure. Ctrl-C stops it too, and is no error.
///
/// A batch is a range of the numbered mazes, and every batch that was begun is finished. So the
/// failing maze with the lowest number is found whatever the threads and the sizes of the batches.
pub fn fuzz(
    subject: &Subject,
    selection: &Selection,
    campaign: &Campaign,
    progress: Progress,
) -> Result<Fuzzing> {
    let fuzzer = Fuzzer {
        subject,
        selection,
        campaign,
        progress,
        started: Instant::now(),
        size: FIRST_BATCH.into(),
        ceiling: LARGEST_BATCH.into(),
        too_long: u64::MAX.into(),
        quickest: u64::MAX.into(),
        batches: 0.into(),
        taken: 0.into(),
        passed: 0.into(),
        stopped: false.into(),
    };
    let threads = rayon::broadcast(|_| match fuzzer.work() {
        Err(error) if error.is::<Interrupted>() => Ok(None),
        result => result.inspect_err(|_| fuzzer.stopped.store(true, Relaxed)),
    });
    let found = threads.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten();
    Ok(Fuzzing {
        witness: found.min_by_key(|&(first, _)| first).map(|(_, witness)| witness),
        mazes: fuzzer.passed.into_inner(),
        elapsed: fuzzer.started.elapsed(),
        too_long: Some(fuzzer.too_long.into_inner()).filter(|&mazes| mazes < u64::MAX),
    })
}

impl Fuzzer<'_> {
    /// One thread's share. With a failure comes the number of its batch's first maze.
    fn work(&self) -> Result<Option<(u64, Witness)>> {
        let Campaign { count, time, shard, .. } = *self.campaign;
        let share = shard.share(count.unwrap_or(u64::MAX));
        while !self.stopped.load(Relaxed) && !interrupt::requested() {
            let (size, before) = (self.size.load(Relaxed), self.started.elapsed());
            let first = self.taken.fetch_add(size, Relaxed);
            if first >= share || time.is_some_and(|time| before >= time) {
                break;
            }
            let maze = |nth| self.selection.maze(shard.index(nth), &referee::has).1;
            let batch: Vec<Maze> = (first..share.min(first + size)).map(maze).collect();
            if let Some(witness) = self.run(&batch, self.started.elapsed() - before)? {
                self.stopped.store(true, Relaxed);
                return Ok(Some((first, witness)));
            }
            let passed = self.passed.fetch_add(batch.len() as u64, Relaxed) + batch.len() as u64;
            (self.progress)("mazes", passed, count.map(|_| share));
        }
        Ok(None)
    }

    fn run(&self, batch: &[Maze], time_to_make: Duration) -> Result<Option<Witness>> {
        // State that leaks from maze to maze shows in some orders and hides in others.
        let mut file = batch.to_vec();
        match self.batches.fetch_add(1, Relaxed) % 4 {
            1 => file.sort_by_cached_key(|maze| maze.size().area()),
            3 => file.sort_by_cached_key(|maze| Reverse(maze.size().area())),
            _ => {}
        }
        let trial = self.subject.run(&file)?;
        let Some(failure) = trial.failure else {
            self.resize(batch.len(), trial.usage.duration(), time_to_make);
            return Ok(None);
        };
        let time_out = failure.symptom.is_time_out();
        if let Some(witness) = blame(self.subject, &file, failure)? {
            // The failure stands even if Ctrl-C cuts the search for its first maze short.
            let first = if time_out { None } else { self.first_to_fail(batch).ok().flatten() };
            return Ok(Some(first.unwrap_or(witness)));
        }
        if !is_fair(batch) {
            self.too_long.fetch_min(batch.len() as u64, Relaxed);
        }
        for limit in [&self.ceiling, &self.size] {
            limit.fetch_min(batch.len().div_ceil(2) as u64, Relaxed);
        }
        Ok(None)
    }

    /// The first maze of `batch` that fails, if it does so on its own.
    fn first_to_fail(&self, batch: &[Maze]) -> Result<Option<Witness>> {
        let failure_on = |mazes| -> Result<Option<Failure>> {
            Ok(self.subject.run(mazes)?.failure.filter(|it| !it.symptom.is_time_out()))
        };
        for mut mazes in fair_files(batch) {
            let Some(failure) = failure_on(mazes)? else { continue };
            if let Some(wrong) = failure.wrong_mazes().next() {
                mazes = &mazes[wrong..=wrong];
            }
            while mazes.len() > 1 {
                let (left, right) = mazes.split_at(mazes.len() / 2);
                mazes = if failure_on(left)?.is_some() { left } else { right };
            }
            return Ok(failure_on(mazes)?.map(|failure| Witness { mazes: mazes.to_vec(), failure }));
        }
        Ok(None)
    }

    /// Aims the next batch well below the time limit, given the times that `mazes` took.
    fn resize(&self, mazes: usize, time_to_run: Duration, time_to_make: Duration) {
        let micros = time_to_run.as_micros().max(1) as u64;
        let start = self.quickest.fetch_min(micros, Relaxed).min(micros);
        let limit = self.subject.time_limit();
        // A program that is slow to start gets longer, or it would do nothing else.
        let aim = BATCH_TIME.min(limit / 6).max(Duration::from_micros(2 * start)).min(limit / 2);
        let growth =
            aim.div_duration_f64(time_to_run).min(BATCH_TIME.div_duration_f64(time_to_make));
        let size = (mazes as f64 * growth.clamp(0.25, 4.0)).ceil() as u64;
        self.size.store(size.min(self.ceiling.load(Relaxed)), Relaxed);
    }
}
