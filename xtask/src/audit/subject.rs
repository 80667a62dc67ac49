//! A built solution, and the questions that every stage asks of it.

use super::corpus;
use super::fault::{Failure, Fault};
use crate::verify::crosscheck::agreed_verdict;
use anyhow::{Context, Result};
use hounded_judge::Executable;
use hounded_judge::{Ending, Run};
use hounded_maze::{Maze, Verdict, input_file};
use std::time::Duration;

/// An input file, by its mazes, and how the solution failed on it.
#[derive(Clone, Debug)]
pub struct Witness {
    pub mazes: Vec<Maze>,
    pub failure: Failure,
}

pub struct Attempt {
    pub run: Run,
    pub failure: Option<Failure>,
}

pub struct Subject<'a>(pub Executable<'a>);

pub fn answers(mazes: &[Maze]) -> Result<Vec<Verdict>> {
    let answer = |maze| {
        agreed_verdict(maze).with_context(|| format!("hounded itself is at fault on\n{maze}"))
    };
    mazes.iter().map(answer).collect()
}

impl Subject<'_> {
    pub fn time_limit(&self) -> Duration {
        self.0.limits.time
    }

    pub fn attempt_file(&self, input: &[u8], expected: &[Verdict]) -> Result<Attempt> {
        let run = self.0.run(input)?;
        Ok(Attempt { failure: Failure::of(&run, expected), run })
    }

    /// Runs the solution on `mazes`, followed by `0 0`.
    pub fn attempt(&self, mazes: &[Maze]) -> Result<Attempt> {
        self.attempt_file(&input_file(mazes), &answers(mazes)?)
    }

    /// Decides whether `failure` on a file of our own making can be held against the solution.
    ///
    /// The statement does not bound the number of mazes, so a right solution may have a fixed
    /// array for them, and any solution runs out of time on enough of them.
    pub fn blame(&self, mazes: &[Maze], failure: Failure) -> Result<Option<Witness>> {
        if failure.fault.is_a_limit() {
            return self.blame_limit(mazes, failure);
        }
        let fair = corpus::fair_share(mazes);
        if fair == mazes.len() {
            return Ok(Some(Witness { mazes: mazes.to_vec(), failure }));
        }
        // Pieces overlap, since a failure may need the maze before; the suspect's piece goes first.
        let starts = (0..mazes.len()).step_by(fair.div_ceil(2));
        let suspect = failure.maze.min(mazes.len() - 1).saturating_sub(fair / 2);
        for rest in std::iter::once(suspect).chain(starts).map(|start| &mazes[start..]) {
            let piece = &rest[..corpus::fair_share(rest)];
            let failure = self.attempt(piece)?.failure;
            if let Some(witness) = failure.map_or(Ok(None), |failure| self.blame(piece, failure))? {
                return Ok(Some(witness));
            }
        }
        // A file that is too long is so every time. One that passes now has met a flaky solution.
        let repeats = self.attempt(mazes)?.failure.is_some();
        Ok((!repeats).then(|| Witness { mazes: mazes.to_vec(), failure }))
    }

    /// A limit counts if it is passed twice, either by one maze or by a file of fair length. Time
    /// adds up over mazes, so there the file must hang although its parts are quick.
    fn blame_limit(&self, mazes: &[Maze], failure: Failure) -> Result<Option<Witness>> {
        if mazes.len() > 1 {
            let (start, mut time) = (self.attempt(&[])?.run.usage.time, Duration::ZERO);
            // Each level of this search costs a whole time limit, so it has few of them.
            for part in mazes.chunks(mazes.len().div_ceil(8)) {
                let Attempt { run, failure } = self.attempt(part)?;
                time += run.usage.time.saturating_sub(start);
                if let Some(witness) = failure.map_or(Ok(None), |it| self.blame(part, it))? {
                    return Ok(Some(witness));
                }
            }
            let only_slow = match failure.fault {
                Fault::Ended(Ending::OutOfTime) => time >= self.time_limit() / 16,
                // The parts' sleep is not measured, and adds up too.
                Fault::Ended(Ending::OutOfWallClock) => true,
                _ => false,
            };
            if only_slow || corpus::fair_share(mazes) < mazes.len() {
                return Ok(None);
            }
        }
        Ok(self.attempt(mazes)?.failure.map(|failure| Witness { mazes: mazes.to_vec(), failure }))
    }
}
