//! The statement's notes, the rulings, and the edges of the search.

mod common;

use common::{corpus, maze, route};
use hounded_maze::{Maze, Size, Square, Verdict};
use hounded_oracle::Pursuer::{Constable, Hound};
use hounded_oracle::{Decision, Moves, Outcome, decide, play_out, reference, search};

fn play(maze: &Maze, moves: &str) -> Outcome {
    play_out(maze, &route(maze, moves))
}

/// The escape turn, on which both move sets and the reference must agree.
fn escape_turn(maze: &Maze) -> Option<usize> {
    let route = reference::earliest_escape(maze);
    for moves in [Moves::All, Moves::NoRevisits] {
        match search(maze, moves, u64::MAX) {
            Decision::Escapes(found) => assert_eq!(Some(found.len()), route.as_ref().map(Vec::len)),
            other => assert_eq!((other, &route), (Decision::Caught, &None)),
        }
    }
    route.map(|route| route.len() - 1)
}

#[test]
fn the_first_sample_is_overtaken_on_turn_10_or_sooner_if_he_doubles_back() {
    let maze = corpus("sample/sample", 0);
    assert_eq!(play(&maze, "UUUULLLLLLL"), Outcome::Caught { turn: 10, by: Hound });
    assert_eq!(play(&maze, "UUUULLLLRLLLL"), Outcome::Caught { turn: 9, by: Hound });
    assert_eq!(escape_turn(&maze), None);
}

#[test]
fn the_second_sample_escapes_on_turn_13() {
    assert_eq!(escape_turn(&corpus("sample/sample", 1)), Some(13));
}

#[test]
fn the_thief_cannot_watch_and_choose_his_exit() {
    let maze = corpus("secret/no-watching", 0);
    assert_eq!(play(&maze, "LDD"), Outcome::Caught { turn: 2, by: Constable });
    assert_eq!(play(&maze, "LULU"), Outcome::Caught { turn: 3, by: Constable });
    assert_eq!(escape_turn(&maze), None);
}

#[test]
fn the_pursuers_win_a_tie_at_the_exit() {
    let hound = corpus("secret/hound-ties-at-exit", 0);
    assert_eq!(play(&hound, "DD"), Outcome::Caught { turn: 2, by: Hound });
    let constable = maze(&["XXEXX", "XT KX", "XXXXX"]);
    assert_eq!(play(&constable, "RU"), Outcome::Caught { turn: 1, by: Constable });
    let constable = maze(&["XEEEX", "XTXKX", "XXXXX"]);
    assert_eq!(play(&constable, "U"), Outcome::Escapes);
    assert_eq!(play(&constable, ".U"), Outcome::Escapes);
    assert_eq!(play(&constable, "..U"), Outcome::Caught { turn: 3, by: Constable });
}

#[test]
fn the_hound_first_runs_on_the_turn_after_finding_the_scent() {
    // Scent on turn 2; then the hound gains a square a turn on a lead of two.
    assert_eq!(play(&maze(&["XXXXXXX", "E  T KX", "XXXXXXX"]), "LLL"), Outcome::Escapes);
    let longer = maze(&["XXXXXXXX", "E   T KX", "XXXXXXXX"]);
    assert_eq!(play(&longer, "LLLL"), Outcome::Caught { turn: 4, by: Hound });
}

#[test]
fn the_pursuers_walk_over_exits() {
    let maze = corpus("secret/pursuers-cross-exits", 0);
    assert_eq!(play(&maze, "UUUU"), Outcome::Caught { turn: 4, by: Constable });
}

#[test]
fn nobody_walks_off_one_side_and_in_at_the_other() {
    for width in [8, 16, 32, 50] {
        let (walls, floor) = ("X".repeat(width - 2), " ".repeat(width - 3));
        let rows = [
            format!("X{walls}X"),
            format!("X{floor}KE"),
            format!("E{walls}X"),
            format!("ET{floor}X"),
            format!("X{walls}X"),
        ];
        let mirrored = rows.clone().map(|row| row.chars().rev().collect::<String>());
        let upside_down = |rows: &[String; 5]| maze(&[4, 3, 2, 1, 0].map(|row| &rows[row][..]));
        assert_eq!(play(&maze(&rows.each_ref().map(String::as_str)), "......L"), Outcome::Escapes);
        assert_eq!(play(&upside_down(&mirrored), "......R"), Outcome::Escapes);
    }
}

#[test]
fn thief_and_constable_cannot_swap_squares() {
    let maze = maze(&["XXXX", "XTKE", "XXXX"]);
    assert_eq!(play(&maze, "RR"), Outcome::Caught { turn: 1, by: Constable });
}

#[test]
fn a_route_is_a_walk_from_the_start_to_its_first_exit() {
    let maze = maze(&["XEEXXX", "XT XKX", "X  XXX", "XXXXXX"]);
    for (moves, turn) in [("", 1), ("R", 2), ("L", 1), ("RRL", 2), ("UR", 2), ("U.", 2), ("UU", 2)]
    {
        assert_eq!(play(&maze, moves), Outcome::Illegal { turn }, "{moves}");
    }
    assert_eq!(play_out(&maze, &[]), Outcome::Illegal { turn: 0 });
    assert_eq!(play_out(&maze, &[Square::new(0, 1)]), Outcome::Illegal { turn: 0 });
    assert_eq!(play_out(&maze, &[maze.thief(), Square::new(0, 2)]), Outcome::Illegal { turn: 1 });
    assert_eq!(play(&maze, &("RDLU".repeat(1_000) + "U")), Outcome::Escapes);
}

#[test]
fn mazes_in_pieces_get_a_verdict() {
    assert_eq!(escape_turn(&maze(&["XXXXXXX", "E  TXKX", "XXXXXXX"])), Some(3));
    assert_eq!(escape_turn(&maze(&["XXXXXXX", "EX T KX", "XXXXXXX"])), None);
    assert_eq!(escape_turn(&maze(&["XXXXXXX", "EX TXKX", "XXXXXXX"])), None);
    assert_eq!(escape_turn(&maze(&["XXXXXXX", "X T XKE", "XXXXXXX"])), None);
}

/// One corridor that winds through a 50x50 town, with the kennel at its far end.
fn serpent(thief_steps_from_exit: usize) -> (Maze, Vec<Square>) {
    let mut corridor = vec![Square::new(0, 1)];
    for row in (1..49).step_by(2) {
        let cols = (1..49).map(|col| if row % 4 == 1 { col } else { 49 - col });
        corridor.extend(cols.map(|col| Square::new(row, col)));
        corridor.push(Square::new(row + 1, corridor[corridor.len() - 1].col));
    }
    let (thief, kennel) = (corridor[thief_steps_from_exit], corridor[corridor.len() - 1]);
    let maze = common::build(Size::new(50, 50), corridor.clone(), thief, kennel).unwrap();
    (maze, corridor[..=thief_steps_from_exit].iter().rev().copied().collect())
}

#[test]
fn a_long_chase_is_decided_by_one_square_on_a_small_stack() {
    // The corridor is 1,176 steps long, and the hound needs twice the head start to catch up.
    let chase = || {
        let (maze, route) = serpent(783);
        assert_eq!(search(&maze, Moves::All, u64::MAX), Decision::Escapes(route));
        let (maze, route) = serpent(784);
        assert_eq!(play_out(&maze, &route), Outcome::Caught { turn: 784, by: Hound });
        assert_eq!(reference::earliest_escape(&maze), None);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(chase).unwrap().join().unwrap();
}

/// The least budget with which `search` decides. Every smaller one must leave it undecided.
fn nodes(search: impl Fn(u64) -> Decision) -> u64 {
    let least = (0..).find(|&budget| search(budget) != Decision::Undecided).unwrap();
    assert_eq!(search(least), search(u64::MAX));
    least
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    for (index, verdict) in [Verdict::Drop, Verdict::Keep].into_iter().enumerate() {
        let maze = corpus("sample/sample", index);
        let least = nodes(|budget| decide(&maze, budget));
        assert!(least > 13);
        assert_eq!(decide(&maze, least - 1).verdict(), None);
        assert_eq!(decide(&maze, least).verdict(), Some(verdict));
    }
}

#[test]
fn only_tiny_mazes_get_all_moves() {
    for (name, moves) in [("secret/detour", Moves::All), ("secret/lure", Moves::NoRevisits)] {
        let maze = corpus(name, 0);
        let effort = |moves| nodes(|budget| search(&maze, moves, budget));
        assert!(effort(Moves::All) > effort(Moves::NoRevisits), "{name}");
        assert_eq!(nodes(|budget| decide(&maze, budget)), effort(moves), "{name}");
    }
}

/// Turn 3 breaks the inequality, but the pursuers cannot get to that square without loosing the
/// hound at the start, from where it has the whole bend to run.
#[test]
fn a_route_with_a_needless_bend_can_be_safe_without_meeting_the_inequality() {
    let maze = maze(&["XXXXXXXX", "XK  T  E", "XXXX  XX", "XXXXXXXX"]);
    assert_eq!(play_out(&maze, &route(&maze, "DRURR")), Outcome::Escapes);
}
