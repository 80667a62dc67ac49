//! `manifest.toml`: what each case is for, and how the generated ones are made.

use crate::{interrupt, referee};
use anyhow::{Context, Result, bail, ensure};
use hounded_generator::{Family, Selection};
use hounded_maze::TERMINATOR;
use serde::Deserialize;
use std::collections::BTreeSet;
use toml_edit::{DocumentMut, Table, value};

pub const FILE: &str = "manifest.toml";
const FORMAT: i64 = 1;
/// The manifest of a new corpus.
pub const EMPTY: &str = "\
# Every file in sample/ and secret/ is listed here. `hounded regen` writes the answers.
format = 1
";
/// The most mazes in one part of a case.
const MOST_MAZES: u64 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    #[serde(rename = "format")]
    _format: i64,
    #[serde(default)]
    case: Vec<Listing>,
    #[serde(default)]
    invalid: Vec<Invalid>,
}

/// A valid input with its answers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub name: String,
    pub purpose: String,
    /// The runs of mazes that make a generated case. A fixed case has none.
    #[serde(default)]
    pub generate: Vec<Part>,
    /// The last line of a generated case, if it is not `0 0`.
    pub terminator: Option<String>,
    /// Written by `regen`: `confirmed 5 of 8`.
    oracle: Option<String>,
}

impl Listing {
    /// The input of a generated case.
    pub fn generated(&self) -> Result<Vec<u8>> {
        let mut input = Vec::new();
        for part in &self.generate {
            let selection = part.selection()?;
            for index in 0..part.count {
                ensure!(!interrupt::requested(), "interrupted");
                selection.maze(index, &referee::has).1.write_to(&mut input);
            }
        }
        let terminator = self.terminator.as_ref().map(|line| format!("{line}\n"));
        input.extend(terminator.as_deref().unwrap_or(TERMINATOR).bytes());
        Ok(input)
    }

    /// How many mazes the case had when `regen` last wrote it, if it ever did.
    pub fn mazes_last_written(&self) -> Option<usize> {
        self.oracle.as_ref()?.rsplit(' ').next()?.parse().ok()
    }
}

/// What `gen` prints with these flags.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    family: String,
    size: String,
    seed: u64,
    count: u64,
}

impl Part {
    fn selection(&self) -> Result<Selection> {
        ensure!((1..=MOST_MAZES).contains(&self.count), "a count runs from 1 to {MOST_MAZES}");
        let family = Family::named(&self.family)
            .with_context(|| format!("no family is named {:?}", self.family))?;
        Ok(Selection::new(self.seed, Some(self.size.parse()?), Some(family))?)
    }
}

/// An input that `validate` must reject.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Invalid {
    pub name: String,
    /// Part of the message that it must be rejected with.
    pub error: String,
}

pub struct Manifest {
    pub cases: Vec<Listing>,
    pub invalid: Vec<Invalid>,
    /// The same as text, so that changes keep the comments and the layout.
    document: DocumentMut,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let document: DocumentMut = text.parse()?;
        match document.get("format").and_then(|format| format.as_integer()) {
            Some(FORMAT) => {}
            Some(other) => bail!("it has format {other}, and this release reads format {FORMAT}"),
            None => bail!("it must begin with `format = {FORMAT}`"),
        }
        let Tables { case: cases, invalid, .. } = toml::from_str(text)?;
        let mut seen = BTreeSet::new();
        let valid_names = cases.iter().map(|case| (&case.name, &["sample", "secret"][..]));
        for (name, folders) in
            valid_names.chain(invalid.iter().map(|file| (&file.name, &["invalid"][..])))
        {
            let plain = |stem: &str| !stem.is_empty() && stem.chars().all(is_name_character);
            ensure!(
                name.split_once('/')
                    .is_some_and(|(folder, stem)| folders.contains(&folder) && plain(stem)),
                "the name {name:?} must be {}/ and then lower-case letters, digits, - and _",
                folders.join("/ or "),
            );
            ensure!(seen.insert(name), "two cases are named {name}");
        }
        for Listing { name, purpose, generate, terminator, .. } in &cases {
            ensure!(!purpose.trim().is_empty(), "{name} needs a purpose");
            ensure!(
                terminator.is_none() || !generate.is_empty(),
                "{name} is fixed, so its terminator belongs in its file"
            );
        }
        Ok(Manifest { cases, invalid, document })
    }

    /// Lists more fixed cases, each given as its name and its purpose.
    pub fn add(&mut self, new: &[(String, String)]) -> Result<()> {
        let cases = self.document.entry("case").or_insert(toml_edit::array());
        let cases =
            cases.as_array_of_tables_mut().context("cases must be written as [[case]] tables")?;
        for (name, purpose) in new {
            cases.push(Table::from_iter([("name", name), ("purpose", purpose)]));
        }
        *self = Manifest::parse(&self.document.to_string())?;
        Ok(())
    }

    /// The text, given for each case in order how many mazes the oracle decided, and of how many.
    pub fn text(&self, confirmations: impl IntoIterator<Item = (usize, usize)>) -> String {
        let mut document = self.document.clone();
        for (index, (decided, mazes)) in confirmations.into_iter().enumerate() {
            document["case"][index]["oracle"] = value(format!("confirmed {decided} of {mazes}"));
        }
        document.to_string()
    }
}

pub fn is_name_character(character: char) -> bool {
    matches!(character, 'a'..='z' | '0'..='9' | '-' | '_')
}
