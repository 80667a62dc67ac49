//! Writes a package whole or not at all, as a folder or as a zip. It never replaces anything.

use super::format::Format;
use crate::atomic_file::draft;
use crate::corpus::Files;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub struct Destination {
    pub path: PathBuf,
    is_zip: bool,
}

impl Destination {
    /// Where a package goes that the user sent to `path`. Fails if that place is taken.
    pub fn new(path: &Path, format: Format) -> Result<Self> {
        let named_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        let path = match format {
            Format::Domjudge if path.is_dir() => path.join("hounded.zip"),
            Format::Domjudge if !named_zip => {
                let mut name = path.components().as_path().as_os_str().to_owned();
                name.push(".zip");
                name.into()
            }
            _ => path.into(),
        };
        let destination = Destination { path, is_zip: named_zip || format == Format::Domjudge };
        destination.check_free(None)?;
        Ok(destination)
    }

    /// The problem's short name, which judges take from the name of the folder or the zip.
    pub fn short_name(&self) -> String {
        let path = self.path.canonicalize().unwrap_or(self.path.clone());
        let name = if self.is_zip { path.file_stem() } else { path.file_name() };
        name.unwrap_or_default().to_string_lossy().into()
    }

    pub fn write(&self, files: &Files) -> Result<()> {
        let written = if self.is_zip { self.write_zip(files) } else { self.write_folder(files) };
        written.with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write a package to {}", self.path.display())
    }

    fn check_free(&self, staging: Option<&Path>) -> Result<()> {
        let path = self.path.display();
        if self.path.symlink_metadata().is_err() {
            return Ok(());
        }
        ensure!(!self.is_zip, "{path} exists already; choose another name, or remove it");
        for entry in fs::read_dir(&self.path).with_context(|| self.cannot_write())? {
            let name = entry?.file_name();
            // A new file system comes with `lost+found`.
            let is_harmless = name == "lost+found" || staging.is_some_and(|it| it.ends_with(&name));
            ensure!(is_harmless, "{path} is not empty; choose another folder, or empty this one");
        }
        Ok(())
    }

    fn write_zip(&self, files: &Files) -> Result<()> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = |mode| SimpleFileOptions::default().unix_permissions(mode);
        // DOMjudge finds a submission of several files by the entry for its folder.
        let folders = files.keys().flat_map(|it| it.match_indices('/').map(|(end, _)| &it[..end]));
        for folder in BTreeSet::from_iter(folders) {
            zip.add_directory(folder, options(0o755))?;
        }
        for (name, contents) in files {
            zip.start_file(name, options(if is_script(name) { 0o755 } else { 0o644 }))?;
            zip.write_all(contents)?;
        }
        let folder = self.path.parent().unwrap_or(&self.path);
        fs::create_dir_all(folder)?;
        let draft = draft(folder, zip.finish()?.get_ref())?;
        Ok(draft.persist_noclobber(&self.path).map(drop).map_err(|failure| failure.error)?)
    }

    /// The folder itself stays, since it may be the current one, a link or a mount point. So the
    /// package is written to a hidden folder inside it, and its few top entries are then moved up.
    fn write_folder(&self, files: &Files) -> Result<()> {
        fs::create_dir_all(&self.path)?;
        let staging = tempfile::tempdir_in(&self.path)?;
        for (name, contents) in files {
            write_file(&staging.path().join(name), contents, is_script(name))?;
        }
        self.check_free(Some(staging.path()))?;
        for top in BTreeSet::from_iter(files.keys().flat_map(|name| name.split('/').next())) {
            fs::rename(staging.path().join(top), self.path.join(top))?;
        }
        Ok(())
    }
}

/// Whether judges run the file, as they do a program's `build` and `run`.
fn is_script(name: &str) -> bool {
    name.ends_with("/build") || name.ends_with("/run")
}

fn write_file(path: &Path, contents: &[u8], is_script: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, contents)?;
    if is_script {
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}
