//! Finding, compiling and starting solutions.

use crate::workspace::{ANSWER, C_ANSWER, Workspace, has};

const JAVA_ANSWER: &str = r#"System.out.println("DROP IT\nKEEP IT");"#;

fn c(body: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ {body} return 0; }}")
}

fn java(head: &str, body: &str) -> String {
    format!("{head} {{ static Object kept; public static void main(String[] a) {{ {body} }} }}")
}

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
        (&["a.txt"], "use --cmd"),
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
