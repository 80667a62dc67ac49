//! Makes a failing list of mazes small. It knows nothing of the failure but a predicate.
//!
//! First the list is cut down, then the mazes. A hard maze hangs on exact ties, so greedy cuts
//! soon stall. Instead a pool of failing variants drifts at random, leaning towards small ones,
//! until some cut fits again. Variants are judged many at a time, because starting a process
//! costs as much as solving thousands of them.

use super::variant;
use anyhow::Result;
use hounded_generator::Random;
use hounded_maze::Maze;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// The mazes of one input file.
pub type Candidate = Vec<Maze>;

/// Given candidates, smallest first, returns the indices of those that fail.
///
/// It must be exact about a single candidate. Of several, it may miss some and may name innocent
/// ones, as happens when one maze spoils the next: every result is checked alone.
pub type Predicate<'a> = dyn FnMut(&[Candidate]) -> Result<Vec<usize>> + 'a;

/// A maze of up to this many squares can be traced by eye. Larger ones get more patience.
const TRACEABLE: usize = 120;
/// The rounds without progress after which a traceable maze is left as it is.
const PATIENCE: usize = 12;
const POOL: usize = 24;
/// The least and the most candidates in a round.
const ROUND: (usize, usize) = (32, 2048);
/// How many of a round's results are checked alone before the round is given up.
const CHECKS: usize = 12;

/// A smaller candidate that fails as `mazes` does, or else `mazes`. Every maze stays valid.
///
/// `small_mazes` are unrelated small mazes, worth a try before a large one is taken apart. No round
/// starts after `time` has passed.
pub fn shrink(
    mazes: Candidate,
    small_mazes: impl IntoIterator<Item = Vec<Maze>>,
    time: Duration,
    failing: &mut Predicate,
) -> Result<Candidate> {
    let (deadline, random) = (Instant::now() + time, Random::seed_from_u64(0));
    let mut shrinker = Shrinker { best: mazes, failing, deadline, random };
    if shrinker.best.len() > 1 {
        shrinker.try_all(shrinker.best.iter().map(|maze| vec![maze.clone()]).collect())?;
    }
    shrinker.shorten()?;
    let mut small_mazes = small_mazes.into_iter();
    while shrinker.has_time() && !shrinker.is_traceable() {
        let Some(mazes) = small_mazes.next() else { break };
        let smaller =
            mazes.chunks(shrinker.best.len()).filter(|it| cost(it) < cost(&shrinker.best));
        shrinker.try_all(smaller.map(<[Maze]>::to_vec).collect())?;
    }
    shrinker.drift(time / 12)?;
    Ok(shrinker.best)
}

/// [`shrink`] for one maze and a test that is cheap enough to need no batches.
pub fn shrink_maze(maze: &Maze, time: Duration, fails: impl Fn(&Maze) -> bool) -> Result<Maze> {
    let mut failing = |batch: &[Candidate]| {
        Ok((0..batch.len()).filter(|&index| fails(&batch[index][0])).collect())
    };
    Ok(shrink(vec![maze.clone()], [], time, &mut failing)?.remove(0))
}

/// Mazes, then squares, then open squares, then exits: fewer is better.
fn cost(mazes: &[Maze]) -> [usize; 4] {
    let sum = |measure: fn(&Maze) -> usize| mazes.iter().map(measure).sum();
    let (area, exits) = (sum(|maze| maze.size().area()), sum(|maze| maze.exits().count()));
    [mazes.len(), area, sum(Maze::open_squares), exits]
}

struct Shrinker<'a, 'b> {
    best: Candidate,
    failing: &'a mut Predicate<'b>,
    deadline: Instant,
    random: Random,
}

impl Shrinker<'_, '_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn is_traceable(&self) -> bool {
        cost(&self.best)[1] <= TRACEABLE
    }

    /// Makes `candidate` the best if it fails on its own.
    fn adopt(&mut self, candidate: &Candidate) -> Result<bool> {
        let fails = !(self.failing)(std::slice::from_ref(candidate))?.is_empty();
        if fails {
            self.best.clone_from(candidate);
        }
        Ok(fails)
    }

    /// Adopts the smallest of `candidates` that fails, and returns all that can be trusted to.
    fn try_all(&mut self, mut candidates: Vec<Candidate>) -> Result<Vec<Candidate>> {
        candidates.sort_by_cached_key(|candidate| cost(candidate));
        let mut named = (self.failing)(&candidates)?;
        named.sort_unstable();
        let mut named: Vec<_> =
            named.iter().map(|&at| std::mem::take(&mut candidates[at])).collect();
        let smaller = named.partition_point(|candidate| cost(candidate) < cost(&self.best));
        if smaller == 0 || self.adopt(&named[0])? {
            return Ok(named);
        }
        // The batch was misleading, and most of all about the boldest cuts.
        named[1..smaller].shuffle(&mut self.random);
        for candidate in named[1..smaller].iter().take(CHECKS) {
            if self.has_time() && cost(candidate) < cost(&self.best) {
                self.adopt(candidate)?;
            }
        }
        Ok(Vec::new())
    }

    /// Drops ever shorter runs of mazes from the list, later ones first.
    fn shorten(&mut self) -> Result<()> {
        let mut run = self.best.len();
        while run > 1 {
            run = run.min(self.best.len()).div_ceil(2);
            for start in (0..self.best.len()).step_by(run).rev() {
                let mut rest = self.best.clone();
                rest.drain(start..rest.len().min(start + run));
                if !rest.is_empty() && self.has_time() {
                    self.adopt(&rest)?;
                }
            }
        }
        Ok(())
    }

    /// Runs rounds of variants, each round sized to take one to three `round_time`s.
    fn drift(&mut self, round_time: Duration) -> Result<()> {
        let mut pool = vec![self.best.clone()];
        let (mut size, mut stalled) = (ROUND.1 / 4, 0);
        while self.has_time() && stalled < PATIENCE * if self.is_traceable() { 1 } else { 4 } {
            let (before, started) = (cost(&self.best), Instant::now());
            let mut seen: HashSet<Candidate> = pool.iter().cloned().collect();
            let variants = (0..size * 8).filter_map(|_| variant::of(&pool, &mut self.random));
            // Lists of many mazes make for fewer candidates, and not for longer rounds.
            let wanted = size.div_ceil(self.best.len());
            let fresh =
                variants.filter(|variant| seen.insert(variant.clone())).take(wanted).collect();
            let failing = self.try_all(fresh)?;

            // The old pool stays only while nothing replaces it, which keeps the drift going.
            if failing.len() >= POOL {
                pool.clear();
            }
            pool.extend(failing);
            pool.sort_by_cached_key(|candidate| {
                let [_, area, open, _] = cost(candidate);
                (area + 2 * open) * self.random.random_range(100..125)
            });
            pool.truncate(POOL - 1);
            pool.push(self.best.clone());

            stalled = if cost(&self.best) < before { 0 } else { stalled + 1 };
            // Finding a crash in a round takes long whatever its size, so it is slow to get smaller.
            size = match started.elapsed() {
                took if took < round_time => size * 2,
                took if took > round_time * 3 => size / 2,
                _ => size,
            };
            size = size.clamp(ROUND.0, ROUND.1);
        }
        Ok(())
    }
}
