//! Which submissions go into a package, and in what form.
//!
//! A judge's tools fail on a submission that they cannot build, and on a wrong one that passes.

use super::format::Format;
use crate::corpus::{Contents, Files, SolvedInput};
use anyhow::Result;
use hounded_judge::Languages;
use hounded_pitfalls::Mistake;
use rayon::prelude::*;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub struct LeftOut {
    /// The file or the folder, such as `wrong_answer/lure.cpp`.
    pub name: String,
    pub reason: &'static str,
}

/// The files of the submissions that suit `cases` and `format`, and the submissions that do not.
pub fn select(
    files: Files,
    cases: &BTreeMap<String, SolvedInput>,
    format: Format,
) -> Result<(Files, Vec<LeftOut>)> {
    // A file or a folder directly inside a verdict's folder is one submission.
    let mut submissions: BTreeMap<String, Files> = BTreeMap::new();
    for (path, text) in files {
        let end = path.match_indices('/').nth(1).map_or(path.len(), |(slash, _)| slash);
        submissions.entry(path[..end].into()).or_default().insert(path, text);
    }
    let (languages, ours) = (Languages::load(None, None)?, Contents::built_in_submissions());
    let inputs: HashSet<&[u8]> = cases.values().map(|case| &case.input[..]).collect();
    // The project's tests hold its own cases to rejecting each of its wrong submissions.
    let has_our_cases = hounded_cases::cases().all(|case| inputs.contains(case.input));

    let objection = |name: &str, files: &Files| {
        let (verdict, file) = name.split_once('/').unwrap_or_default();
        let is_ours = files.iter().all(|(path, text)| ours.get(path) == Some(text));
        if !format.has_verdict_folder(verdict) {
            Some("not in a folder that this format has for a verdict")
        } else if !files.keys().any(|path| languages.of_source(Path::new(path)).is_some()) {
            Some("not a source in a known language")
        } else if format == Format::Domjudge && files.keys().any(|it| it.split('/').count() > 3) {
            Some("DOMjudge reads no folders within a submission")
        } else if verdict == "accepted" || !is_ours || has_our_cases {
            None
        } else if verdict == "time_limit_exceeded" {
            // A model cannot follow a search for as long as a judge's time limit lasts.
            Some("not known to be too slow for these cases")
        } else {
            let is_rejected = |mistake| cases.values().any(|case| case.rejects(mistake));
            (!mistake_of(file).is_some_and(is_rejected)).then_some("these cases do not reject it")
        }
    };
    let judged = submissions.into_par_iter().map(|it| (objection(&it.0, &it.1), it));

    let (mut kept, mut left_out) = (Files::new(), Vec::new());
    for (objection, (name, files)) in judged.collect::<Vec<_>>() {
        match objection {
            Some(reason) => left_out.push(LeftOut { name, reason }),
            None if format == Format::Legacy => kept.extend(files.into_iter().map(by_legacy_rules)),
            None => kept.extend(files),
        }
    }
    Ok((kept, left_out))
}

/// The mistake that one of the project's wrong submissions is named after.
fn mistake_of(file: &str) -> Option<Mistake> {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    let stem = letters(file.split('.').next()?);
    Mistake::CATALOGUE.iter().copied().find(|mistake| letters(mistake.name()) == stem)
}

/// The legacy format tells Python 3 from Python 2 by a shebang, and starts Java at the class `Main`.
fn by_legacy_rules((path, text): (String, Vec<u8>)) -> (String, Vec<u8>) {
    if path.ends_with(".py") && !text.starts_with(b"#!") {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
        return (path, [b"#!/usr/bin/env python3\n", text].concat());
    }
    let Some(folder) = path.strip_suffix(".java") else { return (path, text) };
    let class = folder.split_once('/').unwrap_or_default().1.as_bytes();
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte);
    let words = || text.chunk_by(|one, next| is_in_word(one) == is_in_word(next));
    if class.contains(&b'/') || class == b"Main" {
        return (path, text);
    }
    // The file must be named for its class, so a folder keeps the submission's name.
    let has_main = words().any(|word| word == b"Main");
    let renamed = words().flat_map(|word| if word == class && !has_main { b"Main" } else { word });
    (format!("{folder}/Main.java"), renamed.copied().collect())
}
