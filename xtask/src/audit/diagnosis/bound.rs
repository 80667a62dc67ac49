//! Finding the measure that a solution runs out of, and the value at which it does.

use super::evidence::Evidence;
use super::hint::Hint;
use crate::audit::failure::Symptom;
use crate::audit::grade::Grade;
use crate::audit::subject::Witness;
use crate::audit::test_file::{answer, fair_share};
use crate::search::shrink::shrink_maze;
use crate::search::wander::wander;
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Cap, Measure, Mistake, Order};
use rayon::prelude::*;
use std::cmp::Reverse;

/// The most runs that narrow one bound.
const NARROWINGS: usize = 20;
/// The edits tried in search of mazes with a given value.
const EDITS: usize = 1_500;
/// Of the mazes that a solution copes with, so many of the most extreme are measured in every order.
const RIVALS: usize = 40;

/// Where the solution stops coping, as far as is known, if it tries directions in `order`.
#[derive(Clone)]
pub struct Bracket {
    measure: Measure,
    order: Order,
    /// The greatest value that it has coped with, and the least that it has not.
    passes: usize,
    fails: usize,
    /// The maze with that least value.
    culprit: Maze,
}

impl Bracket {
    fn value(&self, maze: &Maze) -> usize {
        self.measure.in_order(maze, self.order)
    }

    /// Whether the bound may account for a failure on `maze`.
    pub fn is_passed_by(&self, maze: &Maze) -> bool {
        let sure = self.passes.min(self.fails - 1);
        self.value(maze) > if self.is_exact() { sure } else { sure * 3 / 4 }
    }

    fn note(&mut self, maze: &Maze, failed: bool) {
        match self.value(maze) {
            value if !failed => self.passes = self.passes.max(value),
            value if value <= self.fails => (self.fails, self.culprit) = (value, maze.clone()),
            _ => {}
        }
    }

    /// Whether the evidence allows such a bound. A solution's count of labels can differ a little
    /// from ours, so there the two ends may cross by a quarter.
    fn holds(&self) -> bool {
        let slack = if self.measure.depends_on_order() { self.fails / 4 } else { 0 };
        self.passes < self.fails + slack
    }

    /// An exact count of labels is believed only at a round number, where chance cannot explain it.
    fn is_exact(&self) -> bool {
        let is_round = |value| roundness(value) >= 2 || roundness(value + 1) >= 2;
        self.fails == self.passes + 1 && (!self.measure.depends_on_order() || is_round(self.passes))
    }

    /// The value to try next: the roundest between the ends, since people choose round constants.
    fn next_value(&self) -> usize {
        let middle = self.passes.midpoint(self.fails);
        let roundest = (self.passes..self.fails)
            .max_by_key(|&value| (roundness(value), Reverse(value.abs_diff(middle))));
        roundest.unwrap_or(middle).max(self.passes + 1)
    }

    pub fn hint(&self, symptom: Symptom) -> Hint {
        let (measure, does) = (self.measure, verb(symptom));
        if self.measure.depends_on_order() && !self.is_exact() {
            return Hint::RoughBound {
                measure,
                value: rounded(self.passes.midpoint(self.fails)),
                does,
            };
        }
        Hint::Bound { measure, fails: self.fails, passes: Some(self.passes), does }
    }

    /// The catalogue's name for a crash at this bound, if it has one.
    pub fn mistake(&self, symptom: Symptom) -> Option<Mistake> {
        use Measure::*;
        match self.measure {
            _ if symptom.grade() != Grade::Re || !self.is_exact() => None,
            Width | Height | LongerSide | LinesInUse | Squares => {
                Some(Mistake::ArraysTooSmall(self.measure, self.passes))
            }
            Labels => Some(Mistake::QueueTooShort(Cap::Fixed(self.passes))),
            _ => None,
        }
    }
}

fn verb(symptom: Symptom) -> &'static str {
    match symptom.grade() {
        Grade::Re => "crashes",
        Grade::Tle => "runs out of time",
        Grade::Mle => "runs out of memory",
        _ if symptom.is_wrong_verdict() => "answers wrongly",
        _ => "fails",
    }
}

/// The trailing zeros of `value`, where a power of two counts like a power of ten of its size.
fn roundness(value: usize) -> u32 {
    match value {
        0 => 0,
        _ if value.is_power_of_two() => value.ilog10(),
        _ => (1..).take_while(|&zeros| value.is_multiple_of(10usize.pow(zeros))).count() as u32,
    }
}

/// `value` to two digits.
fn rounded(value: usize) -> usize {
    let unit = 10usize.pow(value.max(10).ilog10() - 1);
    (value + unit / 2) / unit * unit
}

/// A bound beyond which every maze fails like `symptom`, as `culprit` does, with a small such maze.
pub fn of_breakdown(
    evidence: &mut Evidence,
    symptom: Symptom,
    culprit: &Maze,
) -> Result<Option<(Bracket, Witness)>> {
    let coped = Vec::from_iter(evidence.answered().map(|it| it.maze));
    if coped.is_empty() {
        return Ok(None);
    }
    let mut theories =
        Vec::from_iter(Measure::ALL.iter().map(|&measure| brackets(measure, culprit, &coped)));
    theories.retain(|brackets| !brackets.is_empty());
    // Of two that fit, such as the height and the longer side, the one that explains more is better.
    theories.sort_by_cached_key(|brackets| {
        let failed = evidence.observations.par_iter().filter(|seen| seen.shows(symptom));
        failed
            .filter(|seen| !seen.mazes.iter().any(|maze| widest(brackets).is_passed_by(maze)))
            .count()
    });
    for brackets in theories.into_iter().take(4) {
        if let Some(found) = narrow(evidence, symptom, brackets)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// For each order of directions that matters, the bracket between `coped` and `culprit`, if it holds.
fn brackets(measure: Measure, culprit: &Maze, coped: &[&Maze]) -> Vec<Bracket> {
    let orders = Order::all().take(if measure.depends_on_order() { usize::MAX } else { 1 });
    let bracket = |order| Bracket {
        measure,
        order,
        passes: 0,
        fails: measure.in_order(culprit, order),
        culprit: culprit.clone(),
    };
    let mut brackets = Vec::from_iter(orders.map(bracket));
    let greatest = brackets.iter().map(|bracket| bracket.fails).max().unwrap_or(0);
    // One maze that is as extreme refutes a plain measure. A count of labels may be high only in our order.
    let tolerated = if measure.depends_on_order() { RIVALS } else { 0 };
    let (mut values, mut beyond) = (Vec::new(), 0);
    for some in coped.chunks(256) {
        let measured: Vec<_> = some.par_iter().map(|&maze| (measure.of(maze), maze)).collect();
        beyond += measured.iter().filter(|(value, _)| *value >= greatest).count();
        if beyond > tolerated {
            return Vec::new();
        }
        values.extend(measured);
    }
    values.sort_by_key(|&(value, _)| Reverse(value));
    let rivals = &values[..values.len().min(RIVALS)];
    brackets
        .par_iter_mut()
        .for_each(|bracket| rivals.iter().for_each(|(_, maze)| bracket.note(maze, false)));
    brackets.retain(Bracket::holds);
    brackets
}

/// The bracket of the order that fits best.
fn widest(brackets: &[Bracket]) -> &Bracket {
    let width = |bracket: &&Bracket| bracket.fails * 100_000 / (bracket.passes + 1);
    brackets.iter().min_by_key(|bracket| Reverse(width(bracket))).expect("a theory has a bracket")
}

/// Tests a theory on mazes that are extreme in nothing else, and closes in on its bound.
fn narrow(
    evidence: &mut Evidence,
    symptom: Symptom,
    mut brackets: Vec<Bracket>,
) -> Result<Option<(Bracket, Witness)>> {
    let mut smallest: Option<Witness> = None;
    let mut run = |maze: &Maze, brackets: &mut Vec<Bracket>| -> Result<bool> {
        let witness = evidence.try_for(symptom, std::slice::from_ref(maze))?;
        brackets.iter_mut().for_each(|bracket| bracket.note(maze, witness.is_some()));
        brackets.retain(Bracket::holds);
        let area = |witness: &Witness| witness.mazes[0].size().area();
        smallest = witness.into_iter().chain(smallest.take()).min_by_key(area);
        Ok(!brackets.is_empty())
    };
    let stripped = |bracket: &Bracket| {
        shrink_maze(&bracket.culprit, |maze| bracket.value(maze) >= bracket.fails)
    };

    if !run(&stripped(widest(&brackets))?, &mut brackets)? {
        return Ok(None);
    }
    let before = widest(&brackets).fails;
    // Each run that fails takes the whole limit, so a time-out's bracket is left wide.
    for round in 0..if symptom.is_time_out() { 0 } else { NARROWINGS } {
        let bracket = widest(&brackets);
        let nearest = (bracket.passes + 1 < bracket.fails).then(|| nearest(bracket, round));
        let Some(maze) = nearest.flatten() else { break };
        if !run(&maze, &mut brackets)? {
            return Ok(None);
        }
    }
    if widest(&brackets).fails != before && !run(&stripped(widest(&brackets))?, &mut brackets)? {
        return Ok(None);
    }
    Ok(smallest.map(|witness| (widest(&brackets).clone(), witness)))
}

/// A maze inside `bracket` whose value is as near to the next one to try as can be found.
fn nearest(bracket: &Bracket, round: usize) -> Option<Maze> {
    let wanted = bracket.next_value();
    let (mut best, mut distance) = (None, bracket.fails - wanted);
    wander(std::slice::from_ref(&bracket.culprit), round as u64, EDITS, |maze| {
        if distance == 0 {
            return false;
        }
        let value = bracket.value(maze);
        let as_near = value.abs_diff(wanted) <= distance;
        if as_near {
            distance = value.abs_diff(wanted);
            best = (bracket.passes < value && value < bracket.fails)
                .then(|| maze.clone())
                .or(best.take());
        }
        as_near
    });
    best
}

/// A bound below which no maze that should get `expected` gets the wrong verdict. Above it many do,
/// but a wrong count need not change every answer.
pub fn of_verdicts(evidence: &mut Evidence, expected: Verdict) -> Result<Option<Hint>> {
    /// The wrong verdicts from which the measure is chosen, and the fewest that a bound needs.
    const SAMPLE: usize = 40;
    const FEWEST: usize = 5;
    let wrong_in = |evidence: &Evidence| -> Vec<Maze> {
        evidence
            .wrong()
            .iter()
            .filter(|it| it.expected == expected)
            .map(|it| it.maze.clone())
            .collect()
    };
    let right = evidence.answered().filter(|it| it.expected == expected && !it.is_wrong());
    let mut right = Vec::from_iter(right.map(|it| it.maze.clone()));
    right.sort_by_key(|maze| maze.size().area());
    let least = |measure: Measure, mazes: &[Maze]| {
        mazes.par_iter().map(|maze| measure.of(maze)).min().unwrap_or(0)
    };
    // How many mazes at or over `value` got the right verdict, unless that is more than `most`.
    let right_from = |measure: Measure, value: usize, most: usize| {
        right.chunks(256).try_fold(0, |count, some| {
            let count = count + some.par_iter().filter(|maze| measure.of(maze) >= value).count();
            (count <= most).then_some(count)
        })
    };

    let mut wrong = wrong_in(evidence);
    let (mut chosen, mut most) = (None, (10 * wrong.len()).min(right.len() / 4));
    for &measure in &Measure::ALL {
        let value = least(measure, &wrong[..wrong.len().min(SAMPLE)]);
        if let Some(count) = right_from(measure, value, most) {
            chosen = Some(measure);
            let Some(fewer) = count.checked_sub(1) else { break };
            most = fewer;
        }
    }
    let Some(measure) = chosen else { return Ok(None) };

    // Probes a little below the least failing value, further below while they fail and nearer when not.
    let mut fails = least(measure, &wrong);
    let (mut span, mut misses) = (fails / 8 + 1, 0);
    for round in 0..if evidence.subject.is_slow() { NARROWINGS / 2 } else { NARROWINGS } {
        wrong.retain(|maze| measure.of(maze) <= fails + span);
        let mut probes = Vec::new();
        wander(&wrong, round as u64, EDITS / 2, |maze| {
            let value = measure.of(maze);
            let stays = value + span >= fails
                && value <= fails + span
                && answer(maze).is_ok_and(|it| it == expected);
            probes.extend((stays && value < fails).then(|| maze.clone()));
            stays
        });
        probes.truncate(fair_share(&probes));
        let seen = evidence.observations.len();
        evidence.probe(&probes)?;
        let failures =
            evidence.observations[seen..].iter().filter_map(|seen| seen.failure.as_ref());
        let lower =
            Vec::from_iter(failures.flat_map(|it| it.wrong_mazes()).map(|at| probes[at].clone()));
        if !lower.is_empty() {
            (fails, misses) = (least(measure, &lower), 0);
            wrong.extend(lower);
        } else if span > 1 {
            span = span.div_ceil(4);
        } else {
            misses += 1;
        }
        if misses == 2 {
            break;
        }
    }
    let does = verb(Symptom::Wrong { expected });
    let stands = wrong_in(evidence).len() >= FEWEST
        && fails > 1
        && right_from(measure, fails, right.len() / 4).is_some();
    Ok(stands.then(|| match misses == 2 && !measure.depends_on_order() {
        true => Hint::Bound { measure, fails, passes: None, does },
        false => Hint::RoughBound { measure, value: rounded(fails - 1), does },
    }))
}

#[test]
fn round_values_are_tried_first() {
    let culprit: Maze = "4 3\nXXXX\nETKX\nXXXX\n".parse().unwrap();
    for (passes, fails, next) in
        [(33, 50, 40), (40, 50, 41), (7_293, 68_539, 10_000), (201, 299, 256)]
    {
        let bracket = Bracket {
            measure: Measure::Width,
            order: Order::READING,
            passes,
            fails,
            culprit: culprit.clone(),
        };
        assert_eq!(bracket.next_value(), next);
    }
}
