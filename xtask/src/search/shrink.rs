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
use rayon::prelude::*;
use std::cell::Cell;
use std::collections::HashSet;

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
const ROUND: (usize, usize) = (8, 2048);
/// How many of a round's results are checked alone before the round is given up.
const CHECKS: usize = 12;

/// The [`work`] that [`shrink_list`] may test in all, and the squares of one round.
const OWN_EFFORT: (usize, usize) = (8_000_000, 60_000);

/// How hard to try. It is counted in work and not in time, so that one failure always shrinks to
/// the same result.
pub struct Effort<'a> {
    /// About how many squares the candidates of one round have in all.
    pub round: usize,
    /// Whether any is left.
    pub remains: &'a dyn Fn() -> bool,
}

/// A smaller candidate that fails as `mazes` does, or else `mazes`. Every maze stays valid.
pub fn shrink(mazes: Candidate, effort: &Effort, failing: &mut Predicate) -> Result<Candidate> {
    let mut shrinker = Shrinker { best: mazes, failing, effort, random: Random::seed_from_u64(0) };
    if shrinker.best.len() > 1 {
        shrinker.try_all(shrinker.best.iter().map(|maze| vec![maze.clone()]).collect())?;
    }
    shrinker.shorten()?;
    shrinker.drift()?;
    Ok(shrinker.best)
}

/// [`shrink`] for a test that runs in this process, and so needs no batches.
pub fn shrink_list(mazes: Candidate, fails: impl Fn(&[Maze]) -> bool + Sync) -> Result<Candidate> {
    let spent = Cell::new(0);
    let mut failing = |batch: &[Candidate]| {
        spent.set(spent.get() + batch.iter().map(|mazes| work(mazes)).sum::<usize>());
        Ok((0..batch.len()).into_par_iter().filter(|&index| fails(&batch[index])).collect())
    };
    let remains = || spent.get() < OWN_EFFORT.0;
    shrink(mazes, &Effort { round: OWN_EFFORT.1, remains: &remains }, &mut failing)
}

/// [`shrink_list`] for one maze.
pub fn shrink_maze(maze: &Maze, fails: impl Fn(&Maze) -> bool + Sync) -> Result<Maze> {
    Ok(shrink_list(vec![maze.clone()], |mazes| fails(&mazes[0]))?.remove(0))
}

/// What it costs to solve `mazes`, in squares. Those of large mazes count several times, since many
/// searches take more than linear time.
pub fn work(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.size().area()).map(|area| area + area * area / 500).sum()
}

/// Mazes, then squares, then open squares, then exits, then rows to print: fewer is better.
fn cost(mazes: &[Maze]) -> [usize; 5] {
    let sum = |measure: fn(&Maze) -> usize| mazes.iter().map(measure).sum();
    let (area, exits) = (sum(|maze| maze.size().area()), sum(|maze| maze.exits().count()));
    [mazes.len(), area, sum(Maze::open_squares), exits, sum(|maze| maze.size().height)]
}

struct Shrinker<'a, 'b> {
    best: Candidate,
    failing: &'a mut Predicate<'b>,
    effort: &'a Effort<'a>,
    random: Random,
}

impl Shrinker<'_, '_> {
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
            if (self.effort.remains)() && cost(candidate) < cost(&self.best) {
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
                if !rest.is_empty() && (self.effort.remains)() {
                    self.adopt(&rest)?;
                }
            }
        }
        Ok(())
    }

    /// Runs rounds of variants until they bring no progress.
    fn drift(&mut self) -> Result<()> {
        let mut pool = vec![self.best.clone()];
        let mut stalled = 0;
        while (self.effort.remains)()
            && stalled < PATIENCE * if self.is_traceable() { 1 } else { 4 }
        {
            let before = cost(&self.best);
            let size = (self.effort.round / before[1]).clamp(ROUND.0, ROUND.1);
            let mut seen: HashSet<Candidate> = pool.iter().cloned().collect();
            let variants = (0..size * 8).filter_map(|_| variant::of(&pool, &mut self.random));
            let fresh =
                variants.filter(|variant| seen.insert(variant.clone())).take(size).collect();
            let failing = self.try_all(fresh)?;

            // The old pool stays only while nothing replaces it, which keeps the drift going.
            if failing.len() >= POOL {
                pool.clear();
            }
            pool.extend(failing);
            pool.sort_by_cached_key(|candidate| {
                let [_, area, open, ..] = cost(candidate);
                (area + 2 * open) * self.random.random_range(100..125)
            });
            pool.truncate(POOL - 1);
            pool.push(self.best.clone());

            stalled = if cost(&self.best) < before { 0 } else { stalled + 1 };
        }
        Ok(())
    }
}
