//! A crash or a time-out beyond a bound: the measure that the solution runs out of, and the value.

use super::evidence::{Evidence, MANY_ANSWERS};
use super::hint::{Hint, rounded};
use crate::audit::failure::Symptom;
use crate::audit::grade::Grade;
use crate::audit::subject::Witness;
use crate::search::shrink::shrink_maze;
use crate::search::wander::wander;
use anyhow::Result;
use hounded_maze::Maze;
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

    /// The most that it copes with, to two digits if that is not known exactly.
    fn estimate(&self) -> usize {
        if self.is_exact() { self.passes } else { rounded(self.passes.midpoint(self.fails)) }
    }

    pub fn hint(&self, symptom: Symptom) -> Hint {
        let (measure, does) = (self.measure, verb(symptom));
        if self.measure.depends_on_order() && !self.is_exact() {
            return Hint::RoughBound { measure, value: self.estimate(), does };
        }
        Hint::Bound { measure, fails: self.fails, passes: Some(self.passes), does }
    }

    /// The catalogue's name for a crash at this bound, if it has one.
    pub fn mistake(&self, symptom: Symptom) -> Option<Mistake> {
        use Measure::*;
        match self.measure {
            _ if symptom.grade() != Grade::Re => None,
            Width | Height | LongerSide | LinesInUse | Squares if self.is_exact() => {
                Some(Mistake::ArraysTooSmall(self.measure, self.passes))
            }
            Labels if self.fails.abs_diff(self.passes) <= self.fails / 20 => {
                Some(Mistake::QueueTooShort(Cap::Fixed(self.estimate())))
            }
            _ => None,
        }
    }
}

fn verb(symptom: Symptom) -> &'static str {
    match symptom.grade() {
        Grade::Re => "crashes",
        Grade::Tle => "runs out of time",
        Grade::Mle => "runs out of memory",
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

/// A bound beyond which every maze fails like `symptom`, as `culprit` does, with a small such maze.
pub fn of_breakdown(
    evidence: &mut Evidence,
    symptom: Symptom,
    culprit: &Maze,
) -> Result<Option<(Bracket, Witness)>> {
    let coped = Vec::from_iter(evidence.answered().map(|it| it.maze));
    if coped.len() < MANY_ANSWERS {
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
    let orders = Order::that_matter(measure.depends_on_order());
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
    for some in coped.chunks(64) {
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
        if bracket.passes + 1 >= bracket.fails {
            break;
        }
        let Some(maze) = nearest(bracket, round) else { continue };
        if !run(&maze, &mut brackets)? {
            return Ok(None);
        }
    }
    if widest(&brackets).fails != before && !run(&stripped(widest(&brackets))?, &mut brackets)? {
        return Ok(None);
    }
    let stands = copes_just_below(evidence, symptom, &brackets)?;
    Ok(smallest.filter(|_| stands).map(|witness| (widest(&brackets).clone(), witness)))
}

/// Whether the solution copes with variants of the culprit that lie below the bound. If the measure
/// only goes with the true cause, some of them still have that.
fn copes_just_below(
    evidence: &mut Evidence,
    symptom: Symptom,
    brackets: &[Bracket],
) -> Result<bool> {
    let (bracket, mut below) = (widest(brackets), Vec::new());
    let safe =
        if bracket.measure.depends_on_order() { bracket.passes * 2 / 3 } else { bracket.passes };
    wander(std::slice::from_ref(&bracket.culprit), 0, EDITS / 3, |maze| {
        let value = bracket.value(maze);
        below.extend((value <= safe).then(|| (value, maze.clone())));
        value > safe
    });
    below.sort_by_key(|&(value, _)| Reverse(value));
    let is_safe_in_any_order = |maze: &Maze| brackets.iter().all(|it| it.value(maze) <= safe);
    let below = Vec::from_iter(
        below.into_iter().map(|(_, maze)| maze).filter(is_safe_in_any_order).take(RIVALS),
    );
    // A time-out of several mazes is not kept as evidence, but it does put the bound in doubt.
    let seen = evidence.observations.len();
    evidence.probe(&below)?;
    let mut failures =
        evidence.observations[seen..].iter().filter_map(|seen| seen.failure.as_ref());
    Ok(!failures.any(|failure| failure.symptom.is_like(symptom)))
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

#[test]
fn round_values_are_tried_first() {
    let culprit: Maze = "4 3\nXXXX\nETKX\nXXXX\n".parse().unwrap();
    for (passes, fails, next) in
        [(33, 50, 40), (40, 50, 41), (7_293, 18_539, 10_000), (201, 299, 256)]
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
