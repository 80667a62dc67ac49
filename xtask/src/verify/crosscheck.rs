//! Puts one maze to the solver, the reference and the oracle, and compares what they say.

use super::variant::{Variant, backends};
use crate::panics;
use hounded_maze::{Maze, Verdict};
use hounded_oracle::reference::{self, Distances};
use hounded_oracle::{Decision, Outcome, play_out};
use hounded_solver::{Backend, Solution};

/// The solver under test. Tests plant wrong ones.
pub type Solver<'a> = dyn Fn(Backend, &Maze) -> Solution + Sync + 'a;

/// The oracle, with whatever moves and budget the caller can afford.
pub type Oracle = fn(&Maze) -> Decision;

/// The dissenters that a [`Disagreement`] is treated differently for.
pub const ORACLE: &str = "oracle";
pub const ON_A_COPY: &str = "solver on a moved copy";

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
    /// Whether one turn decides the chase.
    pub tie: bool,
    /// The back end's boards, by their index, on which it solved the maze and its copy.
    pub boards: [usize; 2],
}

/// The verdict on which solver and reference agree, escape turn included.
pub fn agreed_verdict(maze: &Maze) -> Result<Verdict, Disagreement> {
    let solution = backends()[0].solve(maze);
    let escape_turn = reference::earliest_escape(maze).map(|route| route.len() - 1);
    expect("solver", solution.escape_turn, escape_turn).map(|()| solution.verdict())
}

/// Every check there is.
pub fn check(
    maze: &Maze,
    solver: &Solver,
    oracle: Oracle,
    variant: &Variant,
) -> Result<Agreement, Disagreement> {
    compare(maze, &prepare(maze)?, solver, oracle, variant)
}

/// Runs one part, and blames it for a panic.
#[inline]
fn ask<T>(part: &'static str, question: impl FnOnce() -> T) -> Result<T, Disagreement> {
    panics::caught(question).map_err(|message| Disagreement::panic(part, message))
}

/// Checks that `maze` is valid and survives being written and read, and gives its distances from
/// the kennel.
pub fn prepare(maze: &Maze) -> Result<Distances, Disagreement> {
    let dissent = |dissenter, found: String, expected: &str| {
        Err(Disagreement { dissenter, found, expected: expected.into() })
    };
    if let Err(flaw) = ask("generator", || maze.check_connected())? {
        return dissent("generator", flaw.to_string(), "a valid maze");
    }
    let mut text = Vec::new();
    ask("writer", || maze.write_to(&mut text))?;
    match ask("reader", || Maze::parse(&text))? {
        Ok(read) if read == *maze => {}
        Ok(read) => return dissent("reader", read.to_string(), &maze.to_string()),
        Err(error) => return dissent("reader", error.to_string(), "a valid maze"),
    }
    ask("reference", || Distances::from_square(maze, maze.kennel()))
}

/// Compares every part's answer with the reference's. `kennel` is what [`prepare`] gave.
pub fn compare(
    maze: &Maze,
    kennel: &Distances,
    solver: &Solver,
    oracle: Oracle,
    variant: &Variant,
) -> Result<Agreement, Disagreement> {
    let (route, tie) = ask("reference", || reference::route_and_tie(maze, kennel))?;
    let escape_turn = route.as_ref().map(|route| route.len() - 1);

    let backend = variant.backend();
    let solution = ask("solver", || solver(backend, maze))?;
    expect("solver", solution.escape_turn, escape_turn)?;

    let dissenter = "route played out";
    match ask(dissenter, || route.map(|route| play_out(maze, &route)))? {
        None | Some(Outcome::Escapes) => {}
        Some(outcome) => {
            let (found, expected) = (format!("{outcome:?}"), answer(escape_turn));
            return Err(Disagreement { dissenter, found, expected });
        }
    }

    let decision = ask(ORACLE, || oracle(maze))?;
    match &decision {
        Decision::Escapes(route) => expect(ORACLE, Some(route.len() - 1), escape_turn)?,
        Decision::Caught => expect(ORACLE, None, escape_turn)?,
        Decision::Undecided => {}
    }

    let copy = ask("generator", || variant.copy(maze))?;
    expect(ON_A_COPY, ask(ON_A_COPY, || solver(backend, &copy))?.escape_turn, escape_turn)?;

    let boards = [maze, &copy].map(|maze| backend.board_for(maze));
    Ok(Agreement { solution, oracle_decided: decision != Decision::Undecided, tie, boards })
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
        let dissenter = |maze: &Maze, blind_to_copies: bool, oracle| {
            let solver = |backend: Backend, given: &Maze| {
                let right = backend.solve(given);
                let blind = blind_to_copies && given != maze;
                Solution { escape_turn: right.escape_turn.filter(|_| !blind), ..right }
            };
            let checked = check(maze, &solver, oracle, &Variant::new(0));
            checked.err().map(|disagreement| disagreement.dissenter)
        };
        assert_eq!(dissenter(&maze, false, |_| Decision::Undecided), None);
        assert_eq!(dissenter(&maze, false, |_| Decision::Caught), Some("oracle"));
        assert_eq!(
            dissenter(&maze, false, |maze| Decision::Escapes(vec![maze.thief(); 3])),
            Some("oracle")
        );
        assert_eq!(dissenter(&maze, false, |_| panic!()), Some("oracle"));
        assert_eq!(dissenter(&maze, true, |_| Decision::Undecided), Some(ON_A_COPY));
        let cut_off = "5 3\nXXXXX\nETXKX\nXXXXX\n".parse().unwrap();
        assert_eq!(dissenter(&cut_off, false, |_| Decision::Undecided), Some("generator"));
    }
}
