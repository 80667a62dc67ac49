//! Writing a file whole or not at all.

use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::Path;
use tempfile::NamedTempFile;

/// A temporary file in `folder` that holds `contents` and can be renamed into place.
pub fn draft(folder: &Path, contents: &[u8]) -> Result<NamedTempFile> {
    // Made like any other file, since a temporary one would be private to its owner.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    file.write_all(contents)?;
    Ok(file)
}

/// Replaces the file at `path` with `contents`, or leaves it as it was.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        // Renaming over a link, a pipe or a device would replace it instead of writing to it.
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return Ok(fs::write(path, contents)?);
        }
        let draft = draft(path.parent().unwrap_or(path), contents)?;
        Ok(draft.persist(path).map(drop).map_err(|failure| failure.error)?)
    };
    write().with_context(|| format!("cannot save {}", path.display()))
}
