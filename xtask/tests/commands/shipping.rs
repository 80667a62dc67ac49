//! `bundle`, help and completions.

use crate::{CHECKOUT, run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn rustc(source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension(std::env::consts::EXE_EXTENSION);
    let output =
        Command::new("rustc").args(flags).arg(source).arg("-o").arg(&program).output().unwrap();
    assert_eq!((output.status.success(), &*String::from_utf8_lossy(&output.stderr)), (true, ""));
    program
}

#[test]
fn the_bundle_built_bare_answers_the_corpus() {
    let folder = tempfile::tempdir().unwrap();
    let bundle = run(&folder, "bundle").gives(0, "fn main").stdout;
    assert!(bundle.len() < 64_000, "{} bytes", bundle.len());
    let source = folder.path().join("main.rs");
    fs::write(&source, bundle).unwrap();
    for edition in ["2018", "2021"] {
        let program = rustc(&source, &["-O", "--edition", edition]);
        for case in hounded_cases::cases() {
            assert_cmd::Command::new(&program)
                .write_stdin(case.input)
                .assert()
                .success()
                .stdout(case.answer);
        }
    }
}

#[test]
fn every_command_has_help_with_an_example_and_completions() {
    run(CHECKOUT, "--version").gives(0, env!("CARGO_PKG_VERSION"));
    let (help, completions) =
        (run(CHECKOUT, "--help").stdout, run(CHECKOUT, "completions fish").stdout);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(names.contains(&"solve") && names.contains(&"completions"), "{names:?}");
    for name in names {
        run(CHECKOUT, &format!("{name} --help"))
            .gives(0, "Example")
            .gives(0, &format!("  hounded {name}"));
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
    }
}
