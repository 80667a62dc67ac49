//! The reference's distances and its routes. Its verdicts are in `agreement.rs`.

mod common;

use hounded_maze::{Maze, Square};
use hounded_oracle::reference::{Distances, earliest_escape, escapes, route, route_and_tie};
use std::collections::{HashMap, VecDeque};

#[test]
fn every_distance_is_one_more_than_the_nearest_neighbours() {
    for maze in common::random(5, 3..=50).take(200) {
        let distances = Distances::from_square(&maze, maze.kennel());
        for square in maze.size().squares() {
            let nearest = maze.neighbours(square).filter_map(|next| distances.to(next)).min();
            let expected =
                if square == maze.kennel() { Some(0) } else { nearest.map(|steps| steps + 1) };
            assert_eq!(distances.to(square), expected.filter(|_| maze.is_open(square)), "{maze:?}");
        }
    }
}

#[test]
fn walls_and_squares_outside_have_no_distance() {
    let maze = common::maze(&["XXXX", "ETKE", "E  E", "XEEX"]);
    let distances = Distances::from_square(&maze, maze.thief());
    for (row, col) in [(0, 0), (1, 5), (6, 1), (usize::MAX, 1), (1, usize::MAX)] {
        assert_eq!(distances.to(Square::new(row, col)), None);
        let from_there = Distances::from_square(&maze, Square::new(row, col));
        assert!(maze.size().squares().all(|square| from_there.to(square).is_none()));
    }
}

/// The same search with every label carrying its whole route.
fn naive_route(maze: &Maze, kennel: &Distances, delay: i8) -> Option<Vec<Square>> {
    let allowance = |square, turn: usize| {
        2 * (kennel.to(square).map_or(9_999, i64::from) + i64::from(delay) - turn as i64)
    };
    let mut leads = HashMap::from([(maze.thief(), allowance(maze.thief(), 0))]);
    let mut queue = VecDeque::from([(vec![maze.thief()], allowance(maze.thief(), 0))]);
    while let Some((route, lead)) = queue.pop_front() {
        if maze.is_exit(route[route.len() - 1]) {
            return Some(route);
        }
        for next in maze.neighbours(route[route.len() - 1]) {
            let lead = allowance(next, route.len()).min(lead - 1);
            let best = leads.entry(next).or_default();
            if lead > *best {
                *best = lead;
                queue.push_back(([&route[..], &[next]].concat(), lead));
            }
        }
    }
    None
}

#[test]
fn routes_and_delays_match_a_naive_search() {
    let corpus =
        hounded_cases::cases().flat_map(|case| common::answered(&case).into_iter().take(20));
    for maze in corpus.map(|(maze, _)| maze).chain(common::random(6, 3..=20).take(2_000)) {
        let kennel = Distances::from_square(&maze, maze.kennel());
        assert_eq!(route(&maze, &kennel), naive_route(&maze, &kennel, 0), "{maze:?}");
        assert_eq!(route(&maze, &kennel), earliest_escape(&maze));
        let tie = escapes(&maze, &kennel, -1) != escapes(&maze, &kennel, 1);
        assert_eq!(route_and_tie(&maze, &kennel), (route(&maze, &kennel), tie), "{maze:?}");
        for delay in [-1, 0, 1] {
            let expected = naive_route(&maze, &kennel, delay).is_some();
            assert_eq!(escapes(&maze, &kennel, delay), expected, "{maze:?} at {delay}");
        }
    }
}
