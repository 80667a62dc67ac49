//! Puts one maze to the solver, the reference and the oracle, and compares what they say.

use crate::panics;
use hounded_generator::Symmetry;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::{self, Distances};
use hounded_oracle::{Decision, Outcome, play_out};
use hounded_pitfalls::Survey;
use hounded_solver::{Backend, Solution};
use std::sync::LazyLock;

/// The solver under test. Tests plant wrong ones.
pub type Solver<'a> = dyn Fn(&Maze) -> Solution + Sync + 'a;

/// The oracle, with whatever moves and budget the caller can afford.
pub type Oracle = fn(&Maze) -> Decision;

/// Two parts that should agree and do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement {
    /// The part that departs from what was expected.
    pub dissenter: &'static str,
    pub found: String,
    /// The reference's answer, or else what any part should do.
    pub expected: String,
}

impl Disagreement {
    pub fn panic(dissenter: &'static str, message: String) -> Self {
        Disagreement { dissenter, found: message, expected: "no panic".into() }
    }
}

impl std::fmt::Display for Disagreement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {} (expected: {})", self.dissenter, self.found, self.expected)
    }
}

impl std::error::Error for Disagreement {}

/// What all parts agreed on.
pub struct Agreement {
    pub solution: Solution,
    pub oracle_decided: bool,
    kennel: Distances,
}

impl Agreement {
    pub fn escapes(&self) -> bool {
        self.solution.escape_turn.is_some()
    }

    pub fn survey<'a>(&'a self, maze: &'a Maze) -> Survey<'a> {
        Survey::new(maze, &self.kennel)
    }
}

/// The verdict on which solver and reference agree, escape turn included.
pub fn agreed_verdict(maze: &Maze) -> Result<Verdict, Disagreement> {
    // A name that is no back end has been refused at start-up.
    static BACKEND: LazyLock<Backend> =
        LazyLock::new(|| Backend::chosen().unwrap_or(Backend::fastest()));
    let solution = BACKEND.solve(maze);
    let escape_turn = reference::earliest_escape(maze).map(|route| route.len() - 1);
    expect("solver", solution.escape_turn, escape_turn).map(|()| solution.verdict())
}

/// Every check there is. `variant` picks the rotation or reflection; any number will do.
pub fn check(
    maze: &Maze,
    solver: &Solver,
    oracle: Oracle,
    variant: u64,
) -> Result<Agreement, Disagreement> {
    let mut part = "generator";
    panics::caught(|| check_parts(maze, solver, oracle, variant, &mut part))
        .unwrap_or_else(|message| Err(Disagreement::panic(part, message)))
}

/// Keeps `part` on the name of what is running, so that a panic can be blamed on it.
fn check_parts(
    maze: &Maze,
    solver: &Solver,
    oracle: Oracle,
    variant: u64,
    part: &mut &'static str,
) -> Result<Agreement, Disagreement> {
    if let Err(flaw) = maze.check_connected() {
        return Err(Disagreement {
            dissenter: part,
            found: flaw.to_string(),
            expected: "a valid maze".into(),
        });
    }

    *part = "reference";
    let kennel = Distances::from_square(maze, maze.kennel());
    let route = reference::route(maze, &kennel);
    let escape_turn = route.as_ref().map(|route| route.len() - 1);
    let dissent =
        |dissenter, found| Disagreement { dissenter, found, expected: answer(escape_turn) };

    *part = "solver";
    let solution = solver(maze);
    expect(part, solution.escape_turn, escape_turn)?;

    *part = "route played out";
    match route.map(|route| play_out(maze, &route)) {
        None | Some(Outcome::Escapes) => {}
        Some(outcome) => return Err(dissent(part, format!("{outcome:?}"))),
    }

    *part = "oracle";
    let decision = oracle(maze);
    match &decision {
        Decision::Escapes(route) => expect(part, Some(route.len() - 1), escape_turn)?,
        Decision::Caught => expect(part, None, escape_turn)?,
        Decision::Undecided => {}
    }

    *part = "solver on a turned copy";
    let mut text = Vec::new();
    Symmetry::ALL[1 + (variant % 7) as usize].apply(maze).write_to(&mut text);
    let copy = Maze::parse(&text).map_err(|error| dissent("reader", error.to_string()))?;
    expect(part, solver(&copy).escape_turn, escape_turn)?;

    Ok(Agreement { solution, oracle_decided: decision != Decision::Undecided, kennel })
}

fn expect(
    dissenter: &'static str,
    found: Option<usize>,
    expected: Option<usize>,
) -> Result<(), Disagreement> {
    if found == expected {
        return Ok(());
    }
    Err(Disagreement { dissenter, found: answer(found), expected: answer(expected) })
}

fn answer(escape_turn: Option<usize>) -> String {
    match escape_turn {
        Some(turn) => format!("{}, escaping on turn {turn}", Verdict::Keep),
        None => Verdict::Drop.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_check_can_fail() {
        let maze: Maze = "4 3\nXXXX\nETKX\nXXXX\n".parse().unwrap();
        let dissenter = |maze: &Maze, blind_in_last_column: bool, oracle| {
            let solver = |maze: &Maze| {
                let right = Backend::fastest().solve(maze);
                let blind = blind_in_last_column
                    && maze.exits().all(|exit| exit.col == maze.size().width - 1);
                Solution { escape_turn: right.escape_turn.filter(|_| !blind), ..right }
            };
            check(maze, &solver, oracle, 0).err().map(|disagreement| disagreement.dissenter)
        };
        assert_eq!(dissenter(&maze, false, |_| Decision::Undecided), None);
        assert_eq!(dissenter(&maze, false, |_| Decision::Caught), Some("oracle"));
        assert_eq!(
            dissenter(&maze, false, |maze| Decision::Escapes(vec![maze.thief(); 3])),
            Some("oracle")
        );
        assert_eq!(dissenter(&maze, false, |_| panic!()), Some("oracle"));
        assert_eq!(
            dissenter(&maze, true, |_| Decision::Undecided),
            Some("solver on a turned copy")
        );
        let cut_off = "5 3\nXXXXX\nETXKX\nXXXXX\n".parse().unwrap();
        assert_eq!(dissenter(&cut_off, false, |_| Decision::Undecided), Some("generator"));
    }
}
