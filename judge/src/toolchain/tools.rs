//! Running a language's tools: its compiler, and its interpreter when that is not running a solution.

use super::template::Placeholders;
use crate::language::Language;
use crate::process::{Limits, MIB, Permissions, Program, Run, Runner, machine};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, output: 16 << 20 };
/// A compiler has no reason to sleep, unless it is reading something like a pipe.
const LONGEST_SLEEP: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub runner: &'a Runner,
    pub language: &'a Language,
    pub confined: bool,
}

impl Tools<'_> {
    /// The folder that all builds in this language share.
    pub fn cache(&self) -> Result<PathBuf> {
        let folder =
            self.language.cache.folder.get((), || machine::scratch_folder().map(Arc::new))?;
        Ok(folder.path().into())
    }

    /// Runs a compile command. It runs where the user is, so that relative paths and files such as
    /// `rust-toolchain.toml` hold. One that the user wrote is as free as a `--cmd`.
    pub fn compile(&self, command: &str, values: &Placeholders, build: &Path) -> Result<Run> {
        let mut program = self.program(values.words(command)?, Path::new("."), build)?;
        if self.language.custom_compile {
            (program.permissions, program.inherits_environment) = (None, true);
        }
        program.environment.extend(values.variables(&self.language.compile_environment));
        self.runner.run(program, b"", COMPILER_LIMITS)
    }

    /// Runs `words` in `folder`, with `scratch` to write in.
    pub fn run(&self, words: Vec<OsString>, folder: &Path, scratch: &Path) -> Result<Run> {
        self.runner.run(self.program(words, folder, scratch)?, b"", COMPILER_LIMITS)
    }

    fn program(&self, words: Vec<OsString>, folder: &Path, scratch: &Path) -> Result<Program> {
        let folders = vec![scratch.into(), self.cache()?.into()];
        Ok(Program {
            words,
            folder: folder.into(),
            inherits_environment: false,
            environment: vec![("TMPDIR".into(), scratch.into())],
            permissions: self.confined.then_some(Permissions { folders, file_attributes: true }),
            longest_sleep: LONGEST_SLEEP,
        })
    }
}
