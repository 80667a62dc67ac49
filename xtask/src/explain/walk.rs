//! Quickest ways from one square, under a rule that says where a walker must stop.

use hounded_maze::{Maze, Size, Square};
use std::collections::VecDeque;

/// What a walker does about a square on the turn that he could first reach it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Cross,
    Stop,
}

#[derive(Clone, Copy)]
struct Arrival {
    turn: usize,
    from: Square,
    /// The lowest rating of a square on the way here.
    rating: usize,
}

pub struct Walk {
    size: Size,
    arrivals: Vec<Option<Arrival>>,
}

impl Walk {
    pub fn new(maze: &Maze, start: Square, rule: impl Fn(Square, usize) -> Step) -> Self {
        Self::rated(maze, start, rule, |_, _| 0)
    }

    /// Of equally quick ways, keeps the one whose lowest-rated square is rated highest.
    pub fn rated(
        maze: &Maze,
        start: Square,
        rule: impl Fn(Square, usize) -> Step,
        rate: impl Fn(Square, usize) -> usize,
    ) -> Self {
        let mut walk = Walk { size: maze.size(), arrivals: vec![None; maze.size().area()] };
        let mut queue = VecDeque::new();
        let arrive = |walk: &mut Walk, square: Square, arrival: Arrival| {
            let index = walk.index(square);
            match &mut walk.arrivals[index] {
                Some(known) if known.turn == arrival.turn && known.rating < arrival.rating => {
                    *known = arrival;
                }
                Some(_) => {}
                unknown => {
                    *unknown = Some(arrival);
                    return rule(square, arrival.turn) == Step::Cross;
                }
            }
            false
        };
        if arrive(&mut walk, start, Arrival { turn: 0, from: start, rating: rate(start, 0) }) {
            queue.push_back(start);
        }
        while let Some(from) = queue.pop_front() {
            let here = walk.arrival(from).expect("queued on arrival");
            for square in maze.neighbours(from) {
                let turn = here.turn + 1;
                let rating = here.rating.min(rate(square, turn));
                if arrive(&mut walk, square, Arrival { turn, from, rating }) {
                    queue.push_back(square);
                }
            }
        }
        walk
    }

    /// The first turn on which the walker can be on `square`.
    pub fn turn(&self, square: Square) -> Option<usize> {
        Some(self.arrival(square)?.turn)
    }

    /// His square on every turn until he reaches `square`.
    pub fn way_to(&self, square: Square) -> Option<Vec<Square>> {
        let steps = self.turn(square)?;
        let backwards = std::iter::successors(Some(square), |&at| Some(self.arrival(at)?.from));
        let mut way: Vec<Square> = backwards.take(steps + 1).collect();
        way.reverse();
        Some(way)
    }

    fn arrival(&self, square: Square) -> Option<Arrival> {
        self.arrivals[self.index(square)]
    }

    fn index(&self, square: Square) -> usize {
        square.row * self.size.width + square.col
    }
}
