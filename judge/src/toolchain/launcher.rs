//! Starting a built solution or a command, each time with a scratch folder of its own.

use super::citations::cite_originals;
use super::layout::Layout;
use super::template::Placeholders;
use crate::language::Languages;
use crate::process::{Limits, MIB, Permissions, Program, Run, Runner, abridge, machine};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// The bytes shown of each end of a message.
const MESSAGE_END: usize = 4 << 10;

pub struct Launcher<'a> {
    pub runner: &'a Runner,
    pub words: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// `None` for a command, which runs freely in the current folder.
    pub build: Option<Build>,
}

/// What a launcher needs of a solution that was given as source.
pub struct Build {
    pub layout: Layout,
    pub confined: bool,
    /// Whether the run command may name the build's files by relative paths.
    pub linked: bool,
}

impl Launcher<'_> {
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let scratch = machine::scratch_folder()?;
        let mut program = Program {
            words: self.words.clone(),
            folder: ".".into(),
            inherits_environment: true,
            environment: self.environment.clone(),
            permissions: None,
            longest_sleep: limits.idle(),
        };
        program.environment.push(("TMPDIR".into(), scratch.path().into()));
        if let Some(build) = &self.build {
            build.furnish(scratch.path())?;
            program.folder = scratch.path().into();
            program.inherits_environment = false;
            program.environment.push(("XDG_CACHE_HOME".into(), scratch.path().into()));
            let folders = vec![scratch.path().into()];
            program.permissions =
                build.confined.then_some(Permissions { folders, file_attributes: false });
        }
        self.runner.run(program, input, limits)
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.build.as_ref().map(|build| &build.layout)
    }
}

impl Build {
    /// Puts in `scratch` the files that the program may look for in its current folder.
    fn furnish(&self, scratch: &Path) -> Result<()> {
        self.layout.others.iter().try_for_each(|copy| copy.write_in(scratch))?;
        #[cfg(unix)]
        if self.linked {
            for entry in std::fs::read_dir(self.layout.folder.path())? {
                let entry = entry?;
                let link = scratch.join(entry.file_name());
                if !link.exists() {
                    std::os::unix::fs::symlink(entry.path(), link)?;
                }
            }
        }
        Ok(())
    }
}

/// The placeholder `{memory}`, for `limits` without any allowance.
pub fn memory_placeholder(limits: Limits) -> Placeholders {
    Placeholders::default().with("{memory}", (limits.memory / MIB).to_string())
}

/// The variables that every solution gets.
pub fn solution_environment(languages: &Languages, limits: Limits) -> Vec<(String, OsString)> {
    // The user's own languages are listed first, and must be applied last.
    let templates = languages.all().iter().rev().flat_map(|language| &language.environment);
    memory_placeholder(limits).variables(templates)
}

/// Makes a compiler's or a solution's `message` fit to show: short, and about the user's files.
pub fn tidy(message: &mut Vec<u8>, layout: Option<&Layout>) {
    abridge(message, MESSAGE_END);
    if let Some(layout) = layout {
        *message = cite_originals(layout, message);
    }
}
