//! Both move sets, the reference and the corpus against each other.

mod common;

use hounded_maze::{Maze, Size, Verdict};
use hounded_oracle::{
    DEFAULT_BUDGET, Decision, Moves, Outcome, decide, play_out, reference, search,
};

/// The reference's escape turn, once its route has survived the rules.
fn escape_turn(maze: &Maze) -> Option<usize> {
    let route = reference::earliest_escape(maze)?;
    assert_eq!(play_out(maze, &route), Outcome::Escapes, "{maze:?}");
    Some(route.len() - 1)
}

/// Checks `decision` against the reference, and says whether it was decided.
fn agrees(maze: &Maze, decision: Decision) -> bool {
    let expected = escape_turn(maze);
    match decision {
        Decision::Escapes(route) => {
            assert_eq!(play_out(maze, &route), Outcome::Escapes, "{maze:?}");
            assert_eq!(Some(route.len() - 1), expected, "{maze:?}");
        }
        Decision::Caught => assert_eq!(None, expected, "{maze:?}"),
        Decision::Undecided => return false,
    }
    true
}

#[test]
fn the_corpus_gets_its_answers() {
    for case in hounded_cases::cases() {
        let mazes = common::answered(&case);
        for (maze, answer) in &mazes {
            assert_eq!(Verdict::of(escape_turn(maze).is_some()), *answer, "{}", case.name);
            let must_decide = mazes.len() == 1 && maze.size() != Size::new(50, 50);
            let decision = decide(maze, if must_decide { DEFAULT_BUDGET } else { 10_000 });
            assert!(decision.verdict().map_or(!must_decide, |verdict| verdict == *answer));
            agrees(maze, decision);
        }
    }
}

#[test]
fn every_small_maze_gets_one_answer_three_ways() {
    let known = [
        (4, 3, 10, 1_248, 1_200),
        (4, 4, 12, 69_952, 61_768),
        (5, 5, 1, 47_000, 14_244),
        (6, 5, 1, 651_620, 199_202),
    ];
    for (width, height, most_exits, legal, keep) in known {
        let mut counts = (0, 0);
        for maze in common::every(Size::new(width, height), most_exits) {
            assert!(agrees(&maze, search(&maze, Moves::All, u64::MAX)));
            assert!(agrees(&maze, search(&maze, Moves::NoRevisits, u64::MAX)));
            if maze.check_connected().is_ok() {
                counts = (counts.0 + 1, counts.1 + usize::from(escape_turn(&maze).is_some()));
            }
        }
        assert_eq!(counts, (legal, keep));
    }
}

#[test]
fn nearly_all_middling_mazes_are_decided() {
    let mazes = common::random(1, 5..=16).filter(|maze| maze.check_connected().is_ok());
    let decided = mazes.take(20_000).filter(|maze| agrees(maze, decide(maze, DEFAULT_BUDGET)));
    assert!(decided.count() >= 19_800);
}

#[test]
fn large_mazes_agree_where_they_are_decided() {
    for moves in [Moves::All, Moves::NoRevisits] {
        let mazes = common::random(2, 3..=50).take(2_000);
        assert!(mazes.filter(|maze| agrees(maze, search(maze, moves, 10_000))).count() >= 1_800);
    }
}
