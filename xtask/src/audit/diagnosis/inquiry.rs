//! A diagnosis in progress, and the steps that every kind of fault goes through.

use super::bound::Bracket;
use super::evidence::Evidence;
use super::experiments;
use super::fault::Fault;
use super::hint::Hint;
use super::reduce::Sieve;
use super::suspect::Suspect;
use crate::audit::failure::Symptom;
use crate::audit::subject::Witness;
use anyhow::Result;
use hounded_maze::Maze;
use rayon::prelude::*;
use std::time::Duration;

pub const MOST_FAULTS: usize = 3;
/// The fresh runs in which a counterexample must fail not to be called flaky.
const REPEATS: usize = 4;

/// What sets off a *breakdown*: any failure other than a wrong verdict.
pub enum Trigger {
    Model(Suspect),
    Bound(Box<Bracket>),
}

impl Trigger {
    pub fn fires_on(&self, maze: &Maze) -> bool {
        match self {
            Trigger::Model(suspect) => suspect.breaks_on(maze),
            Trigger::Bound(bracket) => bracket.is_passed_by(maze),
        }
    }
}

pub struct Inquiry<'a> {
    pub evidence: Evidence<'a>,
    pub known: &'a [Vec<Maze>],
    pub shrink_time: Option<Duration>,
    pub faults: Vec<Fault>,
    pub triggers: Vec<Trigger>,
    /// Ever smaller witnesses of the fault in hand.
    pub trail: Vec<Witness>,
}

impl Inquiry<'_> {
    /// The fault of the trail, with as small a counterexample as the solution itself will confirm.
    pub fn shrunk(&mut self, symptom: Symptom, plain: Option<Hint>) -> Result<Fault> {
        let mut known = None;
        for mazes in self.known {
            known = self.failing(symptom, mazes.clone())?;
            if known.is_some() {
                break;
            }
        }
        let witness = match known {
            Some(known) => {
                self.trail.push(known.clone());
                known
            }
            None => {
                Sieve::new(self.evidence.subject, symptom, self.shrink_time)
                    .shrink(&mut self.trail)?;
                self.smallest_on_the_trail(symptom)?
            }
        };
        let mut fault = self.confirmed(witness)?;
        fault.hint = match plain {
            None if !fault.flaky => experiments::on_variants(&self.evidence, &fault.witness)?,
            plain => plain,
        };
        Ok(fault)
    }

    /// A time-out was shrunk under the brief limit, and the smallest may be quick enough for the
    /// real one. The start of the trail is known not to be.
    fn smallest_on_the_trail(&self, symptom: Symptom) -> Result<Witness> {
        let mut at = self.trail.len() - 1;
        while symptom.is_time_out() && at > 0 {
            if let Some(witness) = self.failing(symptom, self.trail[at].mazes.clone())? {
                return Ok(witness);
            }
            at /= 2;
        }
        Ok(self.trail[at].clone())
    }

    pub fn failing(&self, symptom: Symptom, mazes: Vec<Maze>) -> Result<Option<Witness>> {
        let failure =
            self.evidence.subject.run(&mazes)?.failure.filter(|it| it.symptom.is_like(symptom));
        Ok(failure.map(|failure| Witness { mazes, failure }))
    }

    /// The fault of `witness`, which fresh runs show to be steady or flaky. A time-out has been
    /// seen twice already, and is too slow to see again.
    pub fn confirmed(&self, witness: Witness) -> Result<Fault> {
        let symptom = witness.failure.symptom;
        let repeats = (0..if symptom.is_time_out() { 0 } else { REPEATS }).into_par_iter();
        let repeats: Vec<_> =
            repeats.map(|_| self.failing(symptom, witness.mazes.clone())).collect::<Result<_>>()?;
        Ok(Fault { flaky: repeats.iter().any(Option::is_none), ..Fault::new(witness)? })
    }

    pub fn add(&mut self, fault: Fault) {
        self.faults.push(fault);
        self.trail.clear();
    }
}
