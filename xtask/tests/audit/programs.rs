//! Small programs that answer the sample, and ways to run them in other surroundings.

use crate::workspace::{HOUNDED, Workspace};
use hounded_judge::{Languages, Limits, MIB, Runner, Toolchain};
use serde_json::Value;
use std::process::{Command, Output};
use std::time::Duration;

pub const JAVA_ANSWER: &str = r#"System.out.println("DROP IT\nKEEP IT");"#;
pub const PYTHON_ANSWER: &str = "print('DROP IT\\nKEEP IT')";

pub fn c(body: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ {body} return 0; }}")
}

pub fn java(head: &str, body: &str) -> String {
    let main = format!("public static void main(String[] a) throws Exception {{ {body} }}");
    format!("{head} {{ static Object kept; {main} }}")
}

/// Writes an executable shell script.
pub fn write_script(workspace: &Workspace, name: &str, body: &str) {
    // Another process writes it: a file that this one has open while a test forks cannot be run.
    workspace.write("script.txt", format!("#!/bin/sh\n{body}\n")).write(name, "");
    let paths = [workspace.path("script.txt"), workspace.path(name)];
    assert!(Command::new("install").args(paths).status().unwrap().success());
}

/// An audit of the sample with `args`, by a shell that has first run `setup`.
pub fn audit_after(workspace: &Workspace, setup: &str, args: &[&str]) -> Output {
    let mut shell = Command::new("bash");
    shell.args(["-ec", &format!("{setup}\nexec \"$@\""), "bash", HOUNDED, "audit"]).args(args);
    shell.args(["--replay", "sample.in", "--json"]).current_dir(workspace.path("."));
    shell.env("TMPDIR", workspace.path("tmp")).output().unwrap()
}

/// The verdict of the only solution in `output`.
#[track_caller]
pub fn verdict(output: &Output) -> String {
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    report["solutions"][0]["verdict"].as_str().unwrap_or_else(|| panic!("{output:?}")).into()
}

/// Checks that `output` is an error that mentions `cause`.
#[track_caller]
pub fn assert_error(output: &Output, cause: &str) {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

/// The library's way in, with a minute for a run and 1 MiB for its output.
pub fn toolchain() -> Toolchain {
    Toolchain {
        runner: Runner { warden: HOUNDED.into(), interrupted: || false },
        languages: Languages::load(None, None).unwrap(),
        limits: Limits { time: Duration::from_secs(60), memory: 256 * MIB, output: 1 << 20 },
        confined: true,
    }
}
