//! A second opinion on C and C++: the same inputs through a build that checks for undefined behaviour.

use super::record::{Audit, Sanitizing};
use anyhow::Result;
use hounded_judge::{Interrupted, Sanitized};
use rayon::prelude::*;

/// The cases that the solution finished within the limits.
pub fn cases(build: &Sanitized, audit: &Audit) -> Result<Option<Sanitizing>> {
    let finished = audit.results().filter(|(_, result)| {
        !result.failure.as_ref().is_some_and(|it| it.symptom.is_at_a_limit())
    });
    first_finding(
        build,
        &Vec::from_iter(finished.map(|(case, _)| (case.name.clone(), &case.input))),
    )
}

pub fn counterexamples(build: &Sanitized, audit: &Audit) -> Result<Option<Sanitizing>> {
    let finished =
        audit.faults.iter().filter(|fault| !fault.witness.failure.symptom.is_at_a_limit());
    first_finding(build, &Vec::from_iter(finished.map(|fault| (fault.name(), fault.input()))))
}

/// Runs `inputs`, each a name and its bytes, until one has a finding.
fn first_finding(
    build: &Sanitized,
    inputs: &[(String, impl AsRef<[u8]> + Sync)],
) -> Result<Option<Sanitizing>> {
    let sanitizer = match build {
        Sanitized::NotForThisLanguage => return Ok(None),
        Sanitized::Unavailable => return Ok(Some(Sanitizing::Unavailable)),
        Sanitized::Built(sanitizer) => sanitizer,
    };
    // In order and a few at a time, so that an early finding spares the rest.
    for few in inputs.chunks(4 * rayon::current_num_threads()) {
        let found = few.par_iter().find_map_first(|(name, input)| {
            let finding = sanitizer.check(input.as_ref()).transpose()?;
            Some(finding.map(|finding| Sanitizing::Found(finding, name.clone())))
        });
        match found {
            None => {}
            Some(Err(error)) if error.is::<Interrupted>() => return Ok(None),
            found => return found.transpose(),
        }
    }
    Ok(Some(Sanitizing::Clean))
}
