//! Which files a package has.

use super::format::Format;
use super::statement;
use super::submissions::{self, LeftOut};
use crate::corpus::{Contents, Files, SolvedInput};
use crate::ship::bundle;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

/// In seconds. DOMjudge gives Java and Python no extra time, so it is enough for those too. The
/// other two tools work a limit out from the accepted submissions.
const DOMJUDGE_TIME_LIMIT: u32 = 5;

pub struct Package {
    pub files: Files,
    pub left_out: Vec<LeftOut>,
}

impl Package {
    pub fn new(mut contents: Contents, format: Format) -> Result<Self> {
        let has_secret = contents.cases.keys().any(|name| name.starts_with("secret/"));
        ensure!(has_secret, "the corpus has no secret case, and a judge needs one");
        include_sample(&mut contents.cases)?;

        let mut files = frame(&contents.cases, format)?;
        let (submissions, left_out) =
            submissions::select(contents.submissions, &contents.cases, format)?;
        files.extend(submissions.into_iter().map(|(name, it)| (format!("submissions/{name}"), it)));
        for (name, case) in contents.cases {
            files.insert(format!("data/{name}.ans"), case.answer_file());
            files.insert(format!("data/{name}.in"), case.input);
        }
        if format == Format::V2025 {
            for (name, input) in contents.invalid {
                files.insert(name.replacen("invalid/", "data/invalid_input/", 1), input);
            }
        }
        Ok(Package { files, left_out })
    }
}

/// Makes sure that the published sample, which the statement discusses, is among the samples.
fn include_sample(cases: &mut BTreeMap<String, SolvedInput>) -> Result<()> {
    let sample = hounded_cases::cases().next().context("no sample is built in")?;
    if !cases.iter().any(|(name, case)| name.starts_with("sample/") && case.input == sample.input) {
        let mut name = sample.name;
        while cases.contains_key(&name) {
            name += "-published";
        }
        cases.insert(name, SolvedInput::new(sample.input.into())?);
    }
    Ok(())
}

/// Everything but the data and the corpus's submissions.
fn frame(cases: &BTreeMap<String, SolvedInput>, format: Format) -> Result<Files> {
    let mut files = Files::new();
    let mut add = |name: &str, text: &str| files.insert(name.into(), text.into());
    let build = "#!/bin/sh\nexec rustc -O --edition 2021 -o run validator.rs\n";
    add("input_validators/rules/build", build);
    add("input_validators/rules/validator.rs", &bundle::validator()?);
    if format == Format::V2025 {
        add("problem.yaml", include_str!("2025-09.yaml"));
        add("statement/problem.en.tex", statement::LATEX);
        add("answer_validators/answer.ctd", include_str!("answer.ctd"));
        for group in ["sample", "secret"] {
            let settings = "output_validator_args: [case_sensitive]\n";
            add(&format!("data/{group}/test_group.yaml"), settings);
        }
        // BAPCtools runs where this program does. The other formats go to a judge, whose Rust may
        // be too old for the solver.
        add("submissions/accepted/bundle.rs", &bundle::solver()?);
    } else {
        add("problem.yaml", include_str!("legacy.yaml"));
        add("problem_statement/problem.en.tex", statement::LATEX);
    }
    if format == Format::Domjudge {
        let samples = cases.iter().filter(|(name, _)| name.starts_with("sample/"));
        add("problem_statement/problem.html", &statement::html(samples.map(|(_, case)| case)));
        add(".timelimit", &format!("{DOMJUDGE_TIME_LIMIT}\n"));
        add("domjudge-problem.ini", &format!("timelimit={DOMJUDGE_TIME_LIMIT}\n"));
    }
    Ok(files)
}
