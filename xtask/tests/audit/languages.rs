//! Finding, compiling and starting solutions.

use crate::programs::{JAVA_ANSWER, c, java};
use crate::workspace::{ANSWER, C_ANSWER, Workspace, has};

#[test]
fn java_that_makes_much_garbage_fits_as_source_and_as_a_command() {
    if !has("javac") {
        return;
    }
    let body = format!("for (int i = 0; i < 20000; i++) kept = new byte[50000]; {JAVA_ANSWER}");
    let workspace = Workspace::new();
    workspace.write("Main.java", java("public class Main", &body));
    workspace.sample("AC", &["Main.java", "--time-limit", "30"]);
    workspace.sample("AC", &["--cmd", "java Main.java", "--time-limit", "30"]);
}

#[test]
fn java_that_fills_its_heap_is_mle() {
    if has("javac") {
        let source = java("class Main", "kept = new byte[400 << 20];");
        Workspace::new().write("Main.java", source).sample("MLE", &["Main.java"]);
    }
}

#[test]
fn java_may_have_any_class_name_package_and_encoding() {
    if has("javac") {
        let source = java("package a.b; public class Hound", JAVA_ANSWER);
        let workspace = Workspace::new();
        workspace.write("7297 final.java", [b"// \xb9\xb7\n", source.as_bytes()].concat());
        workspace.sample("AC", &["7297 final.java"]);
    }
}

#[test]
fn an_odd_path_gets_its_true_verdict_and_nothing_is_written_beside_it() {
    let (workspace, folder) = (Workspace::new(), "it's \"my\" $HOME {binary} 狗");
    for (tool, file, right) in [
        ("gcc", "-a b.c", c(C_ANSWER)),
        ("python3", "random.py", "import random\nrandom.seed()\nprint('DROP IT\\nKEEP IT')".into()),
    ] {
        if has(tool) {
            let path = format!("{folder}/{file}");
            workspace.write(&path, right).sample("AC", &[&path]);
            assert_eq!(workspace.list(folder), [file]);
            std::fs::remove_file(workspace.path(path)).unwrap();
        }
    }
}

#[test]
fn a_source_that_is_edited_and_edited_back_gets_its_true_verdict_each_time() {
    if has("gcc") {
        let workspace = Workspace::new();
        for (verdict, body) in [("AC", C_ANSWER), ("WA", ""), ("AC", C_ANSWER)] {
            workspace.write("a.c", c(body)).sample(verdict, &["a.c"]);
        }
    }
}

#[test]
fn old_code_and_new_code_compile_unchanged() {
    let old = c(&format!(
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n\
         char line[99]; register int n = 0; while (gets(line)) n++; if (n == 25) {C_ANSWER}"
    ));
    let new =
        c(&format!("auto f = []<class T>(T t) consteval {{ return t; }}; if (f(1)) {C_ANSWER}"));
    let rust = r#"fn main() { let async = "DROP IT\nKEEP IT"; if cfg!(ONLINE_JUDGE) { println!("{}", async) } }"#;
    for (tool, file, source) in [
        ("gcc", "a.c", &*old),
        ("g++", "a.cpp", &old),
        ("g++", "b.cc", &new),
        ("rustc", "a.rs", rust),
    ] {
        if has(tool) {
            Workspace::new().write(file, source).sample("AC", &[file]);
        }
    }
}

#[test]
fn a_header_beside_the_source_is_found() {
    if has("gcc") {
        let workspace = Workspace::new();
        workspace.write("src/all.h", c(C_ANSWER)).write("src/a.c", "#include \"all.h\"");
        workspace.sample("AC", &["src/a.c"]);
    }
}

#[test]
fn one_that_does_not_compile_does_not_stop_the_others() {
    if has("gcc") && has("python3") {
        let workspace = Workspace::new();
        workspace
            .write("all/a.c", "nonsense")
            .write("all/b.c", c(C_ANSWER))
            .write("all/c.py", "def (");
        workspace.write("all/notes.txt", "");
        let reports = workspace.all(&["all", "--replay", "sample.in"]);
        assert_eq!(Vec::from_iter(reports.iter().map(|it| &it["verdict"])), ["CE", "AC", "CE"]);
        assert!(reports[0]["compiler_output"].as_str().unwrap().contains("nonsense"));
        let (_, text) = workspace.text(&["all", "--replay", "sample.in"]);
        assert!(text.contains("1 of 3 solutions got the verdict expected"), "{text}");
    }
}

#[test]
fn languages_can_be_added_and_changed_and_folders_name_verdicts() {
    let workspace = Workspace::new();
    workspace.write(
        "more.toml",
        "[sh]\nextensions = ['sh']\nrun = 'sh {source}'\n[c]\ncompile = []\nrun = 'sh {source}'",
    );
    workspace.write("all/accepted/a.sh", ANSWER).write("all/run_time_error/b.c", "exit 1");
    let args = ["all", "--languages", "more.toml", "--replay", "sample.in"];
    assert_eq!(workspace.text(&args).0, 0);
    let (status, text) = workspace.write("all/wrong_answer/c.sh", ANSWER).text(&args);
    assert_eq!(status, 1);
    assert!(text.contains("c.sh: AC, but its folder says WA"), "{text}");

    workspace.write("a.cpp", format!("#!/bin/sh\n{ANSWER}"));
    workspace.sample("AC", &["a.cpp", "--compile", "install {source} {binary}"]);
}

#[test]
fn what_is_missing_is_an_error_and_no_verdict() {
    let workspace = Workspace::new();
    workspace
        .write("a.c", "")
        .write("a.py", "")
        .write("a.txt", "")
        .write("bad.toml", "[c]\nrn = ''")
        .write("bad.in", "4 3\n");
    for (args, message) in [
        (&["gone.c"][..], "gone.c: No such file"),
        (&["a.txt"], "--cmd"),
        (&["tmp"], "no sources"),
        (&["a.c", "--compile", "no-such-cc {source}"], "no compiler: cannot run `no-such-cc`"),
        (&["a.c", "a.py", "--compile", "gcc {source}"], "one language"),
        (
            &["--cmd", "false", "--no-corpus", "--count", "1", "--shard", "2/2"],
            "no maze was judged",
        ),
        (&["a.c", "--compile", "gcc"], "must hold {source}"),
        (&["a.c", "--languages", "bad.toml"], "unknown field `rn`"),
        (&["--cmd", "./gone"], "cannot run `./gone`"),
        (&["--cmd", ""], "the command is empty"),
        (&["--cmd", "'open"], "missing closing quote"),
        (&["--cmd", "true", "--replay", "bad.in"], "bad.in"),
        (&["--cmd", "true", "--time-limit", "0"], "above 0"),
        (&["--cmd", "true", "--memory-limit", "0"], "not in 16.."),
    ] {
        let error = workspace.error(args);
        assert!(error.contains(message), "{args:?}: {error}");
    }
}

#[test]
fn a_java_thread_that_fills_the_heap_is_mle_and_one_that_throws_is_shown() {
    if has("javac") {
        let threaded = |body| java("class A", &format!("new Thread(() -> {{ {body} }}).start();"));
        let workspace = Workspace::new();
        workspace
            .write("A.java", threaded("kept = new byte[400 << 20];"))
            .sample("MLE", &["A.java"]);
        workspace.write("src/mine.java", threaded("kept.hashCode();"));
        let report = workspace.sample("WA", &["src/mine.java"]);
        let stderr = report["failure"]["stderr"].as_str().unwrap();
        assert!(stderr.starts_with("Exception in thread"), "{stderr}");
        assert!(stderr.contains("(src/mine.java:1)"), "{stderr}");
    }
}

#[test]
fn an_annotation_may_stand_in_a_java_header() {
    if has("javac") {
        let source =
            java(r#"public @SuppressWarnings({"unchecked"}) class Annotated"#, JAVA_ANSWER);
        Workspace::new().write("Annotated.java", source).sample("AC", &["Annotated.java"]);
    }
}

#[test]
fn messages_cite_the_users_own_file() {
    let assertion = "#include <assert.h>\nint main() { assert(0); }";
    for (tool, file, source, verdict, place) in [
        ("gcc", "my solution.c", "\nnonsense", "CE", "my solution.c:2"),
        ("gcc", "a.c", assertion, "RE", "a.c:2"),
        ("javac", "a.java", "public class B {\nnonsense }", "CE", "a.java:2"),
        ("python3", "a.py", "\ndef (", "CE", "a.py\", line 2"),
        ("python3", "a.py3", "\n1 / 0", "RE", "a.py3\", line 2"),
        ("rustc", "a.rs", "fn main() {\npanic!() }", "RE", "a.rs:2"),
    ] {
        if has(tool) {
            let path = format!("src/{file}");
            let report = Workspace::new().write(&path, source).sample(verdict, &[&path]);
            let message =
                report["compiler_output"].as_str().or(report["failure"]["stderr"].as_str());
            let message = message.unwrap();
            assert!(message.contains(&format!("src/{place}")), "{message}");
            assert!(!message.contains("hounded-") && !message.contains("<string>"), "{message}");
        }
    }
}

#[test]
fn the_other_contest_languages_get_their_verdicts() {
    // The program around a statement, a statement that answers, and one that crashes.
    for (tool, file, program, answer, crash) in [
        (
            "go",
            "a_test.go",
            "package main\nimport \"os\"\nfunc main() { BODY }",
            r#"os.Stdout.WriteString("DROP IT\nKEEP IT\n")"#,
            "panic(os.Args[0])",
        ),
        (
            "node",
            "a.js",
            "require('fs').readFileSync('/dev/stdin'); const dive = n => n && dive(n - 1); dive(100000); BODY",
            r"console.log('DROP IT\nKEEP IT')",
            "null.x",
        ),
        (
            "node",
            "a.mjs",
            "import fs from 'fs'; BODY",
            r"console.log('DROP IT\nKEEP IT')",
            "null.x",
        ),
        (
            "mcs",
            "a.cs",
            "class A { static void Main() { BODY; } }",
            r#"System.Console.WriteLine("DROP IT\nKEEP IT")"#,
            "throw new System.Exception()",
        ),
        (
            "fpc",
            "a.pas",
            "program Hound; begin BODY end.",
            "writeln('DROP IT'); writeln('KEEP IT')",
            "runerror(201)",
        ),
    ] {
        if has(tool) {
            all_three_verdicts(file, program, answer, crash);
        }
    }
}

#[test]
#[ignore = "needs kotlinc, which is too large for CI to install"]
fn kotlin_gets_its_verdicts() {
    all_three_verdicts("a.kt", "fun main() { BODY }", r#"println("DROP IT\nKEEP IT")"#, "error(0)");
}

fn all_three_verdicts(file: &str, program: &str, answer: &str, crash: &str) {
    let workspace = Workspace::new();
    let paths = ["a", "b", "c"].map(|folder| format!("{folder}/{file}"));
    for (path, body) in paths.iter().zip([answer, crash, ") nonsense ("]) {
        workspace.write(path, program.replace("BODY", body));
    }
    let [right, crashing, broken] = paths.each_ref().map(String::as_str);
    let reports = workspace.all(&[right, crashing, broken, "--replay", "sample.in"]);
    let verdicts = Vec::from_iter(reports.iter().map(|it| &it["verdict"]));
    assert_eq!(verdicts, ["AC", "RE", "CE"], "{reports:#?}");
    assert!(reports[2]["compiler_output"].as_str().unwrap().contains(broken), "{reports:#?}");
}

#[test]
fn compile_builds_a_source_of_any_extension() {
    let workspace = Workspace::new();
    workspace.write("a.xyz", format!("#!/bin/sh\n{ANSWER}"));
    let command = r#"sh -c 'case "$0" in *.xyz) install "$0" "$1";; esac' {source} {binary}"#;
    workspace.sample("AC", &["a.xyz", "--compile", command]);
}

#[test]
fn a_run_command_may_name_the_builds_files_by_relative_paths() {
    let workspace = Workspace::new();
    workspace
        .write("a.sh", ANSWER)
        .write("sh.toml", "[sh]\nextensions = ['sh']\nrun = 'sh solution.sh'");
    workspace.sample("AC", &["a.sh", "--languages", "sh.toml"]);
}
