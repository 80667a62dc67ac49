//! The report of `review --json`. `docs/review.md` describes the keys.

use crate::audit::{Grade, Skipped};
use crate::corpus::review::{Attainment, CheckedFile, Review, Standing, Timing, Validity};
use serde::Serialize;
use std::borrow::Cow;

#[derive(Serialize)]
pub struct ReviewReport<'a> {
    files: Vec<FileReport<'a>>,
    unpaired: Vec<Cow<'a, str>>,
    survivors: Vec<&'a str>,
    missing_kinds: Vec<&'static str>,
    measures: Vec<MeasureReport>,
    submissions: Vec<SubmissionReport<'a>>,
    skipped: &'a [Skipped],
    added: Vec<Cow<'a, str>>,
    still_passing: Option<&'a [String]>,
}

#[derive(Serialize)]
struct FileReport<'a> {
    input: Cow<'a, str>,
    answer: Option<Cow<'a, str>>,
    invalid: Option<&'a str>,
    only_untidy: bool,
    mazes: usize,
    wrong: Vec<usize>,
    surplus_answers: usize,
}

#[derive(Serialize)]
struct MeasureReport {
    name: &'static str,
    value: usize,
    record: usize,
}

#[derive(Serialize)]
struct SubmissionReport<'a> {
    name: &'a str,
    on_data: Grade,
    on_audit: Option<Grade>,
    time_on_data: Option<f64>,
    time_on_extremes: Option<f64>,
}

pub fn json<'a>(review: &'a Review) -> ReviewReport<'a> {
    let added = review.added.iter().flat_map(|added| &added.files);
    ReviewReport {
        files: review.data.files.iter().map(file).collect(),
        unpaired: review.data.others.iter().map(|path| path.to_string_lossy()).collect(),
        survivors: review.survivors().collect(),
        missing_kinds: review.coverage.missing.iter().map(|kind| kind.name).collect(),
        measures: review.coverage.reach.iter().map(measure).collect(),
        submissions: review.outcomes().map(submission).collect(),
        skipped: review.skipped(),
        added: added.map(|(path, _)| path.to_string_lossy()).collect(),
        still_passing: review.added.as_ref().map(|added| &added.still_passing[..]),
    }
}

fn file(file: &CheckedFile) -> FileReport<'_> {
    FileReport {
        input: file.input.to_string_lossy(),
        answer: file.answer.as_ref().map(|path| path.to_string_lossy()),
        invalid: file.complaint(),
        only_untidy: matches!(file.validity, Validity::Untidy(..)),
        mazes: file.mazes,
        wrong: file.wrong.iter().map(|wrong| wrong.maze).collect(),
        surplus_answers: file.surplus,
    }
}

fn measure(&Attainment { measure, value, record }: &Attainment) -> MeasureReport {
    MeasureReport { name: measure.name(), value, record }
}

fn submission<'a>((name, outcome): (&'a str, &Standing)) -> SubmissionReport<'a> {
    let (on_data, on_audit, [time_on_data, time_on_extremes]) = match outcome {
        Standing::DoesNotCompile => (Grade::Ce, None, [None; 2]),
        Standing::Rejected { grade, .. } => (*grade, None, [None; 2]),
        Standing::Survives { grade, .. } => (Grade::Ac, Some(*grade), [None; 2]),
        Standing::Accepted { on_data, on_extremes } => {
            let shares = [on_data, on_extremes].map(|it| it.as_ref().map(Timing::share));
            (Grade::Ac, Some(Grade::Ac), shares)
        }
    };
    SubmissionReport { name, on_data, on_audit, time_on_data, time_on_extremes }
}
