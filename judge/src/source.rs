//! A submission's files.

use std::path::{Path, PathBuf};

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

    /// Whether it was given as a file, and not as a folder.
    pub(crate) fn is_file(&self) -> bool {
        matches!(&self.files[..], [(name, _)] if Some(name.as_os_str()) == self.path.file_name())
    }
}

/// Whether the file `name` of a folder is named as the one that a program starts in.
pub fn is_named_main(name: &Path) -> bool {
    let stem = name.with_extension("");
    ["main", "__main__", "src/main"].iter().any(|main| stem.as_os_str().eq_ignore_ascii_case(main))
}
