//! `cases/manifest.toml`: what each case is for, and how the generated ones are made.

use anyhow::{Context, Result, bail, ensure};
use hounded_generator::{Family, Selection};
use serde::Deserialize;
use std::collections::BTreeSet;
use toml_edit::{DocumentMut, Table, value};

pub const FILE: &str = "manifest.toml";
const FORMAT: i64 = 1;
/// The most mazes in one part of a case.
const MOST_MAZES: u64 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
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
    /// Written by `regen`.
    #[serde(rename = "oracle")]
    _oracle: Option<String>,
}

/// What `gen` prints with these flags.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    family: String,
    size: String,
    seed: u64,
    pub count: u64,
}

impl Part {
    pub fn selection(&self) -> Result<Selection> {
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
        let Contents { case: cases, invalid, .. } = toml::from_str(text)?;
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

    /// The manifest with one more fixed case.
    pub fn with_case(mut self, name: &str, purpose: &str) -> Result<Self> {
        let cases = self.document.entry("case").or_insert(toml_edit::array());
        let cases =
            cases.as_array_of_tables_mut().context("cases must be written as [[case]] tables")?;
        cases.push(Table::from_iter([("name", name), ("purpose", purpose)]));
        Manifest::parse(&self.document.to_string())
    }

    /// The text, with what the oracle did for each case, in order.
    pub fn text(&self, confirmations: impl IntoIterator<Item = String>) -> String {
        let mut document = self.document.clone();
        for (index, confirmation) in confirmations.into_iter().enumerate() {
            document["case"][index]["oracle"] = value(confirmation);
        }
        document.to_string()
    }
}

pub fn is_name_character(character: char) -> bool {
    matches!(character, 'a'..='z' | '0'..='9' | '-' | '_')
}
