//! Every valid maze of a size, with the ones that must have the same answer folded together.
//!
//! A *layout* is a choice of interior floor and of exits. Only layouts that are connected count,
//! and of an interior's mirror images only the least. Each of their mazes then stands for all its
//! images, and for every way to add floor that nobody can reach.

use crate::Symmetry;
use crate::placement::with_neighbours;
use hounded_maze::{MAX_SIDE, Maze, Size, Square, SquareSet, ones, region};

/// How many exits a maze may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exits {
    /// Exactly one.
    One,
    /// One or more.
    Any,
}

/// The mazes of one size, in numbered layouts that can be shared out.
#[derive(Clone, Debug)]
pub struct Enumeration {
    size: Size,
    exits: Exits,
    interior: Vec<Square>,
    /// The squares of the outer wall that can be exits.
    sites: Vec<Square>,
    /// For each symmetry that keeps the size, where it sends each interior square.
    images: Vec<Vec<usize>>,
    exit_choices: u64,
}

impl Enumeration {
    /// There are at most two to this power layouts. Even so many would take years.
    pub const MOST_BITS: u32 = 40;

    /// `None` if `size` holds no maze or has too many layouts.
    pub fn new(size: Size, exits: Exits) -> Option<Self> {
        let size = Some(size).filter(|size| size.holds_a_maze())?;
        let (interior, mut sites): (Vec<_>, Vec<_>) =
            size.squares().partition(|&square| size.is_interior(square));
        let exit_choices = match exits {
            Exits::Any => 1u64.checked_shl(sites.len() as u32)?,
            Exits::One => {
                sites.retain(|site| site.adjacent().into_iter().any(|next| size.is_interior(next)));
                sites.len() as u64
            }
        };
        if exit_choices.next_power_of_two().ilog2() + interior.len() as u32 > Self::MOST_BITS {
            return None;
        }
        let index = |square: Square| (square.row - 1) * (size.width - 2) + square.col - 1;
        let images = (Symmetry::ALL.iter().filter(|symmetry| symmetry.size(size) == size))
            .map(|symmetry| {
                interior.iter().map(|&square| index(symmetry.square(size, square))).collect()
            })
            .collect();
        Some(Enumeration { size, exits, interior, sites, images, exit_choices })
    }

    /// The number of layouts.
    pub fn layouts(&self) -> u64 {
        self.exit_choices << self.interior.len()
    }

    /// Calls `visit` with each maze of `layout` and the number of mazes that it stands for.
    /// Those with the same kennel come in a row.
    pub fn visit<E>(
        &self,
        layout: u64,
        mut visit: impl FnMut(&Maze, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let (floor, choice) = (layout / self.exit_choices, layout % self.exit_choices);
        let exits = if self.exits == Exits::One { 1 << choice } else { choice };
        let Some(mirror_images) = self.mirror_images(floor) else { return Ok(()) };
        let Some(first_exit) = ones(exits).next() else { return Ok(()) };

        let floor = || ones(floor).map(|index| self.interior[index]);
        let mut open = [0; MAX_SIDE];
        for square in floor().chain(ones(exits).map(|index| self.sites[index])) {
            open.insert(square);
        }
        if region(&open, self.sites[first_exit]) != open {
            return Ok(());
        }
        let touched = with_neighbours(self.size, &open);
        let sealed = self.interior.iter().filter(|&&square| !touched.contains(square));
        let weight = mirror_images << sealed.count();
        for kennel in floor() {
            for thief in floor().filter(|&thief| thief != kennel) {
                visit(
                    &Maze::new(self.size, &open, thief, kennel).expect("both stand on floor"),
                    weight,
                )?;
            }
        }
        Ok(())
    }

    /// How many different images `floor` has, if it is the least of them.
    fn mirror_images(&self, floor: u64) -> Option<u64> {
        let mut unchanged = 0;
        for image in &self.images {
            let image: u64 = ones(floor).map(|index| 1 << image[index]).sum();
            if image < floor {
                return None;
            }
            unchanged += u64::from(image == floor);
        }
        Some(self.images.len() as u64 / unchanged)
    }
}
