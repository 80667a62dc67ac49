//! The reference's distances and its survey. Its verdicts are in `agreement.rs`.

mod common;

use hounded_maze::{Maze, Square};
use hounded_oracle::reference::{Distances, Survey, earliest_escape, survey};
use std::collections::HashMap;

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
fn naive_survey(maze: &Maze, kennel: &Distances) -> Survey {
    let allowance =
        |square, turn: usize| 2 * (kennel.to(square).map_or(9_999, i64::from) - turn as i64);
    let mut leads = HashMap::from([(maze.thief(), vec![allowance(maze.thief(), 0)])]);
    let mut queue = vec![(vec![maze.thief()], allowance(maze.thief(), 0), 1)];
    let mut pops = 0;
    while let Some((route, lead, most)) = queue.get(pops).cloned() {
        pops += 1;
        if maze.is_exit(route[route.len() - 1]) {
            return Survey { route: Some(route), most_labels_on_route: most, pops };
        }
        for next in maze.neighbours(route[route.len() - 1]) {
            let lead = allowance(next, route.len()).min(lead - 1);
            let earlier = leads.entry(next).or_default();
            if lead > earlier.last().copied().unwrap_or(0) {
                earlier.push(lead);
                queue.push(([&route[..], &[next]].concat(), lead, most.max(earlier.len())));
            }
        }
    }
    Survey { route: None, most_labels_on_route: 0, pops }
}

#[test]
fn the_survey_counts_labels_and_pops() {
    let corpus =
        hounded_cases::cases().flat_map(|case| common::answered(&case).into_iter().take(20));
    let mut most = 0;
    for maze in corpus.map(|(maze, _)| maze).chain(common::random(6, 3..=20).take(2_000)) {
        let kennel = Distances::from_square(&maze, maze.kennel());
        let found = survey(&maze, &kennel);
        assert_eq!(found, naive_survey(&maze, &kennel), "{maze:?}");
        assert_eq!(found.route, earliest_escape(&maze));
        most = most.max(found.most_labels_on_route);
    }
    assert!(most > 2);
}
