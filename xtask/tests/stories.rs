//! Every explanation, over all families, acted out turn by turn.

use hounded::referee;
use hounded_explain::{Attempt, Explanation, Kind, page};
use hounded_generator::{Family, Selection};
use hounded_maze::{Maze, Reader, Square};
use hounded_oracle::reference::Distances;
use hounded_oracle::{Outcome, Pursuer, play_out};
use hounded_pitfalls::Survey;
use hounded_solver::Backend;

/// Moves the one pursuit of `attempt` by the statement's rules, and checks all that it claims.
fn act_out(maze: &Maze, attempt: &Attempt) {
    let route = &attempt.route;
    let outcome = match attempt.capture() {
        Some(capture) => Outcome::Caught { turn: capture.turn, by: capture.by },
        None => Outcome::Escapes,
    };
    assert_eq!(play_out(maze, route), outcome, "{maze:?}");
    let pursuit = attempt.pursuit.as_ref().expect("the maze is connected");
    assert_eq!(pursuit.constable_on(0), maze.kennel());

    // After an escape the thief is left standing on the exit, to see when they arrive.
    let thief_on = |turn: usize| route[turn.min(attempt.turns())];
    let (mut scent, mut along) = (None, None);
    for turn in 1..=pursuit.end.turn {
        let (before, constable) = (pursuit.constable_on(turn - 1), pursuit.constable_on(turn));
        assert!(constable == before || maze.neighbours(before).any(|next| next == constable));
        along = along.map(|along: usize| along + 2);
        if along.is_none() && constable != thief_on(turn) {
            along = route.iter().take(turn).position(|&square| square == constable);
            scent = along.map(|left| (constable, left, turn));
        }
        let hound = along.map_or(constable, thief_on);
        assert_eq!(pursuit.hound_on(turn, route), hound, "{maze:?}");
        assert_eq!(
            [constable, hound].contains(&thief_on(turn)),
            turn == pursuit.end.turn,
            "{maze:?}"
        );
        if turn == pursuit.end.turn {
            let catcher = if pursuit.end.by == Pursuer::Hound { hound } else { constable };
            assert_eq!([catcher, thief_on(turn)], [pursuit.end.square; 2], "{maze:?}");
        }
    }
    assert_eq!(pursuit.scent.map(|it| (it.square, it.left, it.found)), scent, "{maze:?}");
}

/// The turns of a shortest route to each exit that the thief can reach without crossing another.
fn shortest_routes(maze: &Maze) -> Vec<(Square, usize)> {
    let mut reached = vec![(maze.thief(), 0)];
    let mut seen = std::collections::HashSet::from([maze.thief()]);
    for head in 0.. {
        let Some(&(square, turn)) = reached.get(head) else { break };
        let fresh =
            maze.neighbours(square).filter(|&next| !maze.is_exit(square) && seen.insert(next));
        reached.extend(fresh.map(|next| (next, turn + 1)));
    }
    reached.retain(|&(square, _)| maze.is_exit(square));
    reached
}

fn check(maze: &Maze) {
    let explanation = Explanation::of(maze).unwrap_or_else(|error| panic!("{error}{maze:?}"));
    let attempts = &explanation.attempts;
    let escape_turn = explanation.escape().map(Attempt::turns);
    assert_eq!(escape_turn, Backend::fastest().solve(maze).escape_turn, "{maze:?}");

    let shortest = shortest_routes(maze);
    for attempt in attempts {
        act_out(maze, attempt);
        let is_shortest = shortest.contains(&(attempt.exit(), attempt.turns()));
        assert!(attempt.kind == Kind::Escape || is_shortest == (attempt.kind == Kind::Shortest));
    }
    let kinds: Vec<Kind> = attempts.iter().map(|attempt| attempt.kind).collect();
    if let Some(turns) = escape_turn {
        assert_eq!(kinds.contains(&Kind::Shortest), shortest[0].1 < turns, "{maze:?}");
    } else {
        let kennel = Distances::from_square(maze, maze.kennel());
        let (both_shown, lures) = (
            kinds.starts_with(&[Kind::Shortest, Kind::WayRound]),
            Survey::new(maze, &kennel).lures(),
        );
        // With several exits a lure may have no way round: its short cut can lie over an exit.
        assert!(both_shown == lures || lures && maze.exits().count() > 1, "{maze:?}");
        assert!((1..=4).contains(&kinds.len()));
    }

    page::html("maze", &[(1, explanation)]).unwrap();
}

#[test]
fn over_every_family() {
    for family in Family::ALL {
        let selection = Selection::new(5, None, Some(family)).unwrap();
        (0..150).for_each(|index| check(&selection.maze(index, &referee::has).1));
    }
}

#[test]
fn over_small_mazes_where_ties_are_common() {
    let selection = Selection::new(5, Some("4..9".parse().unwrap()), Some(Family::Gates)).unwrap();
    (0..5_000).for_each(|index| check(&selection.maze(index, &referee::has).1));
}

#[test]
fn over_the_corpus() {
    for case in hounded_cases::cases() {
        Reader::new(case.input).take(100).for_each(|maze| check(&maze.unwrap()));
    }
}
