//! What makes a maze hard: each kind is defined by a tempting short cut that gets it wrong.
//!
//! The truth comes from the reference and not from the solver. Otherwise the generator would
//! steer away from exactly those hard mazes on which the solver is wrong.

use hounded_generator::{Quality, edit};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::{Distances, escapes};
use hounded_solver::Backend;
use std::collections::{BinaryHeap, VecDeque};
use std::iter::successors;

/// The fewest rounds that count as many. A detour needs three.
const MANY_ROUNDS: usize = 5;
const DEEP_ROUNDS: usize = 12;

/// The generator's referee.
pub fn has(maze: &Maze, quality: Quality) -> bool {
    let rounds = || Backend::fastest().solve(maze).rounds;
    match quality {
        Quality::ManyRounds => return rounds() >= MANY_ROUNDS,
        Quality::DeepRounds => return rounds() >= DEEP_ROUNDS && has(maze, Quality::Escape),
        _ => {}
    }
    let kennel = &Distances::from_square(maze, maze.kennel());
    let chase = Chase { maze, kennel };
    match (quality, escapes(maze, kennel, 0)) {
        (Quality::Escape, escapes) => escapes,
        (Quality::Detour, true) => !chase.escapes_by_a_shortest_route(),
        (Quality::ManyLabels, true) => chase.needs_more_labels_than(2),
        (Quality::DeepLabels, true) => chase.needs_more_labels_than(4),
        (Quality::SoonerBeatsSafer, true) => !chase.escapes_by_most_lead(),
        (Quality::Lure, false) => chase.lures(),
        (Quality::OverExits, false) => maze.exits().any(|exit| escapes_by_only(maze, exit)),
        _ => false,
    }
}

/// Whether the thief escapes if `exit` is the only one, so that the pursuers can cross no other.
fn escapes_by_only(maze: &Maze, exit: Square) -> bool {
    edit::toggle(maze, maze.exits().filter(|&other| other != exit))
        .is_some_and(|maze| has(&maze, Quality::Escape))
}

/// A maze with its distances from the kennel.
#[derive(Clone, Copy)]
pub struct Chase<'a> {
    pub maze: &'a Maze,
    pub kennel: &'a Distances,
}

impl Chase<'_> {
    /// Whether one turn decides: a thief who `escapes` would not if the pursuers set out a turn
    /// sooner, or one who does not would if they set out a turn later.
    pub fn is_tie(self, escapes_now: bool) -> bool {
        escapes(self.maze, self.kennel, if escapes_now { -1 } else { 1 }) != escapes_now
    }

    /// Whether some route that is shortest to its own exit is safe.
    pub fn escapes_by_a_shortest_route(self) -> bool {
        self.escapes_with_labels(1, i32::MIN)
    }

    /// Whether a search that keeps `most` labels a square finds no escape.
    pub fn needs_more_labels_than(self, most: u8) -> bool {
        !self.escapes_with_labels(most, 0)
    }

    /// Whether some exit has a [`Chase::luring_route`].
    pub fn lures(self) -> bool {
        self.maze.exits().any(|exit| self.luring_route(exit).is_some())
    }

    /// The quickest route to `exit` that seems safe if, at each square, the rest of it is taken
    /// to be the plain distance.
    pub fn luring_route(self, exit: Square) -> Option<Vec<Square>> {
        let rest = Distances::from_square(self.maze, exit);
        let mut seen = [0u64; hounded_maze::MAX_SIDE];
        // Each square with its turn and the index of the square before.
        let mut queue = Vec::with_capacity(self.maze.size().area());
        let mut reach = |queue: &mut Vec<_>, square: Square, turn, parent: usize| {
            let looks_safe =
                || rest.to(square).is_some_and(|rest| self.allowance(square, turn) > rest.into());
            if seen[square.row] >> square.col & 1 == 0 && looks_safe() {
                queue.push((square, turn, parent));
            }
            seen[square.row] |= 1 << square.col;
        };
        reach(&mut queue, self.maze.thief(), 0, 0);
        let mut head = 0;
        while let Some(&(square, turn, _)) = queue.get(head).filter(|entry| entry.0 != exit) {
            if !self.maze.is_exit(square) {
                self.maze
                    .neighbours(square)
                    .for_each(|next| reach(&mut queue, next, turn + 1, head));
            }
            head += 1;
        }
        let backwards =
            successors(Some(queue.get(head)?), |entry| (entry.1 > 0).then(|| &queue[entry.2]));
        let mut route: Vec<Square> = backwards.map(|entry| entry.0).collect();
        route.reverse();
        Some(route)
    }

    /// How many turns after `turn` the hound, taking the scent on `square`, would catch the thief.
    #[inline]
    fn allowance(self, square: Square, turn: i32) -> i32 {
        2 * (i32::from(self.kennel.to(square).unwrap_or(u16::MAX)) - turn)
    }

    #[inline]
    fn index(self, square: Square) -> usize {
        square.row * self.maze.size().width + square.col
    }

    /// Searches turn by turn, but lets each square be reached on at most `most` different turns,
    /// and only with a lead above `worthless` and above the one before.
    fn escapes_with_labels(self, most: u8, worthless: i32) -> bool {
        #[derive(Clone, Copy)]
        struct Latest {
            turn: i32,
            lead: i32,
            count: u8,
        }
        let (thief, area) = (self.maze.thief(), self.maze.size().area());
        let mut labels = vec![Latest { turn: -1, lead: worthless, count: 0 }; area];
        labels[self.index(thief)] = Latest { turn: 0, lead: self.allowance(thief, 0), count: 1 };
        let mut queue = VecDeque::with_capacity(area);
        queue.push_back(thief);
        while let Some(square) = queue.pop_front() {
            let Latest { turn, lead, .. } = labels[self.index(square)];
            if self.maze.is_exit(square) {
                if lead > 0 {
                    return true;
                }
                continue;
            }
            for next in self.maze.neighbours(square) {
                let (turn, lead) = (turn + 1, (lead - 1).min(self.allowance(next, turn + 1)));
                let latest = &mut labels[self.index(next)];
                if latest.turn == turn {
                    latest.lead = latest.lead.max(lead);
                } else if latest.count < most && lead > latest.lead {
                    *latest = Latest { turn, lead, count: latest.count + 1 };
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// Searches best first, going on from each square only with the greatest lead it can have.
    fn escapes_by_most_lead(self) -> bool {
        let thief = self.maze.thief();
        let mut settled = vec![false; self.maze.size().area()];
        // Of equal leads, the earlier turn comes first.
        let mut heap = BinaryHeap::from([(self.allowance(thief, 0), 0, thief)]);
        while let Some((lead, minus_turn, square)) = heap.pop().filter(|entry| entry.0 > 0) {
            if self.maze.is_exit(square) {
                return true;
            }
            if !std::mem::replace(&mut settled[self.index(square)], true) {
                let fresh = self.maze.neighbours(square).filter(|&next| !settled[self.index(next)]);
                let allowance = |next| self.allowance(next, 1 - minus_turn);
                heap.extend(
                    fresh.map(|next| ((lead - 1).min(allowance(next)), minus_turn - 1, next)),
                );
            }
        }
        false
    }
}
