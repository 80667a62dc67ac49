//! `enumerate`: the cross-check on every maze of a size.

use super::crosscheck::{Solver, compare, prepare};
use super::dispute::Dispute;
use super::tally::{BoardsUsed, Tally};
use super::variant::Variant;
use crate::campaign::{Campaign, Results};
use crate::progress::Progress;
use anyhow::Result;
use hounded_generator::Enumeration;
use hounded_maze::Maze;
use hounded_oracle::{Decision, Moves, search};

/// What an enumeration saw.
#[derive(Default, derive_more::AddAssign, derive_more::AsRef)]
pub struct Census {
    /// In full counts.
    pub tally: Tally,
    /// The mazes that were run, each standing for its mirror images and their sealed-off floor.
    pub checked: u64,
    #[as_ref]
    coverage: BoardsUsed,
}

fn thorough_oracle(maze: &Maze) -> Decision {
    search(maze, Moves::All, u64::MAX)
}

pub fn enumerate(
    enumeration: &Enumeration,
    campaign: &Campaign,
    solver: &Solver,
    progress: Progress,
) -> Result<Results<Census, Dispute>> {
    let campaign = Campaign { count: Some(enumeration.layouts()), ..*campaign };
    campaign.run("layouts", progress, |layout, census: &mut Census| {
        // A layout has fewer than 2^16 mazes, so each maze gets a number of its own.
        let mut number = layout << 16;
        // Mazes that differ only in the thief's square come in a row, and share their preparation.
        let mut prepared = None;
        enumeration.visit(layout, |maze, weight| {
            number += 1;
            let variant = &Variant::new(number);
            let (_, kennel) = match &mut prepared {
                Some(same @ (_, _)) if same.0 == maze.kennel() => same,
                other => {
                    let distances =
                        prepare(maze).map_err(Dispute::on(maze, thorough_oracle, variant))?;
                    other.insert((maze.kennel(), distances))
                }
            };
            let agreement = compare(maze, kennel, solver, thorough_oracle, variant)
                .map_err(Dispute::on(maze, thorough_oracle, variant))?;
            census.tally += Tally::of(maze, kennel, &agreement, weight);
            census.coverage.note(variant, &agreement);
            census.checked += 1;
            Ok(())
        })
    })
}
