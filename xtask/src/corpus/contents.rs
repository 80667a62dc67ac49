//! What a corpus gives to a problem package.

use super::case::SolvedInput;
use super::folder::{Corpus, Files};
use crate::walk;
use anyhow::{Context, Result};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fs;

pub struct Contents {
    /// By names such as `secret/lure`.
    pub cases: BTreeMap<String, SolvedInput>,
    /// By names such as `invalid/tab.in`.
    pub invalid: Files,
    /// By names such as `accepted/labels.cpp`.
    pub submissions: Files,
}

impl Contents {
    /// The project's own corpus, as this program was built with it.
    pub fn built_in() -> Result<Self> {
        let cases = Vec::from_iter(hounded_cases::cases()).into_par_iter();
        let cases = cases.map(|case| Ok((case.name, SolvedInput::new(case.input.into())?)));
        let invalid = hounded_cases::files(&hounded_cases::INVALID);
        let invalid = invalid.map(|(name, text)| (format!("invalid/{name}"), text.into()));
        Ok(Contents {
            cases: cases.collect::<Result<_>>()?,
            invalid: invalid.filter(|(name, _)| name.ends_with(".in")).collect(),
            submissions: Contents::built_in_submissions(),
        })
    }

    /// Made afresh from the manifest, so that no stale or unverified answer is shipped. The
    /// submissions are the project's and those in the corpus's own `submissions/`.
    pub fn of(corpus: &Corpus) -> Result<Self> {
        let cases = corpus.map_cases(SolvedInput::new)?.into_iter();
        let cases = cases.map(|(listing, case)| (listing.name.clone(), case)).collect();
        let mut submissions = Contents::built_in_submissions();
        let folder = corpus.folder.join("submissions");
        if folder.is_dir() {
            for path in walk::files(&folder)? {
                let text = fs::read(&path).with_context(|| path.display().to_string())?;
                submissions.insert(walk::name_within(&folder, &path), text);
            }
        }
        Ok(Contents { cases, invalid: corpus.invalid_inputs()?, submissions })
    }

    pub fn built_in_submissions() -> Files {
        let files = hounded_cases::files(&hounded_cases::SUBMISSIONS);
        let files =
            files.filter(|(name, _)| !name.split('/').any(|it| walk::is_litter(it.as_ref())));
        files.map(|(name, text)| (name, text.into())).collect()
    }
}
