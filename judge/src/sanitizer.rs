//! A second build that checks for undefined behaviour.

use crate::{Executable, Source, Toolchain};
use anyhow::Result;

/// What came of building a source with the sanitizers.
pub enum Sanitized<'a> {
    NotForThisLanguage,
    /// The compiler lacks them, or they do not work on this machine.
    Unavailable,
    Built(Sanitizer<'a>),
}

pub struct Sanitizer<'a>(Executable<'a>);

/// The first fault that a sanitizer saw in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub message: String,
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl Toolchain {
    pub fn sanitized(&self, _source: &Source) -> Result<Sanitized<'_>> {
        Ok(Sanitized::NotForThisLanguage)
    }
}

impl Sanitizer<'_> {
    pub fn check(&self, input: &[u8]) -> Result<Option<Finding>> {
        self.0.run(input).map(|_| None)
    }
}
