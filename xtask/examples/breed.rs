//! Breeds the seeds that the hard families grow from, and rewrites `generator/seeds/`.
//!
//! ```text
//! cargo run --release --example breed [NAME]...
//! ```
//!
//! Each seed descends from a different maze. The `deep` ones start from other seeds, as they were at the last build.
//! New seeds change what the hard families
//! generate, so run `cargo xtask regen` afterwards.

use anyhow::Result;
use hounded::hardness::{Chase, has};
use hounded_generator::{Family, Quality, Random, Selection, edit};
use hounded_maze::{Maze, Size, input_file};
use hounded_oracle::reference::Distances;
use hounded_solver::Backend;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::path::Path;

/// Lineages that stop at a handy size, and so keep some of their ancestor's character.
const VARIED: u64 = 200;
/// Lineages that are pressed as small as they go, to find the smallest sizes that hold the quality.
const PRESSED: u64 = 96;
/// Lineages that climb as high as they can.
const CLIMBERS: usize = 32;

fn main() -> Result<()> {
    let names: Vec<String> = std::env::args().skip(1).collect();
    for (quality, name, _) in Quality::SEEDED {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            let seeds = match quality {
                Quality::DeepRounds => climbers(quality, detours(), 2_000_000, rounds),
                Quality::DeepLabels => {
                    climbers(quality, Quality::DeepRounds.seeds().to_vec(), 500_000, labels)
                }
                _ => breed(quality),
            };
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../generator/seeds");
            std::fs::write(folder.join(format!("{name}.in")), input_file(&seeds))?;
            hounded::console::note(format_args!("{name}: {} seeds", seeds.len()));
        }
    }
    Ok(())
}

fn breed(quality: Quality) -> Vec<Maze> {
    let lineages = (0..VARIED + PRESSED).into_par_iter().map(|lineage| {
        let random = &mut Random::seed_from_u64(lineage);
        let ancestor = ancestor(quality, lineage, random);
        if lineage < VARIED {
            // Exits count heavily, since a side that has one cannot be padded.
            let handy = random.random_range(90..230);
            anneal(
                ancestor,
                quality,
                |maze| (bulk(maze) + 6 * maze.exits().count()).max(handy),
                30_000,
                random,
            )
        } else {
            let thinness = [0, 0, 10, 40][lineage as usize % 4];
            anneal(
                ancestor,
                quality,
                |maze| bulk(maze) + thinness * sides(maze).height,
                300_000,
                random,
            )
        }
    });
    let mut seeds: Vec<Maze> = lineages.collect();
    let mut pressed = seeds.split_off(VARIED as usize);
    // A large seed is slow to grow from.
    seeds.retain(|seed| seed.open_squares() <= 80);
    pressed.sort_by_key(bulk);
    for maze in pressed {
        let no_larger = |seed: &Maze| {
            sides(seed).width <= sides(&maze).width && sides(seed).height <= sides(&maze).height
        };
        if seeds.iter().filter(|&seed| no_larger(seed)).count() < 3 && !seeds.contains(&maze) {
            seeds.push(maze);
        }
    }
    seeds
}

/// `starts`, after their `depth` has been driven up by `edits` tries each, deepest first.
/// `depth` may return anything lower if the maze falls short of its second argument.
fn climbers(
    quality: Quality,
    starts: Vec<Maze>,
    edits: usize,
    depth: fn(&Maze, usize) -> usize,
) -> Vec<Maze> {
    let climbers = starts.into_par_iter().enumerate().map(|(lineage, mut maze)| {
        let (random, size, mut reached) =
            (&mut Random::seed_from_u64(lineage as u64), maze.size(), 1);
        for _ in 0..edits {
            if let Some(next) = edit::at_random(&maze, random)
                .filter(|next| next.size() == size && can_be_padded(next))
            {
                let depth = depth(&next, reached);
                if depth >= reached {
                    (maze, reached) = (next, depth);
                }
            }
        }
        hounded::console::note(format_args!("{size}: {reached} deep"));
        has(&maze, quality).then(|| (Reverse(reached), edit::without_sealed_floor(&maze)))
    });
    let mut climbers: Vec<_> = climbers.flatten().collect();
    climbers.sort_by_key(|climber| climber.0);
    climbers.into_iter().map(|climber| climber.1).collect()
}

fn detours() -> Vec<Maze> {
    let selection =
        Selection::new(0, "14..26".parse().ok(), Some(Family::Detour)).expect("large enough");
    (0..).map(|index| selection.maze(index, &has).1).filter(can_be_padded).take(CLIMBERS).collect()
}

/// Whether the bottom and the right side are free of exits.
fn can_be_padded(maze: &Maze) -> bool {
    maze.exits().all(|exit| exit.row + 1 < maze.size().height && exit.col + 1 < maze.size().width)
}

/// The rounds that it takes the solver to find an escape.
fn rounds(maze: &Maze, _: usize) -> usize {
    let solution = Backend::fastest().solve(maze);
    solution.escape_turn.map_or(0, |_| solution.rounds)
}

/// The labels a square that it takes to find an escape.
fn labels(maze: &Maze, at_least: usize) -> usize {
    if rounds(maze, 0) == 0 {
        return 0;
    }
    let chase = Chase { maze, kennel: &Distances::from_square(maze, maze.kennel()) };
    (at_least - 1..).find(|&most| !chase.needs_more_labels_than(most as u8)).unwrap_or(0)
}

/// A maze with `quality`: a random one, or one met while wandering among detours.
fn ancestor(quality: Quality, lineage: u64, random: &mut Random) -> Maze {
    let family = if quality == Quality::OverExits { Family::Gates } else { Family::Scatter };
    let selection =
        Selection::new(lineage, "10..22".parse().ok(), Some(family)).expect("any size will do");
    let mut mazes = (0..).map(|index| selection.maze(index, &has).1);
    let wanders =
        matches!(quality, Quality::ManyLabels | Quality::ManyRounds | Quality::SoonerBeatsSafer);
    loop {
        let promising =
            |maze: &Maze| Backend::fastest().solve(maze).rounds > 1 + usize::from(wanders);
        let mut maze =
            mazes.find(|maze| quality == Quality::OverExits || promising(maze)).expect("endless");
        for _ in 0..if wanders && has(&maze, Quality::Detour) { 20_000 } else { 1 } {
            if has(&maze, quality) {
                return maze;
            }
            let edited = edit::at_random(&maze, random);
            maze = edited
                .filter(|next| next.size().area() < 600 && has(next, Quality::Detour))
                .unwrap_or(maze);
        }
    }
}

/// Walks among mazes with `quality`, mostly downhill in `cost`, and returns the latest of the cheapest.
fn anneal(
    mut maze: Maze,
    quality: Quality,
    cost: impl Fn(&Maze) -> usize,
    edits: usize,
    random: &mut Random,
) -> Maze {
    let mut best = maze.clone();
    for _ in 0..edits {
        let Some(next) =
            edit::at_random(&maze, random).map(|next| edit::without_sealed_floor(&next))
        else {
            continue;
        };
        let rise = cost(&next).saturating_sub(cost(&maze));
        if random.random_ratio(1, 1 << rise.div_ceil(3).min(30)) && has(&next, quality) {
            maze = next;
            if cost(&maze) <= cost(&best) {
                best = maze.clone();
            }
        }
    }
    best
}

fn bulk(maze: &Maze) -> usize {
    maze.size().area() + maze.open_squares() / 2
}

/// The size, turned so that the width is the longer side.
fn sides(maze: &Maze) -> Size {
    let Size { width, height } = maze.size();
    Size::new(width.max(height), width.min(height))
}
