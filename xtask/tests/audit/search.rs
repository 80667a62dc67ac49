//! Fuzzing and shrinking.

use crate::mutants::{PRINT, SEARCH, area, saved};
use crate::workspace::{HOUNDED, Workspace, has, mutant, submission, summary};
use hounded_maze::Square;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn a_wrong_verdict_is_shrunk_saved_and_replayed() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.c", mutant("lead <= best[to]", "lead <= 0 || best[to]"));
    let report = workspace.expect("WA", &[&SEARCH[..], &["--size", "30..50"]].concat());
    let mazes = saved(&workspace, &report);
    assert!(mazes.len() == 1 && area(&mazes) <= 60, "{mazes:?}");
    assert_eq!((&report["flaky"], &report["oracle_confirmed"]), (&false.into(), &true.into()));

    let replay = shell_words::split(report["replay"].as_str().unwrap()).unwrap();
    let again = workspace.expect("WA", &Vec::from_iter(replay[2..].iter().map(String::as_str)));
    assert_eq!(summary(&again), "maze 1 of 1: expected KEEP IT, got DROP IT");
}

#[test]
fn one_seed_gives_one_counterexample_on_any_number_of_threads() {
    if has("gcc") {
        let odd =
            mutant("escapes(thief) ?", "escapes(thief) ^ (w * h % 97 == 5 && thief % 3 == 0) ?");
        let [one, three] = ["1", "3"].map(|jobs| {
            let workspace = Workspace::new();
            let args = [&SEARCH[..], &["--jobs", jobs]].concat();
            saved(&workspace, &workspace.write("a.c", &odd).expect("WA", &args))
        });
        assert_eq!(one, three);
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    // It is wrong until it gets a file of one maze, which only the diagnosis gives it. Then it waits.
    let script = r#"cat > "$$.in"; [ "$(grep -c T "$$.in")" = 1 ] && touch waiting && exec sleep 1000
        "$1" solve "$$.in" | sed '2s/KEEP/DROP/'"#;
    let workspace = Workspace::new();
    let command = shell_words::join(["sh", "a.sh", HOUNDED]);
    let mut audit = workspace.write("a.sh", script).command(&[
        "--cmd",
        &command,
        "--time-limit",
        "600",
        "--json",
    ]);
    let audit = audit.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while !workspace.path("waiting").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(audit.id() as i32), Signal::SIGINT).unwrap();
    let output = audit.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["complete"]), (Some(130), &false.into()));
    assert_eq!(report["solutions"][0]["verdict"], "WA");
    assert!(saved(&workspace, &report["solutions"][0]).len() > 1);
}

#[test]
fn a_hang_on_a_case_of_the_corpus_is_traced_to_a_small_maze() {
    if has("gcc") {
        let spins =
            format!("for (volatile int i = w == 50 && town[STRIDE + 1] == 'E'; i;) {{}} {PRINT}");
        let workspace = Workspace::new();
        let report = workspace.write("a.c", mutant(PRINT, &spins)).expect("TLE", &["a.c"]);
        let [maze] = saved(&workspace, &report).try_into().unwrap();
        assert!(
            maze.size().width == 50 && maze.size().height <= 5 && maze.is_exit(Square::new(0, 0)),
            "{maze:?}"
        );
    }
}

#[test]
fn a_fault_that_needs_an_earlier_maze_keeps_it() {
    if has("gcc") {
        let workspace = Workspace::new();
        let stale = mutant("memset(best, 0, sizeof best);", "");
        let mazes = saved(&workspace, &workspace.write("a.c", stale).expect("WA", &SEARCH));
        assert!(mazes.len() == 2 && area(&mazes) <= 120, "{mazes:?}");
    }
}

#[test]
fn a_crash_with_buffered_output_shrinks_to_the_size_that_it_needs() {
    if has("gcc") {
        let workspace = Workspace::new();
        let narrow = mutant("measure(kennel);", "if (w > 20) abort(); measure(kennel);");
        let report = workspace.write("a.c", narrow).expect("RE", &SEARCH);
        let [maze] = saved(&workspace, &report).try_into().unwrap();
        assert_eq!(maze.size().to_string(), "21x3");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let workspace = Workspace::new();
    workspace.write("once.sh", "mkdir ran 2>/dev/null || exec \"$1\" solve");
    let command = shell_words::join(["sh", "once.sh", HOUNDED]);
    let report = workspace
        .expect("WA", &["--cmd", &command, "--no-corpus", "--jobs", "1", "--shrink-time", "0.1"]);
    assert_eq!(report["flaky"], true);
    assert!(!saved(&workspace, &report).is_empty());
}

#[test]
fn a_terminator_fault_is_named_and_hides_nothing() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::new();
    let shallow = mutant(
        "int thief = 0, kennel = 0;",
        "int thief = 0, kennel = 0; if (w < 3 || h < 3) abort();",
    )
    .replace("w >= 3 && h >= 3", "(w || h)");
    let (status, text) = workspace.write("a.c", &shallow).text(&["a.c", "--count", "500"]);
    assert_eq!(status, 1);
    assert!(workspace.read("counterexamples/a-1.in").ends_with("X\n50 2\n"));
    for part in ["it does not stop at `-1 -1`", "right on 500 mazes", "a.c: WA"] {
        assert!(text.contains(part), "{text}");
    }

    // Wrong only on the first maze that fuzzing with this seed will draw.
    let selection =
        hounded_generator::Selection::new(1, Some("47x43".parse().unwrap()), None).unwrap();
    let maze = selection.maze(0, &hounded::referee::has).1;
    let thief = (maze.thief().row + 1) * 64 + maze.thief().col + 1;
    let deep = shallow.replace(
        "escapes(thief) ?",
        &format!("escapes(thief) ^ (w == 47 && h == 43 && thief == {thief}) ?"),
    );
    let args = ["a.c", "--seed", "1", "--size", "47x43", "--count", "1", "--shrink-time", "0.1"];
    let report = workspace.write("a.c", deep).expect("WA", &args);
    assert_eq!(saved(&workspace, &report)[0].size(), maze.size());
    assert!(report["missed_terminators"].as_array().unwrap().contains(&"2 50".into()));
}

#[test]
fn one_maze_that_takes_too_long_is_a_time_out() {
    if has("gcc") {
        let workspace = Workspace::new();
        let hangs = mutant(PRINT, &format!("for (volatile int i = w; i == 9;) {{}} {PRINT}"));
        let args =
            [&SEARCH[..], &["--size", "5..9", "--time-limit", "0.2", "--jobs", "1"]].concat();
        let [maze] = saved(&workspace, &workspace.write("a.c", hangs).expect("TLE", &args))
            .try_into()
            .unwrap();
        assert_eq!(maze.size().width, 9);
    }
}

#[test]
fn shards_share_the_count() {
    if has("gcc") {
        let workspace = Workspace::new();
        workspace.write("a.c", submission("accepted/flat_grid.c"));
        let report =
            workspace.expect("AC", &["a.c", "--no-corpus", "--count", "1001", "--shard", "2/2"]);
        assert_eq!((&report["mazes"], &report["counterexample"]), (&500.into(), &Value::Null));
        assert_eq!(workspace.list("."), ["a.c", "sample.in", "tmp"]);
    }
}
