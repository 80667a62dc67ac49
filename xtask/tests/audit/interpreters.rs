//! Which interpreter checks and runs a source, and what it can import.

use crate::programs::{
    JAVA_ANSWER, PYTHON_ANSWER, assert_error, audit_after, java, verdict, write_script,
};
use crate::workspace::{ANSWER, Workspace, has};

const OWN_PATH: &str = "PATH=$PWD/bin:$PATH";

/// Installs an interpreter of another dialect, which takes any source and answers the sample.
fn other_python(workspace: &Workspace, name: &str) {
    let body = format!("case \"$*\" in *sys.executable*) echo \"$0\";; *) {ANSWER};; esac");
    write_script(workspace, name, &body);
}

#[test]
fn modules_in_the_current_folder_or_beside_the_source_are_not_run() {
    if has("python3") {
        let workspace = Workspace::new();
        for module in ["token", "linecache", "traceback", "site", "src/token", "src/heapq"] {
            workspace.write(&format!("{module}.py"), "raise SystemExit(9)");
        }
        workspace.write("src/mine.py", format!("import heapq, token\n{PYTHON_ANSWER}"));
        workspace.sample("AC", &["src/mine.py"]);
    }
}

#[test]
fn classes_in_the_current_folder_are_not_compiled() {
    if has("javac") {
        let body = format!("new Scanner(System.in); {JAVA_ANSWER}");
        let workspace = Workspace::new();
        workspace
            .write("Scanner.java", "nonsense")
            .write("A.java", java("import java.util.*; class A", &body));
        workspace.sample("AC", &["A.java"]);
    }
}

#[test]
fn a_shim_is_asked_in_the_current_folder_and_not_again() {
    let workspace = Workspace::new();
    other_python(&workspace, "versions/python3");
    // As a version manager does, it goes by a file in the folder that it is started in.
    write_script(&workspace, "bin/python3", "exec \"$(cat .python-version)\" \"$@\"");
    workspace.write(".python-version", workspace.path("versions/python3").to_str().unwrap());
    workspace.write("a.py", "another dialect");
    assert_eq!(verdict(&audit_after(&workspace, OWN_PATH, &["a.py"])), "AC");
}

#[test]
fn the_interpreter_of_a_changed_run_command_also_checks() {
    let workspace = Workspace::new();
    other_python(&workspace, "bin/pypy9");
    write_script(&workspace, "bin/wrapper", ANSWER);
    workspace.write("a.py", "#!/usr/bin/python3\nanother dialect");
    for run in ["pypy9 {source}", "env A=1 pypy9 {source}", "wrapper {source}"] {
        workspace.write("own.toml", format!("[python]\nrun = '{run}'"));
        let output = audit_after(&workspace, OWN_PATH, &["a.py", "--languages", "own.toml"]);
        assert_eq!(verdict(&output), "AC", "{run}");
    }
}

#[test]
fn a_shebang_chooses_the_interpreter() {
    let workspace = Workspace::new();
    other_python(&workspace, "bin/python9");
    for line in ["/usr/bin/env python9", "/no/such/folder/python9 -u", "/usr/bin/env python9\r"] {
        workspace.write("a.py", format!("#!{line}\nanother dialect"));
        assert_eq!(verdict(&audit_after(&workspace, OWN_PATH, &["a.py"])), "AC", "{line}");
    }
}

#[test]
fn a_shebang_for_a_missing_interpreter_is_never_ce() {
    if has("python3") {
        let workspace = Workspace::new();
        workspace
            .write("a.py", format!("#!/usr/bin/python9\n{PYTHON_ANSWER}"))
            .sample("AC", &["a.py"]);
        workspace.write("a.py", "#!/usr/bin/python9\nanother dialect");
        assert_error(&audit_after(&workspace, "", &["a.py"]), "python9`, which is not installed");
    }
}
