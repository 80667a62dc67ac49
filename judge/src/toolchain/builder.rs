//! Compiling or checking a source, and proving that the tools work before a failure is believed.

use super::launcher::{Build, Launcher, memory_placeholder, solution_environment, tidy};
use super::layout::Layout;
use super::template::{Placeholders, split};
use super::tools::{COMPILER_LIMITS, Tools};
use super::{header, interpreter};
use crate::language::Languages;
use crate::process::{Ending, Limits, Run, machine};
use crate::source::Source;
use anyhow::{Context, Result, bail};
use std::path::Path;

/// Builds the sources of one language.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub tools: Tools<'a>,
    pub languages: &'a Languages,
    /// The limits before the language's allowance.
    pub limits: Limits,
}

pub enum BuildResult<'a> {
    /// With the remarks for the report.
    Built(Launcher<'a>, Vec<String>),
    /// The run of the first compile command, or of the check.
    Rejected(Run),
}

impl<'a> Builder<'a> {
    /// Builds a copy of `source`, with `flags` added to the compile commands.
    pub fn build(&self, source: &Source, flags: &str) -> Result<BuildResult<'a>> {
        let Builder { tools, languages, limits } = *self;
        let language = tools.language;
        let layout = Layout::new(source, languages, language)?;
        let values = self.placeholders(&layout)?;
        let mut remarks = Vec::new();
        if layout.sources.len() > 1 && !language.compiled_together {
            let main = layout.sources[0].original.display();
            remarks.push(format!("{main} was taken as the main file."));
        }
        // C's `tmpfile` ignores `TMPDIR`.
        if tools.confined && ["tmpfile(", "\"/tmp/", "'/tmp/"].iter().any(|it| layout.mentions(it))
        {
            remarks.push("It seems to write in /tmp, which only --unconfined allows.".into());
        }
        if let Some(run) = self.compile(&layout, &values, flags, &mut remarks)? {
            return Ok(rejected(run, &layout));
        }

        let mut words = values.words(&language.run)?;
        if let Some(interpreter) = interpreter::choose(tools, &layout.sources[0].text)? {
            let values = values.with("{interpreter}", &interpreter.path);
            let absence = interpreter.missing.map(|program| {
                format!(
                    "Its first line asks for `{}`, which is not installed",
                    program.escape_debug()
                )
            });
            if let Some(check) = &language.check {
                // Not in the user's folder, whose files the interpreter might import.
                let build = layout.folder.path();
                let run = tools.run(values.words(check)?, build, build)?;
                if run.ending != Ending::Exited(0) {
                    return absence
                        .map_or(Ok(rejected(run, &layout)), |it| bail!("no interpreter. {it}."));
                }
            }
            remarks.extend(absence.map(|it| format!("{it}, so `{}` ran it.", interpreter.word)));
            if let Some(word) = words.iter_mut().find(|word| **word == *interpreter.word) {
                *word = interpreter.path;
            }
        }
        let build = Build { layout, confined: tools.confined, linked: language.custom_run };
        let environment = solution_environment(languages, limits);
        let launcher = Launcher { runner: tools.runner, words, environment, build: Some(build) };
        Ok(BuildResult::Built(launcher, remarks))
    }

    /// Fails if the machine or the tools may be why a source was rejected in `run`.
    pub fn ensure_fair_rejection(&self, run: &Run) -> Result<()> {
        machine::ensure_blameless(run, &COMPILER_LIMITS)?;
        self.ensure_tools_work()
    }

    /// Fails unless the language's empty program builds and runs.
    pub fn ensure_tools_work(&self) -> Result<()> {
        let language = self.tools.language;
        let Some(text) = &language.empty_program else { return Ok(()) };
        language.cache.works.get((), || {
            let problem = match self.build(&self.trial_source(text), "")? {
                BuildResult::Rejected(run) => Some(("compile", run)),
                BuildResult::Built(launcher, _) => {
                    let run = launcher.run(b"", language.allow(self.limits))?;
                    run.crashed().then_some(("run", run))
                }
            };
            let Some((step, run)) = problem else { return Ok(()) };
            let hint = if self.tools.confined { " (--unconfined may help)" } else { "" };
            let extension = &language.extensions[0];
            bail!(
                "even an empty .{extension} program does not {step} here{hint}: {}",
                run.describe()
            )
        })
    }

    /// A source of our own in this language.
    pub fn trial_source(&self, text: &str) -> Source {
        Source::file(Path::new("trial").with_extension(&self.tools.language.extensions[0]), text)
    }

    fn placeholders(&self, layout: &Layout) -> Result<Placeholders> {
        let build = layout.folder.path();
        Ok(memory_placeholder(self.limits)
            .with_all("{source}", layout.source_paths().take(1))
            .with("{binary}", build.join("solution"))
            .with("{build}", build)
            .with("{cache}", self.tools.cache()?)
            .with("{origin}", layout.absolute_origin()?)
            .with("{class}", &layout.class))
    }

    /// Tries the compile commands in order. If none succeeds, returns the run of the first.
    fn compile(
        &self,
        layout: &Layout,
        values: &Placeholders,
        flags: &str,
        remarks: &mut Vec<String>,
    ) -> Result<Option<Run>> {
        let language = self.tools.language;
        let mut values = values.clone();
        if language.compiled_together {
            values = values.with_all("{source}", layout.source_paths());
        }
        let mut first_failure = None;
        for usual in &language.compile {
            let mut command = format!("{usual} {flags}");
            if first_failure.is_none()
                && let Some(folder) = header::precompiled(self.tools, layout, &command, &values)?
            {
                values = values.with("{precompiled}", folder);
                command += " -I {precompiled}";
            }
            let run = self.tools.compile(&command, &values, layout.folder.path());
            let run = run.context("no compiler")?;
            match run.ending {
                Ending::Exited(0) if first_failure.is_none() => return Ok(None),
                Ending::Exited(0) => {
                    remarks.push(fallback_remark(&language.compile[0], usual)?);
                    return Ok(None);
                }
                Ending::Exited(_) => _ = first_failure.get_or_insert(run),
                // Another standard would block or run away just the same.
                _ => return Ok(first_failure.or(Some(run))),
            }
        }
        Ok(first_failure)
    }
}

fn rejected<'a>(mut run: Run, layout: &Layout) -> BuildResult<'a> {
    tidy(&mut run.stdout, Some(layout));
    tidy(&mut run.stderr, Some(layout));
    BuildResult::Rejected(run)
}

/// Says by which words the command that worked differs from the `first` one.
fn fallback_remark(first: &str, fallback: &str) -> Result<String> {
    let (first, fallback) = (split(first)?, split(fallback)?);
    let is_new = |at: usize| fallback.get(at).is_some_and(|word| !first.contains(word));
    // A new value is shown with its option, as in `--edition 2015`.
    let is_shown = |&at: &usize| is_new(at) || is_new(at + 1) && fallback[at].starts_with("--");
    let shown: Vec<_> = (0..fallback.len()).filter(is_shown).map(|at| &*fallback[at]).collect();
    let words = if shown.is_empty() { fallback.join(" ") } else { shown.join(" ") };
    Ok(format!("It compiled only with the fallback `{words}`, which a judge may not try."))
}
