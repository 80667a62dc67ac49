//! Naming a mistake: finding a model of the catalogue that answers just as the solution does.
//!
//! A wrong name is worse than none. So a model must agree with every answer in the evidence, then
//! with fresh probes from the edge of what it gets wrong, and no model of another name may do so too.

use super::evidence::{Answered, Evidence};
use super::suspect::{Suspect, leaders, weed};
use crate::audit::failure::Symptom;
use crate::audit::grade::Grade;
use crate::audit::test_file::fair_share;
use crate::search::shrink::work;
use crate::search::wander::wander;
use anyhow::Result;
use hounded_maze::Maze;
use hounded_pitfalls::{Measure, Reply};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::slice::from_ref;

/// The fewest different mazes that the model and the solution must both get wrong.
const FEWEST_WRONG: usize = 12;
/// The work and the most mazes in a round of probes, and how many rounds there may be.
const PROBING_WORK: usize = 450_000;
const MOST_PROBES: usize = 600;
const ROUNDS: usize = 4;
/// A crash shows nothing about the other mazes of its file, so this many are run one by one.
const SINGLE_PROBES: usize = 3;

/// The search for the mistake, or the two, behind all the wrong verdicts.
pub struct Naming {
    suspects: Vec<Suspect>,
    has_pairs: bool,
    rounds: usize,
}

impl Naming {
    pub fn new() -> Self {
        Naming { suspects: Suspect::all(), has_pairs: false, rounds: 0 }
    }

    /// The suspect that stands after a round of probes. It can be asked again once there is more
    /// evidence. Probes keep off the mazes that are `spoilt` by another fault.
    pub fn suspect(
        &mut self,
        evidence: &mut Evidence,
        spoilt: &dyn Fn(&Maze) -> bool,
    ) -> Result<Option<Suspect>> {
        let mut probed = None;
        loop {
            let wrong = evidence.wrong();
            let mut leaders = self.leaders(evidence, &wrong);
            let Some(leader) = leaders.pop() else { return Ok(None) };
            if leaders.is_empty()
                && probed.as_ref() == Some(&leader.names)
                && wrong.len() >= FEWEST_WRONG
            {
                return Ok(Some(leader));
            }
            self.rounds += 1;
            if self.rounds > ROUNDS {
                return Ok(None);
            }
            let seeds = wrong.iter().step_by(wrong.len().div_ceil(400)).take(20);
            let seeds = Vec::from_iter(seeds.map(|it| it.maze.clone()));
            let probes = probes(&seeds, self.rounds, |maze| leader.errs_on(from_ref(maze)), spoilt);
            evidence.probe(&Vec::from_iter(probes.into_iter().map(|(maze, _)| maze)))?;
            probed = Some(leader.names);
        }
    }

    /// Single mistakes if any fits, and otherwise pairs.
    fn leaders(&mut self, evidence: &Evidence, wrong: &[Answered]) -> Vec<Suspect> {
        // One wrong verdict refutes nearly every suspect, so it should be a cheap one to try.
        let cost = |it: &&Answered| it.maze.size().area() + Measure::Labels.of(it.maze);
        let Some(cheapest) = wrong.iter().take(100).min_by_key(cost) else { return Vec::new() };
        loop {
            weed(&mut self.suspects, cheapest, None);
            let leaders = leaders(&mut self.suspects, evidence, None);
            if !leaders.is_empty() || std::mem::replace(&mut self.has_pairs, true) {
                return leaders;
            }
            self.suspects = pairs(wrong);
        }
    }
}

/// Pairs of mistakes of which one explains the first of the `wrong` verdicts, and the other the
/// first that is then left unexplained. Only small mazes are used, or this would take too long.
fn pairs(wrong: &[Answered]) -> Vec<Suspect> {
    /// Each different verdict that is left costs a pass over the catalogue.
    const MOST_PASSES: usize = 4;
    const SAMPLE: usize = 200;
    const LARGEST: usize = 400;
    let wrong = &wrong[..wrong.partition_point(|it| it.maze.size().area() <= LARGEST).min(SAMPLE)];
    let all = Suspect::all();
    let explaining = |wrong: &Answered| -> Vec<&Suspect> {
        all.par_iter().filter(|suspect| !suspect.has_memory() && suspect.says(wrong)).collect()
    };
    let mut by_what_is_left: BTreeMap<usize, Vec<&Suspect>> = BTreeMap::new();
    for first in wrong.first().map(explaining).unwrap_or_default() {
        if let Some(left) = wrong.iter().position(|wrong| !first.says(wrong)) {
            by_what_is_left.entry(left).or_default().push(first);
        }
    }
    let mut pairs = Vec::new();
    for (&left, firsts) in by_what_is_left.iter().rev().take(MOST_PASSES) {
        for second in explaining(&wrong[left]) {
            pairs.extend(firsts.iter().filter(|first| first.names != second.names).map(|first| {
                let order =
                    if first.mistakes[0].depends_on_order() { first.order } else { second.order };
                Suspect::new(vec![first.mistakes[0], second.mistakes[0]], order)
            }));
        }
    }
    pairs
}

/// The mistake behind `symptom`, a crash or an early stop, which `culprit` causes on its own.
pub fn of_breakdown(
    evidence: &mut Evidence,
    symptom: Symptom,
    culprit: &Maze,
    spoilt: &dyn Fn(&Maze) -> bool,
) -> Result<Option<Suspect>> {
    let reply = match symptom {
        Symptom::TooFew => Reply::Stops,
        _ if symptom.grade() == Grade::Re => Reply::Crashes,
        _ => return Ok(None),
    };
    let breaks_so =
        |it: &Suspect| it.mistakes[0].breaks_down() && it.model().reply(culprit) == reply;
    let mut suspects = Suspect::all().into_par_iter().filter(breaks_so).collect();
    let mut standing = leaders(&mut suspects, evidence, Some(symptom));
    for round in 0..ROUNDS {
        let Some(leader) = standing.first().cloned() else { break };
        let probes = probes(from_ref(culprit), round, |maze| leader.breaks_on(maze), spoilt);
        let (breaking, harmless): (Vec<_>, Vec<_>) =
            probes.into_iter().partition(|&(_, breaks)| breaks);
        evidence.probe(&Vec::from_iter(harmless.into_iter().map(|(maze, _)| maze)))?;
        for (maze, _) in breaking.iter().rev().step_by(breaking.len() / SINGLE_PROBES + 1) {
            evidence.probe(from_ref(maze))?;
        }
        standing = leaders(&mut suspects, evidence, Some(symptom));
        if matches!(&standing[..], [only] if (&only.mistakes, only.order) == (&leader.mistakes, leader.order))
        {
            return Ok(Some(leader));
        }
    }
    Ok(None)
}

/// A file's worth of variants of `seeds`, each with whether the model `errs` on it. The walk goes
/// on only from those on which it does, so they lie on both sides of the edge of the mistake.
fn probes(
    seeds: &[Maze],
    round: usize,
    errs: impl Fn(&Maze) -> bool,
    spoilt: &dyn Fn(&Maze) -> bool,
) -> Vec<(Maze, bool)> {
    let mut probes = Vec::new();
    wander(
        seeds,
        round as u64,
        MOST_PROBES.min(PROBING_WORK * seeds.len() / work(seeds)),
        |maze| {
            let errs = errs(maze);
            probes.extend((!spoilt(maze)).then(|| (maze.clone(), errs)));
            errs
        },
    );
    probes.truncate(fair_share(probes.iter().map(|(maze, _)| maze)));
    probes
}
