//! `cases/` as the manifest says it should be, and how the folder on disk differs from that.

mod build;
mod manifest;

use crate::atomic_file::draft;
use anyhow::{Context, Result, ensure};
use hounded_maze::{Maze, input_file};
use manifest::Manifest;
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The contents of files, by their paths within `cases/`, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Corpus {
    folder: PathBuf,
    manifest: Manifest,
    /// The inputs of fixed cases that are not in the folder yet.
    added: Files,
}

/// A file that is not as it should be.
pub struct Change {
    pub name: String,
    /// `None` if the file is missing.
    pub old: Option<Vec<u8>>,
    pub new: Vec<u8>,
}

/// How the folder differs from the manifest.
pub struct Review {
    pub changes: Vec<Change>,
    /// Files that the manifest does not mention. They may be someone's work, so they are never touched.
    pub unlisted: Vec<String>,
    pub cases: usize,
}

impl Corpus {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(manifest::FILE);
        let manifest =
            fs::read_to_string(&path).map_err(Into::into).and_then(|text| Manifest::parse(&text));
        let manifest = manifest.with_context(|| path.display().to_string())?;
        Ok(Corpus { folder: folder.to_owned(), manifest, added: Files::new() })
    }

    /// The corpus with `mazes` as a fixed secret case, named after the file that they came from.
    pub fn with_case(mut self, source: &Path, mazes: &[Maze], purpose: &str) -> Result<Self> {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let words =
            stem.split(|other| !manifest::is_name_character(other)).filter(|word| !word.is_empty());
        let name = format!("secret/{}", Vec::from_iter(words).join("-"));
        let (file, input) = (format!("{name}.in"), input_file(mazes));
        let listed = self.manifest.cases.iter().any(|case| case.name == name);
        let taken = listed || self.read(&file)?.is_some_and(|existing| existing != input);
        ensure!(!taken, "the corpus already has a case {name}; rename the file");
        self.manifest = self.manifest.with_case(&name, purpose)?;
        self.added.insert(file, input);
        Ok(self)
    }

    /// Builds and verifies every case in memory, and compares. It changes nothing.
    pub fn review(&self) -> Result<Review> {
        let files = self.build()?;
        let mut unlisted = Vec::new();
        for group in ["sample", "secret", "invalid"]
            .into_iter()
            .filter(|group| self.folder.join(group).exists())
        {
            // File managers leave hidden files about.
            let entries =
                WalkDir::new(self.folder.join(group)).min_depth(1).max_depth(1).sort_by_file_name();
            for entry in entries
                .into_iter()
                .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            {
                unlisted.push(format!("{group}/{}", entry?.file_name().to_string_lossy()));
            }
        }
        unlisted.retain(|name| !files.contains_key(name));

        let mut changes = Vec::new();
        for (name, new) in files {
            let old = self.read(&name)?;
            if old.as_ref() != Some(&new) {
                changes.push(Change { name, old, new });
            }
        }
        Ok(Review { changes, unlisted, cases: self.manifest.cases.len() })
    }

    /// Writes every change beside its file before it renames any, so a failure leaves the old corpus.
    pub fn apply(&self, changes: &[Change]) -> Result<()> {
        let mut drafts = Vec::new();
        for Change { name, new, .. } in changes {
            let path = self.folder.join(name);
            let folder = path.parent().unwrap_or(&self.folder);
            let written =
                fs::create_dir_all(folder).map_err(Into::into).and_then(|()| draft(folder, new));
            drafts
                .push((written.with_context(|| format!("cannot write {}", path.display()))?, path));
        }
        for (draft, path) in drafts {
            draft.persist(&path).with_context(|| format!("cannot replace {}", path.display()))?;
        }
        Ok(())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some).with_context(|| format!("cannot read cases/{name}")),
        }
    }
}

/// A listed file that cannot be generated is not there.
#[derive(Debug)]
pub struct MissingFixedCase(String);

impl std::fmt::Display for MissingFixedCase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "cases/{} is missing; restore it, or take it out of the manifest", self.0)
    }
}

impl std::error::Error for MissingFixedCase {}
