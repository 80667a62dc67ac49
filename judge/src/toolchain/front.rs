//! The way into the crate: a source or a command goes in, and something to run comes out.

use super::builder::{BuildResult, Builder};
use super::executable::{Built, Executable};
use super::launcher::{Launcher, solution_environment};
use super::sanitizer::{self, Sanitized};
use super::tools::Tools;
use crate::language::{Language, Languages};
use crate::process::{Limits, Runner, confinement};
use crate::source::Source;
use anyhow::{Context, Result};
use std::ffi::OsString;

/// What it takes to build and run solutions.
pub struct Toolchain {
    /// Starts every compiler and solution.
    pub runner: Runner,
    /// The commands for each language.
    pub languages: Languages,
    /// The limits before any language's allowance.
    pub limits: Limits,
    /// Whether sources are built and run in confinement. Commands never are.
    pub confined: bool,
}

impl Toolchain {
    /// One line to print if sources are to be confined, and this system cannot do so fully.
    pub fn confinement_gap(&self) -> Option<String> {
        self.confined.then(confinement::gap).flatten()
    }

    /// Compiles a copy of `source` in a temporary folder. A failure that the machine may have
    /// caused is an error.
    pub fn compile(&self, source: &Source) -> Result<Built<'_>> {
        let builder = self.builder(source)?;
        match builder.build(source, "")? {
            BuildResult::Built(launcher, remarks) => {
                let executable = self.executable(launcher, Some(builder.tools.language));
                Ok(Built::Executable(Executable { remarks, builder: Some(builder), ..executable }))
            }
            BuildResult::Rejected(run) => {
                builder.ensure_fair_rejection(&run)?;
                Ok(Built::Rejected(run))
            }
        }
    }

    /// Builds `source` once more, with the sanitizers. It may run beside [`Toolchain::compile`].
    pub fn sanitized(&self, source: &Source) -> Result<Sanitized<'_>> {
        sanitizer::build(self.builder(source)?, source)
    }

    /// The command line `command`, run in the current folder.
    pub fn command(&self, command: &str) -> Result<Executable<'_>> {
        let words = shell_words::split(command)?;
        let language = self.languages.of_command(&words);
        Ok(self.free(words.into_iter().map(OsString::from).collect(), language))
    }

    /// This very program, with `argument`.
    pub fn myself(&self, argument: &str) -> Result<Executable<'_>> {
        Ok(self.free(vec![self.runner.warden.clone().into(), argument.into()], None))
    }

    fn builder(&self, source: &Source) -> Result<Builder<'_>> {
        let language = self.languages.of(source).with_context(|| {
            let known = self.languages.extensions();
            format!("not a known language ({known}); use --compile, --languages or --cmd")
        })?;
        let tools = Tools { runner: &self.runner, language, confined: self.confined };
        Ok(Builder { tools, languages: &self.languages, limits: self.limits })
    }

    fn free(&self, words: Vec<OsString>, language: Option<&Language>) -> Executable<'_> {
        let environment = solution_environment(&self.languages, self.limits);
        self.executable(
            Launcher { runner: &self.runner, words, environment, build: None },
            language,
        )
    }

    fn executable<'a>(
        &'a self,
        launcher: Launcher<'a>,
        language: Option<&Language>,
    ) -> Executable<'a> {
        let limits = language.map_or(self.limits, |language| language.allow(self.limits));
        Executable {
            limits,
            is_slow: limits.time > self.limits.time,
            remarks: Vec::new(),
            launcher,
            languages: &self.languages,
            builder: None,
        }
    }
}
