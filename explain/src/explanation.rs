//! A maze with the attempts that show its verdict.

use crate::attempt::{Attempt, Kind};
use crate::routes::Routes;
use anyhow::Result;
use hounded_maze::{Maze, Square, Verdict};
use hounded_oracle::reference::earliest_escape;

/// A maze with the attempts that show its verdict.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The maze that is explained.
    pub maze: Maze,
    /// The caller's route first, if there is one, then the escape, if there is one. Empty only if
    /// no exit can be reached at all.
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

    /// The same, with `route` as the first attempt. It lists the thief's square on every turn from
    /// 0, and may wait and cross itself. `kind` is [`Kind::Given`] or [`Kind::Misleading`].
    ///
    /// Also fails if the route is not a walk from the thief to the first exit that it meets.
    pub fn with_route(maze: &Maze, kind: Kind, route: Vec<Square>) -> Result<Self> {
        let attempt = Attempt::played_out(maze, kind, route)?;
        let mut explanation = Self::of(maze)?;
        explanation.attempts.insert(0, attempt);
        Ok(explanation)
    }

    /// The earliest safe route, if any is safe.
    pub fn escape(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.kind == Kind::Escape)
    }

    /// KEEP IT if there is an escape.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.escape().is_some())
    }
}

/// An explanation with the number of its maze in a file, counting from 1.
pub type Numbered = (u64, Explanation);
