//! The one way in which commands look into users' folders.
//!
//! Links are followed. Hidden files, what editors and archivers leave behind, and links that lead
//! nowhere are passed over.

use anyhow::Result;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The regular files under `folder`, at any depth, in order of name.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Err(error) if !leads_nowhere(&error) => return Err(error.into()),
            _ => {}
        }
    }
    Ok(files)
}

/// `path`, which lies under `folder`, as a name within it that is written with `/`.
pub fn name_within(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(OsStr::to_string_lossy);
    Vec::from_iter(parts).join("/")
}

/// Whether a file or folder of this name is passed over.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#'])
        || ["~", ".bak", ".orig", ".swp"].iter().any(|end| name.ends_with(end))
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

/// Whether the error is about a link to nothing, to itself, or to a folder that is being walked.
fn leads_nowhere(error: &walkdir::Error) -> bool {
    let forbidden = error.io_error().is_some_and(|it| it.kind() == ErrorKind::PermissionDenied);
    let dangles = error.path().is_some_and(|path| path.is_symlink() && !path.exists());
    error.depth() > 0 && (error.loop_ancestor().is_some() || dangles && !forbidden)
}
