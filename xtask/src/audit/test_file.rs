//! Input files with their right answers: the corpus's, and the user's own.

use super::failure::verdicts;
use crate::answer_file::{self, Comparison, WrongAnswer};
use crate::counterexamples::Counterexamples;
use crate::tidy::{Segment, Tidied};
use crate::verify::crosscheck::agreed_verdict;
use crate::{checkout, input, walk};
use anyhow::{Context, Result};
use hounded_maze::{Maze, Reader, TERMINATOR, Verdict};
use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The *fair length* of a file: every solution must cope with this many mazes and this many bytes.
/// The statement sets no bound, so this one is ours. No case of the corpus is longer.
pub(super) const FAIR_MAZES: usize = 2_500;
const FAIR_BYTES: usize = 128 << 10;

/// How many of `mazes`, from the start, make a file of fair length.
pub fn fair_share<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> usize {
    let mut bytes = TERMINATOR.len();
    let fitting = mazes.into_iter().take(FAIR_MAZES).take_while(|maze| {
        let size = maze.size();
        let digits = (size.width.ilog10() + size.height.ilog10() + 2) as usize;
        bytes += digits + " \n".len() + (size.width + 1) * size.height;
        bytes <= FAIR_BYTES
    });
    fitting.count()
}

/// `mazes`, cut into files of fair length.
pub fn fair_files(mut mazes: &[Maze]) -> impl Iterator<Item = &[Maze]> {
    std::iter::from_fn(move || mazes.split_off(..fair_share(mazes)).filter(|it| !it.is_empty()))
}

/// The right verdict, on which solver and reference must agree.
pub fn answer(maze: &Maze) -> Result<Verdict> {
    agreed_verdict(maze).with_context(|| format!("hounded itself is at fault on\n{maze}"))
}

/// A valid input in the exact format.
pub struct TestFile {
    pub name: String,
    pub input: Cow<'static, [u8]>,
    pub expected: Vec<Verdict>,
    /// What the user should know about how the file was read.
    pub remarks: Vec<String>,
    mazes: OnceLock<Arc<[Maze]>>,
}

impl TestFile {
    pub fn new(name: String, input: Cow<'static, [u8]>, expected: Vec<Verdict>) -> Self {
        TestFile { name, input, expected, remarks: Vec::new(), mazes: OnceLock::new() }
    }

    /// The cases that are built into this program.
    pub fn built_in() -> Vec<TestFile> {
        let file = |case: hounded_cases::Case| {
            TestFile::new(case.name, case.input.into(), verdicts(case.answer).0)
        };
        hounded_cases::cases().map(file).collect()
    }

    /// The built-in cases and, in a checkout, those that have been added since the build.
    pub fn corpus() -> Result<Vec<TestFile>> {
        let mut cases = TestFile::built_in();
        let secret = checkout::cases().map(|cases| cases.join("secret"));
        let Some(secret) = secret.filter(|folder| folder.is_dir()) else { return Ok(cases) };
        for path in walk::files(&secret)? {
            let name = format!("secret/{}", path.file_stem().unwrap_or_default().to_string_lossy());
            let answered = path.extension().is_some_and(|end| end == "in")
                && path.with_extension("ans").exists();
            if answered && cases.iter().all(|case| case.name != name) {
                cases.extend(TestFile::read_as(&path, &name)?);
            }
        }
        Ok(cases)
    }

    /// The different counterexamples that earlier runs have saved in `out`. A file that has been
    /// spoilt since, or was never ours, is no reason to refuse an audit, and is left out.
    pub fn earlier(out: &Counterexamples) -> Vec<TestFile> {
        let short =
            |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() <= FAIR_BYTES as u64);
        let files = out.earlier().into_iter().filter(short).flat_map(|path| TestFile::read(&path));
        let mut seen = HashSet::new();
        files.flatten().filter(|file| file.is_fair() && seen.insert(file.input.clone())).collect()
    }

    /// A file of the user's, tidied into the exact format. Files that were joined come apart
    /// again at their terminators. The mazes must be valid, or a right solution could fail.
    pub fn read(path: &Path) -> Result<Vec<TestFile>> {
        TestFile::read_as(path, &input::name(path))
    }

    fn read_as(path: &Path, name: &str) -> Result<Vec<TestFile>> {
        let Tidied { segments, was_exact } = Tidied::read(path).with_context(|| name.to_owned())?;
        let answered = segments.into_iter().map(|Segment { input, .. }| {
            let expected =
                Reader::new(&input[..]).map(|maze| answer(&maze?)).collect::<Result<_>>()?;
            Ok(TestFile::new(name.into(), input.into(), expected))
        });
        let mut parts: Vec<TestFile> = answered.collect::<Result<_>>()?;

        let tidying = format!("{name} is not in the exact format, so a tidied copy is run.");
        let mut remarks = Vec::from_iter((!was_exact).then_some(tidying));
        let expected = parts.iter().flat_map(|part| &part.expected);
        remarks.extend(dispute(path, &Vec::from_iter(expected.copied())));
        if let count @ 2.. = parts.len() {
            remarks.push(format!("{name} is {count} files joined together, and each is run."));
            for (part, number) in parts.iter_mut().zip(1..) {
                part.name += &format!(" (part {number})");
            }
        }
        parts[0].remarks = remarks;
        Ok(parts)
    }

    pub fn mazes(&self) -> &Arc<[Maze]> {
        self.mazes.get_or_init(|| Reader::new(&self.input[..]).map_while(Result::ok).collect())
    }

    pub(super) fn is_fair(&self) -> bool {
        self.expected.len() <= FAIR_MAZES && self.input.len() <= FAIR_BYTES
    }

    /// The last line, if it is not `0 0`.
    pub fn unusual_terminator(&self) -> Option<&str> {
        let last = self.input.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?;
        str::from_utf8(last).ok().filter(|&last| last != TERMINATOR.trim_end())
    }
}

/// How an answer file beside `path` differs from our `expected`, if there is one and it does.
fn dispute(path: &Path, expected: &[Verdict]) -> Option<String> {
    let mut beside = ["ans", "out"].into_iter().map(|end| path.with_extension(end));
    let answers = beside.find(|answers| answers.is_file() && answers != path)?;
    let Comparison { wrong, surplus } = answer_file::compare(&answers, expected).ok()?;
    let difference = match wrong.first() {
        Some(WrongAnswer { maze, given, right }) => {
            format!(
                "has {} for maze {maze}, but {right} is right",
                given.as_deref().unwrap_or("nothing")
            )
        }
        None if surplus == 0 => return None,
        None => "has more lines than there are mazes".into(),
    };
    Some(format!(
        "{} disagrees with our answers, which are used: it {difference}.",
        answers.display()
    ))
}
