//! How a corpus differs from what its manifest says, and putting that right.

use super::case::SolvedInput;
use super::folder::Corpus;
use super::manifest::{self, Listing};
use crate::atomic_file::draft;
use crate::verify::crosscheck::check;
use crate::verify::variant::Variant;
use crate::{interrupt, walk};
use anyhow::{Context, Result, bail, ensure};
use hounded_maze::{Maze, Reader};
use hounded_oracle::{Decision, decide};
use hounded_solver::Backend;
use std::collections::BTreeSet;
use std::fs;

/// A file that is not as it should be.
pub struct Change {
    pub name: String,
    /// `None` if the file is missing.
    pub old: Option<Vec<u8>>,
    pub new: Vec<u8>,
}

pub struct Update {
    /// The manifest comes last, so that it never lists a file that is yet to be written.
    pub changes: Vec<Change>,
    /// Files that the manifest does not mention. They may be someone's work, so they are never touched.
    pub unlisted: Vec<String>,
    /// Files in the place of a generated case that `regen` did not write. The same goes for them.
    pub in_the_way: Vec<String>,
    pub cases: usize,
}

impl Update {
    pub fn is_up_to_date(&self) -> bool {
        self.changes.is_empty() && self.unlisted.is_empty() && self.in_the_way.is_empty()
    }
}

impl Corpus {
    /// Builds and verifies every case in memory, and compares. It changes nothing.
    pub fn plan(&self) -> Result<Update> {
        let built = self.map_cases(verified)?;
        let mut listed: BTreeSet<_> = self.invalid_inputs()?.into_keys().collect();
        let text = self.manifest.text(built.iter().map(|(_, (case, n))| (*n, case.answers.len())));
        let (cases, mut changes, mut in_the_way) = (built.len(), Vec::new(), Vec::new());
        for (listing, (case, _)) in built {
            let names = ["in", "ans"].map(|extension| format!("{}.{extension}", listing.name));
            let old = [self.read(&names[0])?, self.read(&names[1])?];
            let is_fixed = listing.generate.is_empty();
            let may_replace = is_fixed || was_written_by_regen(listing, &old);
            let answers = case.answer_file();
            for ((name, old), new) in names.into_iter().zip(old).zip([case.input, answers]) {
                listed.insert(name.clone());
                let is_source = is_fixed && name.ends_with(".in") && old.is_some();
                if is_source || old.as_ref() == Some(&new) {
                    continue;
                } else if old.is_none() || may_replace {
                    changes.push(Change { name, old, new });
                } else {
                    in_the_way.push(name);
                }
            }
        }
        let (old, new) = (self.manifest_as_read.clone(), text.into_bytes());
        if old.as_ref() != Some(&new) {
            changes.push(Change { name: manifest::FILE.into(), old, new });
        }
        Ok(Update { changes, unlisted: self.files_other_than(&listed)?, in_the_way, cases })
    }

    fn files_other_than(&self, listed: &BTreeSet<String>) -> Result<Vec<String>> {
        let mut names = Vec::new();
        let groups = ["sample", "secret", "invalid"].map(|group| self.folder.join(group));
        for group in groups.iter().filter(|group| group.exists()) {
            names.extend(walk::files(group)?.iter().map(|it| walk::name_within(&self.folder, it)));
        }
        names.retain(|name| !listed.contains(name));
        Ok(names)
    }

    /// Writes every change beside its file before it renames any, so a failure leaves the old corpus.
    pub fn apply(&self, plan: &Update) -> Result<()> {
        if let Some(name) = plan.in_the_way.first() {
            bail!(
                "{} was not written by `regen`, and a generated case would replace it; \
                 move the file, or rename the case",
                self.folder.join(name).display()
            );
        }
        let mut drafts = Vec::new();
        for Change { name, new, .. } in &plan.changes {
            // A link stays a link, and its target is replaced.
            let path = self.folder.join(name);
            let path = path.canonicalize().unwrap_or(path);
            let folder = path.parent().unwrap_or(&self.folder);
            let written =
                fs::create_dir_all(folder).map_err(Into::into).and_then(|()| draft(folder, new));
            drafts
                .push((written.with_context(|| format!("cannot write {}", path.display()))?, path));
        }
        // The lock keeps out another `regen`, but not an editor.
        for Change { name, old, .. } in &plan.changes {
            ensure!(
                self.read(name)? == *old,
                "{} changed while `regen` was working, so nothing was written; run it again",
                self.folder.join(name).display()
            );
        }
        ensure!(!interrupt::requested(), "interrupted");
        for (draft, path) in drafts {
            draft.persist(&path).with_context(|| format!("cannot replace {}", path.display()))?;
        }
        Ok(())
    }
}

/// Whether the `old` input and answers are an earlier state of a generated case. One of the two
/// must have as many mazes as were last written, since a new entry is often a copy of another.
fn was_written_by_regen(listing: &Listing, old: &[Option<Vec<u8>>; 2]) -> bool {
    let [input, answers] = old.each_ref().map(Option::as_deref);
    let mazes = input.map(|input| Reader::new(input).count());
    let lines = answers.map(|answers| answers.split_inclusive(|&byte| byte == b'\n').count());
    listing.mazes_last_written().is_some_and(|count| [mazes, lines].contains(&Some(count)))
}

/// The case with answers that passed every check, and how many of them the oracle confirmed.
fn verified(input: Vec<u8>) -> Result<(SolvedInput, usize)> {
    let (mut mazes, mut decided) = (0, 0);
    let case = SolvedInput::answered_by(input, |maze| {
        mazes += 1;
        let agreement = check(maze, &Backend::solve, oracle, &Variant::new(mazes))?;
        decided += usize::from(agreement.oracle_decided);
        Ok(agreement.solution.verdict())
    })?;
    Ok((case, decided))
}

/// The manifest records what this decides, so a change of budget changes the manifest.
fn oracle(maze: &Maze) -> Decision {
    decide(maze, 100_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_made_while_regen_works_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (manifest, input) =
            (folder.path().join(manifest::FILE), folder.path().join("secret/a.in"));
        let listing = "format = 1\n[[case]]\nname = 'secret/a'\npurpose = 'Any'\n";
        let (edited, maze) = (format!("{listing}# A note\n"), "4 3\nXXXX\nETKX\nXXXX\n0 0\n");
        fs::create_dir(folder.path().join("secret")).unwrap();
        fs::write(&input, maze).unwrap();
        for edit_before_planning in [true, false] {
            fs::write(&manifest, listing).unwrap();
            let corpus = Corpus::edit(folder.path(), false).unwrap();
            let edit = || fs::write(&manifest, &edited).unwrap();
            edit_before_planning.then(edit);
            let plan = corpus.plan().unwrap();
            edit();
            assert!(corpus.apply(&plan).unwrap_err().to_string().contains("changed while"));
            assert_eq!(fs::read_to_string(&manifest).unwrap(), edited);
            assert_eq!(walk::files(folder.path()).unwrap(), [&*manifest, &*input]);
        }
    }
}
