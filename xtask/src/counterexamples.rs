//! The folder where counterexamples are kept.

use crate::atomic_file::{draft, replace};
use crate::panics;
use anyhow::{Context, Result, ensure};
use hounded_explain::{Explanation, Kind, Numbered, page};
use hounded_maze::{Maze, Reader, Square, Verdict, input_file};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A folder that is made only when there is something to put in it.
pub struct Counterexamples {
    folder: PathBuf,
}

/// A counterexample that is to be saved.
pub struct Exhibit<'a> {
    pub stem: &'a str,
    /// The heading of its page.
    pub title: &'a str,
    pub input: Vec<u8>,
    pub answers: &'a [Verdict],
    /// A route through the first maze, for the page to show first.
    pub misleading_route: Option<&'a [Square]>,
}

/// A saved counterexample.
#[derive(Clone, Debug)]
pub struct Saved {
    pub mazes: Vec<Maze>,
    /// The `.in` file. The `.ans` file is beside it.
    pub input: PathBuf,
    /// What the `.html` file beside it replays, or why there is no such file.
    pub explained: Result<Vec<Numbered>, String>,
}

impl Counterexamples {
    /// Fails now, and not after a long search, if nothing could be saved in `folder`.
    pub fn at(folder: &Path) -> Result<Self> {
        let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(existing).with_context(|| cannot_save(folder))?;
        Ok(Counterexamples { folder: folder.to_owned() })
    }

    /// The counterexamples that are there already, in order of name.
    pub fn earlier(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut inputs = Vec::from_iter(entries.map(|entry| entry.path()));
        inputs.retain(|input| stem_of(input).is_some() && input.is_file());
        inputs.sort();
        inputs
    }

    /// Whether `input` is the name of a counterexample that was saved under `stem`.
    pub fn is_named_for(input: impl AsRef<Path>, stem: &str) -> bool {
        stem_of(input.as_ref()) == Some(stem)
    }

    /// Saves `mazes` and their right `answers` as `STEM-N.in` and `STEM-N.ans`, and their replay
    /// as `STEM-N.html`, for the first `N` that overwrites nothing.
    pub fn save(&self, stem: &str, mazes: Vec<Maze>, answers: &[Verdict]) -> Result<Saved> {
        let (input, misleading_route) = (input_file(&mazes), None);
        self.save_unless(None, Exhibit { stem, title: stem, input, answers, misleading_route })
    }

    /// The same, unless the folder has this very input with its page. With `own_name`, only one
    /// that is saved under the exhibit's own stem will do.
    pub fn save_once(&self, exhibit: Exhibit, own_name: bool) -> Result<Saved> {
        let mut earlier = self.earlier().into_iter();
        let twin = earlier.find(|input| {
            (!own_name || Self::is_named_for(input, exhibit.stem))
                && input.metadata().is_ok_and(|file| file.len() == exhibit.input.len() as u64)
                && fs::read(input).is_ok_and(|text| text == exhibit.input)
                && input.with_extension("html").exists()
        });
        self.save_unless(twin, exhibit)
    }

    /// Saves `text` as `STEM.report.txt`, in place of an earlier report.
    pub fn save_report(&self, stem: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(format!("{stem}.report.txt"));
        fs::create_dir_all(&self.folder).with_context(|| cannot_save(&self.folder))?;
        replace(&path, text.as_bytes()).map(|()| path)
    }

    fn save_unless(&self, twin: Option<PathBuf>, exhibit: Exhibit) -> Result<Saved> {
        let mazes: Vec<Maze> = Reader::new(&exhibit.input[..]).collect::<Result<_, _>>()?;
        // The fault just found may lie in a part that explaining uses, and must be saved even so.
        let explained =
            panics::caught(|| explain(&exhibit, &mazes).map_err(|error| error.to_string()));
        let lines: String = exhibit.answers.iter().map(|verdict| verdict.line()).collect();
        let mut files = vec![("in", exhibit.input), ("ans", lines.into_bytes())];
        let explained = explained.flatten().map(|(explained, page)| {
            files.push(("html", page.into_bytes()));
            explained
        });
        let input = twin.map_or_else(|| self.save_together(exhibit.stem, &files), Ok);
        Ok(Saved { mazes, input: input.with_context(|| cannot_save(&self.folder))?, explained })
    }

    /// Saves each (extension, contents) under one new name, and returns the path of the first.
    pub fn save_together(&self, stem: &str, files: &[(&str, Vec<u8>)]) -> Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let mut number = 0;
        'names: loop {
            number += 1;
            let path = |extension: &str| self.folder.join(format!("{stem}-{number}.{extension}"));
            if files.iter().any(|(extension, _)| path(extension).exists()) {
                continue;
            }
            // All are written before any gets its name, so a full disk leaves nothing behind.
            let drafts = files.iter().map(|(_, contents)| draft(&self.folder, contents));
            for (draft, (extension, _)) in
                drafts.collect::<Result<Vec<_>>>()?.into_iter().zip(files)
            {
                match draft.persist_noclobber(path(extension)) {
                    // Another shard took the name first.
                    Err(clash) if clash.error.kind() == ErrorKind::AlreadyExists => continue 'names,
                    result => result?,
                };
            }
            return Ok(path(files[0].0));
        }
    }
}

/// As many of `mazes` as a page holds, explained, and that page.
fn explain(exhibit: &Exhibit, mazes: &[Maze]) -> Result<(Vec<Numbered>, String)> {
    let numbered = (1..).zip(mazes).take(page::MOST_MAZES);
    let explained = numbered.map(|(number, maze)| match exhibit.misleading_route {
        Some(route) if number == 1 => {
            Ok((number, Explanation::with_route(maze, Kind::Misleading, route.into())?))
        }
        _ => Ok((number, Explanation::of(maze)?)),
    });
    let explained = explained.collect::<Result<Vec<_>>>()?;
    for ((number, explanation), &answer) in explained.iter().zip(exhibit.answers) {
        ensure!(
            explanation.verdict() == answer,
            "the reference disputes the answer to maze {number}"
        );
    }
    let page = page::html(exhibit.title, &explained)?;
    Ok((explained, page))
}

/// The `STEM` of a file named `STEM-N.in`.
fn stem_of(input: &Path) -> Option<&str> {
    let (stem, number) = input.file_name()?.to_str()?.strip_suffix(".in")?.rsplit_once('-')?;
    number.parse::<u64>().is_ok().then_some(stem)
}

fn cannot_save(folder: &Path) -> String {
    format!("cannot save counterexamples in {}", folder.display())
}
