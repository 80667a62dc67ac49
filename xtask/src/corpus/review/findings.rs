//! The steps of a review, and all that they find.

use super::additions::{Addition, Additions};
use super::coverage::Coverage;
use super::data::Data;
use super::submissions::{Standing, Submissions};
use crate::audit::Skipped;
use crate::counterexamples::Counterexamples;
use crate::progress::Progress;
use anyhow::{Context, Result};
use hounded_pitfalls::Mistake;
use std::path::{Path, PathBuf};

pub struct Review<'a> {
    pub data: Data,
    /// The mistake that explains the wrong answers, if one does.
    pub mistake_behind_answers: Option<Mistake>,
    pub coverage: Coverage,
    pub submissions: Option<Submissions<'a>>,
    pub added: Option<Added>,
}

/// What `--add` did.
pub struct Added {
    /// Each input that was written, with what is in it.
    pub files: Vec<(PathBuf, Addition)>,
    /// The survivors that pass these files too.
    pub still_passing: Vec<String>,
}

impl Review<'_> {
    /// The part that needs no compiler.
    pub fn of(path: &Path) -> Result<Self> {
        let data = Data::check(path)?;
        let (coverage, mistake_behind_answers) =
            rayon::join(|| Coverage::of(&data.cases()), || data.mistake_behind_answers());
        Ok(Review { data, mistake_behind_answers, coverage, submissions: None, added: None })
    }

    /// Saves files in `out` that close the gaps. Every survivor is run on them.
    pub fn add_to(&mut self, out: &Counterexamples, progress: Progress) -> Result<()> {
        let mut additions = Additions::closing(&self.coverage)?;
        let mistakes = additions.survivors(&self.coverage.survivors);
        let mut still_passing = Vec::from_iter(mistakes.iter().map(|it| it.name().to_owned()));
        if let Some(submissions) = &self.submissions {
            still_passing.extend(submissions.extend(&mut additions, progress)?);
        }
        let save = |addition: Addition| {
            let files = [("in", addition.case.input.clone()), ("ans", addition.case.answer_file())];
            let saved = out.save_together(&addition.name, &files);
            Ok((saved.context("cannot save the added files")?, addition))
        };
        let files = additions.files.into_iter().map(save).collect::<Result<_>>()?;
        self.added = Some(Added { files, still_passing });
        Ok(())
    }

    /// Each submission's name, and what became of it.
    pub fn outcomes(&self) -> impl Iterator<Item = (&str, &Standing)> {
        self.submissions.iter().flat_map(Submissions::outcomes)
    }

    pub fn skipped(&self) -> &[Skipped] {
        self.submissions.as_ref().map_or(&[], |submissions| &submissions.skipped)
    }

    /// The names of the mistakes and the submissions that are wrong and pass.
    pub fn survivors(&self) -> impl Iterator<Item = &str> {
        let submissions = self.outcomes().filter(|(_, it)| matches!(it, Standing::Survives { .. }));
        let mistakes = self.coverage.survivors.iter().map(|mistake| mistake.name());
        mistakes.chain(submissions.map(|(name, _)| name))
    }

    /// Whether nothing is invalid or wrong, nothing survives, and every submission was judged.
    pub fn is_clean(&self) -> bool {
        self.data.files.iter().all(|file| file.complaint().is_none() && !file.has_wrong_answers())
            && self.coverage.survivors.is_empty()
            && self.outcomes().all(|(_, outcome)| outcome.is_fine())
            && self.skipped().is_empty()
    }
}
