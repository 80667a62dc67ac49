//! The faults that give wrong verdicts.

use super::evidence::Observation;
use super::experiments;
use super::fault::Fault;
use super::hint::Hint;
use super::inquiry::{Inquiry, MOST_FAULTS};
use super::naming::Naming;
use super::suspect::Suspect;
use super::threshold::{self, Threshold};
use crate::audit::failure::Symptom;
use crate::search::shrink::shrink_list;
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::earliest_escape;
use hounded_pitfalls::Mistake;

impl Inquiry<'_> {
    /// Adds a fault for each mistake of a model that gives the solution's verdicts, if there is one.
    pub fn named_verdicts(&mut self) -> Result<bool> {
        let mut naming = Naming::new();
        let (suspect, witnesses) = 'naming: loop {
            let spoilt = |maze: &Maze| self.triggers.iter().any(|trigger| trigger.fires_on(maze));
            let Some(suspect) = naming.suspect(&mut self.evidence, &spoilt)? else {
                return Ok(false);
            };
            let mut witnesses = Vec::new();
            for &mistake in &suspect.mistakes {
                let Some(small) = self.small_example(&suspect, mistake, &spoilt)? else {
                    return Ok(false);
                };
                // This is one more test of the model, on a maze at the very edge of the mistake.
                self.evidence.probe(&small)?;
                let witness = self.evidence.observations.last().and_then(Observation::witness);
                match witness.filter(|it| it.failure.symptom.is_wrong_verdict()) {
                    Some(witness) => witnesses.push(witness),
                    None => continue 'naming,
                }
            }
            break (suspect, witnesses);
        };
        let is_one_of_two = witnesses.len() > 1;
        for (&mistake, witness) in suspect.mistakes.iter().zip(witnesses) {
            let misleading_route = match &witness.mazes[..] {
                [maze] => suspect.model().misleading_route(maze, earliest_escape(maze).as_deref()),
                _ => None,
            };
            let (fault, hint) =
                (self.confirmed(witness)?, Some(Hint::Like { mistake, is_one_of_two }));
            self.add(Fault { mistake: Some(mistake), hint, misleading_route, ..fault });
        }
        Ok(true)
    }

    /// A small file on which `suspect` errs through `mistake`, and not through its other one. It is
    /// shrunk on the model, which costs no run of the solution.
    fn small_example(
        &self,
        suspect: &Suspect,
        mistake: Mistake,
        spoilt: &(dyn Fn(&Maze) -> bool + Sync),
    ) -> Result<Option<Vec<Maze>>> {
        let other = suspect.mistakes.iter().find(|&&other| other != mistake);
        let other = other.map(|&other| Suspect::new(vec![other], suspect.order));
        let shows_it = |mazes: &[Maze]| {
            suspect.errs_on(mazes)
                && !other.as_ref().is_some_and(|it| it.errs_on(mazes))
                && !mazes.iter().any(spoilt)
        };
        if let Some(known) = self.known.iter().find(|mazes| shows_it(mazes)) {
            return Ok(Some(known.clone()));
        }
        let singles = self.evidence.wrong().into_iter().map(|it| std::slice::from_ref(it.maze));
        let up_to_a_wrong_verdict =
            self.evidence.observations.iter().filter_map(|seen| {
                Some(&seen.mazes[..=seen.failure.as_ref()?.wrong_mazes().next()?])
            });
        let mut lists = Vec::from_iter(up_to_a_wrong_verdict);
        lists.sort_by_key(|list| list.len());
        let start =
            singles.filter(|_| !suspect.has_memory()).chain(lists).find(|mazes| shows_it(mazes));
        start.map(|start| shrink_list(start.to_vec(), shows_it)).transpose()
    }

    /// Adds a fault for the mazes that wrongly miss the verdict `expected`, if there are any, and
    /// returns the threshold that they all pass, if there is one.
    pub fn unnamed_verdicts(&mut self, expected: Verdict) -> Result<Option<Threshold>> {
        /// So many of the smallest wrong mazes are tried alone, before the mazes before are suspected.
        const TRIED_ALONE: usize = 3;
        let symptom = Symptom::Wrong { expected };
        let wrong = self.evidence.wrong().into_iter().filter(|it| it.expected == expected);
        let singles = Vec::from_iter(wrong.take(TRIED_ALONE).map(|it| vec![it.maze.clone()]));
        // A list must end at its first wrong verdict, since that one gives the symptom.
        let showing = self.evidence.observations.iter().filter(|seen| seen.shows(symptom));
        let first_seen = showing.filter_map(Observation::witness).min_by_key(|it| it.failure.maze);
        let list = first_seen.as_ref().map(|it| it.mazes[..=it.failure.maze].to_vec());
        let mut start = None;
        for mazes in singles.into_iter().chain(list) {
            start = self.failing(symptom, mazes)?;
            if start.is_some() {
                break;
            }
        }
        let Some(start) = start.or(first_seen).filter(|_| self.faults.len() < MOST_FAULTS) else {
            return Ok(None);
        };
        let plain = experiments::at_a_glance(&self.evidence, &start);
        let is_plain = plain.is_some();
        if is_plain && self.faults.iter().any(|fault| fault.hint == plain) {
            return Ok(None);
        }
        self.trail = vec![start];
        let mut fault = self.shrunk(symptom, plain)?;
        let mut threshold = None;
        if !is_plain && !fault.flaky && fault.witness.mazes.len() == 1 {
            self.evidence.observations.push(Observation::of_witness(&fault.witness));
            threshold = threshold::of_verdicts(&mut self.evidence, expected)?;
            fault.hint = threshold.map(Threshold::hint).or(fault.hint);
        }
        // What carries over between mazes can turn verdicts both ways, and so can chance.
        let is_erratic = |fault: &Fault| fault.flaky || fault.witness.mazes.len() > 1;
        let mut earlier =
            self.faults.iter().filter(|it| it.witness.failure.symptom.is_wrong_verdict());
        if is_erratic(&fault) && earlier.any(is_erratic) {
            self.trail.clear();
        } else {
            self.add(fault);
        }
        Ok(threshold)
    }
}
