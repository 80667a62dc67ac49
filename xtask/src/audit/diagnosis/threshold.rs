//! Wrong verdicts beyond a threshold: a value of some measure below which there are none.
//!
//! Above it many verdicts are wrong, but a spoilt count need not change every one. So unlike a
//! crash's bound it can be approached only from above, by finding ever lower mazes that fail.

use super::evidence::{Evidence, MANY_ANSWERS};
use super::hint::{Hint, rounded};
use crate::audit::test_file::{answer, fair_share};
use crate::search::shrink::work;
use crate::search::wander::wander;
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Measure, Order};
use rayon::prelude::*;

/// The wrong verdicts from which the measure is chosen, and the fewest that a threshold needs.
const SAMPLE: usize = 12;
const FEWEST: usize = 5;
/// The rounds of one descent, and the edits and the work of a round.
const ROUNDS: usize = 14;
const EDITS: usize = 600;
const ROUND_WORK: usize = 200_000;

/// A measure, for one order of directions.
#[derive(Clone, Copy, PartialEq)]
struct Gauge(Measure, Order);

impl Gauge {
    fn of(self, maze: &Maze) -> usize {
        self.0.in_order(maze, self.1)
    }

    fn least(self, mazes: &[Maze]) -> usize {
        mazes.par_iter().map(|maze| self.of(maze)).min().unwrap_or(0)
    }

    /// How many of `mazes` have at least `value`, unless that is more than `most`.
    fn count_from(self, value: usize, mazes: &[Maze], most: usize) -> Option<usize> {
        mazes.chunks(64).try_fold(0, |count, some| {
            let count = count + some.par_iter().filter(|maze| self.of(maze) >= value).count();
            (count <= most).then_some(count)
        })
    }
}

#[derive(Clone, Copy)]
pub struct Threshold {
    gauge: Gauge,
    /// The least value with a wrong verdict, and whether mazes just below it got right ones.
    fails: usize,
    is_exact: bool,
}

impl Threshold {
    /// Whether it may account for a wrong verdict on `maze`. The true value may lie a little lower.
    pub fn is_passed_by(self, maze: &Maze) -> bool {
        self.gauge.of(maze) > self.fails * 3 / 4
    }

    pub fn hint(self) -> Hint {
        let (measure, does) = (self.gauge.0, "answers wrongly");
        match self.is_exact && !measure.depends_on_order() {
            true => Hint::Bound { measure, fails: self.fails, passes: None, does },
            false => Hint::RoughBound { measure, value: rounded(self.fails - 1), does },
        }
    }
}

/// The threshold for the mazes that should get `expected`, if there is one.
pub fn of_verdicts(evidence: &mut Evidence, expected: Verdict) -> Result<Option<Threshold>> {
    let right = evidence.answered().filter(|it| it.expected == expected && !it.is_wrong());
    let mut right = Vec::from_iter(right.map(|it| it.maze.clone()));
    if right.len() < MANY_ANSWERS {
        return Ok(None);
    }
    right.sort_by_key(|maze| maze.size().area());
    let wrong = evidence.wrong().into_iter().filter(|it| it.expected == expected);
    let mut wrong = Vec::from_iter(wrong.map(|it| it.maze.clone()));
    // Most mazes must lie below a threshold, and a good part of those above it must fail.
    let most = (10 * wrong.len()).min(right.len() / 4);

    // A measure that merely goes with the true one stops fitting best as the descent lowers it.
    let mut sample = wrong[..wrong.len().min(SAMPLE)].to_vec();
    let mut chosen = best_gauge(&sample, &right, most);
    for _ in 0..2 {
        let Some(gauge) = chosen else { break };
        let (lowest, is_exact) = descend(evidence, gauge, expected, &mut wrong)?;
        let fails = gauge.of(&lowest);
        if fails < gauge.least(&sample) * 3 / 4 {
            sample.push(lowest);
            chosen = best_gauge(&sample, &right, most);
            if chosen.is_none_or(|better| better.0 != gauge.0) {
                continue;
            }
        }
        return Ok((wrong.len() >= FEWEST && fails > 1).then_some(Threshold {
            gauge,
            fails,
            is_exact,
        }));
    }
    Ok(None)
}

/// The gauge on which the fewest `right` mazes reach the least of the `wrong`, if those are at
/// most `most`. Of equals, the plainest.
fn best_gauge(wrong: &[Maze], right: &[Maze], mut most: usize) -> Option<Gauge> {
    let mut best = None;
    for measure in Measure::ALL {
        // In the solution's own order even the least of its failures is high.
        let gauges =
            Order::that_matter(measure.depends_on_order()).map(|order| Gauge(measure, order));
        let is_costly = measure == Measure::LabelsNeeded;
        let gauges = gauges.take(if is_costly { 1 } else { usize::MAX });
        let (value, gauge) =
            gauges.map(|gauge| (gauge.least(wrong), gauge)).max_by_key(|it| it.0)?;
        if let Some(count) = gauge.count_from(value, right, most) {
            best = Some(gauge);
            let Some(fewer) = count.checked_sub(1) else { break };
            most = fewer;
        }
    }
    best
}

/// Probes a little below the lowest of `wrong`, and nearer to it when none fails. Returns the lowest
/// maze that does, and whether those just below it were right.
fn descend(
    evidence: &mut Evidence,
    gauge: Gauge,
    expected: Verdict,
    wrong: &mut Vec<Maze>,
) -> Result<(Maze, bool)> {
    let mut lowest: Vec<(usize, Maze)> =
        wrong.par_iter().map(|maze| (gauge.of(maze), maze.clone())).collect();
    lowest.sort_by_key(|&(value, _)| value);
    let (mut span, mut misses) = (lowest[0].0 / 8 + 1, 0);
    for round in 0..ROUNDS {
        lowest.truncate(SAMPLE);
        let (fails, starts) =
            (lowest[0].0, Vec::from_iter(lowest.iter().rev().map(|it| it.1.clone())));
        let (mut probes, mut spent) = (Vec::new(), 0);
        wander(&starts, round as u64, EDITS, |maze| {
            let value = if spent < ROUND_WORK { gauge.of(maze) } else { return false };
            let stays =
                value.abs_diff(fails) <= span && answer(maze).is_ok_and(|it| it == expected);
            if stays && value < fails {
                spent += work(std::slice::from_ref(maze));
                probes.push(maze.clone());
            }
            stays
        });
        probes.truncate(fair_share(&probes));
        let seen = evidence.observations.len();
        evidence.probe(&probes)?;
        let answered = evidence.observations[seen..].iter().flat_map(|seen| seen.answered());
        let lower = Vec::from_iter(answered.filter(|it| it.is_wrong()).map(|it| it.maze.clone()));
        match span {
            _ if !lower.is_empty() => misses = 0,
            1 if misses == 1 => return Ok((lowest.swap_remove(0).1, true)),
            1 => misses += usize::from(!probes.is_empty()),
            _ => span = span.div_ceil(4),
        }
        lowest.extend(lower.iter().map(|maze| (gauge.of(maze), maze.clone())));
        lowest.sort_by_key(|&(value, _)| value);
        wrong.extend(lower);
    }
    Ok((lowest.swap_remove(0).1, false))
}
