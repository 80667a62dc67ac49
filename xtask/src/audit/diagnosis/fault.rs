//! One distinct fault of a solution, with its counterexample.

use super::hint::Hint;
use crate::audit::grade::Grade;
use crate::audit::subject::Witness;
use crate::counterexamples::Saved;
use anyhow::{Result, ensure};
use hounded_maze::{Square, TERMINATOR, input_file};
use hounded_pitfalls::Mistake;

/// The oracle's nodes for a whole counterexample.
const ORACLE_BUDGET: u64 = 200_000;

pub struct Fault {
    pub grade: Grade,
    pub mistake: Option<Mistake>,
    pub hint: Option<Hint>,
    pub witness: Witness,
    /// The counterexample's last line, if it is not `0 0`.
    pub terminator: Option<String>,
    /// The route that the mistake takes for safe, or that shuts out the safe one.
    pub misleading_route: Option<Vec<Square>>,
    /// Whether a fresh run on the same input ended differently.
    pub flaky: bool,
    /// Whether the oracle decided every maze. It never disagrees, or this would be an error.
    pub oracle_confirmed: bool,
    pub saved: Option<Saved>,
}

impl Fault {
    /// A fault of which only `witness` is known so far. The oracle checks the expected answers.
    pub(super) fn new(witness: Witness) -> Result<Fault> {
        let budget = ORACLE_BUDGET / witness.mazes.len().max(1) as u64;
        let mut oracle_confirmed = true;
        for (maze, &expected) in witness.mazes.iter().zip(&witness.failure.expected) {
            let verdict = hounded_oracle::decide(maze, budget).verdict();
            let objects = verdict.is_some_and(|verdict| verdict != expected);
            ensure!(
                !objects,
                "hounded itself is at fault: the oracle denies {expected} on\n{maze}"
            );
            oracle_confirmed &= verdict.is_some();
        }
        Ok(Fault {
            grade: witness.failure.symptom.grade(),
            mistake: None,
            hint: None,
            witness,
            terminator: None,
            misleading_route: None,
            flaky: false,
            oracle_confirmed,
            saved: None,
        })
    }

    /// Whether seeing the chase helps to understand it. It does not for a crash or a limit passed.
    pub fn is_about_the_chase(&self) -> bool {
        let is_a_bound = matches!(self.hint, Some(Hint::Bound { .. } | Hint::RoughBound { .. }));
        self.witness.failure.symptom.is_wrong_verdict() && !is_a_bound && !self.flaky
    }

    /// The counterexample as an input file.
    pub fn input(&self) -> Vec<u8> {
        let mut input = input_file(&self.witness.mazes);
        if let Some(line) = &self.terminator {
            input.truncate(input.len() - TERMINATOR.len());
            input.extend(format!("{line}\n").bytes());
        }
        input
    }

    /// What to call the counterexample in a message.
    pub fn name(&self) -> String {
        self.saved.as_ref().map_or("the counterexample".into(), |it| it.input.display().to_string())
    }
}
