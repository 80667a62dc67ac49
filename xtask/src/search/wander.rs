//! A random walk that its caller steers, for finding mazes near given ones.

use super::variant;
use hounded_generator::{Random, Symmetry};
use hounded_maze::Maze;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use std::collections::HashSet;

/// Shows `visit` up to `count` different variants of `starts`. It says whether the walk may go on
/// from each. The same `seed` gives the same walk.
pub fn wander(starts: &[Maze], seed: u64, count: usize, mut visit: impl FnMut(&Maze) -> bool) {
    let random = &mut Random::seed_from_u64(seed);
    let (mut pool, mut seen) = (starts.to_vec(), HashSet::new());
    // Many edits make no valid maze, or one that has been seen.
    for _ in 0..4 * count {
        // The latest is favoured, so that the walk gets somewhere.
        let Some(from) =
            (if random.random_ratio(2, 3) { pool.last() } else { pool.choose(random) })
        else {
            return;
        };
        let next = match random.random_ratio(1, 20) {
            true => Symmetry::ALL.choose(random).map(|symmetry| symmetry.apply(from)),
            false => variant::changed(from, random),
        };
        if let Some(next) = next.filter(|next| seen.len() < count && seen.insert(next.clone())) {
            pool.extend(visit(&next).then_some(next));
        }
    }
}
