//! Counts how many mazes of each grown kind differ in structure.
//!
//! ```text
//! cargo run --release --example variety
//! ```
//!
//! A maze's *core* is what is left once every square that the quality can do without is walled up,
//! and the wall around is cropped. Mirror images count as one.

use anyhow::Result;
use hounded::referee::has;
use hounded_generator::{Family, Quality, Selection, Symmetry, edit};
use hounded_maze::{Maze, Square};
use rayon::prelude::*;
use std::collections::HashSet;

const MAZES: usize = 1_000;

fn main() -> Result<()> {
    let kinds = [
        (Family::Detour, Quality::Detour),
        (Family::Lure, Quality::Lure),
        (Family::Tradeoff, Quality::ManyLabels),
        (Family::Tradeoff, Quality::SoonerBeatsSafer),
        (Family::Tradeoff, Quality::ManyRounds),
        (Family::Tradeoff, Quality::DeepRounds),
        (Family::Long, Quality::OverExits),
    ];
    for (family, quality) in kinds {
        let selection = Selection::new(1, Some("20x20".parse()?), Some(family))?;
        let mazes =
            (0..).map(|index| selection.maze(index, &has).1).filter(|maze| has(maze, quality));
        let mazes: Vec<Maze> = mazes.take(MAZES).collect();
        let cores: HashSet<_> =
            mazes.into_par_iter().map(|maze| picture(&core(maze, quality))).collect();
        println!("{quality:?}: {} different cores in {MAZES} mazes", cores.len());
    }
    Ok(())
}

fn core(mut maze: Maze, quality: Quality) -> Maze {
    loop {
        let before = maze.open_squares();
        for square in maze.size().squares() {
            let walled = maze.is_open(square).then(|| edit::toggle(&maze, [square])).flatten();
            let walled = walled.filter(|walled| has(walled, quality));
            maze = walled.map_or(maze, |walled| edit::without_sealed_floor(&walled));
        }
        if maze.open_squares() == before {
            return maze;
        }
    }
}

/// The open squares and their tiles, moved to the corner, in the least of the eight orientations.
fn picture(maze: &Maze) -> Option<Vec<(usize, usize, char)>> {
    let pictures = Symmetry::ALL.iter().filter_map(|symmetry| {
        let image = symmetry.apply(maze);
        let open: Vec<Square> =
            image.size().squares().filter(|&square| image.is_open(square)).collect();
        let (top, left) = (open.first()?.row, open.iter().map(|square| square.col).min()?);
        Some(
            open.iter().map(|&at| (at.row - top, at.col - left, image.tile(at).symbol())).collect(),
        )
    });
    pictures.min()
}
