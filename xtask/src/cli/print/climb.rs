//! The report of `climb`.

use super::{GOOD, count, escaped};
use crate::campaign::Results;
use crate::counterexamples::Saved;
use crate::search::climb::{Ascent, Climb};
use serde::Serialize;
use std::cmp::Ordering;

#[derive(Serialize)]
pub struct ClimbReport {
    measure: &'static str,
    #[serde(skip)]
    meaning: &'static str,
    seed: u64,
    walks: u64,
    record: usize,
    /// There is none if no maze had the measure and the verdict that a record needs.
    best: Option<usize>,
    saved: Option<String>,
    complete: bool,
    seconds: f64,
}

impl ClimbReport {
    pub fn new<E>(climb: &Climb, results: &Results<Ascent, E>, saved: Option<Saved>) -> Self {
        ClimbReport {
            measure: climb.measure.name(),
            meaning: climb.measure.meaning(),
            seed: climb.selection.seed(),
            walks: results.tally.walks,
            record: climb.measure.record(),
            best: results.tally.best.as_ref().map(|peak| peak.value),
            saved: saved.map(|saved| saved.input.to_string_lossy().into()),
            complete: results.complete,
            seconds: results.elapsed.as_secs_f64(),
        }
    }

    pub fn text(&self) -> String {
        let ClimbReport { meaning, walks, record, seconds, .. } = *self;
        let effort = format!(
            "{} {}, {seconds:.1} s",
            count(walks),
            if walks == 1 { "walk" } else { "walks" }
        );
        let (Some(best), Some(saved)) = (self.best, &self.saved) else {
            return format!("Found no maze that counts for the {meaning} ({effort}).");
        };
        let standing = match best.cmp(&record) {
            Ordering::Greater => format!("{GOOD}beats{GOOD:#}"),
            Ordering::Equal => "equals".into(),
            Ordering::Less => "is short of".into(),
        };
        format!(
            "The {meaning} is {}, which {standing} the record of {} ({effort}).\nSaved as {}",
            count(best as u64),
            count(record as u64),
            escaped(saved),
        )
    }
}
