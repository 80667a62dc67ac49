//! The many ways to put one maze to the solver.
//!
//! The solver gives each maze the smallest board that holds it, so small mazes alone would never
//! run the vector code. A maze is therefore solved twice: as it is, and as a copy that is turned
//! and then padded with wall, which moves it onto a larger board without changing its answer.

use hounded_generator::{Random, Symmetry, edit};
use hounded_maze::{Maze, Size};
use hounded_solver::Backend;
use rand::{Rng, RngCore, SeedableRng};
use std::sync::LazyLock;

/// The back ends that take turns: all that the processor has, unless the user has named one.
pub fn backends() -> &'static [Backend] {
    static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(|| {
        let named = std::env::var_os(Backend::VARIABLE).filter(|name| !name.is_empty());
        let wanted = |backend: &Backend| named.as_ref().is_none_or(|name| name == backend.name());
        Backend::available().filter(wanted).collect()
    });
    &BACKENDS
}

/// A back end and a way to copy mazes, drawn from a number. Any number will do.
#[derive(Clone, Debug)]
pub struct Variant {
    /// An index into [`backends`].
    pub turn: usize,
    random: Random,
}

impl Variant {
    pub fn new(number: u64) -> Self {
        let mut random = Random::seed_from_u64(number);
        // This takes one draw however many back ends there are, so that naming one replays its copies.
        Variant { turn: random.next_u32() as usize % backends().len(), random }
    }

    pub fn backend(&self) -> Backend {
        backends()[self.turn]
    }

    /// A maze with the same answer as `maze`, anywhere on one of the back end's boards.
    pub fn copy(&self, maze: &Maze) -> Maze {
        let random = &mut self.random.clone();
        let turned = Symmetry::ALL[random.random_range(1..8)].apply(maze);
        let [small, short, tall] = self.backend().boards();
        // The second board takes what is too wide for the first, and the third what is too tall.
        let (least, most) = [
            (Size::new(0, 0), small),
            (Size::new(small.width + 1, 0), short),
            (Size::new(0, short.height + 1), tall),
        ][random.random_range(0..3)];
        let mut side = |side: fn(Size) -> usize| {
            let own = side(turned.size());
            random.random_range(side(least).max(own)..=side(most).max(own))
        };
        let size = Size::new(side(|size| size.width), side(|size| size.height));
        edit::pad(&turned, size, random)
    }
}
