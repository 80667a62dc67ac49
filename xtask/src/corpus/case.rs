//! A valid input with its right answers.

use crate::interrupt;
use crate::tidy::{Terminator, USUAL_TERMINATOR, last_line};
use crate::verify::crosscheck::{Disagreement, agreed_verdict};
use anyhow::{Result, anyhow, ensure};
use hounded_maze::{Maze, Reader, Verdict};
use hounded_pitfalls::{Mistake, Model, Reply};

/// The mazes are kept as text, in which a small one takes a twentieth of the memory.
#[derive(Clone, Debug)]
pub struct SolvedInput {
    /// In the exact format.
    pub input: Vec<u8>,
    pub answers: Vec<Verdict>,
    pub terminator: Terminator,
}

impl SolvedInput {
    /// `input`, which must be valid, with the answers on which solver and reference agree.
    pub fn new(input: Vec<u8>) -> Result<Self> {
        SolvedInput::answered_by(input, agreed_verdict)
    }

    pub fn of(mazes: &[Maze], terminator: Terminator) -> Result<Self> {
        let mut input = Vec::new();
        mazes.iter().for_each(|maze| maze.write_to(&mut input));
        input.extend(last_line(terminator).bytes());
        SolvedInput::new(input)
    }

    pub fn answered_by(
        input: Vec<u8>,
        mut answer: impl FnMut(&Maze) -> Result<Verdict, Disagreement>,
    ) -> Result<Self> {
        let (mut reader, mut answers) = (Reader::strict(&input[..]), Vec::new());
        while let Some(maze) = reader.next_maze()? {
            ensure!(!interrupt::requested(), "interrupted");
            let number = answers.len() + 1;
            let distrust = |dissent| anyhow!("no answer is trusted for maze {number}: {dissent}");
            answers.push(answer(maze).map_err(distrust)?);
        }
        let terminator = reader.terminator().unwrap_or(USUAL_TERMINATOR);
        Ok(SolvedInput { input, answers, terminator })
    }

    /// Each maze with its answer.
    pub fn mazes(&self) -> impl Iterator<Item = (Maze, Verdict)> + '_ {
        Reader::new(&self.input[..]).map_while(Result::ok).zip(self.answers.iter().copied())
    }

    /// The `.ans` file.
    pub fn answer_file(&self) -> Vec<u8> {
        self.answers.iter().flat_map(|verdict| verdict.line().bytes()).collect()
    }

    /// Whether a solution with `mistake` fails on this file.
    pub fn rejects(&self, mistake: Mistake) -> bool {
        let mut model = Model::of(mistake);
        !model.clone().passes(&[], &[], self.terminator)
            || self.mazes().any(|(maze, right)| model.reply(&maze) != Reply::Says(right))
    }
}
