//! Every explanation, over all families, acted out turn by turn.

use hounded::referee;
use hounded_explain::{Attempt, Explanation, Kind, page, story};
use hounded_generator::{Family, Selection};
use hounded_maze::{Maze, Reader, Square};
use hounded_oracle::reference::Distances;
use hounded_oracle::{Outcome, Pursuer, play_out};
use hounded_pitfalls::Survey;
use hounded_solver::Backend;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::{BTreeMap, HashSet};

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
    let mut trail = vec![maze.thief()];
    // The positions on the trail at which the loose hound may be: its squares alone do not say
    // which, where the trail crosses itself.
    let mut along: Vec<usize> = Vec::new();
    let mut scent = None;
    for turn in 1..=pursuit.end.turn {
        let context = || format!("turn {turn} of {attempt:?}{maze:?}");
        let (before, constable) = (pursuit.constable_on(turn - 1), pursuit.constable_on(turn));
        assert!(constable == before || maze.neighbours(before).any(|next| next == constable));
        trail.push(thief_on(turn));
        trail.dedup();

        let (hound, passed) = (pursuit.hound_on(turn), pursuit.hound_passes(turn));
        if scent.is_some() {
            let run = Vec::from_iter(passed.into_iter().chain([hound]));
            along.retain(|&position| trail[position + 1..].starts_with(&run));
            along.iter_mut().for_each(|position| *position += run.len());
            assert!(!along.is_empty(), "the hound leaves the trail on {}", context());
        } else {
            assert_eq!((hound, passed), (constable, None), "{}", context());
            if constable != thief_on(turn) && trail.contains(&constable) {
                along.extend((0..trail.len()).filter(|&position| trail[position] == constable));
                scent = Some((constable, turn));
            }
        }
        let is_caught = [constable, hound].contains(&thief_on(turn));
        assert_eq!(is_caught, turn == pursuit.end.turn, "{}", context());
        if is_caught {
            let catcher = if pursuit.end.by == Pursuer::Hound { hound } else { constable };
            assert_eq!([catcher, thief_on(turn)], [pursuit.end.square; 2], "{}", context());
        }
    }
    assert_eq!(pursuit.scent.map(|it| (it.square, it.found)), scent, "{maze:?}");
    assert!(pursuit.scent.is_none_or(|it| it.left < it.found && route[it.left] == it.square));
}

/// The turns of a shortest route to each exit that the thief can reach without crossing another.
fn shortest_routes(maze: &Maze) -> Vec<(Square, usize)> {
    let mut reached = vec![(maze.thief(), 0)];
    let mut seen = HashSet::from([maze.thief()]);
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

/// A walk to an exit that mostly heads for `goal`, and otherwise waits or steps anywhere.
fn random_route(maze: &Maze, goal: Square, rng: &mut Pcg64) -> Vec<Square> {
    let to_goal = Distances::from_square(maze, goal);
    let straying = rng.random_range(0.0..0.6);
    let (mut route, mut here) = (vec![maze.thief()], maze.thief());
    while !maze.is_exit(here) {
        let next = if rng.random_bool(straying) {
            maze.neighbours(here).chain([here]).choose(rng)
        } else {
            maze.neighbours(here).min_by_key(|&next| to_goal.to(next))
        };
        here = next.unwrap();
        route.push(here);
    }
    route
}

#[test]
fn over_random_routes_that_wait_and_cross_themselves() {
    let mut rng = Pcg64::seed_from_u64(5);
    let mut seen = BTreeMap::from(
        [
            "The route waits",
            "crosses its own trail. The margin",
            "in the danger zone",
            "It overtakes him",
            "It meets him",
            "as he comes back",
            "goes on and catches him",
            "He waits there",
        ]
        .map(|words| (words, 0)),
    );
    let selection = Selection::new(5, Some("4..20".parse().unwrap()), Some(Family::Rooms)).unwrap();
    for index in 0..1_000 {
        let maze = selection.maze(index, &referee::has).1;
        for _ in 0..20 {
            let route = random_route(&maze, maze.exits().choose(&mut rng).unwrap(), &mut rng);
            let explanation = Explanation::with_route(&maze, Kind::Given, route.clone())
                .unwrap_or_else(|error| panic!("{error}: {route:?}{maze:?}"));
            let given = &explanation.attempts[0];
            assert_eq!((given.kind, &given.route), (Kind::Given, &route));
            act_out(&maze, given);
            if given.capture().is_none() {
                assert!(explanation.escape().unwrap().turns() <= given.turns());
            }
            let account = story::account(given);
            for (words, count) in &mut seen {
                *count += usize::from(account.contains(words));
            }
        }
    }
    assert!(seen.values().all(|&count| count >= 5), "some endings are hardly tested: {seen:?}");
}

#[test]
fn a_misleading_route_is_named_so_and_must_be_legal() {
    let maze: Maze = "5 3\nXXXXX\nE TKX\nXXXXX\n".parse().unwrap();
    let route = |cols: &[usize]| cols.iter().map(|&col| Square::new(1, col)).collect();
    let explanation = Explanation::with_route(&maze, Kind::Misleading, route(&[2, 1, 0])).unwrap();
    assert_eq!(
        story::title(&explanation.attempts[0]),
        "The route that misled it, to the exit at (1,0)"
    );
    for illegal in [&[][..], &[2], &[2, 0], &[1, 0], &[2, 1, 0, 0]] {
        assert!(Explanation::with_route(&maze, Kind::Misleading, route(illegal)).is_err());
    }
}
