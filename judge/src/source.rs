//! A submission's files.

use std::path::PathBuf;

/// One submission, already read, so that an edit during an audit changes nothing.
#[derive(Clone, Debug)]
pub struct Source {
    /// As the user gave it: a file, or a folder that is one submission.
    pub path: PathBuf,
    /// The contents by relative name. A single file is listed under its own file name.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Source {
    /// The submission that is the one file `path`.
    pub fn file(path: impl Into<PathBuf>, text: impl Into<Vec<u8>>) -> Source {
        let path = path.into();
        let name = path.file_name().unwrap_or_default().into();
        Source { path, files: vec![(name, text.into())] }
    }
}
