//! Marking one run: what went wrong in it, if anything.

use hounded_judge::{Ending, Run};
use hounded_maze::Verdict;
use serde::Serialize;
use std::fmt;

/// A judge's verdict on a solution. ([`Verdict`] is a solution's verdict on a maze.)
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// A way to fail. Two failures are alike, for shrinking, if their faults are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One verdict for each maze, but the opposite of `expected` for one of them.
    Wrong {
        expected: Verdict,
    },
    /// A line that is no verdict.
    Garbled,
    TooFew,
    TooMany,
    /// Anything but exit status 0 within the limits.
    Ended(Ending),
}

impl Fault {
    pub fn grade(self) -> Grade {
        match self {
            Fault::Ended(Ending::Exited(_) | Ending::Signalled(_)) => Grade::Re,
            Fault::Ended(Ending::OutOfTime | Ending::OutOfWallClock) => Grade::Tle,
            Fault::Ended(Ending::OutOfMemory) => Grade::Mle,
            Fault::Ended(Ending::OutOfOutput) => Grade::Ole,
            _ => Grade::Wa,
        }
    }

    /// Whether a right solution could do this, given a large enough file.
    pub fn is_a_limit(self) -> bool {
        !matches!(self.grade(), Grade::Wa | Grade::Re)
    }
}

/// A failed run, cut down to what a report needs.
#[derive(Clone, Debug)]
pub struct Failure {
    pub fault: Fault,
    /// The index of the maze whose line of output is to blame, or else of the first without one.
    pub maze: usize,
    pub expected: Vec<Verdict>,
    /// The number of lines printed.
    pub printed: usize,
    /// The start of each line, up to a few more than were expected.
    pub output: Vec<Vec<u8>>,
    pub stderr: Vec<u8>,
}

impl Failure {
    pub fn of(run: &Run, expected: &[Verdict]) -> Option<Failure> {
        const SPARE_LINES: usize = 3;
        const LINE_START: usize = 100;
        let printed = lines(&run.stdout).count();
        let garbled = lines(&run.stdout).position(|line| verdict(line).is_none());
        let wrong = verdicts(&run.stdout).zip(expected).position(|(got, &right)| got != right);
        let (fault, maze) = match (garbled, wrong) {
            _ if run.ending != Ending::Exited(0) => (Fault::Ended(run.ending), printed),
            (Some(line), _) => (Fault::Garbled, line),
            _ if printed < expected.len() => (Fault::TooFew, wrong.unwrap_or(printed)),
            _ if printed > expected.len() => (Fault::TooMany, wrong.unwrap_or(expected.len())),
            (_, Some(maze)) => (Fault::Wrong { expected: expected[maze] }, maze),
            (None, None) => return None,
        };
        let output = (lines(&run.stdout).take(expected.len() + SPARE_LINES))
            .map(|line| line[..line.len().min(LINE_START)].to_vec())
            .collect();
        let (expected, stderr) = (expected.to_vec(), run.stderr.clone());
        Some(Failure { fault, maze, expected, printed, output, stderr })
    }

    /// The maze that a wrong answer is about, counted from 1.
    pub fn maze_number(&self) -> Option<usize> {
        (self.fault.grade() == Grade::Wa && self.maze < self.expected.len())
            .then_some(self.maze + 1)
    }
}

/// The verdicts that `output` begins with.
pub fn verdicts(output: &[u8]) -> impl Iterator<Item = Verdict> {
    lines(output).map_while(verdict)
}

/// White space is ignored at the end of each line and at the end of the output, and nowhere else.
fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn verdict(line: &[u8]) -> Option<Verdict> {
    [Verdict::Keep, Verdict::Drop].into_iter().find(|it| it.as_str().as_bytes() == line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_output_gets_its_fault_and_its_maze() {
        for (output, failure) in [
            ("DROP IT\nKEEP IT\n", None),
            ("DROP IT \t\r\nKEEP IT", None),
            ("DROP IT\nKEEP IT\n\n \n", None),
            ("DROP IT\nDROP IT\n", Some((Fault::Wrong { expected: Verdict::Keep }, 1))),
            ("DROP IT\n\nKEEP IT\n", Some((Fault::Garbled, 1))),
            ("DROP IT KEEP IT\n", Some((Fault::Garbled, 0))),
            ("drop it\nkeep it\n", Some((Fault::Garbled, 0))),
            ("", Some((Fault::TooFew, 0))),
            ("DROP IT\n", Some((Fault::TooFew, 1))),
            ("DROP IT\nKEEP IT\nDROP IT\n", Some((Fault::TooMany, 2))),
        ] {
            let (ending, usage) = (Ending::Exited(0), Default::default());
            let run = Run { ending, usage, stdout: output.into(), stderr: Vec::new() };
            let found = Failure::of(&run, &[Verdict::Drop, Verdict::Keep]);
            assert_eq!(found.map(|found| (found.fault, found.maze)), failure, "{output:?}");
        }
    }
}
