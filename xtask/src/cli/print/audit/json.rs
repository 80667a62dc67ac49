//! The report of `audit --json`.

use super::{Entry, failure, refusal};
use crate::audit::{Case, Failure, Mark, Plan};
use hounded_judge::MIB;
use serde_json::{Value, json};

pub fn json(entries: &[Entry], plan: &Plan) -> Value {
    json!({
        "seed": plan.search.as_ref().map(|search| search.selection.seed()),
        "solutions": Value::from_iter(entries.iter().map(|entry| solution(entry, &plan.cases))),
    })
}

fn solution(Entry { solution, audit, replay }: &Entry, cases: &[Case]) -> Value {
    let found = audit.counterexample.as_ref();
    let first = audit.first_failure(cases).map(|(_, failure)| failure);
    json!({
        "name": solution.name,
        "verdict": audit.grade,
        "expected": solution.label,
        "mazes": audit.mazes(),
        "counterexample": found.map(|found| found.find.input.to_string_lossy()),
        "replay": replay,
        "flaky": found.is_some_and(|found| found.flaky),
        "oracle_confirmed": found.map(|found| found.oracle_confirmed),
        "failure": found.map(|found| &found.failure).or(first).map(failed),
        "missed_terminators": audit.missed_terminators(),
        "compiler_output": audit.refusal.as_ref().map(refusal),
        "fuzzing": audit.fuzzing.as_ref().map(|fuzzing| json!({
            "mazes": fuzzing.mazes,
            "seconds": fuzzing.elapsed.as_secs_f64(),
            "too_long": fuzzing.too_long,
        })),
        "cases": Value::from_iter(cases.iter().zip(&audit.marks).map(case)),
    })
}

fn case((case, mark): (&Case, &Option<Mark>)) -> Value {
    let mark = mark.as_ref();
    json!({
        "name": case.name,
        "verdict": mark.map(Mark::grade),
        "seconds": mark.map(|mark| mark.usage.time.as_secs_f64()),
        "memory_mib": mark.map(|mark| mark.usage.memory as f64 / MIB as f64),
        "failure": mark.and_then(|mark| mark.failure.as_ref()).map(failed),
    })
}

fn failed(failure: &Failure) -> Value {
    json!({
        "summary": failure::summary(failure),
        "maze": failure.maze_number(),
        "stderr": failure::stderr(failure),
    })
}
