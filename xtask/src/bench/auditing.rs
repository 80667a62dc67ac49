//! `audit` from the command to the full report, compiling included, and `climb`.

use super::setup::{Bench, Measurement};
use crate::interrupt;
use anyhow::{Result, ensure};
use std::fs;
use std::process::Command;
use std::time::Instant;
use tempfile::TempDir;

/// These take seconds each, so they are run once, and not at all by `--quick`.
pub fn measure(bench: &Bench) -> Result<Vec<Measurement>> {
    let folder = TempDir::new()?;
    let mut measurements = Vec::new();
    let mut time = |words: &str, expected_status| -> Result<()> {
        // Each starts with no earlier counterexample.
        let (mut command, out) = (bench.hounded(words), TempDir::new()?);
        command.args(["--seed", &bench.seed.to_string(), "--out"]).arg(out.path());
        let started = Instant::now();
        let status = command.current_dir(&folder).output()?.status;
        ensure!(!interrupt::requested(), "interrupted");
        ensure!(status.code() == Some(expected_status), "`{words}` failed: {status}");
        measurements.push(Measurement {
            name: words.into(),
            mazes: None,
            time: started.elapsed(),
            baseline: None,
        });
        Ok(())
    };
    for words in ["climb queue --count 2 --steps 500", "climb queue --count 20 --steps 500"] {
        time(words, 0)?;
    }

    let is_installed =
        |compiler| cfg!(unix) && Command::new(compiler).arg("--version").output().is_ok();
    let submissions =
        Vec::from_iter(hounded_cases::SUBMISSIONS.dirs().flat_map(|verdict| verdict.files()));
    let diagnoses = [
        ("g++", "visited_once.cpp"),
        ("javac", "QueueTooShort.java"),
        ("python3", "three_floods.py"),
    ];
    for (_, name) in diagnoses.into_iter().filter(|&(compiler, _)| is_installed(compiler)) {
        for source in submissions.iter().filter(|source| source.path().ends_with(name)) {
            fs::write(folder.path().join(name), source.contents())?;
            time(&format!("audit {name}"), 1)?;
        }
    }
    let in_cpp = submissions
        .iter()
        .filter(|source| source.path().extension().is_some_and(|end| end == "cpp"));
    for students in [4, 40].into_iter().filter(|_| is_installed("g++")) {
        let class = folder.path().join(format!("class-of-{students}"));
        fs::create_dir(&class)?;
        for (student, source) in in_cpp.clone().rev().cycle().take(students).enumerate() {
            fs::write(class.join(format!("{student}.cpp")), source.contents())?;
        }
        time(&format!("audit class-of-{students} --no-fuzz"), 1)?;
    }
    Ok(measurements)
}
