//! Folders of submissions: a package's, and a class's.

use crate::workspace::{ANSWER, C_ANSWER, Workspace, has, submission};
use serde_json::Value;

const SHELL: &str = "[sh]\nextensions = ['sh']\nrun = 'sh {source}'";

/// The exit status and the report of an audit of `all/` on the sample.
fn audit(workspace: &Workspace, args: &[&str]) -> (i32, Value) {
    let usual = ["all", "--languages", "sh.toml", "--replay", "sample.in", "--json"];
    let (status, text) = workspace.write("sh.toml", SHELL).text(&[&usual, args].concat());
    (status, serde_json::from_str(&text).unwrap())
}

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()).collect()
}

#[test]
fn a_source_that_cannot_be_run_is_listed_and_is_no_success() {
    let workspace = Workspace::new();
    workspace
        .write("all/a.sh", ANSWER)
        .write("all/notes.txt", "KEEP calm")
        .write("all/README.md", "");
    workspace.write("all/a.sh~", "").write("all/#a.sh#", "").write("all/.git/b.sh", "");
    std::os::unix::fs::symlink("nowhere", workspace.path("all/.#a.sh")).unwrap();
    std::os::unix::fs::symlink("nowhere", workspace.path("all/gone.sh")).unwrap();
    let (status, report) = audit(&workspace, &[]);
    assert_eq!(
        (status, column(&report["solutions"], "name"), &report["complete"]),
        (0, vec!["all/a.sh"], &true.into())
    );

    workspace
        .write("all/b.cobol", "")
        .write("all/c.txt", C_ANSWER.replace("DROP", "KEEP"))
        .write("all/d.zip", "");
    let utf16 =
        Vec::from_iter("\u{feff}puts(\"KEEP IT\");".encode_utf16().flat_map(u16::to_le_bytes));
    workspace
        .write("all/e", utf16)
        .write("all/f.d", "\"KEEP IT\"")
        .write("all/g/g.hpp", "\"KEEP IT\"");
    let (status, report) = audit(&workspace, &[]);
    assert_eq!(
        (status, column(&report["skipped"], "path")),
        (1, vec!["all/b.cobol", "all/c.txt", "all/d.zip", "all/e", "all/f.d", "all/g/g.hpp"])
    );
    assert!(column(&report["skipped"], "reason")[0].contains("--languages"));
}

#[test]
fn notes_and_a_large_program_are_no_submissions_even_with_a_compile_command() {
    let workspace = Workspace::new();
    workspace
        .write("all/a.x", format!("#!/bin/sh\n{ANSWER}"))
        .write("all/notes.txt", "")
        .write("all/a", vec![1; 5 << 20]);
    let (status, report) = audit(&workspace, &["--compile", "install {source} {binary}"]);
    assert_eq!((status, column(&report["solutions"], "name")), (0, vec!["all/a.x"]));
}

#[test]
fn a_missing_compiler_skips_only_its_own_sources() {
    let workspace = Workspace::new();
    workspace.write(
        "more.toml",
        format!("{SHELL}\n[x]\nextensions = ['x']\ncompile = ['no-such-cc {{source}}']"),
    );
    workspace.write("all/a.sh", ANSWER).write("all/b.x", "");
    let (status, text) =
        workspace.text(&["all", "--languages", "more.toml", "--replay", "sample.in"]);
    assert!(status == 2 && text.contains("a.sh: AC") && text.contains("no-such-cc"), "{text}");
}

#[test]
fn a_packages_folders_demand_their_verdicts() {
    let workspace = Workspace::new();
    workspace.write("all/rejected/a.sh", "echo").write("all/rejected/b.sh", "exit 1");
    workspace
        .write("all/brute_force/c.sh", "exit 1")
        .write("all/run_time_error/hog.sh", "exec tail /dev/zero");
    let (status, report) = audit(&workspace, &["--memory-limit", "32", "--time-limit", "60"]);
    assert_eq!(
        (status, column(&report["solutions"], "verdict")),
        (0, vec!["RE", "WA", "RE", "MLE"])
    );
    for wrong in ["all/rejected/right.sh", "all/brute_force/wrong.sh"] {
        workspace.write(wrong, if wrong.contains("right") { ANSWER } else { "echo" });
        assert_eq!(
            audit(&workspace, &["--memory-limit", "32", "--time-limit", "60"]).0,
            1,
            "{wrong}"
        );
        std::fs::remove_file(workspace.path(wrong)).unwrap();
    }
}

#[test]
fn a_folder_of_parts_is_one_submission() {
    if has("gcc") {
        let workspace = Workspace::new();
        for folder in ["all/accepted/parts", "all/ann"] {
            workspace.write(
                &format!("{folder}/main.c"),
                "#include \"say.h\"\nint main(void) { say(); }",
            );
            workspace.write(&format!("{folder}/say.h"), "void say(void);");
            workspace.write(
                &format!("{folder}/say.c"),
                format!("#include <stdio.h>\nvoid say(void) {{ {C_ANSWER} }}"),
            );
        }
        workspace.write("all/bob/first.sh", ANSWER).write("all/bob/second.sh", ANSWER);
        let (status, report) = audit(&workspace, &[]);
        let names = ["all/accepted/parts", "all/ann", "all/bob/first.sh", "all/bob/second.sh"];
        assert_eq!((status, column(&report["solutions"], "name")), (0, names.into()));
    }
}

#[test]
fn a_class_gets_a_row_each_files_by_name_and_a_spreadsheet() {
    if !has("g++") {
        return;
    }
    let workspace = Workspace::new();
    for (name, source) in [
        ("ann", "wrong_answer/lure.cpp"),
        ("=bob", "wrong_answer/lure.cpp"),
        ("cy", "accepted/labels.cpp"),
    ] {
        workspace.write(&format!("{name}/main.cpp"), submission(source));
    }
    workspace.write("dee/main.cpp", "nonsense");
    let (status, text) =
        workspace.text(&["ann", "=bob", "cy", "dee", "--no-fuzz", "--csv", "marks.csv"]);
    let lines = Vec::from_iter(text.lines());
    assert!(status == 1 && lines.len() <= 12 && lines[0].starts_with("lure (2): judges"), "{text}");
    assert_eq!(lines[2..4], ["  ann/main.cpp: WA", "  =bob/main.cpp: WA"]);
    for file in ["ann-main-1.in", "ann-main-1.html", "_bob-main-1.in", "cy-main.report.txt"] {
        assert!(workspace.path("counterexamples").join(file).exists(), "{file}");
    }
    assert!(
        workspace
            .read("counterexamples/ann-main.report.txt")
            .starts_with("ann/main.cpp: WA\nIt answers exactly like")
    );

    let table = workspace.read("marks.csv");
    let starts = [
        "name,verdict,mistakes,",
        "ann/main.cpp,WA,lure,",
        "'=bob/main.cpp,WA,lure,",
        "cy/main.cpp,AC,,",
        "dee/main.cpp,CE,,",
    ];
    assert!(
        table.lines().count() == 5
            && table.lines().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{table}"
    );
    std::os::unix::fs::symlink("cy/main.cpp", workspace.path("link.csv")).unwrap();
    for source in ["cy/main.cpp", "link.csv"] {
        assert!(workspace.error(&["ann", "--csv", source]).contains("would overwrite"));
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
