//! Time a maze for each way of answering, on random connected mazes with sides in a range.

#[path = "../tests/common/mod.rs"]
mod common;

use divan::{Bencher, black_box_drop, counter::ItemsCount};
use hounded_maze::Maze;
use hounded_oracle::reference::{Distances, earliest_escape};
use hounded_oracle::{DEFAULT_BUDGET, Moves};
use std::ops::RangeInclusive;

type Sides = RangeInclusive<usize>;

fn main() {
    divan::main();
}

/// Enough that the branch predictor cannot learn them.
fn mazes(sides: &Sides) -> Vec<Maze> {
    let connected = common::random(7, sides.clone()).filter(|maze| maze.check_connected().is_ok());
    connected.take(5_000).collect()
}

fn time_each<T: Sync, R>(bencher: Bencher, inputs: &[T], answer: impl Fn(&T) -> R + Sync) {
    let all = || inputs.iter().map(&answer).for_each(black_box_drop);
    bencher.counter(ItemsCount::new(inputs.len())).bench(all);
}

#[divan::bench(args = [4..=6, 5..=16, 16..=16], max_time = 1)]
fn decide(bencher: Bencher, sides: &Sides) {
    time_each(bencher, &mazes(sides), |maze| hounded_oracle::decide(maze, DEFAULT_BUDGET));
}

#[divan::bench(args = [7..=7, 8..=8], max_time = 1)]
fn all_moves(bencher: Bencher, sides: &Sides) {
    time_each(bencher, &mazes(sides), |maze| hounded_oracle::search(maze, Moves::All, u64::MAX));
}

#[divan::bench(args = [4..=6, 20..=20, 50..=50], max_time = 1)]
fn reference(bencher: Bencher, sides: &Sides) {
    time_each(bencher, &mazes(sides), earliest_escape);
}

#[divan::bench(args = [4..=6, 50..=50], max_time = 1)]
fn play_out(bencher: Bencher, sides: &Sides) {
    let with_route = |maze| earliest_escape(&maze).map(|route| (maze, route));
    let escapes: Vec<_> = mazes(sides).into_iter().filter_map(with_route).collect();
    time_each(bencher, &escapes, |(maze, route)| hounded_oracle::play_out(maze, route));
}

#[divan::bench(args = [4..=6, 20..=20, 50..=50], max_time = 1)]
fn reference_distances(bencher: Bencher, sides: &Sides) {
    time_each(bencher, &mazes(sides), |maze| Distances::from_square(maze, maze.kennel()));
}
