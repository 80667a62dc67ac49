//! What a submission's saved files are called.

use super::submission::Submission;
use std::collections::HashSet;
use std::path::{Component, Path};

/// Names each submission by the part of its path that tells it from the others, so that
/// `class/ann/main.c` and `class/bob/main.c` become `ann-main` and `bob-main`.
pub fn assign(submissions: &mut [Submission]) {
    let paths = submissions.iter().filter_map(Submission::source).map(|it| &it.path);
    let mut common =
        paths.clone().next().and_then(|it| it.parent()).map(Path::to_owned).unwrap_or_default();
    while !paths.clone().all(|path| path.starts_with(&common)) && common.pop() {}

    let mut taken = HashSet::new();
    for submission in submissions {
        let path = submission.source().map_or(Path::new("audit"), |source| &source.path);
        let path = path.strip_prefix(&common).unwrap_or(path);
        let candidates = [stem(&path.with_extension("")), stem(path)];
        let numbered = (2..).map(|number| format!("{}_{number}", candidates[1]));
        // Some file systems do not tell upper case from lower.
        let free = candidates
            .clone()
            .into_iter()
            .chain(numbered)
            .find(|it| taken.insert(it.to_lowercase()));
        submission.stem = free.expect("the numbers do not end");
    }
}

fn stem(path: &Path) -> String {
    const LONGEST: usize = 50;
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let joined = Vec::from_iter(names.map(|part| part.as_os_str().to_string_lossy())).join("-");
    let plain = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let stem: String = joined.trim_start_matches('-').chars().take(LONGEST).map(plain).collect();
    if stem.is_empty() { "audit".into() } else { stem }
}
