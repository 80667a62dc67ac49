//! How `stress` and `enumerate` end.

use super::flags::program;
use super::status::Status;
use crate::campaign::Results;
use crate::cli::print::{self, verification};
use crate::counterexamples::Counterexamples;
use crate::interrupt;
use crate::verify::crosscheck::Solver;
use crate::verify::dispute::Dispute;
use crate::verify::tally::BoardsUsed;
use crate::verify::variant::backends;
use anyhow::Result;
use hounded_solver::Backend;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a run has to say, as text or as its own fields of the JSON report.
pub enum Summary<J> {
    Text(String),
    Json(J),
}

#[derive(Serialize)]
struct VerificationReport<J> {
    #[serde(flatten)]
    counts: J,
    complete: bool,
    seconds: f64,
    /// The back end that had the disputed maze, or else the fastest of those that ran.
    backend: &'static str,
    boards: BTreeMap<&'static str, BTreeMap<String, u64>>,
    disagreements: u8,
    disagreement: Option<String>,
    counterexample: Option<String>,
    replay: Option<String>,
}

/// Shrinks and saves the counterexample, if there is one, and prints it under `summary`. `flags`
/// gives the flags of `command` that replay the piece of work with a given index.
pub fn conclude(
    summary: Summary<impl Serialize>,
    mut results: Results<impl AsRef<BoardsUsed>, Dispute>,
    solver: &Solver,
    counterexamples: &Counterexamples,
    command: &str,
    flags: impl FnOnce(u64) -> String,
) -> Result<Status> {
    if let Some((_, dispute)) = &mut results.failure {
        dispute.shrink(solver)?;
    }
    let failure = results.failure.as_ref().map(|(_, dispute)| dispute);
    let backend = failure.map_or(backends()[0], |dispute| dispute.variant.backend()).name();
    let replay = results.failure.as_ref().map(|&(index, _)| {
        format!("{}={backend} {} {command} {}", Backend::VARIABLE, program(), flags(index))
    });
    let saved = failure.map_or(Ok(None), |failure| failure.save(counterexamples, command));
    let counterexample = saved.as_ref().ok().and_then(Option::as_ref);

    match summary {
        Summary::Json(counts) => {
            let boards = results.tally.as_ref().counts().map(|(backend, boards)| {
                (backend.name(), boards.map(|(size, count)| (size.to_string(), count)).collect())
            });
            print::json(&VerificationReport {
                counts,
                complete: results.complete,
                seconds: results.elapsed.as_secs_f64(),
                backend,
                boards: boards.collect(),
                disagreements: failure.is_some().into(),
                disagreement: failure.map(|failure| failure.disagreement.to_string()),
                counterexample: counterexample.map(|saved| saved.input.to_string_lossy().into()),
                replay,
            })?;
        }
        Summary::Text(summary) => {
            let mut parts = vec![summary];
            parts.extend(failure.map(|failure| verification::disagreement(&failure.disagreement)));
            parts.extend(counterexample.map(print::counterexample::describe));
            parts.extend(replay.as_deref().map(verification::replay));
            print::say(parts.join("\n"))?;
        }
    }
    // A failure to save comes last, so that the replay command is not lost with it.
    saved?;
    Ok(match failure {
        Some(_) => Status::Finding,
        None if interrupt::requested() => Status::Interrupted,
        None => Status::Success,
    })
}
