//! Choosing the one interpreter that both checks a source and runs it.
//!
//! A name on `PATH` may be a version manager's shim, which is slow and picks a version by the
//! current folder. So it is asked once, in the user's folder, for the real program behind it.

use super::template::{Placeholders, split};
use super::tools::Tools;
use crate::language::Language;
use crate::process::{Ending, Interrupted, machine};
use anyhow::{Result, anyhow};
use std::ffi::OsString;
use std::path::Path;

pub struct Interpreter {
    /// The word of the run command that it takes the place of.
    pub word: String,
    pub path: OsString,
    /// What the source's `#!` line asks for, if that is not installed.
    pub missing: Option<String>,
}

/// The interpreter for a main file that holds `text`. `None` if the run command names none.
pub fn choose(tools: Tools, text: &[u8]) -> Result<Option<Interpreter>> {
    let language = tools.language;
    let Some(word) = split(&language.run)?.into_iter().find(|word| language.is_run_by(word)) else {
        return Ok(None);
    };
    let asked = shebang(language, text);
    // A path from another machine may still name a program that this one has elsewhere.
    for program in asked.iter().flat_map(|path| [path, file_name(path)]) {
        if let Ok(path) = locate(tools, program)? {
            return Ok(Some(Interpreter { word, path, missing: None }));
        }
    }
    let path = locate(tools, &word)?.map_err(|reason| anyhow!("no interpreter: {reason}"))?;
    Ok(Some(Interpreter { word, path, missing: asked }))
}

/// The interpreter that the `#!` line of `text` names. The language's bare name, `python`, means
/// different versions on different machines, and so chooses none.
fn shebang(language: &Language, text: &[u8]) -> Option<String> {
    let line = text.strip_prefix(b"#!")?.split(|byte| *byte == b'\n').next()?;
    let program =
        str::from_utf8(line).ok()?.split_whitespace().find(|it| language.is_run_by(it))?;
    (language.shebang && file_name(program) != language.interpreters[0]).then(|| program.into())
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The real program behind `program`, or why there is none.
fn locate(tools: Tools, program: &str) -> Result<Result<OsString, String>> {
    tools.language.cache.interpreters.get(program.into(), || {
        let values = Placeholders::default().with("{interpreter}", program);
        let scratch = machine::scratch_folder()?;
        let mut failure = None;
        for command in &tools.language.locate {
            let reason = match tools.run(values.words(command)?, Path::new("."), scratch.path()) {
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => format!("{error:#}"),
                Ok(run) if run.ending != Ending::Exited(0) => {
                    format!("`{program}` {}", run.describe())
                }
                Ok(run) => {
                    let printed = String::from_utf8_lossy(&run.stdout);
                    let path = printed.lines().last().filter(|path| Path::new(path).is_file());
                    return Ok(Ok(path.unwrap_or(program).into()));
                }
            };
            failure.get_or_insert(reason);
        }
        Ok(failure.map_or(Ok(program.into()), Err))
    })
}
