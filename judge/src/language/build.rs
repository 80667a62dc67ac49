//! From a source or a command line to something that can be run under the limits.

use super::{Language, Languages, java};
use crate::process::{Ending, Limits, MIB, Program, Run, Runner};
use crate::source::Source;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, output: 16 << 20 };

/// What it takes to build and run solutions.
pub struct Toolchain {
    pub runner: Runner,
    pub languages: Languages,
    /// The limits before any language's allowance.
    pub limits: Limits,
    /// Whether sources are built and run in confinement. Commands never are.
    pub confined: bool,
}

pub enum Built<'a> {
    Executable(Executable<'a>),
    /// The source does not compile. This is the run of the first compile command.
    Rejected(Run),
}

/// A solution that is ready to run. Its files last as long as it does.
pub struct Executable<'a> {
    toolchain: &'a Toolchain,
    program: Program,
    /// With the language's allowance.
    pub limits: Limits,
    /// Whether that allowance gives it more time.
    pub is_slow: bool,
    /// Sentences for the report.
    pub remarks: Vec<String>,
    _build: TempDir,
}

/// What the placeholders of a command stand for.
type Values<'a> = [(&'a str, &'a OsStr)];

impl Toolchain {
    /// One line to print if sources cannot be confined fully.
    pub fn confinement_gap(&self) -> Option<String> {
        self.confined.then(|| "solutions run unconfined".into())
    }

    /// Compiles a copy of `source` in a temporary folder.
    pub fn compile(&self, source: &Source) -> Result<Built<'_>> {
        let language = self.languages.of(source).context("not a known language")?;
        let (path, text) = (&source.path, &source.files[0].1[..]);
        let build = TempDir::with_prefix("hounded-")?;
        let folder = std::path::absolute(build.path())?;
        // Old sources have comments in all manner of encodings, which `javac` would refuse.
        let decoded = String::from_utf8_lossy(text);
        let decoded = decoded.trim_start_matches('\u{feff}');
        let (stem, class, text) = match language.named_for_class.then(|| java::names(decoded)) {
            Some(names) => (names.file, names.class, decoded.as_bytes()),
            None => ("solution".into(), String::new(), text),
        };
        let source = folder.join(format!("{stem}.{}", language.extensions[0]));
        std::fs::write(&source, text).context("cannot write a temporary file")?;

        let (path, binary) = (std::path::absolute(path)?, folder.join("solution"));
        let memory = (self.limits.memory / MIB).to_string();
        let values = [
            ("{source}", source.as_os_str()),
            ("{binary}", binary.as_os_str()),
            ("{build}", folder.as_os_str()),
            ("{origin}", path.parent().unwrap_or(&folder).as_os_str()),
            ("{class}", class.as_ref()),
            ("{memory}", memory.as_ref()),
        ];
        let mut first_failure = None;
        for command in &language.compile {
            // Run where the user is, so that relative paths and toolchain files hold. `TMPDIR`
            // keeps a killed compiler from leaving files behind.
            let environment = vec![("TMPDIR".into(), folder.clone().into())];
            let compiler =
                Program { words: words(command, &values)?, folder: ".".into(), environment };
            let run = self.runner.run(&compiler, b"", COMPILER_LIMITS).context("no compiler")?;
            if run.ending == Ending::Exited(0) {
                first_failure = None;
                break;
            }
            first_failure.get_or_insert(run);
        }
        Ok(match first_failure {
            Some(run) => Built::Rejected(run),
            None => {
                let words = words(&language.run, &values)?;
                Built::Executable(self.executable(words, &folder, Some(language), build)?)
            }
        })
    }

    /// The command line `command`, run in the current folder.
    pub fn command(&self, command: &str) -> Result<Executable<'_>> {
        let words = shell_words::split(command)?;
        let language = self.languages.of_command(&words);
        let words = words.into_iter().map(OsString::from).collect();
        self.executable(words, Path::new("."), language, TempDir::with_prefix("hounded-")?)
    }

    /// This very program, with `argument`.
    pub fn myself(&self, argument: &str) -> Result<Executable<'_>> {
        let words = vec![self.runner.warden.clone().into(), argument.into()];
        self.executable(words, Path::new("."), None, TempDir::with_prefix("hounded-")?)
    }

    fn executable(
        &self,
        words: Vec<OsString>,
        folder: &Path,
        language: Option<&Language>,
        build: TempDir,
    ) -> Result<Executable<'_>> {
        let mut limits = self.limits;
        if let Some(language) = language {
            limits.time = limits.time.mul_f64(language.time_factor);
            limits.memory += u64::from(language.extra_memory) * MIB;
        }
        let memory = (self.limits.memory / MIB).to_string();
        let variables = self.languages.0.iter().flat_map(|language| &language.environment);
        let mut environment: Vec<(String, OsString)> = variables
            .map(|(name, value)| (name.clone(), fill(value, &[("{memory}", memory.as_ref())])))
            .collect();
        environment.push(("TMPDIR".into(), std::path::absolute(build.path())?.into()));
        let program = Program { words, folder: folder.into(), environment };
        Ok(Executable {
            toolchain: self,
            program,
            limits,
            is_slow: limits.time > self.limits.time,
            remarks: Vec::new(),
            _build: build,
        })
    }
}

impl Executable<'_> {
    pub fn run(&self, input: &[u8]) -> Result<Run> {
        self.run_within(input, self.limits.time)
    }

    /// [`Executable::run`] with another time limit, for callers that only look for a hang.
    pub fn run_within(&self, input: &[u8], time: Duration) -> Result<Run> {
        let limits = Limits { time, ..self.limits };
        let mut run = self.toolchain.runner.run(&self.program, input, limits)?;
        if matches!(run.ending, Ending::Exited(status) if status != 0) {
            let stderr = String::from_utf8_lossy(&run.stderr);
            let languages = self.toolchain.languages.0.iter();
            if languages.flat_map(|language| &language.out_of_memory).any(|it| stderr.contains(it))
            {
                run.ending = Ending::OutOfMemory;
            }
        }
        Ok(run)
    }
}

/// Splits `command` before filling it in, so that a path stays one word whatever it holds.
fn words(command: &str, values: &Values) -> Result<Vec<OsString>> {
    let words = shell_words::split(command).with_context(|| format!("in `{command}`"))?;
    Ok(words.iter().map(|word| fill(word, values)).collect())
}

fn fill(template: &str, values: &Values) -> OsString {
    let mut filled = OsString::new();
    for piece in template.split_inclusive('}') {
        let known =
            values.iter().find_map(|(name, value)| Some((piece.strip_suffix(name)?, *value)));
        let (text, value) = known.unwrap_or((piece, OsStr::new("")));
        filled.extend([text.as_ref(), value]);
    }
    filled
}
