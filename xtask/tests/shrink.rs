//! The shrinker, with predicates that run in the process.

use hounded::campaign::{Campaign, Shard};
use hounded::hardness;
use hounded::shrink::{Candidate, shrink, shrink_maze};
use hounded::verification::stress;
use hounded_generator::{Family, Quality, Selection};
use hounded_maze::Maze;
use hounded_solver::Backend;
use std::time::Duration;

/// So long that only the shrinker's patience ends the search.
const TIME: Duration = Duration::from_secs(3600);

fn mazes(family: Family, sizes: &str, count: u64) -> Vec<Maze> {
    let selection = Selection::new(1, Some(sizes.parse().unwrap()), Some(family)).unwrap();
    (0..count).map(|index| selection.maze(index, &hardness::has).1).collect()
}

#[test]
fn large_hard_mazes_become_traceable_and_stay_valid() {
    for (family, quality) in [(Family::Lure, Quality::Lure), (Family::Detour, Quality::Detour)] {
        for maze in mazes(family, "30..50", 3) {
            let is_hard = |maze: &Maze| {
                maze.check_connected().unwrap();
                hardness::has(maze, quality)
            };
            let small = shrink_maze(&maze, TIME, is_hard).unwrap();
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
    let small = shrink(mazes(Family::Scatter, "5..30", 200), [], TIME, &mut failing).unwrap();
    assert!(narrows(&small) && small.len() == 2, "{small:?}");
    assert!(small.iter().all(|maze| maze.size().area() <= 24), "{small:?}");
}

#[test]
fn what_a_batch_says_is_not_believed() {
    let is_tall = |list: &Candidate| list[0].size().height >= 10;
    let mut failing = |batch: &[Candidate]| {
        Ok((0..batch.len()).filter(|&at| batch.len() > 1 || is_tall(&batch[at])).collect())
    };
    let small = shrink(mazes(Family::Scatter, "30x30", 1), [], TIME, &mut failing).unwrap();
    assert!(is_tall(&small) && small[0].size().area() <= 120, "{small:?}");
}

#[test]
fn stress_shrinks_a_disagreement() {
    let late = |maze: &Maze| {
        let mut solution = Backend::fastest().solve(maze);
        solution.escape_turn = solution.escape_turn.filter(|&turn| turn < 5);
        solution
    };
    let selection = Selection::new(1, Some("40x40".parse().unwrap()), None).unwrap();
    let campaign = Campaign { count: Some(1000), time: None, jobs: 1, shard: Shard::WHOLE };
    let (_, failure) = stress(&selection, &campaign, &late).unwrap().failure.unwrap();
    let maze = failure.maze.unwrap();
    assert!(maze.size().area() <= 120, "{maze:?}");
    let turn = hounded_solver::earliest_escape(&maze).unwrap();
    assert_eq!(failure.disagreement.expected, format!("KEEP IT, escaping on turn {turn}"));
}
