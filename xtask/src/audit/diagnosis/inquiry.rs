//! Sorts a solution's failures into distinct faults, and has each explained and made small.

use super::bound::{self, Bracket};
use super::evidence::{Evidence, Observation};
use super::experiments;
use super::fault::Fault;
use super::hint::Hint;
use super::naming::{self, Naming};
use super::reduce::Sieve;
use super::suspect::Suspect;
use super::threshold::{self, Threshold};
use crate::audit::failure::Symptom;
use crate::audit::subject::{Subject, Witness};
use crate::audit::test_file::fair_files;
use crate::search::shrink::{shrink_list, shrink_maze};
use anyhow::Result;
use hounded_judge::Interrupted;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::earliest_escape;
use hounded_pitfalls::Mistake;
use rayon::prelude::*;
use std::time::Duration;

pub const MOST_FAULTS: usize = 3;
/// The fresh runs in which a counterexample must fail not to be called flaky.
const REPEATS: usize = 4;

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

/// What sets off a *breakdown*: any failure other than a wrong verdict.
enum Trigger {
    Model(Suspect),
    Bound(Box<Bracket>),
}

impl Trigger {
    fn fires_on(&self, maze: &Maze) -> bool {
        match self {
            Trigger::Model(suspect) => suspect.breaks_on(maze),
            Trigger::Bound(bracket) => bracket.is_passed_by(maze),
        }
    }
}

struct Inquiry<'a> {
    evidence: Evidence<'a>,
    known: &'a [Vec<Maze>],
    shrink_time: Option<Duration>,
    faults: Vec<Fault>,
    triggers: Vec<Trigger>,
    /// Ever smaller witnesses of the fault in hand.
    trail: Vec<Witness>,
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

    fn breakdown(&mut self, symptom: Symptom) -> Result<()> {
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
        fault.mistake = experiments::tries_every_route(&smallest.mazes[0]);
        let hint = match fault.mistake {
            Some(mistake) => Some(Hint::Like { mistake, is_one_of_two: false }),
            None => bound::of_breakdown(&mut self.evidence, symptom, maze)?
                .map(|(it, _)| it.hint(symptom)),
        };
        fault.hint = hint.or(fault.hint.take());
        Ok(())
    }

    /// Runs the mazes that only shared a file with the cause of a breakdown, smallest first.
    fn rerun_what_breakdowns_hid(&mut self) -> Result<()> {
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

    /// Adds a fault for each mistake of a model that gives the solution's verdicts, if there is one.
    fn named_verdicts(&mut self) -> Result<bool> {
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
    fn unnamed_verdicts(&mut self, expected: Verdict) -> Result<Option<Threshold>> {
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

    /// The fault of the trail, with as small a counterexample as the solution itself will confirm.
    fn shrunk(&mut self, symptom: Symptom, plain: Option<Hint>) -> Result<Fault> {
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

    fn failing(&self, symptom: Symptom, mazes: Vec<Maze>) -> Result<Option<Witness>> {
        let failure =
            self.evidence.subject.run(&mazes)?.failure.filter(|it| it.symptom.is_like(symptom));
        Ok(failure.map(|failure| Witness { mazes, failure }))
    }

    /// The fault of `witness`, which fresh runs show to be steady or flaky. A time-out has been
    /// seen twice already, and is too slow to see again.
    fn confirmed(&self, witness: Witness) -> Result<Fault> {
        let symptom = witness.failure.symptom;
        let repeats = (0..if symptom.is_time_out() { 0 } else { REPEATS }).into_par_iter();
        let repeats: Vec<_> =
            repeats.map(|_| self.failing(symptom, witness.mazes.clone())).collect::<Result<_>>()?;
        Ok(Fault { flaky: repeats.iter().any(Option::is_none), ..Fault::new(witness)? })
    }

    fn add(&mut self, fault: Fault) {
        self.faults.push(fault);
        self.trail.clear();
    }
}
