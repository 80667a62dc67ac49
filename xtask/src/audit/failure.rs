//! Marking one run: what went wrong in it, if anything.
//!
//! Output is compared as problem packages compare it: token by token, with letter case.

use super::grade::Grade;
use hounded_judge::{Ending, Run};
use hounded_maze::Verdict;

/// A way for a run to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// One verdict for each maze, but the opposite of `expected` for one of them.
    Wrong {
        expected: Verdict,
    },
    /// Something that is no verdict.
    Garbled,
    TooFew,
    TooMany,
    /// Anything but exit status 0 within the limits.
    Ended(Ending),
}

impl Symptom {
    pub fn grade(self) -> Grade {
        match self {
            Symptom::Ended(Ending::OutOfTime | Ending::OutOfWallClock) => Grade::Tle,
            Symptom::Ended(Ending::OutOfMemory) => Grade::Mle,
            Symptom::Ended(Ending::OutOfOutput) => Grade::Ole,
            Symptom::Ended(_) => Grade::Re,
            _ => Grade::Wa,
        }
    }

    /// Whether the two may be one fault. A stray write can end in any signal or status.
    pub fn is_like(self, other: Symptom) -> bool {
        self == other || self.grade() == other.grade() && self.grade() != Grade::Wa
    }

    pub fn is_wrong_verdict(self) -> bool {
        matches!(self, Symptom::Wrong { .. })
    }

    pub fn is_time_out(self) -> bool {
        self.grade() == Grade::Tle
    }

    /// Whether the run was stopped at a limit, which makes it slow to repeat.
    pub fn is_at_a_limit(self) -> bool {
        !matches!(self.grade(), Grade::Wa | Grade::Re)
    }
}

/// A failed run, cut down to what a report needs.
#[derive(Clone, Debug)]
pub struct Failure {
    pub symptom: Symptom,
    /// The index of the maze whose verdict is to blame, or else of the first without one.
    pub maze: usize,
    pub expected: Vec<Verdict>,
    /// The verdicts that the output begins with.
    pub said: Vec<Verdict>,
    /// The number and the start of the first line that holds something other than a verdict.
    pub stray_line: Option<(usize, Vec<u8>)>,
    pub stderr: Vec<u8>,
}

impl Failure {
    pub fn of(run: &Run, expected: &[Verdict]) -> Option<Failure> {
        let (said, rest) = verdicts(&run.stdout);
        let wrong = said.iter().zip(expected).position(|(got, right)| got != right);
        let (symptom, maze) = match wrong {
            _ if run.ending != Ending::Exited(0) => (Symptom::Ended(run.ending), said.len()),
            _ if !rest.is_empty() => (Symptom::Garbled, said.len()),
            _ if said.len() < expected.len() => (Symptom::TooFew, wrong.unwrap_or(said.len())),
            _ if said.len() > expected.len() => (Symptom::TooMany, wrong.unwrap_or(expected.len())),
            Some(maze) => (Symptom::Wrong { expected: expected[maze] }, maze),
            None => return None,
        };
        let stray_line = (symptom == Symptom::Garbled)
            .then(|| line_at(&run.stdout, run.stdout.len() - rest.len()));
        let (expected, stderr) = (expected.to_vec(), run.stderr.clone());
        Some(Failure { symptom, maze, expected, said, stray_line, stderr })
    }

    /// The maze that a wrong answer is about, counted from 1.
    pub fn maze_number(&self) -> Option<usize> {
        (self.symptom.grade() == Grade::Wa && self.maze < self.expected.len())
            .then_some(self.maze + 1)
    }

    /// The index of each maze with a wrong verdict, if that is all that is wrong with the run.
    pub fn wrong_mazes(&self) -> impl Iterator<Item = usize> {
        let mazes = if self.symptom.is_wrong_verdict() { self.said.len() } else { 0 };
        (0..mazes).filter(|&maze| self.said[maze] != self.expected[maze])
    }
}

/// The verdicts that `output` begins with, and what follows them, from its first token on.
pub fn verdicts(output: &[u8]) -> (Vec<Verdict>, &[u8]) {
    let (mut said, mut rest) = (Vec::new(), output.trim_ascii_start());
    loop {
        let (first, after) = token(rest);
        let (second, after) = token(after);
        said.push(match (first, second) {
            (b"KEEP", b"IT") => Verdict::Keep,
            (b"DROP", b"IT") => Verdict::Drop,
            _ => return (said, rest),
        });
        rest = after;
    }
}

/// The token at the start of `text`, and the text from the next token on.
fn token(text: &[u8]) -> (&[u8], &[u8]) {
    let length = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    (&text[..length], text[length..].trim_ascii_start())
}

/// Whether right `output` is laid out otherwise than one verdict a line. Blanks at the end of a
/// line or of the output are usual.
pub fn is_oddly_laid_out(output: &[u8]) -> bool {
    let mut lines = output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.any(|line| !matches!(line.trim_ascii_end(), b"KEEP IT" | b"DROP IT"))
}

/// The number of the line that holds byte `at`, and how it starts.
fn line_at(output: &[u8], at: usize) -> (usize, Vec<u8>) {
    const SHOWN: usize = 100;
    let before = || output[..at].split(|&byte| byte == b'\n');
    let start = at - before().next_back().map_or(0, <[u8]>::len).min(SHOWN / 2);
    let line = output[start..].iter().take_while(|&&byte| byte != b'\n').take(SHOWN);
    (before().count(), Vec::from_iter(line.copied()).trim_ascii_end().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(output: &str) -> Option<Failure> {
        let (ending, usage) = (Ending::Exited(0), Default::default());
        let run = Run { ending, usage, stdout: output.into(), stderr: Vec::new() };
        Failure::of(&run, &[Verdict::Drop, Verdict::Keep])
    }

    #[test]
    fn each_output_gets_its_symptom_and_its_maze() {
        for (output, symptom) in [
            ("DROP IT\nDROP IT\n", (Symptom::Wrong { expected: Verdict::Keep }, 1)),
            ("drop it\nkeep it\n", (Symptom::Garbled, 0)),
            ("DROP ITKEEP IT\n", (Symptom::Garbled, 0)),
            ("DROP IT\nKEEP\n", (Symptom::Garbled, 1)),
            ("DROP IT\nKEEP IT\n0.1 s\n", (Symptom::Garbled, 2)),
            ("", (Symptom::TooFew, 0)),
            ("DROP IT\n", (Symptom::TooFew, 1)),
            ("DROP IT\nKEEP IT\nDROP IT\n", (Symptom::TooMany, 2)),
        ] {
            let found = failure(output).map(|found| (found.symptom, found.maze));
            assert_eq!(found, Some(symptom), "{output:?}");
        }
        let stray = failure("DROP IT\n\nKEEP IT !\r\nmore").unwrap().stray_line;
        assert_eq!(stray, Some((3, b"KEEP IT !".to_vec())));
    }

    #[test]
    fn a_bad_ending_gives_its_grade_whatever_was_printed() {
        for (ending, grade, is_at_a_limit) in [
            (Ending::OutOfTime, Grade::Tle, true),
            (Ending::OutOfWallClock, Grade::Tle, true),
            (Ending::OutOfMemory, Grade::Mle, true),
            (Ending::OutOfOutput, Grade::Ole, true),
            (Ending::Signalled(11), Grade::Re, false),
            (Ending::Exited(1), Grade::Re, false),
        ] {
            let (usage, stdout) = (Default::default(), b"KEEP IT\n".into());
            let run = Run { ending, usage, stdout, stderr: Vec::new() };
            let symptom = Failure::of(&run, &[Verdict::Keep]).unwrap().symptom;
            assert_eq!((symptom.grade(), symptom.is_at_a_limit()), (grade, is_at_a_limit));
        }
    }

    #[test]
    fn all_crashes_are_alike_but_each_kind_of_wrong_output_is_its_own() {
        let crash = Symptom::Ended(Ending::Signalled(11));
        assert!(crash.is_like(Symptom::Ended(Ending::Exited(1))));
        assert!(!crash.is_like(Symptom::Ended(Ending::OutOfTime)));
        assert!(Symptom::TooFew.is_like(Symptom::TooFew));
        assert!(!Symptom::TooFew.is_like(Symptom::TooMany));
    }

    #[test]
    fn only_a_wrong_answer_names_mazes() {
        let named = |output| {
            let failure = failure(output).unwrap();
            (failure.maze_number(), Vec::from_iter(failure.wrong_mazes()))
        };
        assert_eq!(named("DROP IT\nDROP IT\n"), (Some(2), vec![1]));
        assert_eq!(named("KEEP IT\nDROP IT\n"), (Some(1), vec![0, 1]));
        assert_eq!(named("KEEP IT\n"), (Some(1), vec![]));
        assert_eq!(named("DROP IT\nKEEP IT\nDROP IT\n"), (None, vec![]));
    }

    #[test]
    fn any_layout_of_the_right_tokens_passes() {
        for (output, odd) in [
            ("DROP IT\nKEEP IT\n", false),
            ("DROP IT \t\r\nKEEP IT", false),
            ("DROP IT\nKEEP IT\n\n \n", false),
            ("DROP IT\n\nKEEP IT\n", true),
            (" DROP  IT KEEP\nIT", true),
        ] {
            assert!(failure(output).is_none(), "{output:?}");
            assert_eq!(is_oddly_laid_out(output.as_bytes()), odd, "{output:?}");
        }
    }
}
