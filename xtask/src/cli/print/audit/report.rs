//! One solution's report: the verdict and the diagnosis first, then what they rest on.

use super::entry::Entry;
use super::{failure, fault, tables};
use crate::audit::{Audit, Fault, Grade, Plan, Sanitizing};
use crate::cli::print::verification::replay;
use crate::cli::print::{BAD, STRONG, count, escaped, paragraph};
use hounded_judge::Finding;
use std::collections::BTreeMap;

pub const REPLAY_CAVEAT: &str =
    "A replay runs only these mazes. Only a full audit shows a fix to be right.";

pub fn report(entry: &Entry, plan: &Plan, verbose: bool) -> String {
    let audit = &entry.audit;
    let several = audit.faults.len() > 1;
    let label =
        |index: usize| if several { format!("Fault {}: ", index + 1) } else { String::new() };

    let mut opening = vec![entry.headline()];
    for (index, fault) in audit.faults.iter().enumerate() {
        let sentence =
            diagnosis(fault).or_else(|| several.then(|| failure::summary(&fault.witness.failure)));
        opening.extend(sentence.map(|sentence| paragraph(&(label(index) + &sentence), "")));
    }
    opening.extend(audit.refusal.map(failure::refusal));
    if let Some(Sanitizing::Found(finding, input)) = &audit.sanitizing {
        opening.push(sanitizer_finding(finding, input));
    }

    let mut parts = vec![opening.join("\n")];
    for (index, fault) in audit.faults.iter().enumerate() {
        parts.push(format!("{STRONG}{}{STRONG:#}{}", label(index), fault::counterexample(fault)));
    }
    if audit.faults.is_empty() {
        parts.extend(failed_case(audit));
    }
    parts.extend(verbose.then(|| tables::cases(audit)).flatten());
    parts.push(closing(entry, plan).join("\n"));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn diagnosis(fault: &Fault) -> Option<String> {
    let hint = fault.hint.as_ref()?;
    Some(fault.mistake.map_or(hint.to_string(), |mistake| format!("{hint} [{}]", mistake.name())))
}

fn sanitizer_finding(Finding { message, file, line }: &Finding, input: &str) -> String {
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    let place = file.as_ref().map(|file| format!("{file}{line}: ")).unwrap_or_default();
    format!("{BAD}Sanitizer:{BAD:#} {}", escaped(format!("{place}{message} (on {input})")))
}

/// The first case that failed, where there was no diagnosis.
fn failed_case(audit: &Audit) -> Option<String> {
    let (case, result) = audit.results().find(|(_, result)| result.failure.is_some())?;
    let mut text = format!(
        "{STRONG}{}:{STRONG:#} {}",
        escaped(&case.name),
        failure::describe(result.failure.as_ref()?)
    );
    if let Some(line) = case.unusual_terminator().filter(|_| result.only_the_terminator) {
        text +=
            &format!("\nIt passes with `0 0` as the last line, but `{line}` ends the input too.");
    }
    Some(text)
}

/// What was run, and what to do next.
fn closing(Entry { audit, replay: command, .. }: &Entry, plan: &Plan) -> Vec<String> {
    let (earlier, others) = audit.cases.split_at(plan.earlier.min(audit.cases.len()));
    let is_replay = plan.out.is_none();
    let groups = [
        ("Earlier counterexamples", earlier),
        (if is_replay { "Replayed files" } else { "Corpus" }, others),
    ];
    let mut lines = Vec::new();
    for (title, cases) in groups.into_iter().filter(|(_, cases)| !cases.is_empty()) {
        let mut tally = BTreeMap::new();
        for (_, result) in cases {
            // `None` would sort first.
            *tally.entry(result.as_ref().map(|result| result.grade()).ok_or(())).or_insert(0) += 1;
        }
        let counts = tally.iter().map(|(grade, cases)| match grade {
            Ok(grade) => format!("{cases} {grade}"),
            Err(()) => format!("{cases} not judged"),
        });
        lines.push(format!("{title}: {}.", Vec::from_iter(counts).join(", ")));
    }
    if let Some(fuzzing) = &audit.fuzzing {
        let seconds = fuzzing.elapsed.as_secs_f64();
        let (mazes, rate) = (count(fuzzing.mazes), count((fuzzing.mazes as f64 / seconds) as u64));
        lines.push(match fuzzing.witness {
            Some(_) => format!("Fuzzing found a failure in {seconds:.2} s."),
            None => format!("Fuzzing: right on {mazes} mazes in {seconds:.1} s, {rate} a second."),
        });
        lines.extend(fuzzing.too_long.map(|mazes| {
            let text = format!(
                "It failed on a file of {} mazes, for its length alone. No case of the corpus is as \
                 long, so that is not held against it.",
                count(mazes)
            );
            paragraph(&text, "")
        }));
    }
    if !audit.faults.is_empty() {
        lines.push(match audit.faults.iter().all(|fault| fault.oracle_confirmed) {
            true => "Solver, reference and oracle agree on the expected answers.".into(),
            false => {
                "Solver and reference agree on the expected answers; one is beyond the oracle."
                    .into()
            }
        });
    }
    lines.extend(audit.remarks.iter().map(|remark| paragraph(&escaped(remark), "")));
    if matches!(audit.sanitizing, Some(Sanitizing::Unavailable)) {
        lines.push("The compiler's sanitizers do not work here, so undefined behaviour was not looked for.".into());
    }
    if is_replay && audit.grade == Some(Grade::Ac) {
        lines.push(REPLAY_CAVEAT.into());
    }
    lines.extend(command.as_deref().map(|command| replay(&escaped(command))));
    lines
}
