//! Why a maze gets its verdict: a few routes, each with the pursuit that does best against it.
//!
//! The verdict is the reference's. `routes` chooses the routes, `pursuit` answers each, and
//! `attempt` has the oracle confirm the pair. `story` puts them into words, and `page` and
//! `report` into HTML and JSON.

mod attempt;
pub mod page;
mod pursuit;
pub mod report;
mod routes;
pub mod story;
mod walk;

pub use attempt::{Attempt, Kind};
pub use pursuit::{Arrival, Pursuit, Scent};

use crate::input;
use anyhow::{Context, Result, anyhow};
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::earliest_escape;
use routes::Routes;
use std::path::Path;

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

/// Explains the mazes of `path` as they are read: all, or `only` one, after which it reads no more.
pub fn file(path: &Path, only: Option<u64>) -> Result<impl Iterator<Item = Result<Numbered>>> {
    let (mut mazes, mut read) = (input::mazes(path)?, 0);
    Ok(std::iter::from_fn(move || {
        while only != Some(read) {
            let maze = match mazes.next() {
                Some(Ok(maze)) => maze,
                Some(Err(error)) => return Some(Err(error)),
                None => {
                    let name = input::name(path);
                    return only.map(|only| {
                        Err(anyhow!("{name}: there is no maze {only}; the input holds {read}"))
                    });
                }
            };
            read += 1;
            if only.is_none_or(|only| only == read) {
                let context = || format!("{}: maze {read}", input::name(path));
                return Some(Explanation::of(&maze).with_context(context).map(|it| (read, it)));
            }
        }
        None
    }))
}
