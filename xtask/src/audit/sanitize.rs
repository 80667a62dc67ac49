//! A second opinion on C and C++: the same inputs through a build that checks for undefined behaviour.

use anyhow::Result;
use hounded_judge::{Finding, Sanitized};
use rayon::prelude::*;

/// What the sanitizers had to say. It never changes the verdict.
pub enum Sanitizing {
    Unavailable,
    Clean,
    /// The first finding, and the name of the input that caused it.
    Found(Finding, String),
}

/// Runs `inputs`, each a name and its bytes, until one has a finding.
pub fn sanitize(build: &Sanitized, inputs: &[(String, &[u8])]) -> Result<Option<Sanitizing>> {
    let sanitizer = match build {
        Sanitized::NotForThisLanguage => return Ok(None),
        Sanitized::Unavailable => return Ok(Some(Sanitizing::Unavailable)),
        Sanitized::Built(sanitizer) => sanitizer,
    };
    // In order and a few at a time, so that an early finding spares the rest.
    for few in inputs.chunks(4 * rayon::current_num_threads()) {
        let found = few.par_iter().find_map_first(|(name, input)| {
            let finding = sanitizer.check(input).transpose()?;
            Some(finding.map(|finding| Sanitizing::Found(finding, name.clone())))
        });
        if found.is_some() {
            return found.transpose();
        }
    }
    Ok(Some(Sanitizing::Clean))
}
