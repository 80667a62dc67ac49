//! The report of `audit`: tables first, then the story of each rejected solution.

mod failure;
mod json;

pub use json::json;

use super::{BAD, FAINT, GOOD, STRONG, count, escaped, table};
use crate::audit::{Audit, Case, Counterexample, Grade, Mark, Plan, Submission};
use hounded_judge::{Ending, MIB, Run, Usage};
use std::iter::once;

/// The most mazes of a counterexample that are worth printing.
const MAZES_SHOWN: usize = 4;
const COMPILER_LINES: usize = 20;

pub struct Entry<'a> {
    pub solution: &'a Submission,
    pub audit: Audit,
    /// The command that shows the counterexample again.
    pub replay: Option<String>,
}

pub fn report(entries: &[Entry], plan: &Plan) -> String {
    let mut parts = Vec::new();
    if let [entry] = entries {
        parts.extend(marks(&entry.audit, &plan.cases));
        parts.extend(story(entry, &plan.cases));
        parts.push(headline(entry));
    } else {
        for entry in entries {
            let audit = &entry.audit;
            if !audit.is_as_expected(entry.solution) || audit.counterexample.is_some() {
                parts.push(headline(entry));
                parts.extend(story(entry, &plan.cases));
            }
        }
        parts.extend(matrix(entries, &plan.cases));
    }
    parts.join("\n\n")
}

/// The solution's name and grade, in a line.
pub fn headline(Entry { solution, audit, .. }: &Entry) -> String {
    let name = escaped(&solution.name);
    let Some(grade) = audit.grade else {
        return format!("{STRONG}{name}{STRONG:#}: interrupted before a verdict");
    };
    let (style, remark) = match (audit.is_as_expected(solution), solution.label) {
        (true, Some(_)) => (GOOD, ", as its folder says".into()),
        (false, Some(label)) => (BAD, format!(", but its folder says {label}")),
        (true, None) => (GOOD, String::new()),
        (false, None) => (BAD, String::new()),
    };
    format!("{STRONG}{name}{STRONG:#}: {style}{grade}{style:#}{remark}")
}

fn styled(grade: Option<Grade>) -> String {
    match grade {
        Some(Grade::Ac) => format!("{GOOD}AC{GOOD:#}"),
        Some(grade) => format!("{BAD}{grade}{BAD:#}"),
        None => format!("{FAINT}-{FAINT:#}"),
    }
}

fn usage(Usage { time, memory, .. }: Usage) -> [String; 2] {
    [format!("{:.3} s", time.as_secs_f64()), format!("{:.1} MiB", memory as f64 / MIB as f64)]
}

/// One solution on each case.
fn marks(audit: &Audit, cases: &[Case]) -> Option<String> {
    let limits = audit.limits.filter(|_| !audit.marks.is_empty())?;
    let mut rows = vec![["case", "verdict", "CPU", "memory", "at maze"].map(String::from).to_vec()];
    for (case, mark) in cases.iter().zip(&audit.marks) {
        let mut row = vec![escaped(&case.name), styled(mark.as_ref().map(Mark::grade))];
        if let Some(mark) = mark {
            row.extend(usage(mark.usage));
            row.extend(mark.deep_failure().and_then(|it| Some(it.maze_number()?.to_string())));
        }
        rows.push(row);
    }
    let limits = usage(Usage { time: limits.time, memory: limits.memory, ..Usage::default() });
    rows.push(["limits".into(), String::new()].into_iter().chain(limits).collect());
    Some(table(&rows))
}

/// Solutions against cases, one character to a case so that a whole corpus fits across.
fn matrix(entries: &[Entry], cases: &[Case]) -> Vec<String> {
    let ruler: String = (1..=cases.len()).map(|case| (case % 10).to_string()).collect();
    let heads = ["solution", "verdict", "folder", "CPU", "memory", "mazes", &ruler];
    let mut rows = vec![heads.map(String::from).to_vec()];
    for Entry { solution, audit, .. } in entries {
        let used = || audit.marks.iter().flatten().map(|mark| mark.usage);
        let most = used().map(|it| it.time).max().zip(used().map(|it| it.memory).max());
        let [time, memory] = most
            .map(|(time, memory)| usage(Usage { time, memory, ..Usage::default() }))
            .unwrap_or_default();
        let cells = audit.marks.iter().map(|mark| match mark.as_ref().map(Mark::grade) {
            None => "-".into(),
            Some(Grade::Ac) => format!("{FAINT}.{FAINT:#}"),
            Some(grade) => format!("{BAD}{grade:.1}{BAD:#}"),
        });
        rows.push(vec![
            escaped(&solution.name),
            styled(audit.grade),
            solution.label.map(|label| label.to_string()).unwrap_or_default(),
            time,
            memory,
            count(audit.mazes()),
            cells.collect(),
        ]);
    }
    let names =
        cases.iter().zip(1..).map(|(case, number)| format!("{number} {}", escaped(&case.name)));
    let names: Vec<String> = names.collect();
    let legend = names.chunks(3).map(|names| {
        names.iter().map(|name| format!("{name:40}")).collect::<String>().trim_end().to_owned()
    });
    let key = "Cases, left to right (a dot is AC, a letter the first of another verdict):";
    let legend = once(key.into()).chain(legend).collect::<Vec<_>>().join("\n");
    let good = entries.iter().filter(|entry| entry.audit.is_as_expected(entry.solution)).count();
    let total = format!("{good} of {} solutions got the verdict expected of them.", entries.len());
    (!cases.is_empty()).then_some(legend).into_iter().chain([table(&rows), total]).collect()
}

/// What happened, stage by stage, in paragraphs.
fn story(Entry { audit, replay, .. }: &Entry, cases: &[Case]) -> Vec<String> {
    let mut parts = Vec::from_iter(audit.refusal.as_ref().map(refusal));
    let first = audit.first_failure(cases);
    if let Some((case, failure)) = first {
        let name = escaped(&case.name);
        parts.push(format!("{STRONG}{name}:{STRONG:#} {}", failure::describe(failure)));
    }
    let missed = audit.missed_terminators();
    if !missed.is_empty() {
        let only = if first.is_none() { "It fails only the cases" } else { "It also fails cases" };
        parts.push(format!(
            "{only} whose terminator is not `0 0`, and passes them with `0 0` instead.\n\
             Any header with a side under 3 ends the input; it does not stop at `{}`.",
            escaped(missed.join("`, `"))
        ));
    }
    if let Some(fuzzing) = &audit.fuzzing {
        let seconds = fuzzing.elapsed.as_secs_f64();
        let (mazes, rate) = (count(fuzzing.mazes), count((fuzzing.mazes as f64 / seconds) as u64));
        parts.push(match audit.counterexample {
            Some(_) => format!("Fuzzing found a failure in {seconds:.2} s."),
            None => format!("Fuzzing: right on {mazes} mazes in {seconds:.1} s, {rate} a second."),
        });
        parts.extend(fuzzing.too_long.map(|mazes| {
            let mazes = count(mazes as u64);
            format!(
                "It failed on a file of {mazes} mazes, but on no part of it as short as the \
                 corpus's files.\nThat is not held against it."
            )
        }));
    }
    parts.extend(audit.counterexample.as_ref().zip(replay.as_ref()).map(counterexample));
    parts
}

fn refusal(run: &Run) -> String {
    let text = escaped([&run.stdout[..], &run.stderr].concat());
    let mut lines: Vec<String> = text.lines().take(COMPILER_LINES).map(String::from).collect();
    if !matches!(run.ending, Ending::Exited(_)) || lines.is_empty() {
        lines.push(format!("compiler: {}", run.ending));
    }
    lines.join("\n")
}

fn counterexample((found, replay): (&Counterexample, &String)) -> String {
    let Counterexample { find, failure, flaky, oracle_confirmed } = found;
    let mut lines =
        vec![format!("{STRONG}Counterexample:{STRONG:#} {}", failure::describe(failure))];
    if *flaky {
        lines.push(format!(
            "{BAD}Flaky:{BAD:#} a fresh run on the same input did not fail this way. Look for \
             uninitialised memory, randomness or threads."
        ));
    }
    lines.push(match oracle_confirmed {
        true => "Solver, reference and oracle agree on the expected answer.\n".into(),
        false => {
            "Solver and reference agree on the expected answer; it is beyond the oracle.\n".into()
        }
    });
    lines.push(match find.mazes.len() {
        ..=MAZES_SHOWN => super::counterexample::describe(find),
        mazes => format!(
            "{STRONG}Saved:{STRONG:#} {}, with {mazes} mazes",
            escaped(find.input.display().to_string())
        ),
    });
    lines.push(super::verification::replay(replay));
    lines.join("\n")
}
