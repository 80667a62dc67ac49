//! Building the submissions.

use super::roster::Skipped;
use super::submission::Submission;
use crate::progress::{Progress, counter};
use anyhow::Result;
use hounded_judge::{Built, Interrupted, Sanitized, Toolchain};
use rayon::prelude::*;

/// The sanitizers treble the time that a submission takes. Among more than this many, they are
/// built only when a fault turns out to have no name.
const MOST_SANITIZED: usize = 4;

/// A submission that has been to the compiler.
pub struct Entrant<'a> {
    pub submission: &'a Submission,
    pub(super) built: Built<'a>,
    pub(super) may_sanitize: bool,
    /// The build with sanitizers, if it was made beside the usual one.
    pub(super) sanitized: Option<Sanitized<'a>>,
    toolchain: &'a Toolchain,
}

impl<'a> Entrant<'a> {
    /// Builds `submissions` side by side, on the current thread pool. One from a folder that this
    /// machine cannot build is skipped, so that the rest of its class is still judged.
    pub fn all(
        submissions: &'a [Submission],
        toolchain: &'a Toolchain,
        may_sanitize: bool,
        progress: Progress,
    ) -> Result<(Vec<Self>, Vec<Skipped>)> {
        let on_each = counter(progress, "built", submissions.len());
        let sanitizes_now = may_sanitize && submissions.len() <= MOST_SANITIZED;
        let builds = submissions.par_iter().with_max_len(1).map(|submission| -> Result<Self> {
            let (built, sanitized) = rayon::join(
                || submission.build(toolchain),
                || sanitizes_now.then(|| submission.build_sanitized(toolchain)).transpose(),
            );
            on_each();
            Ok(Entrant {
                submission,
                built: built?,
                may_sanitize,
                sanitized: sanitized?,
                toolchain,
            })
        });
        let (mut entrants, mut skipped) = (Vec::new(), Vec::new());
        for (build, submission) in builds.collect::<Vec<_>>().into_iter().zip(submissions) {
            let path = submission.name.clone();
            match build {
                Ok(entrant) => entrants.push(entrant),
                Err(error) if error.is::<Interrupted>() => {}
                Err(error) if submission.is_in_a_folder => {
                    skipped.push(Skipped { path, reason: format!("{error:#}") });
                }
                Err(error) => return Err(error.context(path)),
            }
        }
        Ok((entrants, skipped))
    }

    /// Makes the build with sanitizers now.
    pub(super) fn sanitize(&self) -> Result<Sanitized<'a>> {
        self.submission.build_sanitized(self.toolchain)
    }
}
