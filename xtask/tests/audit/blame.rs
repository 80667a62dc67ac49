//! What is put down to the length of a file, and what is not.

use crate::mutants::{PRINT, SEARCH, saved};
use crate::workspace::{Workspace, has, mutant};
use hounded_generator::{Family, Selection};

/// A condition in C that only maze `index` of `selection` meets.
fn is_maze(selection: &Selection, index: u64) -> String {
    let maze = selection.maze(index, &hounded::referee::has).1;
    let [thief, kennel] = [maze.thief(), maze.kennel()].map(|it| (it.row + 1) * 64 + it.col + 1);
    format!(
        "(w == {} && h == {} && thief == {thief} && kennel == {kennel})",
        maze.size().width,
        maze.size().height
    )
}

const LARGE: &str =
    "a.c --no-corpus --seed 1 --count 3000 --family scatter --size 20..50 --jobs 1 --time-limit 60";

fn large_mazes() -> Selection {
    Selection::new(1, Some("20..50".parse().unwrap()), Some(Family::Scatter)).unwrap()
}

#[test]
fn one_maze_in_a_long_file_is_found_wherever_it_is() {
    for (index, fault, verdict) in [(1_700, "puts(\"KEEP IT\")", "WA"), (2_345, "abort()", "RE")] {
        if has("gcc") {
            let source =
                mutant(PRINT, &format!("if {} {fault}; {PRINT}", is_maze(&large_mazes(), index)));
            let workspace = Workspace::new();
            let report =
                workspace.write("a.c", source).expect(verdict, &Vec::from_iter(LARGE.split(' ')));
            assert_eq!(saved(&workspace, &report).len(), 1);
        }
    }
}

#[test]
fn blocking_only_after_an_earlier_maze_is_a_time_out() {
    if has("gcc") {
        let blocks =
            format!("static int before; if (before == 9 && w == 4) pause(); before = w; {PRINT}");
        let workspace = Workspace::new();
        workspace.write("a.c", format!("#include <unistd.h>\n{}", mutant(PRINT, &blocks)));
        let report = workspace
            .expect("TLE", &[&SEARCH[..], &["--size", "4..9", "--time-limit", "0.3"]].concat());
        assert_eq!(
            Vec::from_iter(saved(&workspace, &report).iter().map(|it| it.size().width)),
            [9, 4]
        );
    }
}

#[test]
fn a_hang_that_needs_dozens_of_quick_mazes_is_a_time_out() {
    if has("gcc") {
        let hangs = mutant(
            PRINT,
            &format!("static int n; for (volatile int i = ++n == 14; i;) {{}} {PRINT}"),
        );
        let workspace = Workspace::new();
        let args = [&SEARCH[..], &["--size", "5x5", "--time-limit", "0.3"]].concat();
        assert!(saved(&workspace, &workspace.write("a.c", hangs).expect("TLE", &args)).len() >= 14);
    }
}

#[test]
fn a_leak_that_only_a_very_long_file_shows_is_excused() {
    if has("gcc") {
        let leaks = mutant(
            PRINT,
            &format!("memset(*(char *volatile[]){{malloc(4096)}}, 1, 4096); {PRINT}"),
        );
        let args = "a.c --no-corpus --count 60000 --family scatter --size 4..5 --memory-limit 24";
        Workspace::new().write("a.c", leaks).expect("AC", &Vec::from_iter(args.split(' ')));
    }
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
fn a_flaky_failure_on_a_long_file_is_not_put_down_to_its_length() {
    if has("gcc") {
        let most = hounded_cases::cases().map(|case| case.answer.len() / 8).max().unwrap();
        let once =
            format!(r#"static int n; if (++n > {most} && fopen("DONE", "wx")) abort(); {PRINT}"#);
        let workspace = Workspace::new();
        let once = mutant(PRINT, &once.replace("DONE", workspace.path("done").to_str().unwrap()));
        let args = "a.c --no-corpus --count 500000 --family scatter --size 4..5 --unconfined";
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
