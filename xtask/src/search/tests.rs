//! The shrinker, with predicates that run in the process.

use super::shrink::{Candidate, Effort, shrink, shrink_maze};
use crate::referee;
use hounded_generator::{Family, Quality, Selection};
use hounded_maze::Maze;

/// Only the shrinker's patience ends the search.
const EFFORT: Effort = Effort { round: 100_000, remains: &|| true };

fn mazes(family: Family, sizes: &str, count: u64) -> Vec<Maze> {
    let selection = Selection::new(1, Some(sizes.parse().unwrap()), Some(family)).unwrap();
    (0..count).map(|index| selection.maze(index, &referee::has).1).collect()
}

#[test]
fn large_hard_mazes_become_traceable_and_stay_valid() {
    for (family, quality) in [(Family::Lure, Quality::Lure), (Family::Detour, Quality::Detour)] {
        for maze in mazes(family, "30..50", 3) {
            let is_hard = |maze: &Maze| {
                maze.check_connected().unwrap();
                referee::has(maze, quality)
            };
            let small = shrink_maze(&maze, is_hard).unwrap();
            assert!(is_hard(&small) && small.size().area() <= 120, "{small:?}");
        }
    }
}

#[test]
fn a_list_keeps_just_the_mazes_that_the_failure_needs() {
    let narrows =
        |list: &Candidate| list.windows(2).any(|it| it[0].size().width > it[1].size().width + 3);
    let mut failing =
        |batch: &[Candidate]| Ok((0..batch.len()).filter(|&at| narrows(&batch[at])).collect());
    let small = shrink(mazes(Family::Scatter, "5..30", 200), &EFFORT, &mut failing).unwrap();
    assert!(narrows(&small) && small.len() == 2, "{small:?}");
    assert!(small.iter().all(|maze| maze.size().area() <= 24), "{small:?}");
}

#[test]
fn what_a_batch_says_is_not_believed() {
    let is_tall = |list: &Candidate| list[0].size().height >= 10;
    let mut failing = |batch: &[Candidate]| {
        Ok((0..batch.len()).filter(|&at| batch.len() > 1 || is_tall(&batch[at])).collect())
    };
    let small = shrink(mazes(Family::Scatter, "30x30", 1), &EFFORT, &mut failing).unwrap();
    assert!(is_tall(&small) && small[0].size().area() <= 120, "{small:?}");
}
