//! A maze with the attempts that show its verdict.

use crate::attempt::{Attempt, Kind};
use crate::routes::Routes;
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::earliest_escape;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub maze: Maze,
    /// The escape first, if there is one. Empty only if no exit can be reached at all.
    pub attempts: Vec<Attempt>,
}

impl Explanation {
    /// Fails only if the oracle contradicts a story, which would be a fault in this program.
    pub fn of(maze: &Maze) -> Result<Self> {
        let routes = Routes::new(maze);
        let attempts = match earliest_escape(maze) {
            Some(escape) => routes.around_escape(escape)?,
            None => routes.failures()?,
        };
        Ok(Explanation { maze: maze.clone(), attempts })
    }

    pub fn escape(&self) -> Option<&Attempt> {
        self.attempts.first().filter(|attempt| attempt.kind == Kind::Escape)
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.escape().is_some())
    }
}

/// An explanation with the number of its maze in a file, counting from 1.
pub type Numbered = (u64, Explanation);
