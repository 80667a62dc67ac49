//! The tables of `--verbose`.

use super::entry::Entry;
use crate::audit::{Audit, CaseResult, Grade, TestFile};
use crate::cli::print::{BAD, FAINT, GOOD, count, escaped, table};
use hounded_judge::MIB;
use std::time::Duration;

fn styled(grade: Option<Grade>) -> String {
    match grade {
        Some(Grade::Ac) => format!("{GOOD}AC{GOOD:#}"),
        Some(grade) => format!("{BAD}{grade}{BAD:#}"),
        None => format!("{FAINT}-{FAINT:#}"),
    }
}

fn usage(time: Duration, memory: u64) -> [String; 2] {
    [format!("{:.3} s", time.as_secs_f64()), format!("{:.1} MiB", memory as f64 / MIB as f64)]
}

/// One solution on each case.
pub fn cases(audit: &Audit) -> Option<String> {
    let limits = audit.limits.filter(|_| !audit.cases.is_empty())?;
    let mut rows = vec![["case", "verdict", "CPU", "memory", "at maze"].map(String::from).to_vec()];
    for (case, result) in &audit.cases {
        let mut row = vec![escaped(&case.name), styled(result.as_ref().map(CaseResult::grade))];
        if let Some(result) = result {
            row.extend(usage(result.usage.time, result.usage.memory));
            row.extend(result.deep_failure().and_then(|it| Some(it.maze_number()?.to_string())));
        }
        rows.push(row);
    }
    rows.push(
        ["limits".into(), String::new()]
            .into_iter()
            .chain(usage(limits.time, limits.memory))
            .collect(),
    );
    Some(table(&rows))
}

/// Solutions against cases, one character to a case so that a whole corpus fits across.
pub fn matrix(entries: &[Entry], cases: &[TestFile]) -> String {
    let ruler: String = (1..=cases.len()).map(|case| (case % 10).to_string()).collect();
    let mut rows =
        vec![["solution", "verdict", "CPU", "memory", "mazes", &ruler].map(String::from).to_vec()];
    for Entry { audit, .. } in entries {
        let [time, memory] =
            audit.peak_usage().map(|(time, memory)| usage(time, memory)).unwrap_or_default();
        let cells =
            audit.cases.iter().map(|(_, result)| match result.as_ref().map(CaseResult::grade) {
                None => "-".into(),
                Some(Grade::Ac) => format!("{FAINT}.{FAINT:#}"),
                Some(grade) => format!("{BAD}{grade:.1}{BAD:#}"),
            });
        let name = escaped(&audit.submission.name);
        rows.push(vec![
            name,
            styled(audit.grade),
            time,
            memory,
            count(audit.mazes()),
            cells.collect(),
        ]);
    }
    let names = cases
        .iter()
        .zip(1..)
        .map(|(case, number)| format!("{:40}", format!("{number} {}", escaped(&case.name))));
    let legend = Vec::from_iter(
        Vec::from_iter(names).chunks(3).map(|names| names.concat().trim_end().to_owned()),
    );
    let key = "Cases, left to right (a dot is AC, a letter the first of another verdict):";
    format!("{key}\n{}\n\n{}", legend.join("\n"), table(&rows))
}
