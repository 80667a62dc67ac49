//! Filling the placeholders in the commands and variables of `languages.toml`.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ffi::OsString;

/// What each placeholder stands for.
#[derive(Clone, Default)]
pub struct Placeholders(BTreeMap<&'static str, Vec<OsString>>);

impl Placeholders {
    pub fn with(self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.with_all(name, [value])
    }

    /// A placeholder that becomes several words. Inside a longer word it is the first of them.
    pub fn with_all(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        self.0.insert(name, values.into_iter().map(Into::into).collect());
        self
    }

    /// Splits `command` before filling it in, so that a path stays one word whatever it holds.
    pub fn words(&self, command: &str) -> Result<Vec<OsString>> {
        let fill = |word: &String| self.0.get(&**word).cloned().unwrap_or(vec![self.fill(word)]);
        Ok(split(command)?.iter().flat_map(fill).collect())
    }

    pub fn variables<'a>(
        &self,
        templates: impl IntoIterator<Item = (&'a String, &'a String)>,
    ) -> Vec<(String, OsString)> {
        templates.into_iter().map(|(name, value)| (name.clone(), self.fill(value))).collect()
    }

    fn fill(&self, template: &str) -> OsString {
        let mut filled = OsString::new();
        for piece in template.split_inclusive('}') {
            let (text, name) = piece.split_at(piece.rfind('{').unwrap_or(0));
            filled.push(text);
            filled.push(
                self.0
                    .get(name)
                    .and_then(|it| it.first())
                    .map_or(name.as_ref(), OsString::as_os_str),
            );
        }
        filled
    }
}

/// The words of `command`, as a shell would split them.
pub fn split(command: &str) -> Result<Vec<String>> {
    shell_words::split(command).with_context(|| format!("in `{command}`"))
}
