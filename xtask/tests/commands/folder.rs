//! A temporary folder to run commands in.

use crate::{Run, run};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use walkdir::WalkDir;

pub struct Folder(TempDir);

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        self.0.path()
    }
}

impl Folder {
    pub fn new() -> Self {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of the files under `folder`, hidden ones too.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let folder = self.path(folder);
        let paths = self.snapshot().into_keys().filter(|path| !path.is_dir());
        paths.filter_map(|it| Some(it.strip_prefix(&folder).ok()?.to_str()?.into())).collect()
    }

    pub fn snapshot(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = WalkDir::new(&self.0).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Runs a command that must leave every file as it is.
    #[track_caller]
    pub fn untouched_by(&self, words: &str) -> Run {
        let (before, run) = (self.snapshot(), run(self, words));
        assert!(before == self.snapshot(), "a file has changed: {run:#?}");
        run
    }
}
