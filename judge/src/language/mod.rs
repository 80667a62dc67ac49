//! The languages that solutions are written in. What differs between them is in `languages.toml`.

mod build;
mod java;

pub use build::{Built, Executable, Toolchain};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use toml::Table;

const BUILT_IN: &str = include_str!("languages.toml");

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    /// A copy of the source gets the first of them.
    extensions: Vec<String>,
    /// Whether the file must be named for its public class, as in Java.
    named_for_class: bool,
    /// Tried in order until one succeeds.
    compile: Vec<String>,
    run: String,
    /// A `--cmd` that names one of these programs, of any version, gets the allowance.
    interpreters: Vec<String>,
    /// Given to every solution, since a wrapper script may hide the language.
    environment: BTreeMap<String, String>,
    /// What stderr holds when the runtime has stopped the program at the memory limit.
    out_of_memory: Option<String>,
    time_factor: f64,
    /// In MiB.
    extra_memory: u32,
}

impl Default for Language {
    fn default() -> Self {
        Language {
            extensions: Vec::new(),
            named_for_class: false,
            compile: Vec::new(),
            run: "{binary}".into(),
            interpreters: Vec::new(),
            environment: BTreeMap::new(),
            out_of_memory: None,
            time_factor: 1.0,
            extra_memory: 0,
        }
    }
}

pub struct Languages(Vec<Language>);

impl Languages {
    /// The built-in languages, changed by the file of `overrides`. `compile` replaces the compile
    /// commands of them all.
    pub fn load(overrides: Option<&Path>, compile: Option<&str>) -> Result<Self> {
        let mut tables: BTreeMap<String, Table> = toml::from_str(BUILT_IN)?;
        let mut changes: BTreeMap<String, Table> = BTreeMap::new();
        if let Some(path) = overrides {
            let read = || Ok::<_, anyhow::Error>(toml::from_str(&std::fs::read_to_string(path)?)?);
            changes = read().with_context(|| path.display().to_string())?;
        }
        let mut languages = Vec::new();
        // The user's own languages come first, so that they can take over an extension.
        for (name, keys) in changes {
            let mut table = tables.remove(&name).unwrap_or_default();
            table.extend(keys);
            languages.push(Language::of(table).with_context(|| format!("language `{name}`"))?);
        }
        for table in tables.into_values() {
            languages.push(Language::of(table)?);
        }
        if let Some(command) = compile {
            ensure!(command.contains("{source}"), "the compile command must hold {{source}}");
            languages.iter_mut().for_each(|language| language.compile = vec![command.into()]);
        }
        Ok(Languages(languages))
    }

    /// The language of a submission, if it has one that we know.
    pub fn of(&self, source: &crate::Source) -> Option<&Language> {
        source.files.iter().find_map(|(name, _)| self.of_source(name))
    }

    pub fn of_source(&self, path: &Path) -> Option<&Language> {
        let extension = path.extension()?.to_str()?;
        let claims = |extension: &str| {
            self.0.iter().find(|language| language.extensions.iter().any(|own| own == extension))
        };
        claims(extension).or_else(|| claims(&extension.to_lowercase()))
    }

    /// The language whose interpreter or source file one of `words` names.
    fn of_command(&self, words: &[String]) -> Option<&Language> {
        words.iter().flat_map(|word| word.split_whitespace()).find_map(|word| {
            let file = Path::new(word).file_name()?.to_str()?;
            let program = file.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
            let runs = |language: &&Language| language.interpreters.iter().any(|it| it == program);
            self.0.iter().find(runs).or_else(|| self.of_source(Path::new(word)))
        })
    }

    /// The usual extension of each language, for messages.
    pub fn extensions(&self) -> String {
        let usual = self.0.iter().map(|language| format!(".{}", language.extensions[0]));
        usual.collect::<Vec<_>>().join(", ")
    }
}

impl Language {
    fn of(table: Table) -> Result<Self> {
        let language: Language = table.try_into()?;
        ensure!(!language.extensions.is_empty(), "`extensions` is missing");
        ensure!(
            (0.01..=1000.0).contains(&language.time_factor),
            "`time_factor` is not 0.01 to 1000"
        );
        Ok(language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_allowance_of_its_interpreter() {
        let languages = Languages::load(None, None).unwrap();
        let factor = |command| {
            let words = shell_words::split(command).unwrap();
            languages.of_command(&words).map(|language| language.time_factor)
        };
        assert_eq!(factor("/usr/bin/python3.11 -O mine"), Some(10.0));
        assert_eq!(factor("./mine.py"), Some(10.0));
        assert_eq!(factor("sh -c 'cd build && java Main'"), Some(4.0));
        assert_eq!(factor("./javascript"), None);
    }
}
