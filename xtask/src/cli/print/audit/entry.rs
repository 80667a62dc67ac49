//! One audit as the command line presents it.

use super::failure;
use crate::audit::{Audit, Failure};
use crate::cli::print::{BAD, GOOD, STRONG, escaped};
use std::path::PathBuf;

pub struct Entry<'a> {
    pub audit: Audit<'a>,
    /// The command that shows the counterexamples again.
    pub replay: Option<String>,
    /// Where its report is saved, if it is one of several.
    pub report: Option<PathBuf>,
}

impl Entry<'_> {
    /// The solution's name and grade, in a line.
    pub fn headline(&self) -> String {
        let Audit { submission, grade, .. } = &self.audit;
        let name = escaped(&submission.name).replace('\n', "\\n");
        let Some(grade) = grade else {
            return format!("{STRONG}{name}{STRONG:#}: interrupted before a verdict");
        };
        let (style, remark) = match (self.audit.is_as_expected(), submission.expectation) {
            (true, Some(_)) => (GOOD, ", as its folder says".into()),
            (false, Some(expectation)) => {
                (BAD, format!(", but its folder says {}", expectation.name))
            }
            (true, None) => (GOOD, String::new()),
            (false, None) => (BAD, String::new()),
        };
        format!("{STRONG}{name}{STRONG:#}: {style}{grade}{style:#}{remark}")
    }

    /// The failure on the first counterexample, or else on the first case that failed.
    pub fn failure(&self) -> Option<&Failure> {
        let on_a_case = || self.audit.results().find_map(|(_, result)| result.failure.as_ref());
        let deep = || self.audit.first_failure().map(|(_, failure)| failure);
        self.audit
            .faults
            .first()
            .map(|fault| &fault.witness.failure)
            .or_else(deep)
            .or_else(on_a_case)
    }

    /// The names of its known mistakes.
    pub fn mistakes(&self) -> Vec<&'static str> {
        self.audit.faults.iter().filter_map(|fault| Some(fault.mistake?.name())).collect()
    }

    /// The most that can be said of its first fault in a sentence.
    pub fn diagnosis(&self) -> Option<String> {
        let hint = self.audit.faults.first().and_then(|fault| fault.hint.as_ref());
        let first_error = || {
            let messages = failure::refusal(self.audit.refusal?);
            let error = messages.lines().find(|line| line.to_lowercase().contains("error"));
            Some(error.or(messages.lines().next())?.trim().to_owned())
        };
        hint.map(ToString::to_string)
            .or_else(|| self.failure().map(failure::summary))
            .or_else(first_error)
    }
}
