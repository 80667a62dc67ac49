//! One failed run, in words.

use crate::audit::{Failure, Symptom};
use crate::cli::print::{FAINT, escaped};
use hounded_judge::{Ending, Run};
use hounded_maze::Verdict;

/// The lines shown from each end of stderr. A Java trace has its cause at the top.
const STDERR_LINES: usize = 4;
const STDERR_WIDTH: usize = 300;
const COMPILER_LINES: usize = 20;

/// What went wrong, in a line.
pub fn summary(Failure { symptom, maze, expected, said, stray_line, .. }: &Failure) -> String {
    let (mazes, verdicts) = (expected.len(), said.len());
    match symptom {
        Symptom::Wrong { expected } => {
            let got = Verdict::of(*expected == Verdict::Drop);
            format!("maze {} of {mazes}: expected {expected}, got {got}", maze + 1)
        }
        Symptom::Garbled => {
            let (number, line) = stray_line.clone().unwrap_or_default();
            format!("line {number} is neither KEEP IT nor DROP IT: \"{}\"", escaped(line))
        }
        Symptom::TooFew => format!("too few verdicts: expected {mazes}, got {verdicts}"),
        Symptom::TooMany => format!("too many verdicts: expected {mazes}, got {verdicts}"),
        Symptom::Ended(ending) => ending.to_string(),
    }
}

/// The summary, and then what the solution wrote to stderr.
pub fn describe(failure: &Failure) -> String {
    let quoted = |line: &str| format!("\n{FAINT}|{FAINT:#} {line}");
    summary(failure) + &String::from_iter(stderr(failure).lines().map(quoted))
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

/// What the compiler said of a source that it refused.
pub fn refusal(run: &Run) -> String {
    let text = escaped([&run.stdout[..], &run.stderr].concat());
    let mut lines: Vec<String> = text.lines().take(COMPILER_LINES).map(String::from).collect();
    if !matches!(run.ending, Ending::Exited(_)) || lines.is_empty() {
        lines.push(format!("compiler: {}", run.ending));
    }
    lines.join("\n")
}
