//! What `audit` says that the mistake is.

use crate::mutants::{PRINT, area, saved};
use crate::workspace::{HOUNDED, Workspace, has, mutant, submission};
use serde_json::Value;

/// The faults of `source`, which must get `verdict`, and the workspace that they are saved in.
fn faults(verdict: &str, source: &str) -> (Vec<Value>, Workspace) {
    let workspace = Workspace::new();
    let report =
        workspace.write("a.c", source).expect(verdict, &["a.c", "--no-fuzz", "--time-limit", "20"]);
    (report["faults"].as_array().unwrap().clone(), workspace)
}

#[track_caller]
fn assert_says(fault: &Value, mistake: Option<&str>, hint: &str) {
    let said = fault["hint"].as_str().unwrap_or_default();
    assert!(fault["mistake"].as_str() == mistake && said.contains(hint), "{fault:#}");
}

/// The accepted C submission with each `(old, new)` replaced.
fn mutant_of(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(mutant(PRINT, PRINT), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

const VISITED_ONCE: (&str, &str) = ("lead <= best[to]", "lead <= 0 || best[to]");
const NO_SCENT_AT_START: (&str, &str) = ("best[thief] = 2 * dog[thief]", "best[thief] = 9999");
const OTHER_ORDER: (&str, &str) = ("{-STRIDE, -1, 1, STRIDE}", "{1, STRIDE, -STRIDE, -1}");

#[test]
fn an_ordinary_fault_fits_fifty_lines_and_shows_the_route_that_misled() {
    if has("g++") {
        let workspace = Workspace::new();
        let (_, text) =
            workspace.write("a.cpp", submission("wrong_answer/visited_once.cpp")).text(&["a.cpp"]);
        assert!(
            text.starts_with(
                "a.cpp: WA\nIt answers exactly like a solution that visits each square once"
            ),
            "{text}"
        );
        let maze = workspace.read("counterexamples/a-1.in").replace("0 0\n", "");
        assert!(text.lines().count() <= 50 && text.matches(&maze).count() == 1, "{text}");
        assert!(text.contains("The route that misled it") && !text.contains("secret/"), "{text}");
        assert!(workspace.text(&["a.cpp", "--verbose"]).1.contains("secret/detour"));
    }
}

#[test]
fn two_mistakes_in_another_order_of_directions_are_both_named() {
    if has("gcc") {
        let (faults, workspace) =
            faults("WA", &mutant_of(&[VISITED_ONCE, NO_SCENT_AT_START, OTHER_ORDER]));
        let mut names = Vec::from_iter(faults.iter().map(|fault| fault["mistake"].as_str()));
        names.sort();
        assert_eq!(names, [Some("no_scent_at_start"), Some("visited_once")]);
        assert!(faults.iter().all(|fault| area(&saved(&workspace, fault)) <= 60));
    }
}

#[test]
fn a_crash_gets_its_exact_bound_and_hides_no_second_fault() {
    if has("gcc") {
        let crash = ("measure(kennel);", "if (h > 37) abort(); measure(kennel);");
        let (faults, workspace) = faults("RE", &mutant_of(&[crash, VISITED_ONCE]));
        assert_says(&faults[1], Some("visited_once"), "exactly like");
        assert_says(
            &faults[0],
            Some("arrays_too_small"),
            "the height is at most 37, and crashes from 38",
        );
        assert_eq!(
            (faults.len(), saved(&workspace, &faults[0])[0].size().to_string()),
            (2, "3x38".into())
        );
    }
}

#[test]
fn a_queue_gets_its_exact_length_in_any_order_of_directions() {
    if has("gcc") {
        let overflow = ("best[to] = lead;", "best[to] = lead; if (tail == 5000) abort();");
        assert_says(
            &faults("RE", &mutant_of(&[overflow, OTHER_ORDER])).0[0],
            Some("queue_too_short"),
            "5000",
        );
    }
}

#[test]
fn an_unknown_mistake_gets_no_name_but_what_its_failures_share() {
    let open = "if (!is_open(to)) continue;";
    for (change, hint) in [
        (
            (open, "if (!is_open(to) || turn > 137) continue;"),
            "turn of the earliest escape is over 137",
        ),
        ((open, "if (!is_open(to) || (k == 0 && turn == 3)) continue;"), "right on a mirror image"),
        (("memset(best, 0, sizeof best);", ""), "only after an earlier maze"),
    ] {
        if has("gcc") {
            assert_says(&faults("WA", &mutant_of(&[change])).0[0], None, hint);
        }
    }
}

#[test]
fn a_known_mistake_that_is_slightly_different_is_not_named() {
    if has("gcc") {
        let sometimes =
            ("best[thief] = 2 * dog[thief]", "best[thief] = dog[thief] == 7 ? 14 : 9999");
        let (faults, _) = faults("WA", &mutant_of(&[sometimes]));
        assert!(faults.iter().all(|fault| fault["mistake"].is_null()), "{faults:#?}");
    }
}

#[test]
fn a_measure_that_only_goes_with_the_cause_gives_no_bound() {
    if has("gcc") {
        let crash = ("measure(kennel);", "if (w >= 40 && h >= 40) abort(); measure(kennel);");
        let (faults, workspace) = faults("RE", &mutant_of(&[crash]));
        assert!(faults[0]["hint"].is_null(), "{faults:#?}");
        assert_eq!(saved(&workspace, &faults[0])[0].size().to_string(), "40x40");
    }
}

#[test]
fn a_beginners_slip_is_told_plainly() {
    let solve = |then: &str| format!("{} solve | {then}", shell_words::quote(HOUNDED));
    for (script, hint) in [
        ("true".into(), "does it read standard input"),
        (solve("sed -n 1p"), "only the first maze"),
        (solve("tr A-Z a-z"), "capital letters"),
        (solve("sed 's/^/Case: /'"), "nothing but KEEP IT and DROP IT"),
        (solve("sed -e s/KEEP/DROP/ -e t -e s/DROP/KEEP/"), "the opposite of the right one"),
        (solve("sed s/KEEP/DROP/"), "says DROP IT to every maze"),
    ] {
        let report = Workspace::new().write("a.sh", script).expect("WA", &["--cmd", "sh a.sh"]);
        assert_eq!(report["faults"].as_array().unwrap().len(), 1, "{report:#}");
        assert_says(&report["faults"][0], None, hint);
    }
}

#[test]
fn running_out_of_memory_is_shrunk_too() {
    if has("gcc") {
        let hog = format!(
            "while (w == 12) memset(*(char *volatile[]){{malloc(1 << 20)}}, 1, 1 << 20); {PRINT}"
        );
        let workspace = Workspace::new();
        let report = workspace
            .write("a.c", mutant(PRINT, &hog))
            .expect("MLE", &["a.c", "--memory-limit", "16"]);
        assert!(area(&saved(&workspace, &report)) <= 12 * 4);
    }
}
