//! One route with the pursuit that does best against it, checked by the oracle.

use crate::pursuit::{Arrival, Pursuit, Scent};
use anyhow::{Result, bail, ensure};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::Distances;
use hounded_oracle::{Outcome, Pursuer, play_out};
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
    /// The user asked about it. It may be safe or not.
    Given,
    /// A wrong solution takes it for safe when it is not, or the other way round.
    Misleading,
}

impl Kind {
    /// Whether routes of this kind are safe, or `None` for the kinds that come from the caller.
    pub(crate) fn is_safe(self) -> Option<bool> {
        match self {
            Kind::Escape => Some(true),
            Kind::Shortest | Kind::WayRound => Some(false),
            Kind::Given | Kind::Misleading => None,
        }
    }
}

/// A route, and how it fares against the best pursuit.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Why it is shown.
    pub kind: Kind,
    /// The thief's square on every turn from 0, as planned: it goes on past a capture.
    pub route: Vec<Square>,
    /// None if the pursuers are walled off from the route.
    pub pursuit: Option<Pursuit>,
    /// The first turn that the thief ends in the danger zone. A safe route can have one, if the
    /// hound has to follow a bend in it.
    pub enters_danger: Option<usize>,
}

impl Attempt {
    /// Fails unless the oracle's rules end the route just as the attempt says.
    pub(crate) fn played_out(maze: &Maze, kind: Kind, route: Vec<Square>) -> Result<Self> {
        let played = play_out(maze, &route);
        if let Outcome::Illegal { turn } = played {
            bail!(
                "the route is not a walk from the thief to an exit: it goes wrong on turn {turn}"
            );
        }
        let pursuit = Pursuit::quickest(maze, &route);
        let mut attempt = Attempt { kind, route, pursuit, enters_danger: None };
        let kennel = Distances::from_square(maze, maze.kennel());
        attempt.enters_danger = attempt.route.iter().enumerate().position(|(turn, &square)| {
            kennel.to(square).is_some_and(|steps| usize::from(steps) <= attempt.danger_on(turn))
        });

        let told = attempt
            .capture()
            .map_or(Outcome::Escapes, |Arrival { turn, by, .. }| Outcome::Caught { turn, by });
        ensure!(
            played == told && kind.is_safe().is_none_or(|safe| safe == (told == Outcome::Escapes)),
            "a fault in hounded: its {kind:?} route should end as {told:?}, and the rules say {played:?}"
        );
        if let Some(margin) = attempt.margin() {
            ensure!(
                attempt.has_margin(maze, margin),
                "a fault in hounded: the rules do not give the escape a margin of {margin}"
            );
        }
        Ok(attempt)
    }

    /// The turn on which the route reaches its exit.
    pub fn turns(&self) -> usize {
        self.route.len() - 1
    }

    /// The last square of the route.
    pub fn exit(&self) -> Square {
        self.route[self.turns()]
    }

    /// Where, when and by whom the thief is caught, if he is.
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

    /// Where the hound finds the scent, if it does so by the last turn.
    pub(crate) fn scent_found(&self) -> Option<Scent> {
        self.pursuit.as_ref()?.scent.filter(|scent| scent.found <= self.last_turn())
    }

    /// Where the pursuers join the route of an escape, to be first at its exit.
    pub(crate) fn closest(&self) -> Option<Square> {
        let pursuit = self.pursuit.as_ref().filter(|_| self.capture().is_none())?;
        let scent = pursuit.scent.filter(|_| pursuit.end.by == Pursuer::Hound);
        Some(scent.map_or(self.exit(), |scent| scent.square))
    }

    /// The danger zone on `turn` is the squares within this many steps of the kennel.
    pub(crate) fn danger_on(&self, turn: usize) -> usize {
        (self.turns() + turn) / 2
    }

    /// Whether the thief could wait for one turn less than `margin` before his last step, and no
    /// longer.
    fn has_margin(&self, maze: &Maze, margin: usize) -> bool {
        let (before, doorstep) = (&self.route[..self.turns()], self.route[self.turns() - 1]);
        let survives = |wait: usize| {
            let route = [before, &vec![doorstep; wait], &[self.exit()]].concat();
            play_out(maze, &route) == Outcome::Escapes
        };
        // If he has crossed that square before, the hound may meet him there on its way round the
        // loop. Waiting then shows only that the margin is no larger.
        let crossed_before = before
            .iter()
            .skip_while(|&&square| square != doorstep)
            .any(|&square| square != doorstep);
        (crossed_before || survives(margin - 1)) && !survives(margin)
    }
}
