//! A breadth-first walk that remembers its ways. The solver and the oracle do not use it.

use crate::{Rows, Square, SquareSet, MAX_SIDE};

/// What a walker does about a square, on the turn that he could first reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// He may walk onto it and on from it.
    Cross,
    /// He may walk onto it, but no further.
    Stop,
    /// He keeps off it.
    Avoid,
}

/// The walker's first arrival on a square.
#[derive(Clone, Copy)]
struct Visit {
    row: u8,
    col: u8,
    crosses: bool,
    turn: u16,
    /// The index of the visit before this one.
    from: u16,
    /// The lowest rating of a square on the way here.
    rating: usize,
}

impl Visit {
    fn square(self) -> Square {
        Square::new(self.row.into(), self.col.into())
    }
}

/// The quickest ways from one square to all others.
pub struct Walk {
    /// In order of arrival.
    visits: Vec<Visit>,
    /// For each square, one more than the index of its visit, or 0 if it has none.
    numbers: [[u16; MAX_SIDE]; MAX_SIDE],
}

impl Walk {
    /// Walks over `open` from `start`, as `rule` allows for each square and turn.
    #[inline]
    pub fn new(open: &Rows, start: Square, rule: impl Fn(Square, usize) -> Step) -> Self {
        Self::rated(open, start, rule, |_, _| 0)
    }

    /// The same, but of equally quick ways it keeps the one whose worst square `rate` rates highest.
    #[inline]
    pub fn rated(
        open: &Rows,
        start: Square,
        rule: impl Fn(Square, usize) -> Step,
        rate: impl Fn(Square, usize) -> usize,
    ) -> Self {
        let mut walk = Walk { visits: Vec::with_capacity(64), numbers: [[0; MAX_SIDE]; MAX_SIDE] };
        let mut unseen = *open;
        let mut arrive = |walk: &mut Walk, square: Square, turn: u16, from: u16, rating: usize| {
            let rating = || rating.min(rate(square, turn.into()));
            if unseen.contains(square) {
                unseen.remove(square);
                let step = rule(square, turn.into());
                if step != Step::Avoid {
                    let (row, col, crosses) =
                        (square.row as u8, square.col as u8, step == Step::Cross);
                    walk.visits.push(Visit { row, col, crosses, turn, from, rating: rating() });
                    walk.numbers[square.row][square.col] = walk.visits.len() as u16;
                }
            } else if let Some(index) = walk.index(square) {
                let known = &mut walk.visits[index];
                if known.rating < rating() && known.turn == turn {
                    (known.from, known.rating) = (from, rating());
                }
            }
        };
        arrive(&mut walk, start, 0, 0, usize::MAX);
        let mut head = 0;
        while let Some(&visit) = walk.visits.get(head) {
            if visit.crosses {
                for square in visit.square().adjacent() {
                    arrive(&mut walk, square, visit.turn + 1, head as u16, visit.rating);
                }
            }
            head += 1;
        }
        walk
    }

    /// The first turn on which the walker can be on `square`.
    #[inline]
    pub fn turn(&self, square: Square) -> Option<usize> {
        Some(self.visits[self.index(square)?].turn.into())
    }

    /// The square that he reaches last. There is none if he may not even stand on his start.
    pub fn farthest(&self) -> Option<Square> {
        self.visits.last().map(|visit| visit.square())
    }

    /// His square on every turn until he reaches `square`.
    pub fn way_to(&self, square: Square) -> Option<Vec<Square>> {
        let end = self.visits[self.index(square)?];
        let before = |visit: &Visit| (visit.turn > 0).then(|| self.visits[usize::from(visit.from)]);
        let mut way: Vec<_> = std::iter::successors(Some(end), before).map(Visit::square).collect();
        way.reverse();
        Some(way)
    }

    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        usize::from(*self.numbers.get(square.row)?.get(square.col)?).checked_sub(1)
    }
}
