//! A route as a user writes it: a letter for each move.

use crate::story::place;
use anyhow::{Error, Result, anyhow, bail, ensure};
use hounded_maze::{Maze, Square};
use std::str::FromStr;

/// Four times the squares of the largest maze. The oracle's time grows with the square of a route's
/// length, so there has to be a limit.
const MOST_MOVES: usize = 10_000;
/// In the order of [`Square::adjacent`].
const STEPS: [char; 4] = ['U', 'L', 'R', 'D'];
const WAIT: char = '.';

/// The thief's moves: `U`, `D`, `L` or `R` for a step, and `.` to wait. Lower case is the same, and
/// white space and commas are left out.
#[derive(Clone, Debug)]
pub struct Directions(Vec<char>);

impl FromStr for Directions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        let moves = letters.zip(1..).map(|(letter, number)| match letter.to_ascii_uppercase() {
            _ if number > MOST_MOVES => bail!("a route may have at most {MOST_MOVES} moves"),
            known if known == WAIT || STEPS.contains(&known) => Ok(known),
            _ => bail!("move {number} of the route is {letter:?}; use U, D, L, R, or . to wait"),
        });
        let moves = moves.collect::<Result<Vec<_>>>()?;
        ensure!(!moves.is_empty(), "the route has no moves; use U, D, L, R, or . to wait");
        Ok(Directions(moves))
    }
}

impl Directions {
    /// The letters for `route`, which lists the thief's square on every turn.
    pub fn spell(route: &[Square]) -> String {
        let step = |pair: &[Square]| pair[0].adjacent().iter().position(|&next| next == pair[1]);
        route.windows(2).map(|pair| step(pair).map_or(WAIT, |step| STEPS[step])).collect()
    }

    /// The thief's square on every turn from 0. The error names the first move that is wrong.
    pub fn route(&self, maze: &Maze) -> Result<Vec<Square>> {
        let (mut route, mut here) = (vec![maze.thief()], maze.thief());
        for (&letter, number) in self.0.iter().zip(1..) {
            let wrong = |what: String| anyhow!("move {number} of the route ({letter}) {what}");
            if maze.is_exit(here) {
                let exit = place(here);
                return Err(wrong(format!("comes after the thief has left by the exit at {exit}")));
            }
            let step = STEPS.iter().position(|&step| step == letter);
            let next = step.map_or(here, |step| here.adjacent()[step]);
            if !maze.is_open(next) {
                let (from, wall) = (place(here), place(next));
                return Err(wrong(format!("goes from {from} into the wall at {wall}")));
            }
            route.push(next);
            here = next;
        }
        ensure!(
            maze.is_exit(here),
            "the route ends short of an exit: move {} leaves the thief at {}",
            self.0.len(),
            place(here)
        );
        Ok(route)
    }
}
