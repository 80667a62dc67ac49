//! One failed run, in words.

use crate::audit::{Failure, Fault, Grade};
use crate::cli::print::{FAINT, diff, escaped};
use hounded_maze::Verdict;

const DIFF_LINES: usize = 12;
/// The lines shown from each end of stderr. A Java trace has its cause at the top.
const STDERR_LINES: usize = 6;
const STDERR_WIDTH: usize = 300;

/// What went wrong, in a line.
pub fn summary(Failure { fault, maze, expected, printed, output, .. }: &Failure) -> String {
    let (number, mazes) = (maze + 1, expected.len());
    match fault {
        Fault::Wrong { expected } => {
            let got = Verdict::of(*expected == Verdict::Drop);
            format!("maze {number} of {mazes}: expected {expected}, got {got}")
        }
        Fault::Garbled if *maze < output.len() => {
            format!("line {number} is neither KEEP IT nor DROP IT: \"{}\"", escaped(&output[*maze]))
        }
        Fault::Garbled => format!("line {number} is neither KEEP IT nor DROP IT"),
        Fault::TooFew => format!("too few verdicts: expected {mazes}, got {printed}"),
        Fault::TooMany => format!("too many verdicts: expected {mazes}, got {printed}"),
        Fault::Ended(ending) => ending.to_string(),
    }
}

/// The summary, then a diff for a wrong answer or stderr for a crash.
pub fn describe(failure: &Failure) -> String {
    let mut lines = vec![summary(failure)];
    match failure.fault.grade() {
        Grade::Wa => {
            let expected = numbered(failure.expected.iter().map(Verdict::to_string));
            let output = numbered(failure.output.iter().map(escaped));
            lines.push(diff(("expected", &expected), ("output", &output), DIFF_LINES));
        }
        _ => lines.extend(stderr(failure).lines().map(|line| format!("{FAINT}|{FAINT:#} {line}"))),
    }
    lines.join("\n")
}

/// The numbers name the mazes, and stop the diff from pairing verdicts of different ones.
fn numbered(lines: impl Iterator<Item = String>) -> String {
    lines.zip(1..).map(|(line, number)| format!("{number}: {line}\n")).collect()
}

pub fn stderr(failure: &Failure) -> String {
    let text = escaped(&failure.stderr).replace("\n\\t", "\n    ");
    let mut lines: Vec<String> =
        text.lines().map(|line| line.chars().take(STDERR_WIDTH).collect()).collect();
    if lines.len() > 2 * STDERR_LINES {
        lines.splice(STDERR_LINES..lines.len() - STDERR_LINES, ["...".into()]);
    }
    lines.join("\n")
}
