//! Sorts a solution's failures into distinct faults, and has each explained and made small.

use super::evidence::{Evidence, Observation};
use super::fault::Fault;
use super::inquiry::{Inquiry, MOST_FAULTS};
use crate::audit::subject::Subject;
use anyhow::Result;
use hounded_judge::Interrupted;
use hounded_maze::{Maze, Verdict};
use std::time::Duration;

/// The faults behind `observations`, of which at least one has failed. The fault that gave the
/// first failure comes first. `known` counterexamples are used if they show one, to spare shrinking.
pub fn diagnose(
    subject: &Subject,
    observations: Vec<Observation>,
    known: &[Vec<Maze>],
    shrink_time: Option<Duration>,
) -> Result<Vec<Fault>> {
    let first = observations.iter().find_map(Observation::witness).expect("something failed");
    let symptom = first.failure.symptom;
    let evidence = Evidence { subject, observations };
    let (faults, triggers) = (Vec::new(), Vec::new());
    let mut inquiry =
        Inquiry { evidence, known, shrink_time, faults, triggers, trail: vec![first.clone()] };
    match inquiry.pursue() {
        // Ctrl-C must not lose the failure, however far it had been shrunk.
        Err(error) if error.is::<Interrupted>() => {
            let latest = inquiry.trail.pop().filter(|it| !it.failure.symptom.is_time_out());
            inquiry.faults.extend(latest.map(Fault::new).transpose()?);
        }
        result => result?,
    }
    let mut faults = inquiry.faults;
    if faults.iter().all(|fault| fault.grade != symptom.grade()) {
        faults.push(Fault::new(first)?);
    }
    faults.sort_by_key(|fault| {
        (fault.grade != symptom.grade(), !fault.witness.failure.symptom.is_like(symptom))
    });
    Ok(faults)
}

impl Inquiry<'_> {
    /// Breakdowns come first, because they hide the verdicts of the other mazes in their files.
    fn pursue(&mut self) -> Result<()> {
        while self.faults.len() < MOST_FAULTS {
            let open = self.evidence.observations.iter().filter(|seen| !seen.is_explained);
            let mut symptoms = open.filter_map(|seen| Some(seen.failure.as_ref()?.symptom));
            let Some(symptom) = symptoms.find(|symptom| !symptom.is_wrong_verdict()) else { break };
            self.breakdown(symptom)?;
        }
        self.rerun_what_breakdowns_hid()?;
        if self.evidence.answered().any(|it| it.is_wrong()) && !self.named_verdicts()? {
            // One cause can turn verdicts both ways.
            let threshold = self.unnamed_verdicts(Verdict::Keep)?;
            let mut others =
                self.evidence.wrong().into_iter().filter(|it| it.expected == Verdict::Drop);
            if !threshold.is_some_and(|threshold| others.all(|it| threshold.is_passed_by(it.maze)))
            {
                self.unnamed_verdicts(Verdict::Drop)?;
            }
        }
        Ok(())
    }
}
