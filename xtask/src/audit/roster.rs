//! Finding the submissions in the files and folders that the user names.

use super::grade::Expectation;
use super::stems;
use super::submission::{Form, Submission};
use crate::walk;
use anyhow::{Context, Result, bail, ensure};
use hounded_judge::{Languages, Source};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Judges take sources of some tens of kilobytes.
const LARGEST_SOURCE: u64 = 4 << 20;
/// The extensions of what lies beside submissions and is not one: data, notes, pictures, settings
/// and what compilers leave.
const NOT_SOURCES: &str = "a ans class cmake csv dat dll exe gif htm html iml in ini jpeg jpg json lock \
    log md o obj out pdb pdf png pyc so svg tex toml tsv xlsx xml yaml yml";
const HEADERS: &str = "h hh hpp hxx inc";

/// Paths with their contents.
type Sources = Vec<(PathBuf, Vec<u8>)>;

/// Something that may be a submission and was not run.
#[derive(Clone, Serialize)]
pub struct Skipped {
    pub path: String,
    pub reason: String,
}

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
}

impl Roster {
    /// The submissions in `paths`, and then `commands`.
    pub fn of(paths: &[PathBuf], commands: &[String], languages: &Languages) -> Result<Roster> {
        let mut roster = Roster::default();
        for path in paths {
            if path.is_dir() {
                roster.add_folder(path, languages)?;
            } else {
                let source = Source::file(path, read(path)?);
                if languages.of(&source).is_none() {
                    bail!("{}: {}", path.display(), unknown_language(languages));
                }
                roster
                    .submissions
                    .push(Submission::new(path.display().to_string(), Form::Source(source)));
            }
        }
        let command =
            |command: &String| Submission::new(command.clone(), Form::Command(command.clone()));
        roster.submissions.extend(commands.iter().map(command));
        stems::assign(&mut roster.submissions);
        Ok(roster)
    }

    /// The solver, and the submissions that are built into this program.
    pub fn own() -> Roster {
        let solver = Submission::new("solver".into(), Form::Solver);
        let mut submissions =
            vec![Submission { expectation: Some(Expectation::ACCEPTED), ..solver }];
        for folder in hounded_cases::SUBMISSIONS.dirs() {
            submissions.extend(folder.files().map(|file| {
                let source = Form::Source(Source::file(file.path(), file.contents()));
                let expectation = Expectation::of_folder(folder.path().as_os_str());
                Submission {
                    expectation,
                    ..Submission::new(file.path().display().to_string(), source)
                }
            }));
        }
        stems::assign(&mut submissions);
        Roster { submissions, skipped: Vec::new() }
    }

    pub fn has_sources(&self) -> bool {
        self.submissions.iter().any(|submission| submission.source().is_some())
    }

    pub fn is_in_one_language(&self, languages: &Languages) -> bool {
        let mut used =
            self.submissions.iter().filter_map(|submission| languages.of(submission.source()?));
        used.next().is_none_or(|first| used.all(|other| std::ptr::eq(first, other)))
    }

    fn add_folder(&mut self, root: &Path, languages: &Languages) -> Result<()> {
        let found_before = self.submissions.len() + self.skipped.len();
        // The files of each folder. Inside a verdict's folder, a folder holds all that is below it.
        let mut groups: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
        for file in walk::files(root)? {
            let mut folders = file.ancestors().skip(1).take_while(|it| it.starts_with(root));
            let whole = folders.find(|folder| expectation(folder).is_some());
            let folder = whole.filter(|_| file.parent().and_then(verdict_folder).is_none());
            groups.entry(folder.or(file.parent()).unwrap_or(root).into()).or_default().push(file);
        }
        for (folder, files) in groups {
            let (headers, others): (Vec<_>, _) =
                files.into_iter().partition(|it| has_extension(it, HEADERS));
            let sources = self.read_sources(others, languages);
            let headers = Vec::from_iter(
                headers.into_iter().filter_map(|it| read(&it).ok().map(|text| (it, text))),
            );
            for (header, _) in
                headers.iter().filter(|it| sources.is_empty() && quotes_a_verdict(&it.1))
            {
                self.skip(header, "a header with no source beside it".into());
            }
            let is_package_folder = expectation(&folder).is_some() && !sources.is_empty();
            let sources = if is_package_folder || is_one_program(&sources) {
                let relative = |(file, text): (PathBuf, _)| {
                    (file.strip_prefix(&folder).unwrap_or(&file).into(), text)
                };
                let files = sources.into_iter().chain(headers).map(relative).collect();
                vec![Source { path: folder, files }]
            } else {
                sources.into_iter().map(|(file, text)| Source::file(file, text)).collect()
            };
            self.submissions.extend(sources.into_iter().map(|source| Submission {
                expectation: expectation(&source.path),
                is_in_a_folder: true,
                ..Submission::new(source.path.display().to_string(), Form::Source(source))
            }));
        }
        ensure!(
            self.submissions.len() + self.skipped.len() > found_before,
            "{}: no sources ({}) in this folder",
            root.display(),
            languages.extensions()
        );
        Ok(())
    }

    /// Those of `files` that are in a known language. Any other that may be a program is skipped.
    fn read_sources(&mut self, files: Vec<PathBuf>, languages: &Languages) -> Sources {
        let mut sources = Vec::new();
        for file in files.into_iter().filter(|file| !has_extension(file, NOT_SOURCES)) {
            // Notes, and programs that are already compiled, have such extensions too.
            let is_vague = file.extension().is_none() || has_extension(&file, "txt d");
            match read(&file) {
                Ok(text) if is_vague && !quotes_a_verdict(&text) => {}
                Ok(text) if languages.of_source(&file).is_some() => sources.push((file, text)),
                Ok(_) => self.skip(&file, unknown_language(languages)),
                Err(_) if is_vague => {}
                Err(error) => self.skip(&file, error.root_cause().to_string()),
            }
        }
        sources
    }

    fn skip(&mut self, path: &Path, reason: String) {
        self.skipped.push(Skipped { path: path.display().to_string(), reason });
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut text));
    read.with_context(|| path.display().to_string())?;
    ensure!(
        text.len() as u64 <= LARGEST_SOURCE,
        "{} is over {} MiB",
        path.display(),
        LARGEST_SOURCE >> 20
    );
    Ok(text)
}

fn unknown_language(languages: &Languages) -> String {
    format!(
        "not a known language ({}); add one with --languages or --compile, or use --cmd",
        languages.extensions()
    )
}

fn verdict_folder(folder: &Path) -> Option<Expectation> {
    let name = folder
        .file_name()
        .map(Into::into)
        .or_else(|| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
    Expectation::of_folder(&name?)
}

/// What is demanded of the file or folder `path`, if it lies directly in a verdict's folder.
fn expectation(path: &Path) -> Option<Expectation> {
    verdict_folder(path.parent()?)
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.split_whitespace().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn quotes_a_verdict(text: &[u8]) -> bool {
    // Without its zero bytes, UTF-16 is ASCII.
    let text = Vec::from_iter(text.iter().copied().filter(|&byte| byte != 0));
    text.windows(8).any(|quoted| matches!(quoted, b"\"KEEP IT" | b"'KEEP IT"))
}

/// Whether several `sources` of a folder are the parts of one program: all but one of them are
/// used by another.
fn is_one_program(sources: &Sources) -> bool {
    let is_used = |(part, own): &&(PathBuf, Vec<u8>)| {
        let name = part.file_stem().unwrap_or_default().to_string_lossy();
        let own = String::from_utf8_lossy(own);
        let others = sources.iter().filter(|(other, _)| other != part);
        let mut texts = others.map(|(_, text)| String::from_utf8_lossy(text));
        // Classes are used without any import, so there any mention counts.
        let is_class =
            name.starts_with(char::is_uppercase) && !own.to_lowercase().contains("main(");
        let imports = |line: &str| {
            ["import ", "from ", "mod ", "#include \"", "require("]
                .iter()
                .any(|it| line.contains(it))
        };
        let mentions = |line: &str| {
            line.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
        };
        texts.any(|text| text.lines().any(|line| (is_class || imports(line)) && mentions(line)))
    };
    // A class of solutions is not one program, though one of them may be named like a library.
    let solvers = sources.iter().filter(|(_, text)| String::from_utf8_lossy(text).contains("KEEP"));
    sources.len() > 1
        && solvers.count() <= 1
        && sources.iter().filter(is_used).count() == sources.len() - 1
}
