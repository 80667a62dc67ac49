//! One solution that is to be audited.

use super::grade::Expectation;
use anyhow::Result;
use hounded_judge::{Built, Interrupted, Sanitized, Source, Toolchain};

pub struct Submission {
    /// The path or the command, as the user gave it.
    pub name: String,
    /// What its saved files are named after. It needs no quoting, and no two in an audit share one.
    pub stem: String,
    pub form: Form,
    /// What its folder demands, if it is in one of a problem package's.
    pub expectation: Option<Expectation>,
    /// Whether it was found in a folder. If such a one cannot be run, the others still are.
    pub is_in_a_folder: bool,
}

pub enum Form {
    Source(Source),
    Command(String),
    /// `hounded solve`.
    Solver,
}

impl Submission {
    pub(super) fn new(name: String, form: Form) -> Self {
        Submission { name, stem: String::new(), form, expectation: None, is_in_a_folder: false }
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.form {
            Form::Source(source) => Some(source),
            _ => None,
        }
    }

    /// After Ctrl-C there is simply no such build, so that the audit so far is still reported.
    pub(super) fn build_sanitized<'a>(&self, toolchain: &'a Toolchain) -> Result<Sanitized<'a>> {
        match self.source().map(|source| toolchain.sanitized(source)) {
            Some(Err(error)) if error.is::<Interrupted>() => Ok(Sanitized::NotForThisLanguage),
            build => build.unwrap_or(Ok(Sanitized::NotForThisLanguage)),
        }
    }

    pub(super) fn build<'a>(&self, toolchain: &'a Toolchain) -> Result<Built<'a>> {
        match &self.form {
            Form::Source(source) => toolchain.compile(source),
            Form::Command(command) => toolchain.command(command).map(Built::Executable),
            Form::Solver => toolchain.myself("solve").map(Built::Executable),
        }
    }
}
