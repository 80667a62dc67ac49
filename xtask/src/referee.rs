//! Tells the generator which mazes are hard. Most kinds are defined by a mistake that they expose.
//!
//! The truth comes from the reference and not from the solver. Otherwise the generator would
//! steer away from exactly those hard mazes on which the solver is wrong.

use hounded_generator::{Quality, edit};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::{Distances, escapes};
use hounded_pitfalls::Survey;
use hounded_solver::Backend;

/// The fewest rounds that count as many. A detour needs three.
const MANY_ROUNDS: usize = 5;
const DEEP_ROUNDS: usize = 12;

/// Whether `maze` has `quality`.
pub fn has(maze: &Maze, quality: Quality) -> bool {
    match quality {
        Quality::ManyRounds => return rounds(maze) >= MANY_ROUNDS,
        Quality::DeepRounds => return rounds(maze) >= DEEP_ROUNDS && has(maze, Quality::Escape),
        _ => {}
    }
    let kennel = &Distances::from_square(maze, maze.kennel());
    let survey = Survey::new(maze, kennel);
    match (quality, escapes(maze, kennel, 0)) {
        (Quality::Escape, escapes) => escapes,
        (Quality::Detour, true) => !survey.escapes_by_a_shortest_route(),
        (Quality::ManyLabels, true) => survey.needs_more_labels_than(2),
        (Quality::DeepLabels, true) => survey.needs_more_labels_than(4),
        (Quality::SoonerBeatsSafer, true) => !survey.escapes_by_most_lead(),
        (Quality::Lure, false) => survey.lures(),
        (Quality::OverExits, false) => {
            maze.exits().nth(1).is_some() && maze.exits().any(|exit| escapes_by_only(maze, exit))
        }
        _ => false,
    }
}

/// [`hounded_pitfalls::Measure::Rounds`], counted many times faster by the solver. A test holds the
/// two counts equal, so that tuning the solver cannot change the generated mazes unnoticed.
pub fn rounds(maze: &Maze) -> usize {
    Backend::fastest().solve(maze).rounds
}

/// Whether the thief escapes if `exit` is the only one, so that the pursuers can cross no other.
fn escapes_by_only(maze: &Maze, exit: Square) -> bool {
    edit::toggle(maze, maze.exits().filter(|&other| other != exit))
        .is_some_and(|maze| has(&maze, Quality::Escape))
}
