//! Faults planted in the solver, which the runs must catch.

use super::crosscheck::Solver;
use super::dispute::Dispute;
use super::enumerate::enumerate;
use super::stress::stress;
use super::variant::backends;
use crate::campaign::{Campaign, Shard};
use crate::progress::UNSEEN;
use hounded_generator::{Enumeration, Exits, Selection};
use hounded_maze::{Maze, Size};
use hounded_solver::{Backend, Solution};

/// Far fewer mazes than the ten seconds of a default run get through.
const CAMPAIGN: Campaign =
    Campaign { count: Some(20_000), time: None, jobs: 1, shard: Shard::WHOLE };

fn stressed(sizes: Option<&str>, solver: &Solver) -> Option<Dispute> {
    let selection = Selection::new(1, sizes.map(|sizes| sizes.parse().unwrap()), None).unwrap();
    Some(stress(&selection, &CAMPAIGN, solver, UNSEEN).unwrap().failure?.1)
}

fn enumerated(solver: &Solver) -> Option<Dispute> {
    let enumeration = Enumeration::new(Size::new(6, 5), Exits::One).unwrap();
    Some(enumerate(&enumeration, &CAMPAIGN, solver, UNSEEN).unwrap().failure?.1)
}

/// A solver that loses a row near the foot of one board of one back end, as a faulty shift between
/// the last lanes would. No small maze comes near that row unless it is moved.
fn with_a_seam(faulty: Backend, board: usize) -> impl Fn(Backend, &Maze) -> Solution {
    move |backend, maze| {
        let mut open = *maze.open();
        if backend.name() == faulty.name() && backend.board_for(maze) == board {
            open[backend.boards()[board].height - 4] = 0;
        }
        let damaged = Maze::new(maze.size(), &open, maze.thief(), maze.kennel());
        backend.solve(damaged.as_ref().unwrap_or(maze))
    }
}

#[test]
fn a_fault_at_a_seam_of_any_board_is_caught() {
    for &backend in backends() {
        for board in 0..backend.boards().len() {
            let solver = &with_a_seam(backend, board);
            for dispute in
                [stressed(None, solver), stressed(Some("4..7"), solver), enumerated(solver)]
            {
                let blamed = dispute.map(|dispute| dispute.variant.backend().name());
                assert_eq!(blamed, Some(backend.name()), "board {board}");
            }
        }
    }
}

#[test]
fn the_counterexample_of_a_seam_is_the_copy_that_lies_on_it() {
    let backend = backends()[0];
    let solver = with_a_seam(backend, 2);
    let mut dispute = enumerated(&solver).unwrap();
    dispute.shrink(&solver).unwrap();
    let maze = dispute.maze.unwrap();
    assert_ne!(solver(backend, &maze).escape_turn, backend.solve(&maze).escape_turn);
}

#[test]
fn a_disagreement_is_shrunk() {
    let late = |backend: Backend, maze: &Maze| {
        let solution = backend.solve(maze);
        Solution { escape_turn: solution.escape_turn.filter(|&turn| turn < 5), ..solution }
    };
    let mut dispute = stressed(Some("40x40"), &late).unwrap();
    dispute.shrink(&late).unwrap();
    let maze = dispute.maze.unwrap();
    assert!(maze.size().area() <= 120, "{maze:?}");
    let turn = hounded_solver::earliest_escape(&maze).unwrap();
    assert_eq!(dispute.disagreement.expected, format!("KEEP IT, escaping on turn {turn}"));
}
