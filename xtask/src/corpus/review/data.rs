//! Whether each input of a data folder is valid, and whether its answers are right.

use super::coverage::is_slow;
use crate::answer_file::{self, WrongAnswer};
use crate::corpus::case::SolvedInput;
use crate::corpus::pairing::{self, Pair};
use crate::tidy::Tidied;
use crate::verify::crosscheck::agreed_verdict;
use crate::{input, interrupt};
use anyhow::{Context, Result, ensure};
use hounded_maze::Verdict;
use hounded_pitfalls::{Mistake, Model, Reply};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Data {
    pub files: Vec<CheckedFile>,
    /// Answers that have no input, and files that are not test data.
    pub others: Vec<PathBuf>,
}

pub struct CheckedFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub validity: Validity,
    /// The mazes before the first terminator or error. Their answers were checked.
    pub mazes: usize,
    pub wrong: Vec<WrongAnswer>,
    /// How many answers there are beyond the last maze.
    pub surplus: usize,
}

pub enum Validity {
    Valid(SolvedInput),
    /// It departs from the exact format, as the message says, and this is what it means.
    Untidy(SolvedInput, String),
    Invalid(String),
}

impl Data {
    /// Checks the folder `path`, or the one input `path`.
    pub fn check(path: &Path) -> Result<Self> {
        let pairing = pairing::pair(path)?;
        let files = pairing.pairs.into_par_iter().with_max_len(1).map(CheckedFile::of);
        Ok(Data { files: files.collect::<Result<_>>()?, others: pairing.others })
    }

    /// The inputs that break no rule, tidied, with their right answers.
    pub fn cases(&self) -> Vec<&SolvedInput> {
        self.files.iter().filter_map(CheckedFile::case).collect()
    }

    /// A known mistake that gives exactly the answers of the data, if they are wrong more than
    /// once. The solution that they came from probably makes it.
    pub fn mistake_behind_answers(&self) -> Option<Mistake> {
        let mut answered = Vec::from_iter(self.files.iter().filter(|it| it.answer.is_some()));
        answered.retain(|file| file.case().is_some());
        answered.sort_by_key(|file| file.wrong.is_empty());
        if answered.iter().map(|file| file.wrong.len()).sum::<usize>() < 2 {
            return None;
        }
        let gives_them = |mistake: &&Mistake| {
            !is_slow(mistake) && answered.iter().all(|file| file.is_answered_by(**mistake))
        };
        Mistake::CATALOGUE.par_iter().find_first(gives_them).copied()
    }
}

impl CheckedFile {
    fn of(Pair { input, answer, .. }: Pair) -> Result<Self> {
        let validity = Validity::of(&input)?;
        let (right, is_whole) = match &validity {
            Validity::Valid(case) | Validity::Untidy(case, _) => (case.answers.clone(), true),
            Validity::Invalid(_) => readable_answers(&input)?,
        };
        let comparison = answer.as_deref().map(|answer| answer_file::compare(answer, &right));
        let answer_file::Comparison { wrong, surplus } =
            comparison.transpose()?.unwrap_or_default();
        let surplus = if is_whole { surplus } else { 0 };
        Ok(CheckedFile { input, answer, validity, mazes: right.len(), wrong, surplus })
    }

    pub fn case(&self) -> Option<&SolvedInput> {
        match &self.validity {
            Validity::Valid(case) | Validity::Untidy(case, _) => Some(case),
            Validity::Invalid(_) => None,
        }
    }

    /// How the input breaks a rule or departs from the exact format.
    pub fn complaint(&self) -> Option<&str> {
        match &self.validity {
            Validity::Valid(_) => None,
            Validity::Untidy(_, message) | Validity::Invalid(message) => Some(message),
        }
    }

    pub fn has_wrong_answers(&self) -> bool {
        !self.wrong.is_empty() || self.surplus > 0
    }

    fn is_answered_by(&self, mistake: Mistake) -> bool {
        let (mut model, mut wrong) = (Model::of(mistake), self.wrong.iter().peekable());
        (1..).zip(self.case().into_iter().flat_map(SolvedInput::mazes)).all(
            |(number, (maze, right))| {
                let given = match wrong.next_if(|wrong| wrong.maze == number) {
                    Some(wrong) => wrong.given.as_deref(),
                    None => Some(right.as_str()),
                };
                matches!(model.reply(&maze), Reply::Says(said) if Some(said.as_str()) == given)
            },
        )
    }
}

impl Validity {
    fn of(path: &Path) -> Result<Self> {
        let departure = input::validate(path)?.err();
        Ok(match Tidied::read(path) {
            Err(error) => Validity::Invalid(format!("{error:#}")),
            Ok(tidied) if tidied.segments.len() > 1 => Validity::Invalid(format!(
                "mazes follow the terminator, and no solution reads them (there are {})",
                tidied.after_terminator()
            )),
            Ok(tidied) => {
                let case = SolvedInput::new(tidied.joined()).with_context(|| input::name(path))?;
                match departure {
                    None => Validity::Valid(case),
                    Some(departure) => Validity::Untidy(case, departure.to_string()),
                }
            }
        })
    }
}

/// The right answers to as much of an invalid input as a solution could read, and whether that is
/// all of it up to a terminator.
fn readable_answers(path: &Path) -> Result<(Vec<Verdict>, bool)> {
    let mut answers = Vec::new();
    for maze in input::mazes(path)? {
        ensure!(!interrupt::requested(), "interrupted");
        let Ok(maze) = maze else { return Ok((answers, false)) };
        answers.push(agreed_verdict(&maze)?);
    }
    Ok((answers, true))
}
