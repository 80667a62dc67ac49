//! The faults that leave a file without its verdicts: crashes, time-outs and stray output.

use super::evidence::Observation;
use super::fault::Fault;
use super::hint::Hint;
use super::inquiry::{Inquiry, Trigger};
use super::reduce::Sieve;
use super::{bound, experiments, naming};
use crate::audit::failure::Symptom;
use crate::audit::test_file::fair_files;
use crate::search::shrink::shrink_maze;
use anyhow::Result;
use hounded_maze::Maze;
use rayon::prelude::*;

impl Inquiry<'_> {
    /// Adds a fault for the smallest file that shows `symptom`, and marks the files that it explains.
    pub fn breakdown(&mut self, symptom: Symptom) -> Result<()> {
        let showing = self.evidence.observations.iter().filter(|seen| seen.shows(symptom));
        let squares =
            |seen: &&Observation| seen.mazes.iter().map(|maze| maze.size().area()).sum::<usize>();
        let witness =
            showing.min_by_key(squares).and_then(Observation::witness).expect("it was seen");
        let plain = experiments::at_a_glance(&self.evidence, &witness);
        let sieve = Sieve::new(self.evidence.subject, symptom, self.shrink_time);
        self.trail = vec![witness];
        self.trail.extend(sieve.locate(&self.trail[0].mazes)?);

        // A time-out is too slow to narrow down, so it is shrunk first and looked at afterwards.
        let is_plain = plain.is_some();
        let is_worth_a_theory = !is_plain && !symptom.is_time_out();
        let culprit = self.trail.get(1).filter(|_| is_worth_a_theory).map(|it| it.mazes[0].clone());
        let explained =
            culprit.map_or(Ok(None), |culprit| self.explain_breakdown(symptom, &culprit))?;
        let trigger = match explained {
            Some((trigger, fault)) => {
                self.add(fault);
                Some(trigger)
            }
            None => {
                let mut fault = self.shrunk(symptom, plain)?;
                if symptom.is_time_out() && !is_plain {
                    self.explain_time_out(&mut fault)?;
                }
                self.add(fault);
                None
            }
        };
        // Without a trigger there is no telling this fault's failures from another's.
        self.evidence.observations.par_iter_mut().filter(|seen| seen.shows(symptom)).for_each(
            |seen| {
                seen.is_explained = trigger
                    .as_ref()
                    .is_none_or(|it| seen.mazes.iter().any(|maze| it.fires_on(maze)));
            },
        );
        self.triggers.extend(trigger);
        Ok(())
    }

    fn explain_breakdown(
        &mut self,
        symptom: Symptom,
        culprit: &Maze,
    ) -> Result<Option<(Trigger, Fault)>> {
        let spoilt = |maze: &Maze| self.triggers.iter().any(|trigger| trigger.fires_on(maze));
        if let Some(suspect) = naming::of_breakdown(&mut self.evidence, symptom, culprit, &spoilt)?
        {
            let small = shrink_maze(culprit, |maze| suspect.breaks_on(maze) && !spoilt(maze))?;
            if let Some(witness) = self.evidence.try_for(symptom, &[small])? {
                let mistake = suspect.mistakes[0];
                let hint = Some(Hint::Like { mistake, is_one_of_two: false });
                let fault = Fault { mistake: Some(mistake), hint, ..self.confirmed(witness)? };
                return Ok(Some((Trigger::Model(suspect), fault)));
            }
        }
        let Some((bracket, witness)) = bound::of_breakdown(&mut self.evidence, symptom, culprit)?
        else {
            return Ok(None);
        };
        let (mistake, hint) = (bracket.mistake(symptom), Some(bracket.hint(symptom)));
        Ok(Some((
            Trigger::Bound(Box::new(bracket)),
            Fault { mistake, hint, ..self.confirmed(witness)? },
        )))
    }

    fn explain_time_out(&mut self, fault: &mut Fault) -> Result<()> {
        let ([maze], Some(smallest)) = (&fault.witness.mazes[..], self.trail.last()) else {
            return Ok(());
        };
        let symptom = fault.witness.failure.symptom;
        fault.mistake = experiments::tries_every_route(&self.evidence, &smallest.mazes[0]);
        let hint = match fault.mistake {
            Some(mistake) => Some(Hint::Like { mistake, is_one_of_two: false }),
            None => bound::of_breakdown(&mut self.evidence, symptom, maze)?
                .map(|(it, _)| it.hint(symptom)),
        };
        fault.hint = hint.or(fault.hint.take());
        Ok(())
    }

    /// Runs the mazes that only shared a file with the cause of a breakdown, smallest first.
    pub fn rerun_what_breakdowns_hid(&mut self) -> Result<()> {
        if self.triggers.is_empty() {
            return Ok(());
        }
        let broken = self.evidence.observations.par_iter().filter(|seen| seen.is_explained);
        let mazes = broken.flat_map_iter(|seen| seen.mazes.iter());
        let mut hidden: Vec<Maze> = mazes
            .filter(|maze| !self.triggers.iter().any(|it| it.fires_on(maze)))
            .cloned()
            .collect();
        hidden.sort_by_key(|maze| maze.size().area());
        let files = if self.evidence.subject.is_slow() { 6 } else { usize::MAX };
        let length = fair_files(&hidden).take(files).map(<[Maze]>::len).sum();
        self.evidence.probe(&hidden[..length]).map(drop)
    }
}
