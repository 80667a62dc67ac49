//! The questions that tell the hard kinds of maze.

use crate::ground::Ground;
use crate::search::visits::{self, Visits};
use crate::search::{lure, most_lead};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::{Distances, escapes};
use std::cell::OnceCell;

/// A maze with its distances from the kennel.
pub struct Survey<'a> {
    maze: &'a Maze,
    kennel: &'a Distances,
    ground: OnceCell<Ground>,
}

impl<'a> Survey<'a> {
    /// `kennel` must be the distances from the kennel of `maze`.
    pub fn new(maze: &'a Maze, kennel: &'a Distances) -> Self {
        Survey { maze, kennel, ground: OnceCell::new() }
    }

    pub(crate) fn ground(&self) -> &Ground {
        let steps = |square| self.kennel.to(square).map(usize::from);
        self.ground.get_or_init(|| Ground::new(self.maze, steps))
    }

    /// Whether one turn decides: a thief who `escapes_now` would not if the pursuers set out a turn
    /// sooner, or one who does not would if they set out a turn later.
    pub fn is_tie(&self, escapes_now: bool) -> bool {
        escapes(self.maze, self.kennel, if escapes_now { -1 } else { 1 }) != escapes_now
    }

    /// Whether some route that is shortest to its own exit is safe.
    pub fn escapes_by_a_shortest_route(&self) -> bool {
        visits::escapes(self.ground(), Visits::Shortest)
    }

    /// Whether a search that keeps `most` labels a square finds no escape.
    pub fn needs_more_labels_than(&self, most: usize) -> bool {
        !visits::escapes(self.ground(), Visits::AtMost(most))
    }

    /// Whether a search that keeps only each square's greatest lead finds an escape.
    pub fn escapes_by_most_lead(&self) -> bool {
        most_lead::escapes(self.ground())
    }

    /// Whether some exit has a [`Survey::luring_route`].
    pub fn lures(&self) -> bool {
        self.maze.exits().any(|exit| self.luring_route(exit).is_some())
    }

    /// The quickest route to `exit` that seems safe if, at each square, the rest of it is taken
    /// to be the plain distance.
    pub fn luring_route(&self, exit: Square) -> Option<Vec<Square>> {
        lure::route(self.maze, self.ground(), exit)
    }
}
