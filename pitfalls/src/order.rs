//! The order in which a solution tries the four directions.

/// Up, left, right and down, in some order. Each is its index in `Square::adjacent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([usize; 4]);

impl Order {
    /// Up, left, right, down: the order of the project's own submissions.
    pub const READING: Order = Order([0, 1, 2, 3]);
    /// Down, right, up, left: the order of the published solution, in which records are counted.
    pub const PUBLISHED: Order = Order([3, 2, 0, 1]);

    /// All 24, with [`Order::READING`] first.
    pub fn all() -> impl Iterator<Item = Order> {
        let digits = (0..256).map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3));
        digits.filter(|order| (0..4).all(|way| order.contains(&way))).map(Order)
    }

    /// All 24 if the order `matters`, and otherwise just one.
    pub fn that_matter(matters: bool) -> impl Iterator<Item = Order> {
        Order::all().take(if matters { usize::MAX } else { 1 })
    }

    /// Puts one item for each direction, given in reading order, into this order.
    #[inline]
    pub(crate) fn arrange<T: Copy>(self, items: [T; 4]) -> [T; 4] {
        self.0.map(|way| items[way])
    }
}
