//! `climb`.

use crate::{MAZE, run};
use hounded_maze::{Maze, Reader};
use hounded_pitfalls::Measure;
use std::fs;
use std::path::Path;

const SMALL: &str = "climb frontier --size 12x12 --seed 1 --count 4 --steps 2000 --json";

fn saved(folder: &Path, report: &serde_json::Value) -> Maze {
    let input = fs::read(folder.join(report["saved"].as_str().unwrap())).unwrap();
    Reader::strict(&input[..]).next().unwrap().unwrap()
}

#[test]
fn it_improves_on_generated_mazes_and_saves_the_best() {
    let folder = tempfile::tempdir().unwrap();
    let report = run(&folder, SMALL).gives(0, "\"complete\": true").json();
    let barely = run(&folder, &SMALL.replace("2000", "1")).json();
    assert!(report["best"].as_u64() > barely["best"].as_u64(), "{report} {barely}");
    let maze = saved(folder.path(), &report);
    assert_eq!((maze.size().to_string().as_str(), &report["walks"]), ("12x12", &4.into()));
    assert_eq!(report["best"], Measure::Frontier.of(&maze));
    assert_eq!(report["record"], Measure::Frontier.record());
    let answer = folder.path().join("counterexamples/frontier-1.ans");
    assert_eq!(fs::read_to_string(answer).unwrap(), "KEEP IT\n");
}

#[test]
fn threads_and_shards_do_not_change_what_it_finds() {
    let folder = tempfile::tempdir().unwrap();
    let find =
        |flags: &str| saved(folder.path(), &run(&folder, &format!("{SMALL} {flags}")).json());
    let best = find("--jobs 1");
    assert_eq!(find("--jobs 3"), best);
    assert!([find("--shard 1/2"), find("--shard 2/2")].contains(&best));
}

#[test]
fn it_starts_from_the_record_or_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "climb exits --count 1 --steps 10")
        .gives(0, "196, which equals the record of 196");
    fs::write(folder.path().join("mine.in"), MAZE).unwrap();
    let from = "--count 1 --steps 200 --from mine.in";
    run(&folder, &format!("climb exits {from}")).gives(0, "is short of the record of 196");
    run(&folder, &format!("climb states {from}")).gives(2, "it takes a DROP IT");
    fs::write(folder.path().join("mine.in"), "5 3\nXXXXX\nETXKX\nXXXXX\n").unwrap();
    run(&folder, &format!("climb exits {from}")).gives(2, "mine.in: maze 1: the kennel is cut off");
}

#[test]
fn it_saves_nothing_if_no_maze_has_the_measure() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "climb detour --size 4x3 --count 1 --steps 10").gives(0, "Found no maze");
    assert!(!folder.path().join("counterexamples").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_walk_and_keeps_its_best() {
    let folder = tempfile::tempdir().unwrap();
    let endless = "climb labels --count 1 --steps 4000000000 --json";
    let run =
        crate::interrupted(crate::hounded(&folder, endless)).gives(130, "\"complete\": false");
    // The signal may come before the walk has begun.
    assert_eq!(run.json()["saved"].is_string(), run.json()["walks"] == 1);
}
