//! The folder where counterexamples are kept.

use crate::atomic_file::draft;
use crate::panics;
use anyhow::{Context, Result, ensure};
use hounded_explain::{Explanation, Numbered, page};
use hounded_maze::{Maze, Verdict, input_file};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A folder that is made only when there is something to put in it.
pub struct Counterexamples {
    folder: PathBuf,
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

    /// Saves `mazes` and their right `answers` as `STEM-N.in` and `STEM-N.ans`, and their replay
    /// as `STEM-N.html`, for the first `N` that overwrites nothing.
    pub fn save(&self, stem: &str, mazes: Vec<Maze>, answers: &[Verdict]) -> Result<Saved> {
        let lines: String = answers.iter().map(|verdict| verdict.line()).collect();
        let mut files = vec![("in", input_file(&mazes)), ("ans", lines.into_bytes())];
        // The fault just found may lie in a part that explaining uses, and must be saved even so.
        let explained =
            panics::caught(|| explain(stem, &mazes, answers).map_err(|error| error.to_string()));
        let explained = explained.flatten().map(|(explained, page)| {
            files.push(("html", page.into_bytes()));
            explained
        });
        let input = self.save_together(stem, &files).with_context(|| cannot_save(&self.folder))?;
        Ok(Saved { mazes, input, explained })
    }

    /// Saves each (extension, contents) under one new name, and returns the path of the first.
    fn save_together(&self, stem: &str, files: &[(&str, Vec<u8>)]) -> Result<PathBuf> {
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
fn explain(title: &str, mazes: &[Maze], answers: &[Verdict]) -> Result<(Vec<Numbered>, String)> {
    let numbered = (1..).zip(mazes).take(page::MOST_MAZES);
    let explained = numbered.map(|(number, maze)| Ok((number, Explanation::of(maze)?)));
    let explained = explained.collect::<Result<Vec<_>>>()?;
    for ((number, explanation), &answer) in explained.iter().zip(answers) {
        ensure!(
            explanation.verdict() == answer,
            "the reference disputes the answer to maze {number}"
        );
    }
    let page = page::html(title, &explained)?;
    Ok((explained, page))
}

fn cannot_save(folder: &Path) -> String {
    format!("cannot save counterexamples in {}", folder.display())
}
