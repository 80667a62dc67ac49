//! One route with the pursuit that does best against it, checked by the oracle.

use crate::pursuit::{Arrival, Pursuit};
use anyhow::{Result, ensure};
use hounded_maze::{Maze, Square};
use hounded_oracle::{Outcome, play_out};
use serde::Serialize;

/// Why a route is worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// It is safe, and no safe route is shorter.
    Escape,
    /// No route to its exit is shorter.
    Shortest,
    /// It looks safe if each square is judged by the shortest way on from there.
    WayRound,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub kind: Kind,
    /// The thief's square on every turn from 0, as planned: it goes on past a capture.
    pub route: Vec<Square>,
    /// None if the pursuers are walled off from the route.
    pub pursuit: Option<Pursuit>,
}

impl Attempt {
    /// Fails unless the oracle's rules end the route just as the attempt says.
    pub(crate) fn played_out(maze: &Maze, kind: Kind, route: Vec<Square>) -> Result<Self> {
        let attempt = Attempt { kind, pursuit: Pursuit::quickest(maze, &route), route };
        let told = attempt
            .capture()
            .map_or(Outcome::Escapes, |Arrival { turn, by, .. }| Outcome::Caught { turn, by });
        let played = play_out(maze, &attempt.route);
        ensure!(
            played == told && (kind == Kind::Escape) == (told == Outcome::Escapes),
            "a fault in hounded: its {kind:?} route should end as {told:?}, and the rules say {played:?}"
        );
        if let Some(margin) = attempt.margin() {
            ensure!(
                attempt.survives_delay(maze, margin - 1) && !attempt.survives_delay(maze, margin),
                "a fault in hounded: the rules do not give the escape a margin of {margin}"
            );
        }
        Ok(attempt)
    }

    /// The turn on which the route reaches its exit.
    pub fn turns(&self) -> usize {
        self.route.len() - 1
    }

    pub fn exit(&self) -> Square {
        self.route[self.turns()]
    }

    pub fn capture(&self) -> Option<Arrival> {
        self.pursuit.as_ref().map(|pursuit| pursuit.end).filter(|end| end.turn <= self.turns())
    }

    /// How many turns before the first pursuer the thief reaches the exit, if he does.
    pub fn margin(&self) -> Option<usize> {
        self.pursuit.as_ref()?.end.turn.checked_sub(self.turns()).filter(|&margin| margin > 0)
    }

    /// The turn of the capture or the escape.
    pub fn last_turn(&self) -> usize {
        self.capture().map_or(self.turns(), |capture| capture.turn)
    }

    /// Whether the thief could wait for `turns` before his last step.
    fn survives_delay(&self, maze: &Maze, turns: usize) -> bool {
        let mut route = self.route[..self.turns()].to_vec();
        route.resize(route.len() + turns, route[route.len() - 1]);
        route.push(self.exit());
        play_out(maze, &route) == Outcome::Escapes
    }
}
