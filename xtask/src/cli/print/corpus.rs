//! What `regen` found and did.

use super::{BAD, GOOD, diff, escaped};
use crate::corpus::{Change, Review};

/// The most stale files whose differences are shown.
const DIFFS: usize = 3;

pub fn check(review: &Review) -> String {
    let mut lines = Vec::new();
    for (number, Change { name, old, new }) in review.changes.iter().enumerate() {
        lines.push(format!(
            "{BAD}{}{BAD:#} cases/{name}",
            if old.is_some() { "stale" } else { "missing" }
        ));
        if let Some(old) = old.as_ref().filter(|_| number < DIFFS) {
            let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
            lines.push(diff(("on disk", &old), ("as it should be", &new), 12));
        }
    }
    lines.extend(unlisted(review));
    if lines.is_empty() {
        lines.push(format!("{GOOD}Up to date:{GOOD:#} {} cases", review.cases));
    } else if !review.changes.is_empty() {
        lines.push("Run `regen` without --check to rewrite what is stale or missing.".into());
    }
    lines.join("\n")
}

pub fn applied(review: &Review) -> String {
    let written = review.changes.iter().map(|change| format!("wrote cases/{}", change.name));
    let summary = format!(
        "{GOOD}Verified:{GOOD:#} {} cases; files written: {}",
        review.cases,
        review.changes.len()
    );
    written.chain(unlisted(review)).chain([summary]).collect::<Vec<_>>().join("\n")
}

fn unlisted(review: &Review) -> impl Iterator<Item = String> {
    (review.unlisted.iter()).map(|name| {
        format!(
            "{BAD}unlisted{BAD:#} cases/{}: add it to the manifest, or delete it",
            escaped(name)
        )
    })
}
