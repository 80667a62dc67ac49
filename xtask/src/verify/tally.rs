//! What `stress` and `enumerate` both count.

use super::crosscheck::Agreement;
use super::variant::{Variant, backends};
use hounded_maze::{Maze, Size};
use hounded_oracle::reference::Distances;
use hounded_pitfalls::Survey;
use hounded_solver::Backend;
use serde::Serialize;
use std::ops::AddAssign;

/// How many mazes there were of some kind, and how many of those the oracle decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, derive_more::AddAssign)]
pub struct Count {
    pub mazes: u64,
    pub oracle_decided: u64,
}

/// Mazes by kind.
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

impl Tally {
    /// The tally of `weight` mazes like `maze`, whose distances from the kennel are `kennel`.
    pub fn of(maze: &Maze, kennel: &Distances, agreement: &Agreement, weight: u64) -> Self {
        let (escapes, rounds) =
            (agreement.solution.escape_turn.is_some(), agreement.solution.rounds);
        let survey = Survey::new(maze, kennel);
        let number = |applies: bool| weight * u64::from(applies);
        let count = |applies: bool| Count {
            mazes: number(applies),
            oracle_decided: number(applies && agreement.oracle_decided),
        };
        // The first round is the race with the constable alone, so a lure takes at least two. The
        // second finds any safe route as quick as the race's, so a detour takes at least three.
        let hound_decided = !escapes && rounds > 1;
        Tally {
            all: count(true),
            keep: number(escapes),
            hound_decided: number(hound_decided),
            ties: count(agreement.tie),
            detours: count(escapes && rounds > 2 && !survey.escapes_by_a_shortest_route()),
            lures: count(hound_decided && survey.lures()),
        }
    }
}

/// How many mazes and copies each of [`backends`] solved on each of its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardsUsed(Vec<[u64; 3]>);

impl Default for BoardsUsed {
    fn default() -> Self {
        BoardsUsed(vec![[0; 3]; backends().len()])
    }
}

impl BoardsUsed {
    pub fn note(&mut self, variant: &Variant, agreement: &Agreement) {
        agreement.boards.iter().for_each(|&board| self.0[variant.turn][board] += 1);
    }

    pub fn counts(&self) -> impl Iterator<Item = (Backend, impl Iterator<Item = (Size, u64)>)> {
        let each = backends().iter().zip(&self.0);
        each.map(|(&backend, &counts)| (backend, backend.boards().into_iter().zip(counts)))
    }
}

impl AddAssign for BoardsUsed {
    fn add_assign(&mut self, other: Self) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(own, other)| *own += other);
    }
}
