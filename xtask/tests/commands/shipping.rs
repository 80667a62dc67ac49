//! `bundle`, `export`, help and completions. `.ci/package` has outside judges try the packages.

use crate::{CHECKOUT, run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn rustc(source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension(std::env::consts::EXE_EXTENSION);
    let output =
        Command::new("rustc").args(flags).arg(source).arg("-o").arg(&program).output().unwrap();
    assert_eq!((output.status.success(), &*String::from_utf8_lossy(&output.stderr)), (true, ""));
    program
}

#[test]
fn the_bundle_built_bare_answers_the_corpus() {
    let (folder, bundle) = (tempfile::tempdir().unwrap(), run(CHECKOUT, "bundle").stdout);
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
fn a_package_has_the_corpus_the_submissions_and_a_validator_that_works() {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("hounded");
    let export = || {
        crate::Run::from(
            crate::hounded(CHECKOUT, "export --format 2025-09").arg(&package).output().unwrap(),
        )
    };
    fs::create_dir(&package).unwrap();
    export().gives(0, "Wrote");
    export().gives(2, "is not empty");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    for file in [
        "problem.yaml",
        "statement/problem.en.tex",
        "submissions/accepted/bundle.rs",
        "submissions/wrong_answer/lure.cpp",
    ] {
        assert!(package.join(file).is_file(), "{file}");
    }

    let validator =
        rustc(&package.join("input_validators/rules/validator.rs"), &["--edition", "2021"]);
    let validate =
        |file: &Path| assert_cmd::Command::new(&validator).pipe_stdin(file).unwrap().assert();
    for case in hounded_cases::cases() {
        validate(&package.join(format!("data/{}.in", case.name))).code(42);
        assert_eq!(fs::read(package.join(format!("data/{}.ans", case.name))).unwrap(), case.answer);
    }
    for invalid in fs::read_dir(package.join("data/invalid_input")).unwrap() {
        validate(&invalid.unwrap().path()).code(43);
    }
}

#[test]
fn commands_that_need_the_checkout_say_so() {
    let elsewhere = tempfile::tempdir().unwrap();
    for words in ["regen", "bundle", "export package"] {
        run(&elsewhere, words).gives(2, "run it inside a checkout");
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
    assert_eq!(names.len(), 13);
    for name in names {
        run(CHECKOUT, &format!("{name} --help"))
            .gives(0, "Example")
            .gives(0, &format!("  hounded {name}"));
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
    }
}
