//! Makes the files that the manifest describes, and verifies every answer.

use super::manifest::{self, Invalid, Listing};
use super::{Corpus, Files};
use crate::verify::crosscheck::check;
use crate::verify::variant::Variant;
use crate::{interrupt, referee};
use anyhow::{Context, Result, anyhow, ensure};
use hounded_maze::{Maze, Reader, TERMINATOR};
use hounded_oracle::{Decision, decide};
use hounded_solver::Backend;
use rayon::prelude::*;

/// The manifest records what this decides, so a change of budget changes the manifest.
fn oracle(maze: &Maze) -> Decision {
    decide(maze, 100_000)
}

impl Corpus {
    /// Every file that the corpus should have, the manifest included.
    pub fn build(&self) -> Result<Files> {
        let built = self.manifest.cases.par_iter().map(|case| {
            let input =
                if case.generate.is_empty() { self.fixed(&case.name) } else { generate(case) };
            input
                .and_then(|input| Ok((answer(&input)?, input)))
                .with_context(|| format!("case {}", case.name))
        });
        let (mut files, mut confirmations) = (Files::new(), Vec::new());
        for (case, ((answers, confirmation), input)) in
            self.manifest.cases.iter().zip(built.collect::<Result<Vec<_>>>()?)
        {
            files.insert(format!("{}.in", case.name), input);
            files.insert(format!("{}.ans", case.name), answers.into_bytes());
            confirmations.push(confirmation);
        }
        for Invalid { name, error } in &self.manifest.invalid {
            let input = self.fixed(name).with_context(|| format!("case {name}"))?;
            let found = Reader::strict(&input[..])
                .find_map(Result::err)
                .map_or("no error".into(), |found| found.to_string());
            ensure!(
                found.contains(error),
                "case {name} must be rejected with {error:?}, but gives: {found}"
            );
            files.insert(format!("{name}.in"), input);
        }
        files.insert(manifest::FILE.into(), self.manifest.text(confirmations).into_bytes());
        Ok(files)
    }

    fn fixed(&self, name: &str) -> Result<Vec<u8>> {
        let file = format!("{name}.in");
        let input = self.added.get(&file).cloned().or(self.read(&file)?);
        input.ok_or_else(|| super::MissingFixedCase(file).into())
    }
}

fn generate(case: &Listing) -> Result<Vec<u8>> {
    let mut input = Vec::new();
    for part in &case.generate {
        let selection = part.selection()?;
        for index in 0..part.count {
            ensure!(!interrupt::requested(), "interrupted");
            selection.maze(index, &referee::has).1.write_to(&mut input);
        }
    }
    input.extend(
        case.terminator.as_ref().map_or(TERMINATOR.into(), |line| format!("{line}\n")).bytes(),
    );
    Ok(input)
}

/// The answers to `input`, which must be valid, and how far the oracle confirms them.
fn answer(input: &[u8]) -> Result<(String, String)> {
    let (mut answers, mut mazes, mut decided) = (String::new(), 0, 0);
    for maze in Reader::strict(input) {
        ensure!(!interrupt::requested(), "interrupted");
        mazes += 1;
        let agreement = check(&maze?, &Backend::solve, oracle, &Variant::new(mazes)).map_err(
            |disagreement| anyhow!("no answer is trusted for maze {mazes}: {disagreement}"),
        )?;
        answers += agreement.solution.verdict().line();
        decided += u64::from(agreement.oracle_decided);
    }
    Ok((answers, format!("confirmed {decided} of {mazes}")))
}
