//! Fuzzing and shrinking.

use crate::workspace::{HOUNDED, Workspace, has, mutant, submission, summary};
use hounded_maze::{Maze, Reader};
use serde_json::Value;

/// Bounded by a count and by the shrinker's own patience, so the clock decides nothing.
const SEARCH: [&str; 8] =
    ["a.c", "--no-corpus", "--seed", "1", "--count", "20000", "--shrink-time", "600"];
const PRINT: &str = r#"puts(escapes(thief) ? "KEEP IT" : "DROP IT");"#;

/// The saved counterexample, which must be valid and have the right answer beside it.
fn saved(workspace: &Workspace, report: &Value) -> Vec<Maze> {
    let path = report["counterexample"].as_str().unwrap();
    let mazes: Vec<Maze> =
        Reader::strict(workspace.read(path).as_bytes()).map(Result::unwrap).collect();
    let verdict =
        |maze| hounded_maze::Verdict::of(hounded_solver::earliest_escape(maze).is_some()).line();
    assert_eq!(
        workspace.read(&path.replace(".in", ".ans")),
        String::from_iter(mazes.iter().map(verdict))
    );
    mazes
}

fn area(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.size().area()).sum()
}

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

    // A failure on the corpus is shrunk too, and is saved beside the first find.
    let (_, text) = workspace.text(&["a.c", "--shrink-time", "600"]);
    assert!(text.contains("Replay: hounded audit a.c --replay counterexamples/a-2.in"), "{text}");
    assert!(text.contains(workspace.read("counterexamples/a-2.in").strip_suffix("0 0\n").unwrap()));
    assert_eq!(saved(&workspace, &report), mazes);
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
    for part in ["fails only the cases whose terminator", "right on 500 mazes", "a.c: WA"] {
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
fn a_slow_right_solution_is_not_timed_out_by_the_length_of_a_batch() {
    if has("gcc") {
        // Ten mazes exceed the limit, and so does the very first batch.
        let slow = mutant(
            PRINT,
            &format!("clock_t t = clock(); while (clock() - t < CLOCKS_PER_SEC / 50) {{}} {PRINT}"),
        );
        let args = ["a.c", "--no-corpus", "--count", "48", "--size", "5..9", "--time-limit", "0.2"];
        assert_eq!(Workspace::new().write("a.c", slow).expect("AC", &args)["mazes"], 48);
    }
}

#[test]
fn an_array_that_holds_any_case_of_the_corpus_is_large_enough() {
    if has("gcc") {
        let most = hounded_cases::cases().map(|case| case.answer.len() / 8).max().unwrap();
        let bounded = mutant(PRINT, &format!("static int n; if (++n > {most}) abort(); {PRINT}"));
        let args = ["a.c", "--count", "100000", "--family", "scatter", "--size", "4..5"];
        Workspace::new().write("a.c", bounded).expect("AC", &args);
    }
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

#[test]
fn a_flaky_failure_on_a_long_file_is_not_put_down_to_its_length() {
    if has("gcc") {
        let most = hounded_cases::cases().map(|case| case.answer.len() / 8).max().unwrap();
        let once =
            format!(r#"static int n; if (++n > {most} && fopen("DONE", "wx")) abort(); {PRINT}"#);
        let workspace = Workspace::new();
        let once = mutant(PRINT, &once.replace("DONE", workspace.path("done").to_str().unwrap()));
        let args = "a.c --no-corpus --count 500000 --family scatter --size 4..5 --shrink-time 0.1";
        let report = workspace.write("a.c", once).expect("RE", &Vec::from_iter(args.split(' ')));
        assert_eq!(report["flaky"], true);
    }
}

#[test]
fn running_out_of_memory_only_after_an_earlier_maze_counts() {
    if has("gcc") {
        let grows = "static int n; while (n) memset(*(char *volatile[]){malloc(1 << 20)}, 1, 1 << 20); n++;";
        let workspace = Workspace::new();
        workspace.write("a.c", mutant(PRINT, &format!("{grows} {PRINT}")));
        workspace.expect("MLE", &[&SEARCH[..], &["--memory-limit", "32"]].concat());
    }
}

#[test]
fn the_current_folder_names_a_verdict_too() {
    if has("gcc") {
        let workspace = Workspace::new();
        workspace.write("wrong_answer/a.c", "int main(void) { return 0; }");
        let mut audit = workspace.command(&[".", "--replay", "../sample.in"]);
        assert!(
            audit.current_dir(workspace.path("wrong_answer")).output().unwrap().status.success()
        );
    }
}

#[test]
fn a_case_added_to_the_checkout_is_judged_and_an_untidy_replay_is_tidied() {
    let workspace = Workspace::new();
    let untidy = "4 3\r\nxxxx\r\netkx\r\nxxxx";
    workspace
        .write("cases/manifest.toml", "")
        .write("cases/secret/new.in", untidy)
        .write("cases/secret/new.ans", "");
    let solve = shell_words::join([HOUNDED, "solve"]);
    let report = workspace.expect("AC", &["--cmd", &solve, "--count", "1"]);
    assert_eq!(report["cases"].as_array().unwrap().last().unwrap()["name"], "secret/new");
    workspace
        .expect("AC", &["--cmd", "sed -n s/^ETKX$/KEEP\\ IT/p", "--replay", "cases/secret/new.in"]);
}
