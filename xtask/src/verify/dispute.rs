//! A disagreement that `stress` or `enumerate` has found, and making its maze small.

use super::crosscheck::{Disagreement, ON_A_COPY, ORACLE, Oracle, Solver, check};
use super::variant::Variant;
use crate::counterexamples::{Counterexamples, Saved};
use crate::search::shrink;
use crate::{interrupt, panics};
use anyhow::Result;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::earliest_escape;
use hounded_oracle::{DEFAULT_BUDGET, Decision, decide};

/// A disagreement, with what it takes to see it again.
pub struct Dispute {
    /// `None` if the generator itself panicked.
    pub maze: Option<Box<Maze>>,
    pub disagreement: Disagreement,
    pub oracle: Oracle,
    pub variant: Variant,
}

impl Dispute {
    pub fn on(
        maze: &Maze,
        oracle: Oracle,
        variant: &Variant,
    ) -> impl FnOnce(Disagreement) -> Dispute {
        move |disagreement| Dispute {
            maze: Some(Box::new(maze.clone())),
            disagreement,
            oracle,
            variant: variant.clone(),
        }
    }

    /// Saves the maze, if there is one. Any part may be the broken one, so the answer comes from the
    /// most trusted that gives one.
    pub fn save(&self, out: &Counterexamples, stem: &str) -> Result<Option<Saved>> {
        let Some(maze) = self.maze.as_deref() else { return Ok(None) };
        let by_oracle = panics::caught(|| decide(maze, DEFAULT_BUDGET).verdict()).ok().flatten();
        let by_reference = || panics::caught(|| Verdict::of(earliest_escape(maze).is_some())).ok();
        out.save(stem, vec![maze.clone()], by_oracle.or_else(by_reference).as_slice()).map(Some)
    }

    /// The same part's dissent, on as small a maze as can be found.
    pub fn shrink(&mut self, solver: &Solver) -> Result<()> {
        let Some(maze) = self.maze.as_deref_mut() else { return Ok(()) };
        // An oracle without a budget might never finish on a larger maze than those it was meant for.
        let oracle: Oracle = if self.disagreement.dissenter == ORACLE {
            self.oracle
        } else {
            |_| Decision::Undecided
        };
        let dissent = |maze: &Maze| check(maze, solver, oracle, &self.variant).err();

        // The counterexample must be the maze that the solver gets wrong, not the one it was made of.
        if self.disagreement.dissenter == ON_A_COPY {
            let copy = self.variant.copy(maze);
            if let Some(disagreement) = dissent(&copy) {
                (*maze, self.disagreement) = (copy, disagreement);
            }
        }
        let (area, dissenter) = (maze.size().area(), self.disagreement.dissenter);
        let same_dissent = |maze: &Maze| {
            let fits = maze.size().area() <= area && !interrupt::requested();
            fits.then(|| dissent(maze))?.filter(|found| found.dissenter == dissenter)
        };
        let smallest = shrink::shrink_maze(maze, |maze| same_dissent(maze).is_some())?;
        if let Some(disagreement) = same_dissent(&smallest) {
            (*maze, self.disagreement) = (smallest, disagreement);
        }
        Ok(())
    }
}
