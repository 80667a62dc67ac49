//! Naming a mistake: finding a model of the catalogue that answers just as the solution does.
//!
//! A wrong name is worse than none. So a model must agree with every answer in the evidence, then
//! with fresh probes from the edge of what it gets wrong, and no model of another name may do so too.

use super::evidence::{Answered, Evidence, Observation};
use crate::audit::failure::Symptom;
use crate::audit::grade::Grade;
use crate::audit::test_file::fair_share;
use crate::search::wander::wander;
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Mistake, Model, Order, Reply};
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The fewest different mazes that the model and the solution must both get wrong.
const FEWEST_WRONG: usize = 12;
/// How many variants a round of probes draws, and how many rounds there may be.
const PROBES: usize = 600;
const ROUNDS: usize = 3;
/// A crash shows nothing about the other mazes of its file, so this many are run one by one.
const SINGLE_PROBES: usize = 3;

/// A model that may be the solution's.
#[derive(Clone)]
pub struct Suspect {
    pub mistakes: Vec<Mistake>,
    pub order: Order,
    /// How many observations it is known to agree with.
    agreed: usize,
}

impl Suspect {
    fn new(mistakes: Vec<Mistake>, order: Order) -> Self {
        Suspect { mistakes, order, agreed: 0 }
    }

    pub fn model(&self) -> Model {
        Model::new(&self.mistakes, self.order)
    }

    fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.mistakes.iter().map(|mistake| mistake.name()));
        names.sort_unstable();
        names
    }

    pub fn has_memory(&self) -> bool {
        self.mistakes.iter().any(|mistake| mistake.has_memory())
    }

    fn says(&self, answered: &Answered) -> bool {
        self.model().reply(answered.maze) == Reply::Says(answered.said)
    }

    /// Whether it gives no verdict for `maze`.
    pub fn breaks_on(&self, maze: &Maze) -> bool {
        !matches!(self.model().reply(maze), Reply::Says(_))
    }

    /// Whether it agrees with the observations that it has not seen yet, those that failed first.
    fn agrees(&mut self, evidence: &Evidence, symptom: Option<Symptom>) -> bool {
        let mut unseen = Vec::from_iter(&evidence.observations[self.agreed..]);
        unseen.sort_by_key(|seen| {
            (seen.failure.is_none(), seen.mazes.first().map(|it| it.size().area()))
        });
        self.agreed = evidence.observations.len();
        // The first is checked alone, since it refutes nearly every suspect at once.
        let (first, rest) = unseen.split_at(unseen.len().min(1));
        first.iter().all(|seen| self.agrees_with(seen, symptom))
            && rest.par_iter().all(|seen| self.agrees_with(seen, symptom))
    }

    /// With a `symptom`, only that is compared; without, the verdicts are.
    fn agrees_with(&self, seen: &Observation, symptom: Option<Symptom>) -> bool {
        let mut model = self.model();
        let mut replies = seen.mazes.iter().map(|maze| model.reply(maze));
        match (symptom, seen.said(), &seen.failure) {
            (None, Some(said), _) => replies.eq(said.iter().map(|&verdict| Reply::Says(verdict))),
            (Some(_), Some(_), _) => replies.all(|reply| matches!(reply, Reply::Says(_))),
            (Some(symptom), None, Some(failure)) if seen.shows(symptom) => {
                // Buffered verdicts are lost in a crash, so it may have got further than it printed.
                let broke = replies.position(|reply| !matches!(reply, Reply::Says(_)));
                broke.is_some_and(|maze| maze >= failure.said.len())
            }
            _ => true,
        }
    }
}

/// Every form of every mistake, in every order of directions that matters to it. A search that
/// takes for ever is no model to try on thousands of mazes; `experiments` looks for that one.
fn singles() -> Vec<Suspect> {
    let quick =
        Mistake::CATALOGUE.iter().filter(|mistake| !matches!(mistake, Mistake::EveryRoute(_)));
    let in_orders = |form: Mistake| {
        let orders = Order::all().take(if form.depends_on_order() { usize::MAX } else { 1 });
        orders.map(move |order| Suspect::new(vec![form], order))
    };
    quick.flat_map(|mistake| mistake.forms()).flat_map(in_orders).collect()
}

/// Pairs of mistakes of which one explains the first of the `wrong` verdicts, and the other the
/// first that is then left unexplained.
fn pairs(wrong: &[Answered]) -> Vec<Suspect> {
    /// Each different verdict that is left costs a pass over the catalogue.
    const MOST_PASSES: usize = 4;
    const SAMPLE: usize = 200;
    let all = singles();
    let explaining = |wrong: &Answered| -> Vec<&Suspect> {
        all.par_iter().filter(|suspect| !suspect.has_memory() && suspect.says(wrong)).collect()
    };
    let mut by_what_is_left: BTreeMap<usize, Vec<&Suspect>> = BTreeMap::new();
    for first in explaining(&wrong[0]) {
        if let Some(left) = wrong.iter().take(SAMPLE).position(|wrong| !first.says(wrong)) {
            by_what_is_left.entry(left).or_default().push(first);
        }
    }
    let mut pairs = Vec::new();
    for (&left, firsts) in by_what_is_left.iter().rev().take(MOST_PASSES) {
        for second in explaining(&wrong[left]) {
            pairs.extend(firsts.iter().filter(|first| first.names() != second.names()).map(
                |first| {
                    let order = if first.mistakes[0].depends_on_order() {
                        first.order
                    } else {
                        second.order
                    };
                    Suspect::new(vec![first.mistakes[0], second.mistakes[0]], order)
                },
            ));
        }
    }
    pairs
}

/// Drops refuted suspects from `suspects`, and returns the first of each name that still agrees.
fn survivors(
    suspects: &mut Vec<Suspect>,
    evidence: &Evidence,
    symptom: Option<Symptom>,
) -> Vec<Suspect> {
    let mut leaders: Vec<Suspect> = Vec::new();
    suspects.retain_mut(|suspect| {
        if leaders.iter().any(|leader| leader.names() == suspect.names()) {
            return true;
        }
        let agrees = suspect.agrees(evidence, symptom);
        leaders.extend(agrees.then(|| suspect.clone()));
        agrees
    });
    leaders
}

/// The mistake, or the two, behind all the wrong verdicts. Probes keep off the mazes that are
/// `spoilt` by another fault.
pub fn of_verdicts(
    evidence: &mut Evidence,
    spoilt: &dyn Fn(&Maze) -> bool,
) -> Result<Option<Suspect>> {
    /// Most suspects are refuted by a few of the smallest mazes, which is far cheaper than by a file.
    const QUICK_TESTS: usize = 30;
    let (mut suspects, mut has_pairs, mut probed) = (singles(), false, None);
    for round in 0..=ROUNDS {
        let wrong = evidence.wrong();
        let mut leaders = Vec::new();
        while leaders.is_empty() {
            let plausible = |it: &Suspect| {
                it.has_memory() || wrong.iter().take(QUICK_TESTS).all(|wrong| it.says(wrong))
            };
            suspects = suspects.into_par_iter().filter(plausible).collect();
            leaders = survivors(&mut suspects, evidence, None);
            if leaders.is_empty() {
                if std::mem::replace(&mut has_pairs, true) {
                    return Ok(None);
                }
                suspects = pairs(&wrong);
            }
        }
        if leaders.len() == 1 && probed == Some(leaders[0].names()) && wrong.len() >= FEWEST_WRONG {
            return Ok(leaders.pop());
        }
        if round < ROUNDS {
            let step = wrong.len().div_ceil(400);
            let seeds =
                Vec::from_iter(wrong.iter().step_by(step).take(20).map(|it| it.maze.clone()));
            let errs = |maze: &Maze| {
                let right = Verdict::of(hounded_solver::earliest_escape(maze).is_some());
                leaders[0].model().reply(maze) != Reply::Says(right)
            };
            let probes = probes(&seeds, round, errs, spoilt);
            probed = Some(leaders[0].names());
            evidence.probe(&Vec::from_iter(probes.into_iter().map(|(maze, _)| maze)))?;
        }
    }
    Ok(None)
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
    let mut suspects =
        singles().into_par_iter().filter(|it| it.model().reply(culprit) == reply).collect();
    let mut leaders = survivors(&mut suspects, evidence, Some(symptom));
    for round in 0..ROUNDS {
        let Some(leader) = leaders.first().cloned() else { break };
        let probes =
            probes(std::slice::from_ref(culprit), round, |maze| leader.breaks_on(maze), spoilt);
        let (breaking, harmless): (Vec<_>, Vec<_>) =
            probes.into_iter().partition(|&(_, breaks)| breaks);
        evidence.probe(&Vec::from_iter(harmless.into_iter().map(|(maze, _)| maze)))?;
        for (maze, _) in breaking.iter().rev().step_by(breaking.len() / SINGLE_PROBES + 1) {
            evidence.probe(std::slice::from_ref(maze))?;
        }
        leaders = survivors(&mut suspects, evidence, Some(symptom));
        if matches!(&leaders[..], [only] if (&only.mistakes, only.order) == (&leader.mistakes, leader.order))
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
    let most = PROBES.min(fair_share(seeds.iter().cycle()));
    let mut probes = Vec::new();
    wander(seeds, round as u64, most, |maze| {
        let errs = errs(maze);
        probes.extend((!spoilt(maze)).then(|| (maze.clone(), errs)));
        errs
    });
    probes.truncate(fair_share(probes.iter().map(|(maze, _)| maze)));
    probes
}
