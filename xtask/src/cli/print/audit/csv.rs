//! The table of `--csv`.

use super::entry::Entry;
use crate::audit::{CaseResult, Grade, Plan, Skipped};
use crate::cli::print::escaped;
use anyhow::Result;
use hounded_judge::MIB;
use serde::Serialize;
use std::path::Path;

#[derive(Default, Serialize)]
struct Row {
    name: String,
    verdict: String,
    mistakes: String,
    diagnosis: String,
    cases_passed: Option<usize>,
    cases: Option<usize>,
    seconds: Option<String>,
    memory_mib: Option<u64>,
    counterexample: Option<String>,
    report: Option<String>,
}

pub fn csv(entries: &[Entry], skipped: &[Skipped], plan: &Plan) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for entry in entries {
        let (audit, path) = (&entry.audit, |path: &Path| text(&path.to_string_lossy()));
        // Marks must not change with the counterexamples that earlier audits left.
        let cases = audit.cases.get(plan.earlier..).unwrap_or_default();
        let passed = |(_, result): &&(_, Option<CaseResult>)| {
            result.as_ref().is_some_and(|it| it.grade() == Grade::Ac)
        };
        writer.serialize(Row {
            name: text(&audit.submission.name),
            verdict: audit.grade.map_or("interrupted".into(), |grade| grade.to_string()),
            mistakes: entry.mistakes().join(" "),
            diagnosis: text(&entry.diagnosis().unwrap_or_default()),
            cases_passed: Some(cases.iter().filter(passed).count()),
            cases: Some(cases.len()),
            seconds: audit.peak_usage().map(|(time, _)| format!("{:.3}", time.as_secs_f64())),
            memory_mib: audit.peak_usage().map(|(_, memory)| memory.div_ceil(MIB)),
            counterexample: audit.counterexample().map(path),
            report: entry.report.as_deref().map(path),
        })?;
    }
    for Skipped { path, reason } in skipped {
        writer.serialize(Row {
            name: text(path),
            verdict: "skipped".into(),
            diagnosis: text(reason),
            ..Row::default()
        })?;
    }
    let table = writer.into_inner()?;
    // Excel reads a file as UTF-8 only if it starts with a byte-order mark.
    Ok(if table.is_ascii() { table } else { ["\u{feff}".as_bytes(), &table].concat() })
}

/// `cell` in a form that a spreadsheet takes neither for a formula nor for a number or a date.
fn text(cell: &str) -> String {
    // A compiler's curly quotes alone should not cost the file a byte-order mark.
    let cell = escaped(cell).replace('\n', "\\n").replace(['‘', '’'], "'");
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = !cell.is_empty()
        && !cell.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
    if is_formula || is_number { format!("'{cell}") } else { cell }
}

#[test]
fn a_name_stays_text() {
    for name in ["=1+1.cpp", "+a.c", "-a.c", "@SUM(A1).py", " =a.c", "007", "1e5", "2024-01-05"] {
        assert_eq!(text(name), format!("'{name}"));
    }
    for name in ["class/=a.c", "7297.cpp", "狗.java", ""] {
        assert_eq!(text(name), name);
    }
}
