//! The project's source tree, for the commands that need it.

use anyhow::{Context, Result};
use std::path::PathBuf;

/// The root of the checkout that the current folder is in. `command` is named in the error.
pub fn root(command: &str) -> Result<PathBuf> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let root = here.ancestors().find(|folder| folder.join("cases/manifest.toml").is_file());
    root.map(PathBuf::from).with_context(|| {
        format!("`{command}` needs the project's source: run it inside a checkout")
    })
}
