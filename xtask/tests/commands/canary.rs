//! Wrong solvers, planted in the real commands, which must catch them.

use crate::{Run, run};
use hounded_maze::Maze;
use hounded_solver::{Backend, Solution};
use std::env;
use std::path::Path;

fn wrong(fault: &str, backend: Backend, maze: &Maze) -> Solution {
    let right = backend.solve(maze);
    let escape_turn = match fault {
        "gives-up-early" if right.rounds > 2 => None,
        "miscounts" => right.escape_turn.map(|turn| turn + 1),
        "ignores-the-last-column" if maze.exits().all(|exit| exit.col == maze.size().width - 1) => {
            None
        }
        "panics" if maze.open_squares() > 9 => panic!("planted"),
        "portable-loses-tall-mazes" if backend.name() == "portable" && maze.size().height > 40 => {
            None
        }
        _ => right.escape_turn,
    };
    Solution { escape_turn, ..right }
}

#[test]
#[ignore = "not a test: the program that the other tests here run"]
fn planted() {
    let Ok(words) = env::var("PLANTED") else { return };
    // The first word stands where the program's name would, and names the fault.
    let words: Vec<String> = words.split_whitespace().map(String::from).collect();
    std::process::exit(
        hounded::main_with(&words, &|backend, maze| wrong(&words[0], backend, maze)).into(),
    );
}

fn with_fault(folder: &Path, fault: &str, words: &str) -> Run {
    with_fault_on("", folder, fault, words)
}

fn with_fault_on(backend: &str, folder: &Path, fault: &str, words: &str) -> Run {
    let mut command = std::process::Command::new(env::current_exe().unwrap());
    command.env(Backend::VARIABLE, backend);
    command.args(["--exact", "canary::planted", "--ignored", "--nocapture"]).current_dir(folder);
    command.env("PLANTED", format!("{fault} {words}")).output().unwrap().into()
}

fn replay(run: &Run) -> &str {
    run.stdout
        .lines()
        .find_map(|line| line.strip_prefix("Replay: ")?.split_once("cargo xtask "))
        .unwrap()
        .1
}

#[test]
fn stress_catches_a_solver_that_only_hard_mazes_expose() {
    let folder = &tempfile::tempdir().unwrap();
    let caught =
        with_fault(folder.path(), "gives-up-early", "stress --seed 1 --count 500 --size 30..40");
    let caught = caught
        .gives(1, "-KEEP IT, escaping on turn")
        .gives(1, "+DROP IT")
        .gives(1, "whatever the pursuers do");

    let saved = folder.path().join("counterexamples/stress-1");
    let maze = Maze::parse(&std::fs::read(saved.with_extension("in")).unwrap()).unwrap();
    assert!(maze.size().area() <= 120, "not shrunk: {maze:?}");
    assert_eq!(wrong("gives-up-early", Backend::fastest(), &maze).escape_turn, None);
    assert_eq!(std::fs::read_to_string(saved.with_extension("ans")).unwrap(), "KEEP IT\n");
    assert!(saved.with_extension("html").exists());

    with_fault(folder.path(), "gives-up-early", replay(&caught))
        .gives(1, "after 0 mazes")
        .gives(1, "stress-2.in");
    run(folder, replay(&caught)).gives(0, "No disagreement in 1 maze");
}

#[test]
fn a_wrong_turn_and_a_panic_are_disagreements() {
    let folder = tempfile::tempdir().unwrap();
    with_fault(folder.path(), "miscounts", "stress --count 100 --json")
        .gives(1, "\"disagreements\": 1")
        .gives(1, "\"complete\": false");
    with_fault(folder.path(), "panics", "stress --count 100")
        .gives(1, "+++ solver")
        .gives(1, "planted");
}

#[test]
fn enumerate_catches_a_wrong_solver() {
    let folder = tempfile::tempdir().unwrap();
    let caught = with_fault(folder.path(), "ignores-the-last-column", "enumerate 5x4")
        .gives(1, "enumerate-1.in");
    with_fault(folder.path(), "ignores-the-last-column", replay(&caught)).gives(1, "+DROP IT");
}

#[test]
fn the_replay_names_the_back_end_at_fault() {
    let (folder, fault) = (tempfile::tempdir().unwrap(), "portable-loses-tall-mazes");
    let caught = with_fault(folder.path(), fault, "stress --seed 1 --count 2000 --size 4..7")
        .gives(1, "Replay: HOUNDED_BACKEND=portable ");
    with_fault_on("portable", folder.path(), fault, replay(&caught)).gives(1, "+DROP IT");
}
