//! What `export` wrote.

use super::escaped;
use crate::ship::package::Package;
use std::collections::BTreeMap;
use std::path::Path;

pub fn written(package: &Package, path: &Path) -> String {
    let mut by_reason: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for submission in &package.left_out {
        by_reason.entry(submission.reason).or_default().push(&*submission.name);
    }
    let mut text = String::new();
    for (reason, names) in by_reason {
        text += &format!("Left out ({reason}):\n  {}\n", names.join("\n  "));
    }
    escaped(format!("{text}Wrote {} files to {}", package.files.len(), path.display()))
}
