//! An explanation as text: sentences, and the maze with each attempt drawn on it.

use super::{BAD, COLUMNS, FAINT, GOOD, STRONG, paragraph};
use anstyle::{AnsiColor, Style};
use hounded_explain::{Attempt, Explanation, Numbered, Scent, story};
use hounded_maze::{Maze, Square, Tile, Verdict};
use std::collections::HashMap;

const INDENT: &str = "  ";
/// The width of a row's number and the space after it.
const GUTTER: usize = 5;

const THIEF: Style = AnsiColor::Cyan.on_default().bold();
const CONSTABLE: Style = AnsiColor::Magenta.on_default().bold();
const HOUND: Style = AnsiColor::Yellow.on_default().bold();

/// A character on the map. Each has a shape of its own, so colour is only a help.
#[derive(Clone, Copy, PartialEq)]
struct Mark(char, Style);

const UNWALKED: Mark = Mark('.', THIEF);
const WAY: Mark = Mark('o', CONSTABLE);
const SCENT: Mark = Mark('S', HOUND);
const SCENT_AT_START: Mark = Mark('$', HOUND);
const CAPTURE: Mark = Mark('*', BAD);
const KEY: [(Mark, &str); 5] = [
    (UNWALKED, "not reached"),
    (WAY, "constable"),
    (SCENT, "scent found"),
    (SCENT_AT_START, "scent at start"),
    (CAPTURE, "capture"),
];

/// The whole explanation, headed by the maze's number and verdict.
pub fn text((number, explanation): &Numbered) -> String {
    let Explanation { maze, attempts } = explanation;
    let verdict = explanation.verdict();
    let style = if verdict == Verdict::Keep { GOOD } else { BAD };
    let mut parts = vec![format!(
        "{STRONG}Maze {number}{STRONG:#} ({}): {style}{verdict}{style:#}\n{}",
        maze.size(),
        paragraph(&story::summary(explanation), "")
    )];
    if attempts.is_empty() {
        parts.push(map(maze, &marks(maze, None)));
    }
    parts.extend(attempts.iter().map(|shown| attempt(maze, shown)));
    parts.join("\n\n")
}

/// One attempt alone: its title, its account, and the maze with the chase drawn on it.
pub fn attempt(maze: &Maze, attempt: &Attempt) -> String {
    let marks = marks(maze, Some(attempt));
    format!(
        "{INDENT}{STRONG}{}: {}{STRONG:#}\n{}\n\n{}\n{}",
        story::title(attempt),
        story::outcome(attempt),
        paragraph(&story::account(attempt), INDENT),
        map(maze, &marks),
        key(&marks)
    )
}

/// Later marks cover earlier ones.
fn marks(maze: &Maze, attempt: Option<&Attempt>) -> HashMap<Square, Mark> {
    let mut marks = HashMap::new();
    let pursuit = attempt.and_then(|attempt| attempt.pursuit.as_ref());
    if let Some(attempt) = attempt {
        let (walked, unwalked) = attempt.route.split_at(attempt.last_turn() + 1);
        marks.extend(unwalked.iter().map(|&square| (square, UNWALKED)));
        marks.extend(pursuit.iter().flat_map(|it| &it.constable).map(|&square| (square, WAY)));
        marks
            .extend(walked.windows(2).filter_map(|step| Some((step[0], arrow(step[0], step[1])?))));
    }
    marks.extend(maze.exits().map(|exit| (exit, Mark('E', GOOD))));
    marks.extend([(maze.thief(), Mark('T', THIEF)), (maze.kennel(), Mark('K', CONSTABLE))]);
    if let Some(Scent { square, .. }) = pursuit.and_then(|it| it.scent) {
        marks.insert(square, if square == maze.thief() { SCENT_AT_START } else { SCENT });
    }
    marks.extend(attempt.and_then(Attempt::capture).map(|capture| (capture.square, CAPTURE)));
    marks
}

/// None for a wait.
fn arrow(from: Square, to: Square) -> Option<Mark> {
    let mut ways = from.adjacent().into_iter().zip(['^', '<', '>', 'v']);
    ways.find(|&(next, _)| next == to).map(|(_, symbol)| Mark(symbol, THIEF))
}

fn map(maze: &Maze, marks: &HashMap<Square, Mark>) -> String {
    let size = maze.size();
    // Two characters make a square look square, where there is room for them.
    let wide = if GUTTER + 2 * size.width <= COLUMNS { 2 } else { 1 };
    let ruler: String =
        (0..size.width).step_by(5).map(|col| format!("{col:<0$}", 5 * wide)).collect();
    let mut lines = vec![format!("{:GUTTER$}{FAINT}{}{FAINT:#}", "", ruler.trim_end())];
    for row in 0..size.height {
        let squares: String = (0..size.width)
            .map(|col| Square::new(row, col))
            .map(|square| match marks.get(&square) {
                Some(Mark(symbol, style)) => format!("{style}{symbol}{style:#}{:1$}", "", wide - 1),
                None if maze.tile(square) == Tile::Wall => "▒".repeat(wide),
                None => " ".repeat(wide),
            })
            .collect();
        lines.push(format!("{FAINT}{row:>0$}{FAINT:#} {1}", GUTTER - 1, squares.trim_end()));
    }
    lines.join("\n")
}

/// What the marks that the input format lacks stand for.
fn key(marks: &HashMap<Square, Mark>) -> String {
    let mut line = format!("{:GUTTER$}{THIEF}^v<>{THIEF:#} thief", "");
    for (mark @ Mark(symbol, style), meaning) in KEY {
        if marks.values().any(|&drawn| drawn == mark) {
            line += &format!("   {style}{symbol}{style:#} {meaning}");
        }
    }
    line
}
