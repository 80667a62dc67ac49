//! `stress`: the cross-check on a random selection.

use super::crosscheck::{Disagreement, Solver, compare, prepare};
use super::dispute::Dispute;
use super::tally::{BoardsUsed, Tally};
use super::variant::Variant;
use crate::campaign::{Campaign, Results};
use crate::progress::Progress;
use crate::{interrupt, panics, referee};
use anyhow::Result;
use hounded_generator::{Family, Selection};
use hounded_maze::Maze;
use hounded_oracle::{Decision, decide};
use std::ops::AddAssign;

/// What a stress run saw.
#[derive(Default, derive_more::AsRef)]
pub struct StressTally {
    /// A tally for each of [`Family::ALL`].
    families: [Tally; Family::ALL.len()],
    #[as_ref]
    coverage: BoardsUsed,
}

impl StressTally {
    /// The families that had any mazes.
    pub fn families(&self) -> impl Iterator<Item = (Family, Tally)> {
        Family::ALL.into_iter().zip(self.families).filter(|(_, tally)| tally.all.mazes > 0)
    }

    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        self.families.into_iter().for_each(|tally| total += tally);
        total
    }
}

impl AddAssign for StressTally {
    fn add_assign(&mut self, other: Self) {
        self.families.iter_mut().zip(other.families).for_each(|(own, other)| *own += other);
        self.coverage += other.coverage;
    }
}

/// The oracle's effort. A larger budget decides few more mazes and checks far fewer.
fn brief_oracle(maze: &Maze) -> Decision {
    decide(maze, 3_000)
}

pub fn stress(
    selection: &Selection,
    campaign: &Campaign,
    solver: &Solver,
    progress: Progress,
) -> Result<Results<StressTally, Dispute>> {
    let mut results = campaign.run("mazes", progress, |index, sample: &mut StressTally| {
        let variant = &Variant::new(index);
        let (family, maze) =
            panics::caught(|| selection.maze(index, &referee::has)).map_err(|message| Dispute {
                maze: None,
                disagreement: Disagreement::panic("generator", message),
                oracle: brief_oracle,
                variant: variant.clone(),
            })?;
        let kennel = &prepare(&maze).map_err(Dispute::on(&maze, brief_oracle, variant))?;
        let agreement = compare(&maze, kennel, solver, brief_oracle, variant)
            .map_err(Dispute::on(&maze, brief_oracle, variant))?;
        sample.families[family as usize] += Tally::of(&maze, kennel, &agreement, 1);
        sample.coverage.note(variant, &agreement);
        Ok(())
    })?;
    // A run that ends at its time limit has done what was asked.
    results.complete |= results.failure.is_none() && !interrupt::requested();
    Ok(results)
}
