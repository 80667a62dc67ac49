//! The report of `audit --json`. `docs/audit.md` describes the keys.

use super::entry::Entry;
use super::failure;
use crate::audit::{CaseResult, Failure, Grade, Plan, Sanitizing, Skipped, TestFile};
use hounded_judge::MIB;
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
pub struct AuditReport<'a> {
    seed: Option<u64>,
    complete: bool,
    solutions: Vec<SolutionReport<'a>>,
    skipped: &'a [Skipped],
}

#[derive(Serialize)]
struct SolutionReport<'a> {
    name: &'a str,
    verdict: Option<Grade>,
    expected: Option<&'static str>,
    faults: Vec<FaultReport>,
    mazes: u64,
    counterexample: Option<String>,
    replay: Option<&'a str>,
    report: Option<String>,
    flaky: bool,
    oracle_confirmed: Option<bool>,
    failure: Option<FailureReport>,
    missed_terminators: Vec<&'a str>,
    compiler_output: Option<String>,
    sanitizer: Option<SanitizerReport<'a>>,
    remarks: &'a [String],
    fuzzing: Option<FuzzingReport>,
    cases: Vec<CaseReport<'a>>,
}

#[derive(Serialize)]
struct FaultReport {
    verdict: Grade,
    mistake: Option<&'static str>,
    hint: Option<String>,
    counterexample: Option<String>,
}

#[derive(Serialize)]
struct FailureReport {
    summary: String,
    maze: Option<usize>,
    stderr: String,
}

#[derive(Serialize)]
struct SanitizerReport<'a> {
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    input: &'a str,
}

#[derive(Serialize)]
struct FuzzingReport {
    mazes: u64,
    seconds: f64,
    too_long: Option<u64>,
}

#[derive(Serialize)]
struct CaseReport<'a> {
    name: &'a str,
    verdict: Option<Grade>,
    seconds: Option<f64>,
    memory_mib: Option<f64>,
    failure: Option<FailureReport>,
}

pub fn json<'a>(entries: &'a [Entry], skipped: &'a [Skipped], plan: &Plan) -> AuditReport<'a> {
    AuditReport {
        seed: plan.fuzzing.as_ref().map(|(selection, _)| selection.seed()),
        complete: !entries.is_empty()
            && skipped.is_empty()
            && entries.iter().all(|it| plan.is_complete(&it.audit)),
        solutions: entries.iter().map(solution).collect(),
        skipped,
    }
}

fn solution<'a>(entry: &'a Entry) -> SolutionReport<'a> {
    let (audit, text) = (&entry.audit, |path: &Path| path.to_string_lossy().into_owned());
    let faults = audit.faults.iter().map(|fault| FaultReport {
        verdict: fault.grade,
        mistake: fault.mistake.map(|mistake| mistake.name()),
        hint: fault.hint.as_ref().map(ToString::to_string),
        counterexample: fault.saved.as_ref().map(|saved| text(&saved.input)),
    });
    SolutionReport {
        name: &audit.submission.name,
        verdict: audit.grade,
        expected: audit.submission.expectation.map(|expectation| expectation.name),
        faults: faults.collect(),
        mazes: audit.mazes(),
        counterexample: audit.counterexample().map(text),
        replay: entry.replay.as_deref(),
        report: entry.report.as_deref().map(text),
        flaky: audit.faults.iter().any(|fault| fault.flaky),
        oracle_confirmed: audit.faults.first().map(|fault| fault.oracle_confirmed),
        failure: entry.failure().map(failed),
        missed_terminators: audit.missed_terminators().collect(),
        compiler_output: audit.refusal.map(failure::refusal),
        sanitizer: match &audit.sanitizing {
            Some(Sanitizing::Found(finding, input)) => Some(SanitizerReport {
                message: &finding.message,
                file: finding.file.as_deref(),
                line: finding.line,
                input,
            }),
            _ => None,
        },
        remarks: &audit.remarks,
        fuzzing: audit.fuzzing.as_ref().map(|fuzzing| FuzzingReport {
            mazes: fuzzing.mazes,
            seconds: fuzzing.elapsed.as_secs_f64(),
            too_long: fuzzing.too_long,
        }),
        cases: audit
            .cases
            .iter()
            .map(|(case, result)| case_report(case, result.as_ref()))
            .collect(),
    }
}

fn case_report<'a>(case: &'a TestFile, result: Option<&CaseResult>) -> CaseReport<'a> {
    CaseReport {
        name: &case.name,
        verdict: result.map(CaseResult::grade),
        seconds: result.map(|result| result.usage.time.as_secs_f64()),
        memory_mib: result.map(|result| result.usage.memory as f64 / MIB as f64),
        failure: result.and_then(|result| result.failure.as_ref()).map(failed),
    }
}

fn failed(failure: &Failure) -> FailureReport {
    FailureReport {
        summary: failure::summary(failure),
        maze: failure.maze_number(),
        stderr: failure::stderr(failure),
    }
}
