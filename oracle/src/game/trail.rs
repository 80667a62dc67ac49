//! The thief's trail, and places along it.

use super::streets::Squares;
use hounded_maze::Square;

/// The squares that the thief has walked, in order, ending with the one that he is on. Coming
/// back to a square lists it again. Waiting on it does not, since the hound runs squares, not turns.
pub struct Trail {
    /// Each square, and whether this is his first visit to it.
    visits: Vec<(Square, bool)>,
    scent: Squares,
}

impl Trail {
    /// A trail that starts on `thief`, with room for `turns` moves.
    #[inline]
    pub fn new(thief: Square, turns: usize) -> Self {
        let mut visits = Vec::with_capacity(turns + 1);
        visits.push((thief, true));
        Trail { visits, scent: Squares::only(thief) }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.visits.len()
    }

    #[inline]
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.visits.iter().map(|visit| visit.0)
    }

    /// The squares as a set.
    #[inline]
    pub fn scent(&self) -> &Squares {
        &self.scent
    }

    #[inline]
    pub fn ends_on(&self, square: Square) -> bool {
        self.visits.last().is_some_and(|visit| visit.0 == square)
    }

    /// The thief ends a turn on `square`.
    #[inline]
    pub fn extend_to(&mut self, square: Square) {
        if !self.ends_on(square) {
            let first = !self.scent.contains(square);
            self.visits.push((square, first));
            if first {
                self.scent.toggle(square);
            }
        }
    }

    /// Takes back all but the first `length` squares.
    #[inline]
    pub fn truncate(&mut self, length: usize) {
        while let Some((square, first)) = self.visits.get(length).and(self.visits.last()).copied() {
            self.visits.pop();
            if first {
                self.scent.toggle(square);
            }
        }
    }
}

/// A set of positions in a [`Trail`], a bit for each.
#[derive(Clone, Default)]
pub struct Positions(Vec<u64>);

impl Positions {
    #[inline]
    pub fn contains(&self, position: usize) -> bool {
        self.0.get(position / 64).is_some_and(|word| word >> (position % 64) & 1 == 1)
    }

    /// Becomes the positions that are zero, one or two beyond one of `before`.
    #[inline]
    pub fn advance_from(&mut self, before: &Positions) {
        self.0.clear();
        let mut carried = 0;
        for &word in &before.0 {
            self.0.push(word | word << 1 | word << 2 | carried);
            carried = word >> 63 | word >> 62;
        }
        if carried != 0 {
            self.0.push(carried);
        }
    }

    /// Adds every position at which `trail` is on one of `squares`.
    #[inline]
    pub fn insert_all(&mut self, trail: &Trail, squares: &Squares) {
        self.0.resize(self.0.len().max(trail.len().div_ceil(64)), 0);
        for (word, visits) in self.0.iter_mut().zip(trail.visits.chunks(64)) {
            let hits = visits.iter().rev().map(|visit| u64::from(squares.contains(visit.0)));
            *word |= hits.fold(0, |bits, hit| 2 * bits + hit);
        }
    }
}

#[test]
fn positions_advance_across_the_end_of_a_word() {
    // Every set of positions near the seam, with and without a word after it.
    for (bits, words) in (0..1u128 << 8).flat_map(|bits| [(bits << 60, 1), (bits << 60, 2)]) {
        let before = Positions([bits as u64, (bits >> 64) as u64][..words].to_vec());
        let mut after = Positions::default();
        after.advance_from(&before);
        for position in 56..72 {
            let reached = (position - 2..=position).any(|from| before.contains(from));
            assert_eq!(after.contains(position), reached, "{bits:#x} at {position}");
        }
    }
}
