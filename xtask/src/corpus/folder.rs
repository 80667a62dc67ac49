//! A corpus on disk: a folder with a manifest, and the inputs that the manifest describes.

use super::manifest::{self, Invalid, Listing, Manifest};
use anyhow::{Context, Result, ensure};
use hounded_maze::Reader;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The contents of files, by their paths within a folder, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Corpus {
    pub(super) folder: PathBuf,
    pub(super) manifest: Manifest,
    /// The manifest's file as it was read, or `None` in a new corpus.
    pub(super) manifest_as_read: Option<Vec<u8>>,
    /// The inputs of fixed cases that are not in the folder yet.
    pub(super) added: Files,
    _lock: Option<File>,
}

impl Corpus {
    /// For reading only.
    pub fn open(folder: &Path) -> Result<Self> {
        Corpus::load(folder, None, false)
    }

    /// Waits until no other `regen` is changing the corpus. With `may_start`, a folder that is
    /// missing or has no manifest becomes an empty corpus.
    pub fn edit(folder: &Path, may_start: bool) -> Result<Self> {
        let cannot_change = || format!("cannot change the corpus in {}", folder.display());
        if may_start {
            fs::create_dir_all(folder).with_context(cannot_change)?;
        }
        // The lock is on the folder because the manifest gets replaced. Only Unix can open a folder.
        let lock = || File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
        let lock = (cfg!(unix) && folder.exists()).then(lock).transpose();
        Corpus::load(folder, lock.with_context(cannot_change)?, may_start)
    }

    fn load(folder: &Path, _lock: Option<File>, may_start: bool) -> Result<Self> {
        let path = folder.join(manifest::FILE);
        let manifest_as_read = read(&path)?;
        ensure!(
            manifest_as_read.is_some() || may_start,
            "{} is missing; `regen --cases DIR --add DATA` makes a corpus from test data",
            path.display()
        );
        let text = manifest_as_read.as_deref().map_or(Ok(manifest::EMPTY), str::from_utf8);
        let manifest = text.map_err(Into::into).and_then(Manifest::parse);
        let manifest = manifest.with_context(|| path.display().to_string())?;
        Ok(Corpus { folder: folder.into(), manifest, manifest_as_read, added: Files::new(), _lock })
    }

    /// What `work` makes of each case's input, in the order of the manifest.
    pub(super) fn map_cases<T: Send>(
        &self,
        work: impl Fn(Vec<u8>) -> Result<T> + Sync,
    ) -> Result<Vec<(&Listing, T)>> {
        let results = self.manifest.cases.par_iter().map(|case| {
            let is_fixed = case.generate.is_empty();
            let input = if is_fixed { self.fixed(&case.name) } else { case.generated() };
            Ok((case, input.and_then(&work).with_context(|| format!("case {}", case.name))?))
        });
        // Collected whole first, so that the error is always that of the first faulty case.
        results.collect::<Vec<_>>().into_iter().collect()
    }

    /// The invalid inputs, each checked to be rejected as the manifest says.
    pub(super) fn invalid_inputs(&self) -> Result<Files> {
        let checked = |Invalid { name, error }: &Invalid| {
            let input = self.fixed(name).with_context(|| format!("case {name}"))?;
            let found = Reader::strict(&input[..]).find_map(Result::err);
            let found = found.map_or("no error".into(), |found| found.to_string());
            ensure!(
                found.contains(error),
                "case {name} must be rejected with {error:?}, but gives: {found}"
            );
            Ok((format!("{name}.in"), input))
        };
        self.manifest.invalid.iter().map(checked).collect()
    }

    fn fixed(&self, name: &str) -> Result<Vec<u8>> {
        let file = format!("{name}.in");
        let input = self.added.get(&file).cloned().or(self.read(&file)?);
        input.ok_or_else(|| MissingFixedCase(self.folder.join(file)).into())
    }

    /// The file `name` of the corpus, or `None` if there is none.
    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        read(&self.folder.join(name))
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A listed file that cannot be generated is not there.
#[derive(Debug)]
pub struct MissingFixedCase(PathBuf);

impl std::fmt::Display for MissingFixedCase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} is missing; restore it, or take it out of the manifest", self.0.display())
    }
}

impl std::error::Error for MissingFixedCase {}
