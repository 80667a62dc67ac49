//! What `regen` found and did. Files are named as parts of the corpus in `folder`.

use super::{BAD, GOOD, diff, escaped};
use crate::corpus::{Change, Imported, Update};
use std::path::Path;

/// The most stale files whose differences are shown.
const DIFFS: usize = 3;

pub fn check(plan: &Update, folder: &Path) -> String {
    if plan.is_up_to_date() {
        return format!("{GOOD}Up to date:{GOOD:#} {} cases", plan.cases);
    }
    let mut lines = Vec::new();
    for (number, Change { name, old, new }) in plan.changes.iter().enumerate() {
        let state = if old.is_some() { "stale" } else { "missing" };
        lines.push(format!("{BAD}{state}{BAD:#} {}", file(folder, name)));
        if let Some(old) = old.as_ref().filter(|_| number < DIFFS) {
            let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
            lines.push(diff(("on disk", &old), ("as it should be", &new), 12));
        }
    }
    lines.extend(plan.in_the_way.iter().map(|name| {
        let name = file(folder, name);
        format!("{BAD}in the way{BAD:#} {name}: a generated case has its name; move one of them")
    }));
    lines.extend(unlisted(plan, folder));
    if !plan.changes.is_empty() {
        lines.push("Run `regen` without --check to rewrite what is stale or missing.".into());
    }
    lines.join("\n")
}

pub fn applied(plan: &Update, imported: &[Imported], folder: &Path) -> String {
    let mut lines = Vec::new();
    for Imported { source, name, was_there, after_terminator } in imported {
        let source = escaped(source.display().to_string());
        if *was_there {
            lines.push(format!("{source} is in the corpus already, as {name}"));
        } else if *after_terminator > 0 {
            lines.push(format!("{source}: mazes after a terminator, all kept: {after_terminator}"));
        }
    }
    lines.extend(plan.changes.iter().map(|it| format!("wrote {}", file(folder, &it.name))));
    lines.extend(unlisted(plan, folder));
    let (cases, written) = (plan.cases, plan.changes.len());
    lines.push(format!("{GOOD}Verified:{GOOD:#} {cases} cases; files written: {written}"));
    lines.join("\n")
}

fn unlisted(plan: &Update, folder: &Path) -> impl Iterator<Item = String> {
    plan.unlisted.iter().map(|name| {
        let name = file(folder, name);
        format!("{BAD}unlisted{BAD:#} {name}: add it to the manifest, or delete it")
    })
}

fn file(folder: &Path, name: &str) -> String {
    escaped(folder.join(name).display().to_string())
}
