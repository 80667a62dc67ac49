//! What is to be audited: files, folders, commands, or the project's own submissions.

use super::Grade;
use anyhow::{Context, Result, ensure};
use hounded_judge::{Built, Languages, Source, Toolchain};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The folders of a problem package's `submissions/`, and the grade that each demands.
const FOLDERS: [(&str, Grade); 4] = [
    ("accepted", Grade::Ac),
    ("wrong_answer", Grade::Wa),
    ("time_limit_exceeded", Grade::Tle),
    ("run_time_error", Grade::Re),
];

pub struct Submission {
    pub name: String,
    pub form: Form,
    /// The grade that its folder names.
    pub label: Option<Grade>,
}

pub enum Form {
    /// The text is read once, so an edit during the audit changes nothing.
    Source {
        path: PathBuf,
        text: Vec<u8>,
    },
    Command(String),
    /// `hounded solve`.
    Solver,
}

impl Submission {
    pub fn command(command: &str) -> Submission {
        Submission { name: command.into(), form: Form::Command(command.into()), label: None }
    }

    /// The source file `path`, or every source under the folder `path`.
    pub fn at(path: &Path, languages: &Languages) -> Result<Vec<Submission>> {
        let (name, known) = (path.display(), languages.extensions());
        if !path.is_dir() {
            let solution = Submission::file(path, None)?;
            let hint = format!("the sources known are {known}; use --cmd for any other program");
            ensure!(languages.of_source(path).is_some(), "{name}: {hint}");
            return Ok(vec![solution]);
        }
        let mut solutions = Vec::new();
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        }) {
            let entry = entry?;
            if entry.file_type().is_file() && languages.of_source(entry.path()).is_some() {
                solutions.push(Submission::file(
                    entry.path(),
                    label(&std::path::absolute(entry.path())?),
                )?);
            }
        }
        ensure!(!solutions.is_empty(), "{name}: no sources ({known}) in this folder");
        Ok(solutions)
    }

    /// The solver, and the submissions that are built into this program.
    pub fn own() -> Vec<Submission> {
        let solver =
            Submission { name: "solver".into(), form: Form::Solver, label: Some(Grade::Ac) };
        let files = hounded_cases::SUBMISSIONS.dirs().flat_map(|folder| folder.files());
        let submissions = files.map(|file| Submission {
            name: file.path().display().to_string(),
            form: Form::Source { path: file.path().into(), text: file.contents().into() },
            label: label(file.path()),
        });
        std::iter::once(solver).chain(submissions).collect()
    }

    fn file(path: &Path, label: Option<Grade>) -> Result<Submission> {
        let name = path.display().to_string();
        let text = std::fs::read(path).with_context(|| name.clone())?;
        Ok(Submission { name, form: Form::Source { path: path.into(), text }, label })
    }

    /// What its counterexamples are named after, in characters that need no quoting.
    pub fn stem(&self) -> String {
        let Form::Source { path, .. } = &self.form else { return "audit".into() };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        stem.chars().take(40).map(|it| if it.is_alphanumeric() { it } else { '_' }).collect()
    }

    pub fn build<'a>(&self, toolchain: &'a Toolchain) -> Result<Built<'a>> {
        match &self.form {
            Form::Source { path, text } => toolchain.compile(&Source::file(path, &text[..])),
            Form::Command(command) => toolchain.command(command).map(Built::Executable),
            Form::Solver => toolchain.myself("solve").map(Built::Executable),
        }
        .with_context(|| self.name.clone())
    }
}

fn label(source: &Path) -> Option<Grade> {
    let folder = source.parent()?.file_name()?;
    FOLDERS.iter().find(|(name, _)| folder == *name).map(|&(_, grade)| grade)
}
