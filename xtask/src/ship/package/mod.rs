//! A problem package, as problemtools or BAPCtools wants it.

use super::bundle;
use crate::corpus::{Corpus, Files};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For problemtools, Kattis and DOMjudge
    Legacy,
    /// For BAPCtools
    #[value(name = "2025-09")]
    V2025,
}

const BUILD_SCRIPT: &str = "input_validators/rules/build";

/// Writes the package as `folder`, whole or not at all, and returns the number of files.
pub fn export(checkout: &Path, folder: &Path, format: Format) -> Result<usize> {
    let cannot_write = || format!("cannot write a package to {}", folder.display());
    let free =
        !folder.exists() || fs::read_dir(folder).with_context(cannot_write)?.next().is_none();
    ensure!(free, "{} is not empty; choose another folder, or empty this one", folder.display());

    let target = std::path::absolute(folder)?;
    let parent = target.parent().with_context(cannot_write)?;
    let staging = fs::create_dir_all(parent)
        .and_then(|()| tempfile::tempdir_in(parent))
        .with_context(cannot_write)?;
    let files = files(checkout, format)?;
    write(&files, &staging.path().join("package"), &target).with_context(cannot_write)?;
    Ok(files.len())
}

fn write(files: &Files, staged: &Path, target: &Path) -> std::io::Result<()> {
    for (name, contents) in files {
        let path = staged.join(name);
        fs::create_dir_all(path.parent().unwrap_or(staged))?;
        fs::write(path, contents)?;
    }
    #[cfg(unix)]
    fs::set_permissions(
        staged.join(BUILD_SCRIPT),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )?;
    // Only an empty folder can be removed like this, so nothing is lost if it has filled since.
    if target.exists() {
        fs::remove_dir(target)?;
    }
    fs::rename(staged, target)
}

fn files(checkout: &Path, format: Format) -> Result<Files> {
    let (statement, config) = match format {
        Format::Legacy => ("problem_statement/problem.en.tex", include_str!("legacy.yaml")),
        Format::V2025 => ("statement/problem.en.tex", include_str!("2025-09.yaml")),
    };
    let (validator, solver) = (bundle::validator(checkout)?, bundle::solver(checkout)?);
    let mut texts = vec![
        ("problem.yaml", config),
        (statement, include_str!("statement.tex")),
        (BUILD_SCRIPT, "#!/bin/sh\nexec rustc -O --edition 2021 -o run validator.rs\n"),
        ("input_validators/rules/validator.rs", &validator),
        ("submissions/accepted/bundle.rs", &solver),
    ];
    if format == Format::V2025 {
        texts.push(("answer_validators/answer.ctd", include_str!("answer.ctd")));
    }
    let mut files: Files =
        texts.into_iter().map(|(name, text)| (name.into(), text.into())).collect();

    // Built afresh from the manifest, so that no stale or unverified answer is shipped.
    let cases = checkout.join("cases");
    for (name, contents) in Corpus::open(&cases)?.build()? {
        let name = match name.split_once('/') {
            Some(("sample" | "secret", _)) => format!("data/{name}"),
            Some(("invalid", file)) if format == Format::V2025 => {
                format!("data/invalid_input/{file}")
            }
            _ => continue,
        };
        files.insert(name, contents);
    }
    for entry in WalkDir::new(cases.join("submissions")).min_depth(2).max_depth(2) {
        let path = entry?.into_path();
        let parts: Vec<_> =
            path.strip_prefix(&cases)?.iter().map(|part| part.to_string_lossy()).collect();
        if path.is_file() && !parts.iter().any(|part| part.starts_with('.')) {
            files.insert(
                parts.join("/"),
                fs::read(&path).with_context(|| path.display().to_string())?,
            );
        }
    }
    Ok(files)
}
