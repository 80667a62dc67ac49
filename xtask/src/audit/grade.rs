//! A judge's verdicts, and those that a submission's folder demands.

use serde::Serialize;
use std::ffi::OsStr;
use std::fmt;

/// A judge's verdict on a solution. (`Verdict` is a solution's verdict on a maze.)
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Grade {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// What a folder of a problem package's `submissions/` demands of those in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expectation {
    folder: &'static str,
    pub name: &'static str,
    grades: &'static [Grade],
}

impl Expectation {
    pub const ACCEPTED: Expectation = Self::new("accepted", "AC", &[Grade::Ac]);

    /// The package format has no verdict for memory or output, and counts both as run-time errors.
    const ALL: [Expectation; 6] = {
        use Grade::*;
        [
            Self::ACCEPTED,
            Self::new("wrong_answer", "WA", &[Wa]),
            Self::new("time_limit_exceeded", "TLE", &[Tle]),
            Self::new("run_time_error", "RE", &[Re, Mle, Ole]),
            Self::new("rejected", "not AC", &[Wa, Tle, Re, Mle, Ole]),
            Self::new("brute_force", "TLE or RE", &[Tle, Re, Mle, Ole]),
        ]
    };

    const fn new(folder: &'static str, name: &'static str, grades: &'static [Grade]) -> Self {
        Expectation { folder, name, grades }
    }

    pub fn of_folder(name: &OsStr) -> Option<Expectation> {
        Self::ALL.into_iter().find(|expectation| name == expectation.folder)
    }

    pub fn allows(self, grade: Grade) -> bool {
        self.grades.contains(&grade)
    }
}
