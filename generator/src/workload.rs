//! The inputs that speed is measured on.

use crate::placement::populate;
use crate::terrain::{self, Winding, percent};
use crate::{Random, family};
use hounded_maze::{Maze, Size};
use rand::Rng;

/// A benchmark's kind of maze. Each has one to three exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// 50x50, with up to 35% of the interior walled at random.
    Open,
    /// 49x49 depth-first corridors, with up to 1.6% of the walls knocked out.
    Corridors,
    /// Sides from 5 to 16, with up to 40% walls.
    Small,
}

impl Workload {
    /// Each workload with its name and its number of mazes.
    pub const ALL: [(Workload, &str, usize); 3] = [
        (Workload::Open, "open", 20_000),
        (Workload::Corridors, "corridors", 20_000),
        (Workload::Small, "small", 200_000),
    ];

    /// A maze of this kind.
    pub fn maze(self, random: &mut Random) -> Maze {
        match self {
            Workload::Open => {
                let (size, walls) = (Size::new(50, 50), random.random_range(0..=percent(35)));
                populate(size, terrain::scatter(size, walls, random), 3, random)
            }
            Workload::Corridors => {
                // The share is in 128ths. Fewer loops mean longer ways.
                let (size, loops) = (Size::new(49, 49), random.random_range(0..=2));
                let tree = terrain::corridors(size, Winding::Freely, random);
                populate(size, terrain::knock_through(tree, size, loops, random), 3, random)
            }
            Workload::Small => family::scatter(
                Size::new(random.random_range(5..=16), random.random_range(5..=16)),
                random,
            ),
        }
    }
}
