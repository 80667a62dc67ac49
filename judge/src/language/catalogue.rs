//! All the languages, and which of them a file, a folder or a command is in.

use super::definition::Language;
use crate::source::{Source, is_named_main};
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use toml::Table;

const BUILT_IN: &str = include_str!("languages.toml");

/// The built-in languages and the user's own.
pub struct Languages {
    known: Vec<Language>,
    /// The language of every other file, if the user gave a compile command.
    other: Option<Language>,
}

impl Languages {
    /// The built-in languages, changed by the file of `overrides`. `compile` replaces the compile
    /// commands of them all, and builds any file that none of them claims.
    pub fn load(overrides: Option<&Path>, compile: Option<&str>) -> Result<Self> {
        let mut changes: BTreeMap<String, Table> = BTreeMap::new();
        if let Some(path) = overrides {
            let read = || Ok::<_, anyhow::Error>(toml::from_str(&std::fs::read_to_string(path)?)?);
            changes = read().with_context(|| path.display().to_string())?;
        }
        let mut for_all = Table::new();
        if let Some(command) = compile {
            ensure!(command.contains("{source}"), "the compile command must hold {{source}}");
            for_all.insert("compile".into(), vec![command].into());
        }
        let built_in: BTreeMap<String, Table> = toml::from_str(BUILT_IN)?;
        // The user's own languages come first, so that they can take over an extension.
        let unchanged = built_in.keys().filter(|name| !changes.contains_key(*name));
        let known = changes.keys().chain(unchanged).map(|name| {
            let mut changes = changes.get(name).cloned().unwrap_or_default();
            changes.extend(for_all.clone());
            let language = Language::new(with_inherited_keys(&built_in, name), changes)
                .with_context(|| format!("language `{name}`"))?;
            ensure!(!language.extensions.is_empty(), "language `{name}`: `extensions` is missing");
            Ok(language)
        });
        let known = known.collect::<Result<_>>()?;
        let other = compile.map(|_| Language::new(Table::new(), for_all)).transpose()?;
        Ok(Languages { known, other })
    }

    /// The language of a submission. That of a folder is the language of its file named `main`, or
    /// else of most of its sources.
    pub fn of(&self, source: &Source) -> Option<&Language> {
        let standing = |language: &Language| {
            let names = source.files.iter().map(|(name, _)| name);
            let own: Vec<_> = names.filter(|name| self.is_in(language, name)).collect();
            // Of a solution and a script beside it, the solution is more often the compiled one.
            let is_compiled = !language.compile.is_empty();
            (own.iter().any(|name| is_named_main(name)), own.len(), is_compiled)
        };
        let ranked = self.known.iter().map(|language| (standing(language), language));
        let best = ranked.filter(|((_, count, _), _)| *count > 0).min_by_key(|it| Reverse(it.0));
        best.map(|(_, language)| language).or(self.other.as_ref())
    }

    /// The language of the one file `path`, by its extension.
    pub fn of_source(&self, path: &Path) -> Option<&Language> {
        self.claiming(path).or(self.other.as_ref())
    }

    /// The usual extension of each language, for messages.
    pub fn extensions(&self) -> String {
        let usual = self.known.iter().map(|language| format!(".{}", language.extensions[0]));
        usual.collect::<Vec<_>>().join(", ")
    }

    /// Whether the file `path` is a source in `language`.
    pub(crate) fn is_in(&self, language: &Language, path: &Path) -> bool {
        self.of_source(path).is_some_and(|own| std::ptr::eq(own, language))
    }

    /// The language whose interpreter or source file one of `words` names.
    pub(crate) fn of_command(&self, words: &[String]) -> Option<&Language> {
        words.iter().flat_map(|word| word.split_whitespace()).find_map(|word| {
            let interpreted = self.known.iter().find(|language| language.is_run_by(word));
            interpreted.or_else(|| self.claiming(Path::new(word)))
        })
    }

    pub(crate) fn all(&self) -> &[Language] {
        &self.known
    }

    fn claiming(&self, path: &Path) -> Option<&Language> {
        let extension = path.extension()?.to_str()?;
        let claims = |extension: &str| {
            self.known.iter().find(|it| it.extensions.iter().any(|own| own == extension))
        };
        claims(extension).or_else(|| claims(&extension.to_lowercase()))
    }
}

/// The built-in table `name`, on top of the one that its `like` key names.
fn with_inherited_keys(built_in: &BTreeMap<String, Table>, name: &str) -> Table {
    let mut own = built_in.get(name).cloned().unwrap_or_default();
    let parent = own.remove("like").and_then(|like| built_in.get(like.as_str()?).cloned());
    parent.into_iter().flatten().chain(own).collect()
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
