//! One fault's counterexample: the mazes, the chase where that is the point, and the files.

use super::failure;
use crate::audit::Fault;
use crate::cli::print::{BAD, STRONG, escaped, explanation, paragraph};
use hounded_explain::{Directions, Explanation, Kind};
use hounded_maze::Maze;

/// A counterexample with more lines is left to its file, and a taller chase to its page.
const MOST_LINES: usize = 26;
const TALLEST_CHASE: usize = 12;

pub fn counterexample(fault: &Fault) -> String {
    let Fault { witness, terminator, saved, .. } = fault;
    let mut parts =
        vec![format!("{STRONG}Counterexample:{STRONG:#} {}", failure::describe(&witness.failure))];
    if fault.flaky {
        parts.push(format!(
            "{BAD}Flaky:{BAD:#} a fresh run on the same input did not fail this way. Look for\n\
             uninitialised memory, randomness or threads."
        ));
    }
    parts.push(mazes(&witness.mazes, terminator.as_deref()));
    let explained = saved.as_ref().and_then(|saved| saved.explained.as_ref().ok());
    if let Some([(_, explanation)]) = explained.map(Vec::as_slice)
        && fault.is_about_the_chase()
    {
        parts.extend(chase(explanation));
    }
    parts.extend(saved.as_ref().map(|saved| {
        let input = escaped(saved.input.display().to_string());
        match &saved.explained {
            Ok(_) => format!(
                "{STRONG}Saved:{STRONG:#} {input}, with its .ans and an .html page of the chase"
            ),
            Err(reason) => format!(
                "{STRONG}Saved:{STRONG:#} {input}, with its .ans. No page: {}",
                escaped(reason)
            ),
        }
    }));
    parts.join("\n")
}

/// The text of `mazes` if it is short, and otherwise their number or size.
pub fn mazes(mazes: &[Maze], terminator: Option<&str>) -> String {
    let text =
        String::from_iter(mazes.iter().map(Maze::to_string)) + terminator.unwrap_or_default();
    match mazes {
        _ if text.lines().count() <= MOST_LINES => format!("\n{}\n", text.trim_end()),
        [maze] => format!("The maze is {}, too large to print here.", maze.size()),
        _ => format!("The file has {} mazes, too many to print here.", mazes.len()),
    }
}

/// The first attempt, which is the route that misled the solution if there is one.
fn chase(explanation: &Explanation) -> Option<String> {
    let first =
        explanation.attempts.first().filter(|_| explanation.maze.size().height <= TALLEST_CHASE)?;
    let escape = explanation.escape().filter(|_| first.kind == Kind::Misleading).map(|escape| {
        paragraph(
            &format!("The safe route that it misses is {}.", Directions::spell(&escape.route)),
            "  ",
        ) + "\n"
    });
    Some(format!(
        "{}\n{}",
        explanation::attempt(&explanation.maze, first),
        escape.unwrap_or_default()
    ))
}
