//! Runs numbered pieces of work in parallel, until they run out, time does, or one fails.

use crate::interrupt;
use crate::progress::Progress;
use anyhow::{Context, Result};
use std::fmt;
use std::ops::AddAssign;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Shard `number` of `total` takes every `total`th piece, starting with the `number`th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u64,
    total: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, total: 1 };

    /// The shard that has, of `count` pieces, only the one at `index`.
    pub fn only(index: u64, count: u64) -> Self {
        Shard { number: index + 1, total: count }
    }

    /// How many of `count` pieces fall to this shard.
    pub fn share(self, count: u64) -> u64 {
        count.saturating_sub(self.number - 1).div_ceil(self.total)
    }

    /// The index, among all pieces, of this shard's `nth`, which must be within its share.
    pub fn index(self, nth: u64) -> u64 {
        nth * self.total + self.number - 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
        match numbers {
            Some((number, total)) if (1..=total).contains(&number) => Ok(Shard { number, total }),
            _ => Err("expected K/N with K from 1 to N, such as 2/8"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.total)
    }
}

/// How much to do, and on how many threads.
#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    /// The number of pieces over all shards; endless if `None`.
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub jobs: usize,
    pub shard: Shard,
}

/// How a campaign went.
pub struct Results<T, E> {
    pub tally: T,
    /// The failure with the lowest index, and that index.
    pub failure: Option<(u64, E)>,
    /// Whether every piece of the shard was done.
    pub complete: bool,
    pub elapsed: Duration,
}

/// Threads take as many pieces as last about this long, so that they rarely meet at the counter.
const BATCH_TIME: Duration = Duration::from_millis(2);
/// Cheap pieces may be followed by dear ones, so batches cannot grow without limit.
const LARGEST_BATCH: u64 = 256;

impl Campaign {
    pub fn thread_pool(&self) -> Result<rayon::ThreadPool> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.jobs);
        builder.build().with_context(|| format!("cannot start {} threads", self.jobs))
    }

    /// Calls `work` with the index of each piece and a tally of the thread's own, and adds those up.
    pub fn run<T, E>(
        &self,
        unit: &'static str,
        progress: Progress,
        work: impl Fn(u64, &mut T) -> Result<(), E> + Sync,
    ) -> Result<Results<T, E>>
    where
        T: Default + AddAssign + Send,
        E: Send,
    {
        let share = self.shard.share(self.count.unwrap_or(u64::MAX));
        let (taken, done, failed) = (AtomicU64::new(0), AtomicU64::new(0), AtomicBool::new(false));
        let started = Instant::now();

        let threads = self.thread_pool()?.broadcast(|_| {
            let (mut tally, mut batch) = (T::default(), 1);
            loop {
                let (first, before) = (taken.fetch_add(batch, Relaxed), started.elapsed());
                let out_of_time = self.time.is_some_and(|time| before >= time);
                if first >= share || out_of_time || failed.load(Relaxed) || interrupt::requested() {
                    return (tally, None);
                }
                let pieces = batch.min(share - first);
                for index in (first..first + pieces).map(|nth| self.shard.index(nth)) {
                    if let Err(error) = work(index, &mut tally) {
                        failed.store(true, Relaxed);
                        return (tally, Some((index, error)));
                    }
                }
                progress(unit, done.fetch_add(pieces, Relaxed) + pieces, self.count.map(|_| share));
                let quick = started.elapsed() - before < BATCH_TIME;
                batch = if quick { batch * 2 } else { batch / 2 }.clamp(1, LARGEST_BATCH);
            }
        });

        let (mut tally, mut failures) = (T::default(), Vec::new());
        for (own, failure) in threads {
            tally += own;
            failures.extend(failure);
        }
        Ok(Results {
            tally,
            failure: failures.into_iter().min_by_key(|failure| failure.0),
            complete: done.into_inner() == share,
            elapsed: started.elapsed(),
        })
    }
}
