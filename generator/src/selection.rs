//! An endless numbered sequence of mazes, fixed by a seed, sizes and a family.

use crate::family::Recipe;
use crate::{Family, Random, Referee};
use hounded_maze::{Flaw, MAX_SIDE, MIN_SIDE, Maze, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, RngCore, SeedableRng};
use std::fmt;
use std::str::FromStr;

/// The sizes to draw from, all equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    least: Size,
    most: Size,
}

impl Sizes {
    fn sides(least: usize, most: usize) -> Self {
        Sizes { least: Size::new(least, least), most: Size::new(most, most) }
    }

    fn largest_first(self) -> impl Iterator<Item = Size> {
        let (widths, heights) =
            (self.least.width..=self.most.width, self.least.height..=self.most.height);
        widths.rev().flat_map(move |width| {
            heights.clone().rev().map(move |height| Size::new(width, height))
        })
    }

    fn draw(self, random: &mut Random) -> Size {
        Size::new(
            random.random_range(self.least.width..=self.most.width),
            random.random_range(self.least.height..=self.most.height),
        )
    }
}

/// Reads `WxH`, a size that holds a maze.
pub fn parse_size(text: &str) -> Result<Size, SelectionError> {
    let (width, height) = two_numbers(text.split_once(['x', 'X', '×']))
        .ok_or(SelectionError::Syntax("WxH, such as 7x6"))?;
    let size = Size::new(width, height);
    if size.holds_a_maze() { Ok(size) } else { Err(SelectionError::Size(size)) }
}

fn two_numbers(words: Option<(&str, &str)>) -> Option<(usize, usize)> {
    Some((words?.0.parse().ok()?, words?.1.parse().ok()?))
}

/// `WxH`, or `MIN..MAX` inclusive for each side.
impl FromStr for Sizes {
    type Err = SelectionError;

    fn from_str(text: &str) -> Result<Self, SelectionError> {
        let syntax =
            SelectionError::Syntax("WxH or MIN..MAX with MIN at most MAX, such as 19x11 or 5..16");
        let sizes = match (two_numbers(text.split_once("..")), parse_size(text)) {
            (Some((least, most)), _) if least <= most => Sizes::sides(least, most),
            (_, Ok(size)) => Sizes { least: size, most: size },
            (_, Err(SelectionError::Syntax(_))) => return Err(syntax),
            (_, Err(error)) => return Err(error),
        };
        match sizes {
            Sizes { least, .. } if least.width < MIN_SIDE => Err(SelectionError::Size(least)),
            Sizes { most, .. } if !most.holds_a_maze() => Err(SelectionError::Size(most)),
            _ => Ok(sizes),
        }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            self.least.fmt(f)
        } else {
            write!(f, "{}..{}", self.least.width, self.most.width)
        }
    }
}

/// Why no maze can be made as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionError {
    /// The text is not of the form given.
    Syntax(&'static str),
    /// No maze has this size.
    Size(Size),
    /// None of the sizes holds a maze of the family.
    TooSmall(Family, Sizes),
}

impl fmt::Display for SelectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SelectionError::Syntax(form) => write!(f, "expected {form}"),
            SelectionError::Size(size) => Flaw::Size(size).fmt(f),
            SelectionError::TooSmall(family, sizes) => {
                let smallest: Vec<_> = smallest_sizes(family).iter().map(Size::to_string).collect();
                write!(
                    f,
                    "size {sizes} is too small for the {} family, whose smallest sizes are {}, either way up",
                    family.name(),
                    smallest.join(", "),
                )
            }
        }
    }
}

impl std::error::Error for SelectionError {}

/// For each height that allows a narrower maze than the ones before, the narrowest.
fn smallest_sizes(family: Family) -> Vec<Size> {
    let mut smallest: Vec<Size> = Vec::new();
    for height in MIN_SIDE..=MAX_SIDE {
        let limit = smallest.last().map_or(MAX_SIDE + 1, |size| size.width);
        let mut sizes = (height..limit).map(|width| Size::new(width, height));
        smallest.extend(
            sizes.find(|&size| family.recipes().iter().any(|recipe| recipe.works_at(size))),
        );
    }
    smallest
}

/// The sizes to draw from when none were asked for.
fn usual_sizes(recipe: Recipe, random: &mut Random) -> Sizes {
    match recipe {
        Recipe::Stored(shelf) => {
            let size = shelf().choose(random).expect("no shelf is empty").size();
            Sizes { least: size, most: size }
        }
        Recipe::Built(_) => Sizes::sides([MIN_SIDE, 40][random.random_range(0..2)], MAX_SIDE),
        _ => Sizes::sides(MIN_SIDE, [8, 12, 16, 28, MAX_SIDE, MAX_SIDE][random.random_range(0..6)]),
    }
}

/// Which mazes to make. Maze number `i` depends on nothing but the selection and `i`.
#[derive(Clone, Debug)]
pub struct Selection {
    seed: u64,
    /// The seed, scrambled so that neighbouring seeds share no mazes.
    key: u64,
    sizes: Option<Sizes>,
    family: Option<Family>,
    /// The families to draw from, each with those of its recipes that work at one of the sizes.
    menu: Vec<(Family, Vec<Recipe>)>,
}

impl Selection {
    /// Without `sizes`, it draws from all of them but favours small ones, where the oracle reaches.
    /// Without a `family`, it draws evenly from all that the sizes can hold.
    pub fn new(
        seed: u64,
        sizes: Option<Sizes>,
        family: Option<Family>,
    ) -> Result<Self, SelectionError> {
        let range = sizes.unwrap_or(Sizes::sides(MIN_SIDE, MAX_SIDE));
        let mut menu = Vec::new();
        for candidate in
            Family::ALL.into_iter().filter(|&candidate| family.is_none_or(|only| only == candidate))
        {
            let mut recipes = candidate.recipes().to_vec();
            recipes.retain(|recipe| range.largest_first().any(|size| recipe.works_at(size)));
            if !recipes.is_empty() {
                menu.push((candidate, recipes));
            } else if family.is_some() {
                return Err(SelectionError::TooSmall(candidate, range));
            }
        }
        Ok(Selection { seed, key: Random::seed_from_u64(seed).next_u64(), sizes, family, menu })
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The sizes that it was limited to.
    pub fn sizes(&self) -> Option<Sizes> {
        self.sizes
    }

    /// The family that it was limited to.
    pub fn family(&self) -> Option<Family> {
        self.family
    }

    /// Maze number `index`, counted from 0, and the family that it came from.
    pub fn maze(&self, index: u64, referee: &Referee) -> (Family, Maze) {
        let random = &mut Random::seed_from_u64(self.key.wrapping_add(index));
        let (family, recipes) = self.menu.choose(random).expect("`scatter` works at every size");
        let recipe = recipes.choose(random).expect("the menu has no family without a recipe");
        loop {
            let size = self.sizes.unwrap_or_else(|| usual_sizes(*recipe, random)).draw(random);
            if recipe.works_at(size) {
                return (*family, recipe.make(size, referee, random));
            }
        }
    }
}
