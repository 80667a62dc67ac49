//! Makes fixed cases of a user's files, or of every input in a data folder.

use super::folder::Corpus;
use super::manifest::is_name_character;
use super::pairing;
use crate::input;
use crate::tidy::Tidied;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

const SAMPLE_FOLDERS: [&str; 4] = ["sample", "samples", "example", "examples"];
/// Folders whose names say nothing about the cases in them.
const PLAIN_FOLDERS: [&str; 7] = ["data", "secret", "test", "tests", "in", "input", "inputs"];

/// An input that is ready to be added.
pub struct Import {
    source: PathBuf,
    /// The name that it gets if no case has it yet.
    name: String,
    tidied: Tidied,
    /// A name taken from a folder gives way to another, but one that the user gave does not.
    from_folder: bool,
}

/// What became of an [`Import`].
pub struct Imported {
    pub source: PathBuf,
    pub name: String,
    /// Whether the corpus had this very input already.
    pub was_there: bool,
    pub after_terminator: u64,
}

impl Import {
    /// Reads the file `path`, or the inputs in the folder `path`. Their answers are not needed.
    pub fn all_at(path: &Path) -> Result<Vec<Import>> {
        if !path.is_dir() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            return Ok(vec![Import::new(path.into(), "secret", &stem, false)?]);
        }
        let imports = pairing::pair(path)?.pairs.into_iter().map(|pair| {
            let stem = pair.stem.to_lowercase();
            let mut parts = Vec::from_iter(stem.split('/'));
            let file = parts.pop().unwrap_or_default();
            let is_sample = parts.iter().any(|part| SAMPLE_FOLDERS.contains(part));
            parts.retain(|part| !SAMPLE_FOLDERS.contains(part) && !PLAIN_FOLDERS.contains(part));
            parts.push(file);
            let group = if is_sample { "sample" } else { "secret" };
            Import::new(pair.input, group, &parts.join("/"), true)
        });
        imports.collect()
    }

    fn new(source: PathBuf, group: &str, stem: &str, from_folder: bool) -> Result<Self> {
        let tidied = Tidied::read(&source)
            .with_context(|| format!("cannot add {}", input::name(&source)))?;
        let stem = stem.to_lowercase();
        let words = stem.split(|it| !is_name_character(it)).filter(|word| !word.is_empty());
        let stem = Vec::from_iter(words).join("-");
        // The package formats want a letter or a digit at each end of a name.
        let stem = Some(stem.trim_matches(['-', '_'])).filter(|stem| !stem.is_empty());
        let name = format!("{group}/{}", stem.unwrap_or("case"));
        Ok(Import { source, name, tidied, from_folder })
    }
}

impl Corpus {
    /// Lists `imports` as fixed cases. Nothing is written until a plan is applied.
    pub fn add(&mut self, imports: Vec<Import>, purpose: Option<&str>) -> Result<Vec<Imported>> {
        if imports.is_empty() {
            return Ok(Vec::new());
        }
        let mut taken = BTreeSet::from_iter(self.manifest.cases.iter().map(|it| it.name.clone()));
        let mut present = HashMap::new();
        for name in &taken {
            present.extend(self.read(&format!("{name}.in"))?.map(|input| (input, name.clone())));
        }
        let (mut listings, mut imported) = (Vec::new(), Vec::new());
        for Import { source, name: wanted, tidied, from_folder } in imports {
            let (after_terminator, input) = (tidied.after_terminator(), tidied.joined());
            if let Some(name) = present.get(&input).filter(|_| from_folder).cloned() {
                imported.push(Imported { source, name, was_there: true, after_terminator });
                continue;
            }
            let (mut name, mut number) = (wanted.clone(), 1);
            while taken.contains(&name) || self.has_other_file(&name, &input)? {
                ensure!(from_folder, "the corpus already has a case {name}; rename the file");
                number += 1;
                name = format!("{wanted}-{number}");
            }
            let origin = format!("Added from {}", input::name(&source));
            listings.push((name.clone(), purpose.map_or(origin, String::from)));
            taken.insert(name.clone());
            self.added.insert(format!("{name}.in"), input);
            imported.push(Imported { source, name, was_there: false, after_terminator });
        }
        self.manifest.add(&listings)?;
        Ok(imported)
    }

    /// Whether listing `input` as `name` would cost an unlisted file of that name its contents. A
    /// file that is this very input is adopted, with its answers.
    fn has_other_file(&self, name: &str, input: &[u8]) -> Result<bool> {
        Ok(match self.read(&format!("{name}.in"))? {
            Some(existing) => existing != input,
            None => self.read(&format!("{name}.ans"))?.is_some(),
        })
    }
}
