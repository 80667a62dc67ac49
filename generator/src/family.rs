//! The families, and the recipes that each one draws from.

use crate::extreme::{self, Drawing, Shelf};
use crate::placement::{add_gates, populate};
use crate::terrain::{self, Winding, percent};
use crate::{Quality, Random, Referee, growth, race};
use hounded_maze::{MAX_SIDE, MIN_SIDE, Maze, Size};
use rand::Rng;

/// A kind of maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)] // `Family::summary` describes them.
pub enum Family {
    Scatter,
    Corridors,
    Rooms,
    Spiral,
    Open,
    Gates,
    Detour,
    Lure,
    Tie,
    Tradeoff,
    Long,
    Extreme,
}

impl Family {
    /// Every family, in the order of declaration.
    pub const ALL: [Family; 12] = {
        use Family::*;
        [Scatter, Corridors, Rooms, Spiral, Open, Gates, Detour, Lure, Tie, Tradeoff, Long, Extreme]
    };

    /// The name on the command line and in the manifest.
    pub fn name(self) -> &'static str {
        self.definition().0
    }

    /// The family that has `name`.
    pub fn named(name: &str) -> Option<Family> {
        Family::ALL.into_iter().find(|family| family.name() == name)
    }

    /// What its mazes are like, in a line.
    pub fn summary(self) -> &'static str {
        self.definition().1
    }

    pub(crate) fn recipes(self) -> &'static [Recipe] {
        self.definition().2
    }

    fn definition(self) -> (&'static str, &'static str, &'static [Recipe]) {
        use {Quality::*, Recipe::*};
        match self {
            Family::Scatter => {
                ("scatter", "up to 40% of the interior walled at random", &[Plain(scatter)])
            }
            Family::Corridors => {
                ("corridors", "depth-first corridors, with and without loops", &[Plain(corridors)])
            }
            Family::Rooms => ("rooms", "rooms joined by doors", &[Plain(rooms)]),
            Family::Spiral => {
                ("spiral", "one winding corridor, with and without short cuts", &[Plain(spiral)])
            }
            Family::Open => ("open", "open ground with a few buildings or none", &[Plain(open)]),
            Family::Gates => {
                ("gates", "many exits, runs of exits and corner exits", &[Plain(gates)])
            }
            Family::Detour => ("detour", "KEEP IT, but by no shortest route", &[Grown(Detour)]),
            Family::Lure => ("lure", "DROP IT, though a way round looks safe", &[Grown(Lure)]),
            Family::Tie => ("tie", "won or lost by exactly one turn", &[Tie]),
            Family::Tradeoff => (
                "tradeoff",
                "arriving sooner must be weighed against having more lead",
                &[
                    Grown(ManyLabels),
                    Grown(SoonerBeatsSafer),
                    Grown(ManyRounds),
                    Grown(DeepRounds),
                    Grown(DeepLabels),
                ],
            ),
            Family::Long => (
                "long",
                "distances over 255 and 1,000, 3x50 towns, pursuers who cross exits",
                &[LongerThan(255), LongerThan(1000), Thin, Grown(OverExits)],
            ),
            Family::Extreme => (
                "extreme",
                "the longest chases, queues and searches known, for constants that are too small",
                &[
                    Built(extreme::staircase),
                    Built(extreme::field),
                    Stored(extreme::records),
                    Stored(extreme::smaller_records),
                ],
            ),
        }
    }
}

/// One way to make a maze.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Recipe {
    /// Works at every size and asks no questions.
    Plain(fn(Size, &mut Random) -> Maze),
    Grown(Quality),
    Tie,
    LongerThan(usize),
    Thin,
    Built(Drawing),
    Stored(Shelf),
}

impl Recipe {
    pub(crate) fn works_at(self, size: Size) -> bool {
        size.holds_a_maze()
            && match self {
                Recipe::Plain(_) | Recipe::Tie => true,
                Recipe::Grown(quality) => growth::holds(size, quality.seeds()),
                Recipe::Built(_) => size.width.min(size.height) >= extreme::LEAST_SIDE,
                Recipe::Stored(shelf) => growth::holds(size, shelf()),
                Recipe::LongerThan(length) => race::holds_corridor(size, length),
                Recipe::Thin => {
                    (size.width.min(size.height), size.width.max(size.height))
                        == (MIN_SIDE, MAX_SIDE)
                }
            }
    }

    /// Requires [`Recipe::works_at`].
    pub(crate) fn make(self, size: Size, referee: &Referee, random: &mut Random) -> Maze {
        match self {
            Recipe::Plain(make) => make(size, random),
            Recipe::Grown(quality) => growth::grow(size, quality, referee, random),
            Recipe::Tie => {
                let make = [scatter, corridors, rooms, spiral, open][random.random_range(0..5)];
                race::tie(|random| make(size, random), referee, random)
            }
            Recipe::LongerThan(length) => race::long_chase(size, length, random),
            Recipe::Thin => [open, gates][random.random_range(0..2)](size, random),
            Recipe::Built(draw) => extreme::build(draw, size, referee, random),
            Recipe::Stored(shelf) => extreme::vary(shelf, size, referee, random),
        }
    }
}

pub(crate) fn scatter(size: Size, random: &mut Random) -> Maze {
    let walls = random.random_range(0..=percent(40));
    populate(size, terrain::scatter(size, walls, random), 3, random)
}

/// No loops half of the time, and otherwise a share of the walls up to `most`.
fn loops(most: u32, random: &mut Random) -> u32 {
    if random.random() { 0 } else { random.random_range(1..=most) }
}

fn corridors(size: Size, random: &mut Random) -> Maze {
    let tree = terrain::corridors(size, Winding::Freely, random);
    populate(
        size,
        terrain::knock_through(tree, size, loops(percent(15), random), random),
        3,
        random,
    )
}

fn rooms(size: Size, random: &mut Random) -> Maze {
    populate(size, terrain::rooms(size, random), 3, random)
}

fn spiral(size: Size, random: &mut Random) -> Maze {
    let spiral = terrain::spiral(size, random);
    populate(
        size,
        terrain::knock_through(spiral, size, loops(percent(4), random), random),
        2,
        random,
    )
}

fn open(size: Size, random: &mut Random) -> Maze {
    populate(size, terrain::square_with_buildings(size, random), 2, random)
}

fn gates(size: Size, random: &mut Random) -> Maze {
    add_gates(&populate(size, terrain::any(size, random), 1, random), random)
}
