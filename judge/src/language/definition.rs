//! One table of `languages.toml`. The keys are described in `docs/running.md`.

use super::cache::Cache;
use crate::process::{Limits, MIB};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use toml::Table;

/// How to build and run the sources of one language.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    /// A copy of a single source gets the first of them.
    pub(crate) extensions: Vec<String>,
    /// Whether a file must be named for its public class, as in Java.
    pub(crate) named_for_class: bool,
    /// Whether the compiler is given all the sources of a folder, and not only the main one.
    pub(crate) compiled_together: bool,
    /// Tried in order until one succeeds.
    pub(crate) compile: Vec<String>,
    pub(crate) compile_environment: BTreeMap<String, String>,
    /// A header that is precompiled once several sources have included it.
    pub(crate) shared_header: Option<String>,
    /// The flags that a compile command needs for the sanitizers.
    pub(crate) sanitize: Option<String>,
    /// The command by which `{interpreter}` checks the syntax of the main file.
    pub(crate) check: Option<String>,
    pub(crate) run: String,
    /// The names of the programs that run this language, without their versions.
    pub(crate) interpreters: Vec<String>,
    /// Commands that print the real path of `{interpreter}`, tried in order.
    pub(crate) locate: Vec<String>,
    /// Whether a source's `#!` line may choose among the interpreters.
    pub(crate) shebang: bool,
    /// Given to every solution, since a wrapper script may hide the language.
    pub(crate) environment: BTreeMap<String, String>,
    /// What stderr holds when the runtime has stopped the program at the memory limit.
    pub(crate) out_of_memory: Option<String>,
    /// How those lines of stderr start that come from the runtime and say nothing of the program.
    pub(crate) noise: Vec<String>,
    /// A program that does nothing. If it fails too, a failure is the machine's.
    pub(crate) empty_program: Option<String>,
    pub(crate) time_factor: f64,
    /// In MiB.
    pub(crate) extra_memory: u32,
    /// Whether the user wrote the compile commands.
    #[serde(skip)]
    pub(crate) custom_compile: bool,
    /// Whether the user wrote the run command.
    #[serde(skip)]
    pub(crate) custom_run: bool,
    #[serde(skip)]
    pub(crate) cache: Cache,
}

impl Default for Language {
    fn default() -> Self {
        Language {
            extensions: Vec::new(),
            named_for_class: false,
            compiled_together: false,
            compile: Vec::new(),
            compile_environment: BTreeMap::new(),
            shared_header: None,
            sanitize: None,
            check: None,
            run: "{binary}".into(),
            interpreters: Vec::new(),
            locate: Vec::new(),
            shebang: false,
            environment: BTreeMap::new(),
            out_of_memory: None,
            noise: Vec::new(),
            empty_program: None,
            time_factor: 1.0,
            extra_memory: 0,
            custom_compile: false,
            custom_run: false,
            cache: Cache::default(),
        }
    }
}

impl Language {
    /// The built-in `table` with the user's `changes`.
    pub(super) fn new(mut table: Table, changes: Table) -> Result<Self> {
        let [custom_compile, custom_run] = ["compile", "run"].map(|key| changes.contains_key(key));
        // These keys go with our own commands, and may be untrue of the user's.
        table.retain(|key, _| match key {
            "check" | "shared_header" => !custom_compile,
            "shebang" => !custom_run,
            "empty_program" => !custom_compile && !custom_run,
            _ => true,
        });
        table.extend(changes);
        let language = Language { custom_compile, custom_run, ..table.try_into()? };
        ensure!(
            (0.01..=1000.0).contains(&language.time_factor),
            "`time_factor` is not 0.01 to 1000"
        );
        Ok(language)
    }

    /// Whether `program` is one of its interpreters, of any version and in any folder.
    pub(crate) fn is_run_by(&self, program: &str) -> bool {
        let file = Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or("");
        let name = file.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        self.interpreters.iter().any(|interpreter| interpreter == name)
    }

    /// `limits` with this language's allowance.
    pub(crate) fn allow(&self, limits: Limits) -> Limits {
        let memory = limits.memory + u64::from(self.extra_memory) * MIB;
        Limits { time: limits.time.mul_f64(self.time_factor), memory, ..limits }
    }
}
