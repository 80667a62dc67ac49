//! How `stress` and `enumerate` end.

use super::Status;
use super::flags::program;
use crate::cli::print::{self, verification};
use crate::counterexamples::{Counterexamples, Saved};
use crate::verify::stress::Dispute;
use crate::{interrupt, panics};
use anyhow::Result;
use hounded_maze::Verdict;
use hounded_oracle::reference;
use hounded_solver::Backend;
use serde_json::{Value, json};

/// What a run has to say, as text or as the fields of a JSON object.
pub enum Summary {
    Text(String),
    Json(Value),
}

/// Saves the counterexample, if there is one, and prints it under `summary`. With `failure` come
/// the arguments that replay it.
pub fn conclude(
    summary: Summary,
    failure: Option<(&Dispute, String)>,
    counterexamples: &Counterexamples,
    stem: &str,
) -> Result<Status> {
    let backend = Backend::chosen()?.name();
    let replay = failure.as_ref().map(|(_, arguments)| {
        let chosen = std::env::var_os(Backend::VARIABLE)
            .map(|_| format!("{}={backend} ", Backend::VARIABLE));
        format!("{}{} {arguments}", chosen.unwrap_or_default(), program())
    });
    let failure = failure.map(|(failure, _)| failure);
    let saved = failure.map_or(Ok(None), |failure| save(failure, counterexamples, stem));
    let find = saved.as_ref().ok().and_then(Option::as_ref);

    match summary {
        Summary::Json(mut report) => {
            report["backend"] = json!(backend);
            report["disagreements"] = json!(u8::from(failure.is_some()));
            report["disagreement"] = json!(failure.map(|failure| failure.disagreement.to_string()));
            report["counterexample"] = json!(find.map(|find| find.input.to_string_lossy()));
            report["replay"] = json!(replay);
            print::json(&report)?;
        }
        Summary::Text(summary) => {
            let mut parts = vec![summary];
            parts.extend(failure.map(|failure| verification::disagreement(&failure.disagreement)));
            parts.extend(find.map(print::counterexample::describe));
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

fn save(failure: &Dispute, counterexamples: &Counterexamples, stem: &str) -> Result<Option<Saved>> {
    let Some(maze) = failure.maze.as_deref() else { return Ok(None) };
    // Any part may be the broken one, so the answer comes from the most trusted that gives one.
    let verdict =
        (panics::caught(|| (failure.oracle)(maze).verdict()).ok().flatten()).or_else(|| {
            panics::caught(|| Verdict::of(reference::earliest_escape(maze).is_some())).ok()
        });
    counterexamples.save(stem, vec![maze.clone()], verdict.as_slice()).map(Some)
}
