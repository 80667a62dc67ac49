//! Fuzzing: which maze is reported, and what is counted.

use super::script::{Call, Deed::*, *};
use crate::audit::fuzz::{Fuzzing, fuzz};
use hounded_maze::Maze;
use std::sync::Mutex;

fn mazes(count: u64) -> Vec<Maze> {
    let selection = selection();
    (0..count).map(|index| selection.maze(index, &crate::referee::has).1).collect()
}

fn fuzzed(count: u64, time: Option<u64>, script: impl Fn(Call) -> Deed + Send + Sync) -> Fuzzing {
    in_order(|| {
        fuzz(&scripted(script), &selection(), &campaign(count, time), &|_, _, _| ()).unwrap()
    })
}

#[test]
fn every_maze_is_run_once_unless_the_time_is_up() {
    let seen = Mutex::new(Vec::new());
    let fuzzing = fuzzed(1_000, Some(1_000_000), |call| {
        seen.lock().unwrap().extend(call.mazes.iter().map(Maze::to_string));
        PASSES
    });
    assert_eq!((fuzzing.mazes, fuzzing.too_long, fuzzing.witness.is_none()), (1_000, None, true));
    let (mut seen, mut all) =
        (seen.into_inner().unwrap(), Vec::from_iter(mazes(1_000).iter().map(Maze::to_string)));
    seen.sort();
    all.sort();
    assert_eq!(seen, all);

    assert_eq!(fuzzed(1_000, Some(0), |_| Crashes).mazes, 0);
}

#[test]
fn the_first_maze_to_fail_is_reported_alone() {
    let rare = |maze: &Maze| maze.size().area() == 110 && maze.thief().row.is_multiple_of(2);
    let first = mazes(1_000).into_iter().find(rare).unwrap();
    for deed in [Errs(rare), Crashes, HANGS] {
        let script = |call: Call| if call.mazes.iter().any(rare) { deed } else { PASSES };
        let [found] = fuzzed(1_000, None, script).witness.unwrap().mazes.try_into().unwrap();
        // A hang is too dear to search for again, so any maze that causes it will do.
        assert!(if matches!(deed, Works(_)) { rare(&found) } else { found == first });
    }
}

#[test]
fn batches_come_in_rising_and_in_falling_sizes() {
    for order in [usize::le, usize::ge] {
        // The time keeps the batches from growing, so there are many.
        let script = |call: Call| {
            let areas = Vec::from_iter(call.mazes.iter().map(|maze| maze.size().area()));
            if areas.len() > 1 && areas.is_sorted_by(order) { Crashes } else { Works(LIMIT / 2) }
        };
        assert!(fuzzed(100, None, script).witness.is_some());
    }
}

#[test]
fn a_slow_right_solution_passes_every_maze() {
    let fuzzing = fuzzed(200, None, |call| Works(400 * call.mazes.len() as u64));
    assert_eq!((fuzzing.mazes, fuzzing.too_long, fuzzing.witness.is_none()), (200, None, true));
}

#[test]
fn after_the_first_batch_none_takes_over_half_of_the_limit() {
    let script = |call: Call| match 100 * call.mazes.len() as u64 {
        time if call.number > 0 && time > LIMIT / 2 => Crashes,
        time => Works(time),
    };
    assert!(fuzzed(100, None, script).witness.is_none());
}
