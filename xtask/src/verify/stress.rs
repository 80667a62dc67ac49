//! `stress` and `enumerate`: the cross-check on a random selection, or on every maze of a size.

use crate::campaign::{Campaign, Results};
use crate::progress::Progress;
use crate::search::shrink;
use crate::verify::crosscheck::{Disagreement, Oracle, Solver, check};
use crate::{interrupt, panics, referee};
use anyhow::Result;
use hounded_generator::{Enumeration, Family, Selection};
use hounded_maze::Maze;
use hounded_oracle::{Decision, Moves, decide, search};
use serde::Serialize;
use std::ops::AddAssign;
use std::time::Duration;

const SHRINK_TIME: Duration = Duration::from_secs(3);

/// How many mazes there were of some kind, and how many of those the oracle decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, derive_more::AddAssign)]
pub struct Count {
    pub mazes: u64,
    pub oracle_decided: u64,
}

/// What a stress run saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, derive_more::AddAssign)]
pub struct Tally {
    #[serde(flatten)]
    pub all: Count,
    pub keep: u64,
    /// DROP IT, where the constable alone would have let the thief go.
    pub hound_decided: u64,
    pub ties: Count,
    pub detours: Count,
    pub lures: Count,
}

/// A tally for each of [`Family::ALL`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByFamily([Tally; Family::ALL.len()]);

impl ByFamily {
    /// The families that had any mazes.
    pub fn seen(&self) -> impl Iterator<Item = (Family, Tally)> {
        Family::ALL.into_iter().zip(self.0).filter(|(_, tally)| tally.all.mazes > 0)
    }

    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        self.0.into_iter().for_each(|tally| total += tally);
        total
    }
}

impl AddAssign for ByFamily {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }
}

/// What an enumeration saw, in full counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, derive_more::AddAssign)]
pub struct Census {
    #[serde(flatten)]
    pub all: Count,
    pub keep: u64,
    /// The mazes that were run, each standing for its mirror images and their sealed-off floor.
    pub checked: u64,
}

/// A disagreement, with what it takes to see it again.
pub struct Dispute {
    /// `None` if the generator itself panicked.
    pub maze: Option<Box<Maze>>,
    pub disagreement: Disagreement,
    pub oracle: Oracle,
    pub variant: u64,
}

impl Dispute {
    fn on(maze: &Maze, oracle: Oracle, variant: u64) -> impl FnOnce(Disagreement) -> Dispute {
        move |disagreement| Dispute {
            maze: Some(Box::new(maze.clone())),
            disagreement,
            oracle,
            variant,
        }
    }

    /// The same part's dissent, on as small a maze as can be found.
    fn shrink(&mut self, solver: &Solver) -> Result<()> {
        let Some(maze) = self.maze.as_deref_mut() else { return Ok(()) };
        // On a larger maze, an oracle without a budget might never finish.
        let (area, dissenter) = (maze.size().area(), self.disagreement.dissenter);
        let dissent = |maze: &Maze| {
            let fits = maze.size().area() <= area && !interrupt::requested();
            let found = fits.then(|| check(maze, solver, self.oracle, self.variant).err())?;
            found.filter(|found| found.dissenter == dissenter)
        };
        let smallest = shrink::shrink_maze(maze, SHRINK_TIME, |maze| dissent(maze).is_some())?;
        if let Some(disagreement) = dissent(&smallest) {
            (*maze, self.disagreement) = (smallest, disagreement);
        }
        Ok(())
    }
}

fn shrunk<T>(mut outcome: Results<T, Dispute>, solver: &Solver) -> Result<Results<T, Dispute>> {
    if let Some((_, failure)) = &mut outcome.failure {
        failure.shrink(solver)?;
    }
    Ok(outcome)
}

/// The oracle's effort in `stress`. A larger budget decides few more mazes and checks far fewer.
fn brief_oracle(maze: &Maze) -> Decision {
    decide(maze, 3_000)
}

fn thorough_oracle(maze: &Maze) -> Decision {
    search(maze, Moves::All, u64::MAX)
}

pub fn stress(
    selection: &Selection,
    campaign: &Campaign,
    solver: &Solver,
    progress: Progress,
) -> Result<Results<ByFamily, Dispute>> {
    let outcome = campaign.run("mazes", progress, |index, tallies: &mut ByFamily| {
        let oracle: Oracle = brief_oracle;
        let (family, maze) =
            panics::caught(|| selection.maze(index, &referee::has)).map_err(|message| Dispute {
                maze: None,
                disagreement: Disagreement::panic("generator", message),
                oracle,
                variant: index,
            })?;
        let agreement =
            check(&maze, solver, oracle, index).map_err(Dispute::on(&maze, oracle, index))?;

        let (escapes, survey) = (agreement.escapes(), agreement.survey(&maze));
        // The solver's first round is the race with the constable alone, and its second finds any
        // safe route to the nearest exit that he wins. That spares most mazes the dearer tests.
        let hound_decided = !escapes && agreement.solution.rounds > 1;
        let count = |applies: bool| Count {
            mazes: applies.into(),
            oracle_decided: (applies && agreement.oracle_decided).into(),
        };
        tallies.0[family as usize] += Tally {
            all: count(true),
            keep: escapes.into(),
            hound_decided: hound_decided.into(),
            ties: count(survey.is_tie(escapes)),
            detours: count(
                escapes && agreement.solution.rounds > 2 && !survey.escapes_by_a_shortest_route(),
            ),
            lures: count(hound_decided && survey.lures()),
        };
        Ok(())
    })?;
    shrunk(outcome, solver)
}

pub fn enumerate(
    enumeration: &Enumeration,
    campaign: &Campaign,
    solver: &Solver,
    progress: Progress,
) -> Result<Results<Census, Dispute>> {
    let campaign = Campaign { count: Some(enumeration.layouts()), ..*campaign };
    let outcome =
        campaign.run("layouts", progress, |layout, census: &mut Census| {
            let mut variant = layout;
            enumeration.visit(layout, |maze, weight| {
                variant += 1;
                let agreement = check(maze, solver, thorough_oracle, variant)
                    .map_err(Dispute::on(maze, thorough_oracle, variant))?;
                *census += Census {
                    all: Count {
                        mazes: weight,
                        oracle_decided: weight * u64::from(agreement.oracle_decided),
                    },
                    keep: weight * u64::from(agreement.escapes()),
                    checked: 1,
                };
                Ok(())
            })
        })?;
    shrunk(outcome, solver)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Shard;
    use crate::progress::UNSEEN;
    use hounded_solver::Backend;

    #[test]
    fn stress_shrinks_a_disagreement() {
        let late = |maze: &Maze| {
            let mut solution = Backend::fastest().solve(maze);
            solution.escape_turn = solution.escape_turn.filter(|&turn| turn < 5);
            solution
        };
        let selection = Selection::new(1, Some("40x40".parse().unwrap()), None).unwrap();
        let campaign = Campaign { count: Some(1000), time: None, jobs: 1, shard: Shard::WHOLE };
        let (_, failure) = stress(&selection, &campaign, &late, UNSEEN).unwrap().failure.unwrap();
        let maze = failure.maze.unwrap();
        assert!(maze.size().area() <= 120, "{maze:?}");
        let turn = hounded_solver::earliest_escape(&maze).unwrap();
        assert_eq!(failure.disagreement.expected, format!("KEEP IT, escaping on turn {turn}"));
    }
}
