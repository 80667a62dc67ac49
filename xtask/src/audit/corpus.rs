//! The first stage: fixed input files, each run once.

use super::fault::{Failure, Grade, verdicts};
use super::subject::{Attempt, Subject, answers};
use crate::progress::Progress;
use crate::{checkout, input};
use anyhow::{Context, Result};
use hounded_judge::Usage;
use hounded_maze::{Maze, Reader, TERMINATOR, Verdict, input_file};
use rayon::prelude::*;
use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use walkdir::WalkDir;

/// A solution that has timed out this often and has never finished is spared the other cases.
const HOPELESS: u64 = 3;

pub struct Case {
    pub name: String,
    input: Cow<'static, [u8]>,
    expected: Vec<Verdict>,
}

impl Case {
    /// The built-in cases and, in a checkout, those that have been added since the build.
    pub fn corpus() -> Result<Vec<Case>> {
        let case = |case: hounded_cases::Case| Case {
            name: case.name,
            input: case.input.into(),
            expected: verdicts(case.answer).collect(),
        };
        let mut cases: Vec<Case> = hounded_cases::cases().map(case).collect();
        let secret = checkout::cases().map(|cases| cases.join("secret"));
        for entry in secret.iter().flat_map(|folder| WalkDir::new(folder).sort_by_file_name()) {
            let path = entry?.into_path();
            let name = format!("secret/{}", path.file_stem().unwrap_or_default().to_string_lossy());
            let answered = path.extension().is_some_and(|end| end == "in")
                && path.with_extension("ans").exists();
            if answered && cases.iter().all(|case| case.name != name) {
                cases.push(Case { name, ..Case::read(&path)? });
            }
        }
        Ok(cases)
    }

    /// An input file of the user's. The solution gets it in the exact format, and its mazes must be
    /// valid, or a right solution could fail on it.
    pub fn read(path: &Path) -> Result<Case> {
        let name = path.display().to_string();
        let mazes: Vec<Maze> = input::mazes(path)?.collect::<Result<_>>()?;
        // A file that is exact already keeps its own terminator.
        let own = std::fs::read(path)
            .ok()
            .filter(|own| Reader::strict(&own[..]).all(|maze| maze.is_ok()));
        let input = own.unwrap_or_else(|| input_file(&mazes));
        Reader::strict(&input[..])
            .try_for_each(|maze| maze.map(drop))
            .with_context(|| name.clone())?;
        Ok(Case { name, input: input.into(), expected: answers(&mazes)? })
    }

    pub fn mazes(&self) -> Result<Vec<Maze>> {
        Ok(Reader::new(&self.input[..]).collect::<Result<_, _>>()?)
    }

    /// The last line, if it is not `0 0`.
    fn unusual_terminator(&self) -> Option<String> {
        let last = self.input.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?;
        (last != TERMINATOR.trim_end().as_bytes()).then(|| String::from_utf8_lossy(last).into())
    }
}

/// How many of `mazes`, from the start, make a file that has neither more mazes nor more bytes
/// than some case of the corpus. Every solution must cope with that much.
pub fn fair_share<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> usize {
    static MOST: LazyLock<(usize, usize)> = LazyLock::new(|| {
        let sizes = hounded_cases::cases().map(|it| (verdicts(it.answer).count(), it.input.len()));
        sizes.fold((1, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)))
    });
    let mut bytes = TERMINATOR.len();
    let fitting = mazes.into_iter().take(MOST.0).take_while(|maze| {
        bytes += "50 50\n".len() + maze.size().area() + maze.size().height;
        bytes <= MOST.1
    });
    fitting.count().max(1)
}

/// How a solution did on a case.
pub struct Mark {
    pub usage: Usage,
    pub mazes: usize,
    pub failure: Option<Failure>,
    /// The case's last line, if it is the only cause of the failure.
    pub terminator: Option<String>,
}

impl Mark {
    pub fn grade(&self) -> Grade {
        self.failure.as_ref().map_or(Grade::Ac, |failure| failure.fault.grade())
    }

    /// The failure, unless it is only about the terminator.
    pub fn deep_failure(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|_| self.terminator.is_none())
    }
}

/// A mark for each case, or `None` where it was not run.
pub fn judge(subject: &Subject, cases: &[Case], progress: Progress) -> Result<Vec<Option<Mark>>> {
    let (timeouts, finished) = (AtomicU64::new(0), AtomicU64::new(0));
    let mark = |case: &Case| -> Result<_> {
        if timeouts.load(Relaxed) >= HOPELESS && finished.load(Relaxed) == 0 {
            return Ok(None);
        }
        let mut attempt = subject.attempt_file(&case.input, &case.expected)?;
        // A busy machine inflates even CPU time, so a first time-out has to happen twice.
        if timed_out(&attempt) && timeouts.load(Relaxed) == 0 {
            attempt = subject.attempt_file(&case.input, &case.expected)?;
        }
        if timed_out(&attempt) { &timeouts } else { &finished }.fetch_add(1, Relaxed);
        progress(
            "cases",
            timeouts.load(Relaxed) + finished.load(Relaxed),
            Some(cases.len() as u64),
        );

        let Attempt { run, mut failure } = attempt;
        let mut terminator = failure.as_ref().and_then(|_| case.unusual_terminator());
        if terminator.is_some()
            && let Some(deeper) = subject.attempt(&case.mazes()?)?.failure
        {
            (failure, terminator) = (Some(deeper), None);
        }
        Ok(Some(Mark { usage: run.usage, mazes: case.expected.len(), failure, terminator }))
    };
    // The bridge hands the cases out in order, so the sample is always among those that are run.
    let numbered = cases.iter().enumerate().par_bridge();
    let mut marks: Vec<_> =
        numbered.map(|(at, case)| Ok((at, mark(case)?))).collect::<Result<_>>()?;
    marks.sort_by_key(|&(at, _)| at);
    Ok(marks.into_iter().map(|(_, mark)| mark).collect())
}

fn timed_out(attempt: &Attempt) -> bool {
    attempt.failure.as_ref().is_some_and(|failure| failure.fault.grade() == Grade::Tle)
}

/// The first case that failed for more than its terminator.
pub fn first_failure<'a>(
    cases: &'a [Case],
    marks: &'a [Option<Mark>],
) -> Option<(&'a Case, &'a Failure)> {
    cases.iter().zip(marks).find_map(|(case, mark)| Some((case, mark.as_ref()?.deep_failure()?)))
}
