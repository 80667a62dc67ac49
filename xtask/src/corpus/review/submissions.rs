//! The setter's own submissions against the data. Those that pass it get an audit, which says
//! whether they deserve to.

use super::additions::Additions;
use super::data::Data;
use crate::audit::{Audit, Entrant, Grade, Plan, Roster, Skipped, TestFile};
use crate::campaign::{Campaign, Shard};
use crate::corpus::case::SolvedInput;
use crate::interrupt;
use crate::progress::Progress;
use crate::tidy::USUAL_TERMINATOR;
use anyhow::{Result, ensure};
use hounded_generator::Selection;
use hounded_judge::Toolchain;
use std::time::Duration;

/// The generated mazes for a submission that passes the built-in corpus, and the most time for them.
const FUZZED_MAZES: u64 = 10_000;
const FUZZING_TIME: Duration = Duration::from_secs(10);
/// The most mazes in a counterexample that joins another's file.
const SHORT: usize = 10;

pub struct Submissions<'a> {
    judged: Vec<Judged<'a>>,
    pub skipped: Vec<Skipped>,
}

pub enum Standing {
    DoesNotCompile,
    /// The data rejects it, first with the file `input`. It is `misfiled` if its folder demands
    /// another grade.
    Rejected {
        grade: Grade,
        input: String,
        misfiled: bool,
    },
    /// It passes the data, but the audit gives it `grade`. That is AC if only its folder says that
    /// it is wrong. Each of `evidence` is a file that it failed, the smallest first.
    Survives {
        grade: Grade,
        hint: Option<String>,
        evidence: Vec<SolvedInput>,
    },
    /// It passes the data and the audit.
    Accepted {
        on_data: Option<Timing>,
        on_extremes: Option<Timing>,
    },
}

/// A submission's slowest file.
pub struct Timing {
    pub input: String,
    pub time: Duration,
    /// The time limit for its language.
    pub limit: Duration,
}

impl Standing {
    pub fn is_fine(&self) -> bool {
        matches!(self, Standing::Accepted { .. } | Standing::Rejected { misfiled: false, .. })
    }

    /// `None` if the submission passes the data.
    fn of_rejection(audit: &Audit) -> Option<Standing> {
        if audit.refusal.is_some() {
            return Some(Standing::DoesNotCompile);
        }
        let (case, result) = audit.results().find(|(_, result)| result.failure.is_some())?;
        let misfiled = audit.submission.expectation.is_some() && !audit.is_as_expected();
        Some(Standing::Rejected { grade: result.grade(), input: case.name.clone(), misfiled })
    }

    fn of_audit(audit: &Audit, on_data: Option<Timing>) -> Result<Standing> {
        let grade = audit.grade.unwrap_or(Grade::Ac);
        if grade == Grade::Ac && audit.is_as_expected() {
            return Ok(Standing::Accepted { on_data, on_extremes: Timing::of(audit) });
        }
        let fault = audit.faults.first();
        let whole_case = audit.first_failure().map(|(case, _)| case.input.to_vec());
        let inputs = fault.map(|fault| fault.input()).into_iter().chain(whole_case);
        Ok(Standing::Survives {
            grade,
            hint: fault.and_then(|fault| fault.hint.as_ref()).map(ToString::to_string),
            evidence: inputs.map(SolvedInput::new).collect::<Result<_>>()?,
        })
    }

    fn evidence(&self) -> &[SolvedInput] {
        if let Standing::Survives { evidence, .. } = self { evidence } else { &[] }
    }
}

impl Timing {
    fn of(audit: &Audit) -> Option<Timing> {
        let (case, result) = audit.results().max_by_key(|(_, result)| result.usage.time)?;
        Some(Timing {
            input: case.name.clone(),
            time: result.usage.time,
            limit: audit.limits?.time,
        })
    }

    /// The part of the time limit that it needs.
    pub fn share(&self) -> f64 {
        self.time.div_duration_f64(self.limit)
    }
}

impl<'a> Submissions<'a> {
    /// The data's inputs are tidied, and the answers are the right ones, whatever its own say.
    pub fn judge(
        roster: &'a Roster,
        toolchain: &'a mut Toolchain,
        data: &Data,
        progress: Progress,
    ) -> Result<Self> {
        let cases = data.files.iter().filter_map(|it| Some((it.input.display(), it.case()?)));
        let on_data = plan_of(cases.map(|(name, case)| (name.to_string(), case)));
        ensure!(!on_data.cases.is_empty(), "the data has no valid input to run the sources on");
        toolchain.limits.output = toolchain.limits.output.max(on_data.room_for_answers());
        let (entrants, unbuilt) = Entrant::all(&roster.submissions, toolchain, false, progress)?;
        let audits = run(&on_data, &entrants, progress)?;
        let results =
            Vec::from_iter(audits.iter().map(|it| (Standing::of_rejection(it), Timing::of(it))));

        let (mut judged, mut passing, mut timings) = (Vec::new(), Vec::new(), Vec::new());
        for (entrant, (rejection, timing)) in entrants.into_iter().zip(results) {
            if let Some(rejection) = rejection {
                judged.push((entrant, rejection));
            } else {
                passing.push(entrant);
                timings.push(timing);
            }
        }
        let full_audit = full_audit()?;
        let audits = run(&full_audit, &passing, progress)?;
        let outcomes =
            audits.iter().zip(timings).map(|(it, timing)| Standing::of_audit(it, timing));
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        judged.extend(passing.into_iter().zip(outcomes));
        judged.sort_by_key(|(entrant, _)| &entrant.submission.name);
        Ok(Submissions { judged, skipped: [&roster.skipped[..], &unbuilt].concat() })
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (&str, &Standing)> {
        self.judged.iter().map(|(entrant, outcome)| (&*entrant.submission.name, outcome))
    }

    /// Adds files until every survivor has been seen to fail one, and returns the names of those
    /// for which that did not succeed.
    pub(super) fn extend(
        &self,
        additions: &mut Additions,
        progress: Progress,
    ) -> Result<Vec<String>> {
        let survivors = self.judged.iter().filter(|it| matches!(it.1, Standing::Survives { .. }));
        let mut waiting = Vec::from_iter(survivors);
        if !additions.files.is_empty() {
            waiting = split_by(&additions.cases(), &waiting, progress)?.passing;
        }
        let mut unbeaten = Vec::new();
        'survivors: while let Some(&(first, outcome)) = waiting.first().as_ref() {
            // Counterexamples can spoil each other in one file, so the first's own come next.
            let candidates =
                joined(&waiting)?.into_iter().chain(outcome.evidence().iter().cloned());
            for case in candidates.take(if additions.is_full() { 0 } else { usize::MAX }) {
                let Split { passing, failing } = split_by(&[&case], &waiting, progress)?;
                if failing.first() == Some(&first.submission.name) {
                    additions.push("submissions", failing, case);
                    waiting = passing;
                    continue 'survivors;
                }
            }
            unbeaten.push(waiting.remove(0).0.submission.name.clone());
        }
        Ok(unbeaten)
    }
}

type Judged<'a> = (Entrant<'a>, Standing);

struct Split<'a> {
    passing: Vec<&'a Judged<'a>>,
    failing: Vec<String>,
}

/// Runs `survivors` on `cases`.
fn split_by<'a>(
    cases: &[&SolvedInput],
    survivors: &[&'a Judged],
    progress: Progress,
) -> Result<Split<'a>> {
    let plan = plan_of(cases.iter().map(|&case| (String::new(), case)));
    let mut split = Split { passing: Vec::new(), failing: Vec::new() };
    for &survivor in survivors {
        match run(&plan, std::slice::from_ref(&survivor.0), progress)?[0].grade {
            Some(Grade::Ac) => split.passing.push(survivor),
            _ => split.failing.push(survivor.0.submission.name.clone()),
        }
    }
    Ok(split)
}

/// The first survivor's counterexample, followed by the short ones of the others.
fn joined(survivors: &[&Judged]) -> Result<Option<SolvedInput>> {
    let smallest = survivors.iter().filter_map(|(_, outcome)| outcome.evidence().first());
    let mut parts: Vec<&SolvedInput> = Vec::new();
    for case in smallest {
        if parts.iter().all(|part| part.input != case.input && case.answers.len() <= SHORT) {
            parts.push(case);
        }
    }
    let mazes = Vec::from_iter(parts.iter().flat_map(|part| part.mazes()).map(|(maze, _)| maze));
    let unusual = parts.iter().map(|part| part.terminator).find(|&it| it != USUAL_TERMINATOR);
    (parts.len() > 1)
        .then(|| SolvedInput::of(&mazes, unusual.unwrap_or(USUAL_TERMINATOR)))
        .transpose()
}

fn run<'a>(plan: &'a Plan, entrants: &'a [Entrant], progress: Progress) -> Result<Vec<Audit<'a>>> {
    let audits = plan.audit(entrants, progress)?;
    // An audit that was cut short would pass for one that found nothing.
    ensure!(!interrupt::requested(), "interrupted");
    Ok(audits)
}

fn plan_of<'a>(cases: impl Iterator<Item = (String, &'a SolvedInput)>) -> Plan {
    let file = |(name, case): (String, &SolvedInput)| {
        TestFile::new(name, case.input.clone().into(), case.answers.clone())
    };
    Plan { cases: cases.map(file).collect(), ..Plan::default() }
}

fn full_audit() -> Result<Plan> {
    let (count, time) = (Some(FUZZED_MAZES), Some(FUZZING_TIME));
    let campaign =
        Campaign { count, time, jobs: rayon::current_num_threads(), shard: Shard::WHOLE };
    Ok(Plan {
        cases: TestFile::built_in(),
        fuzzing: Some((Selection::new(1, None, None)?, campaign)),
        diagnoses: true,
        ..Plan::default()
    })
}
