//! One given route against every pursuit.

use super::rules::{Hound, Pursuer, catcher, constable_moves};
use super::streets::{Squares, Streets};
use super::trail::Trail;
use hounded_maze::{Maze, Square};
use std::mem::swap;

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
        None => play(&Streets::new(maze), route),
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

fn play(streets: &Streets, route: &[Square]) -> Outcome {
    let mut trail = Trail::new(streets.thief, route.len());
    let start = || (Squares::only(streets.kennel), Hound::in_kennel(streets));
    let (mut before, mut after) = (&mut start(), &mut start());
    for (turn, &square) in route.iter().enumerate().skip(1) {
        constable_moves(streets, &before.0, &mut after.0);
        after.1.moves(&before.1, streets, &trail);
        if let Some(by) = catcher(&after.0, &after.1, &trail, square) {
            return Outcome::Caught { turn, by };
        }
        trail.extend_to(square);
        swap(&mut before, &mut after);
    }
    Outcome::Escapes
}
