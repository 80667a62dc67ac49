//! Explanations as JSON.

use crate::{Attempt, Kind, Numbered};
use hounded_maze::Square;
use hounded_oracle::Pursuer;
use serde::Serialize;

type Coordinates = [usize; 2];

/// One of the report's `mazes`.
#[derive(Serialize)]
pub struct MazeReport {
    number: u64,
    verdict: &'static str,
    escape_turn: Option<usize>,
    route: Option<Vec<Coordinates>>,
    margin: Option<usize>,
    attempts: Vec<AttemptReport>,
}

#[derive(Serialize)]
struct AttemptReport {
    kind: Kind,
    route: Vec<Coordinates>,
    constable: Option<Vec<Coordinates>>,
    scent: Option<ScentReport>,
    capture: Option<CaptureReport>,
}

#[derive(Serialize)]
struct ScentReport {
    square: Coordinates,
    turn: usize,
    thief_turn: usize,
}

#[derive(Serialize)]
struct CaptureReport {
    square: Coordinates,
    turn: usize,
    by: &'static str,
}

impl MazeReport {
    /// The entry for one maze.
    pub fn of((number, explanation): Numbered) -> Self {
        let escape = explanation.escape();
        MazeReport {
            number,
            verdict: explanation.verdict().as_str(),
            escape_turn: escape.map(Attempt::turns),
            route: escape.map(|escape| pairs(&escape.route)),
            margin: escape.and_then(Attempt::margin),
            attempts: explanation.attempts.iter().map(AttemptReport::of).collect(),
        }
    }
}

impl AttemptReport {
    fn of(attempt: &Attempt) -> Self {
        let pursuit = attempt.pursuit.as_ref();
        AttemptReport {
            kind: attempt.kind,
            route: pairs(&attempt.route),
            constable: pursuit.map(|pursuit| pairs(&pursuit.constable)),
            scent: pursuit.and_then(|pursuit| pursuit.scent).map(|scent| ScentReport {
                square: pair(scent.square),
                turn: scent.found,
                thief_turn: scent.left,
            }),
            capture: attempt.capture().map(|capture| CaptureReport {
                square: pair(capture.square),
                turn: capture.turn,
                by: match capture.by {
                    Pursuer::Constable => "constable",
                    Pursuer::Hound => "hound",
                },
            }),
        }
    }
}

fn pair(square: Square) -> Coordinates {
    [square.row, square.col]
}

fn pairs(squares: &[Square]) -> Vec<Coordinates> {
    squares.iter().copied().map(pair).collect()
}
