//! `--replay`, and the counterexamples of earlier audits.

use crate::workspace::{ANSWER, HOUNDED, Workspace, has, submission};

const KEEP: &str = "4 3\nXXXX\nETKX\nXXXX\n";
const DROP: &str = "4 3\nXXXX\nEKTX\nXXXX\n";
const ALWAYS_KEEPS: &str = "sed -n 's/.*T.*/KEEP IT/p'";

fn stderr(workspace: &Workspace, args: &[&str]) -> String {
    String::from_utf8(workspace.run(args).stderr).unwrap()
}

#[test]
fn joined_files_are_all_run_each_with_its_own_terminator() {
    let workspace = Workspace::new();
    workspace.write("both.in", format!("{KEEP}0 0\n{DROP}50 2\n"));
    let args = ["--cmd", ALWAYS_KEEPS, "--replay", "both.in"];
    let report = workspace.expect("WA", &args);
    assert_eq!(
        Vec::from_iter(report["cases"].as_array().unwrap().iter().map(|it| &it["verdict"])),
        ["AC", "WA"]
    );
    assert_eq!(stderr(&workspace, &args), "both.in is 2 files joined together, and each is run.\n");
    workspace.expect(
        "WA",
        &["--cmd", "sed -n 's/ETKX/KEEP IT/p; s/^0 0$/DROP IT/p'", "--replay", "both.in"],
    );
}

#[test]
fn tidying_and_a_disputed_answer_are_mentioned() {
    let workspace = Workspace::new();
    let args = ["--cmd", ALWAYS_KEEPS, "--replay", "a.in"];
    assert_eq!(
        stderr(
            workspace.write("a.in", format!("{KEEP}0 0\n")).write("a.ans", "KEEP IT\r\n"),
            &args
        ),
        ""
    );
    let remarks =
        stderr(workspace.write("a.in", KEEP.to_lowercase()).write("a.ans", "DROP IT\n"), &args);
    assert!(remarks.contains("a tidied copy is run"), "{remarks}");
    assert!(
        remarks.contains(
            "a.ans disagrees with our answers, which are used: it has DROP IT for maze 1"
        ),
        "{remarks}"
    );
    let (status, text) = workspace.text(&args);
    assert!(status == 0 && text.contains("Only a full audit shows a fix to be right"), "{text}");
}

#[test]
fn several_files_folders_and_a_pipe_are_replayed() {
    let workspace = Workspace::new();
    workspace.write("data/1.in", KEEP).write("data/more/2.in", KEEP).write("data/.#3.in", "junk");
    nix::unistd::mkfifo(&workspace.path("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let pipe = workspace.path("pipe");
    let writer = std::thread::spawn(move || std::fs::write(pipe, DROP).unwrap());
    let report =
        workspace.expect("WA", &["--cmd", ALWAYS_KEEPS, "--replay", "data", "--replay", "pipe"]);
    writer.join().unwrap();
    let names = report["cases"].as_array().unwrap().iter().map(|case| &case["name"]);
    assert_eq!(Vec::from_iter(names), ["data/1.in", "data/more/2.in", "pipe"]);
}

#[test]
fn the_answers_to_a_very_long_file_are_not_too_much_output() {
    let solve = shell_words::join([HOUNDED, "solve"]);
    Workspace::new()
        .write("long.in", KEEP.repeat(1_100_000))
        .expect("AC", &["--cmd", &solve, "--replay", "long.in", "--time-limit", "60"]);
}

#[test]
fn an_odd_layout_passes_with_a_remark_and_lower_case_fails() {
    let workspace = Workspace::new();
    assert_eq!(workspace.script("AC", ANSWER, &[])["remarks"], serde_json::json!([]));
    let odd = workspace.script("AC", "echo DROP IT; echo; echo KEEP IT", &[]);
    assert!(odd["remarks"][0].as_str().unwrap().contains("not one verdict a line"));
    workspace.script("WA", "echo drop it; echo keep it", &[]);
}

#[test]
fn earlier_counterexamples_are_run_first_and_none_is_saved_twice() {
    if has("g++") {
        let workspace = Workspace::new();
        workspace
            .write("a.cpp", submission("wrong_answer/ties_won.cpp"))
            .write("counterexamples/junk-1.in", "junk");
        let first = workspace.expect("WA", &["a.cpp"]);
        let files = workspace.list("counterexamples");
        let second = workspace.expect("WA", &["a.cpp"]);
        assert_eq!(second["cases"][0]["name"], "counterexamples/a-1.in");
        assert_eq!(
            (&second["faults"], workspace.list("counterexamples")),
            (&first["faults"], files)
        );

        let (status, text) = workspace
            .write("a.cpp", submission("accepted/labels.cpp"))
            .text(&["a.cpp", "--no-fuzz"]);
        assert!(
            status == 0
                && text.contains("Earlier counterexamples: 1 AC")
                && !text.contains("Fuzzing"),
            "{text}"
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
        .write("cases/secret/new.ans", "")
        .write("cases/secret/unanswered.in", untidy)
        .write("cases/secret/smallest.in", "built in, so never read")
        .write("cases/secret/smallest.ans", "");
    let solve = shell_words::join([HOUNDED, "solve"]);
    let report = workspace.expect("AC", &["--cmd", &solve, "--count", "1"]);
    assert_eq!(report["cases"].as_array().unwrap().last().unwrap()["name"], "secret/new");
    workspace
        .expect("AC", &["--cmd", "sed -n s/^ETKX$/KEEP\\ IT/p", "--replay", "cases/secret/new.in"]);
}
