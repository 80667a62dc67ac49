//! One given route against every pursuit.

use super::rules::{Chase, Pursuer};
use super::town::{Town, with_town};
use hounded_maze::{Maze, Square};

/// How a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No pursuit catches the thief.
    Escapes,
    /// Some pursuit does.
    Caught {
        /// The first turn on which one can.
        turn: usize,
        /// The constable, if either could on that turn.
        by: Pursuer,
    },
    /// The squares are not a walk from the thief's start to the first exit that it meets.
    Illegal {
        /// The position of the first square that is wrong or missing.
        turn: usize,
    },
}

/// Plays `route`, the thief's square on every turn from 0, against every pursuit.
pub fn play_out(maze: &Maze, route: &[Square]) -> Outcome {
    match first_illegal_turn(maze, route) {
        Some(turn) => Outcome::Illegal { turn },
        None => with_town!(maze, |town| play(town, route)),
    }
}

fn first_illegal_turn(maze: &Maze, route: &[Square]) -> Option<usize> {
    if route.first() != Some(&maze.thief()) {
        return Some(0);
    }
    let is_move = |from: Square, to: Square| {
        maze.size().is_interior(from)
            && maze.is_open(to)
            && from.row.abs_diff(to.row) + from.col.abs_diff(to.col) <= 1
    };
    let wrong = (1..route.len()).find(|&turn| !is_move(route[turn - 1], route[turn]));
    wrong.or((!maze.is_exit(route[route.len() - 1])).then_some(route.len()))
}

fn play<const WORDS: usize>(town: &Town<WORDS>, route: &[Square]) -> Outcome {
    let mut chase = Chase::start(town);
    let mut trail = Vec::with_capacity(route.len());
    trail.push(town.thief);
    for (turn, &square) in route.iter().enumerate().skip(1) {
        let place = Town::<WORDS>::place(square);
        chase.pursuers_move(town, &trail);
        if let Some(by) = chase.catcher(&trail, place) {
            return Outcome::Caught { turn, by };
        }
        chase.thief_moves(&mut trail, place);
    }
    Outcome::Escapes
}
