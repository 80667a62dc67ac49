//! Many solutions: a row each, grouped by mistake.

use super::entry::Entry;
use super::report::{REPLAY_CAVEAT, report};
use super::tables;
use crate::audit::{Grade, Plan, Sanitizing, Skipped};
use crate::cli::print::{BAD, STRONG, escaped, paragraph, plain};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The groups in the order in which they are printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Mistake(&'static str),
    Unnamed,
    Uncompiled,
    Interrupted,
    Accepted,
}

pub fn class(entries: &[Entry], skipped: &[Skipped], plan: &Plan, verbose: bool) -> String {
    let mut groups: BTreeMap<Group, Vec<&Entry>> = BTreeMap::new();
    for entry in entries {
        let group = match (entry.audit.grade, entry.mistakes().first()) {
            (_, Some(name)) => Group::Mistake(name),
            (Some(Grade::Ac), _) => Group::Accepted,
            (Some(Grade::Ce), _) => Group::Uncompiled,
            (Some(_), _) => Group::Unnamed,
            (None, _) => Group::Interrupted,
        };
        groups.entry(group).or_default().push(entry);
    }
    // The commonest mistake is the one to teach first.
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(group, members)| {
        Reverse(matches!(group, Group::Mistake(_)).then_some(members.len()))
    });

    let width = |entry: &Entry| plain(&entry.headline()).chars().count();
    let widest = entries.iter().map(width).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (group, members) in groups {
        lines.push(heading(group, &members));
        lines.extend(members.iter().map(|entry| {
            let padding = " ".repeat(widest - width(entry));
            format!("  {}{padding}  {}", entry.headline(), note(entry, group)).trim_end().to_owned()
        }));
    }
    if !skipped.is_empty() {
        lines.push(format!("{BAD}Skipped{BAD:#} ({})", skipped.len()));
        lines.extend(skipped.iter().map(|it| escaped(format!("  {}: {}", it.path, it.reason))));
    }
    lines.push(String::new());
    // A replay saves no reports, so those that matter are printed.
    let unsaved =
        entries.iter().filter(|entry| plan.out.is_none() && !entry.audit.is_as_expected());
    lines.extend(unsaved.map(|entry| report(entry, plan, false) + "\n"));
    lines.extend(
        (verbose && !plan.cases.is_empty()).then(|| tables::matrix(entries, &plan.cases) + "\n"),
    );

    let good = entries.iter().filter(|entry| entry.audit.is_as_expected()).count();
    lines.push(format!(
        "{good} of {} solutions got the verdict expected of them.",
        entries.len() + skipped.len()
    ));
    if plan.out.is_none() && good > 0 {
        lines.push(REPLAY_CAVEAT.into());
    }
    if let Some(path) = entries.iter().find_map(|entry| entry.report.as_ref()) {
        let path = escaped(path.display().to_string());
        lines.push(format!("Reports, counterexamples and pages are saved by name, like {path}"));
    }
    lines.join("\n")
}

fn heading(group: Group, members: &[&Entry]) -> String {
    let title = match group {
        Group::Mistake(name) => name,
        Group::Unnamed => "Other faults",
        Group::Uncompiled => "Do not compile",
        Group::Interrupted => "Interrupted",
        Group::Accepted => "Accepted",
    };
    let sentence =
        |entry: &&Entry| Some(entry.audit.faults.iter().find_map(|it| it.mistake)?.sentence());
    // Members may differ in a constant, which their own reports give.
    let shared = sentence(&members[0])
        .filter(|first| members.iter().all(|it| sentence(it).as_ref() == Some(first)));
    let text = format!(
        "{title} ({}){}",
        members.len(),
        shared.map(|it| format!(": {it}")).unwrap_or_default()
    );
    paragraph(&text, "").replacen(title, &format!("{STRONG}{title}{STRONG:#}"), 1)
}

/// What the group's heading does not say of `entry`.
fn note(entry: &Entry, group: Group) -> String {
    let mut notes = Vec::new();
    if !matches!(group, Group::Mistake(_)) {
        notes.extend(entry.diagnosis().map(|it| it.trim_end_matches('.').to_owned()));
    }
    notes.extend(entry.mistakes().iter().skip(1).map(|name| format!("also {name}")));
    if entry.audit.faults.len() > entry.mistakes().len().max(1) {
        notes.push(format!("{} faults", entry.audit.faults.len()));
    }
    if matches!(entry.audit.sanitizing, Some(Sanitizing::Found(..))) {
        notes.push("undefined behaviour".into());
    }
    notes.join("; ")
}
