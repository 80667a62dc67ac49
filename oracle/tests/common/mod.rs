//! Mazes for the tests. Each test program uses only some of this.
#![allow(dead_code)]

use hounded_maze::{MAX_SIDE, Maze, Reader, Size, Square, Verdict};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::ops::RangeInclusive;

pub fn maze(rows: &[&str]) -> Maze {
    let text = format!("{} {}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"));
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

/// The mazes of a case of the corpus, with their answers.
pub fn answered(case: &hounded_cases::Case) -> Vec<(Maze, Verdict)> {
    let mazes: Vec<Maze> = Reader::new(case.input).map(Result::unwrap).collect();
    let answers: Vec<&str> = str::from_utf8(case.answer).unwrap().lines().collect();
    assert_eq!(mazes.len(), answers.len(), "{}", case.name);
    mazes.into_iter().zip(answers.iter().map(|&line| Verdict::of(line == "KEEP IT"))).collect()
}

/// Maze `index` of the case called `name`.
pub fn corpus(name: &str, index: usize) -> Maze {
    let case = hounded_cases::cases().find(|case| case.name == name).unwrap();
    answered(&case).swap_remove(index).0
}

/// The thief's route for `moves`: `U`, `D`, `L`, `R`, or `.` to wait.
pub fn route(maze: &Maze, moves: &str) -> Vec<Square> {
    let mut route = vec![maze.thief()];
    for letter in moves.chars() {
        let here = route[route.len() - 1];
        route.push("ULRD".find(letter).map_or(here, |way| here.adjacent()[way]));
    }
    route
}

/// Endless mazes with up to 40% walls and one to three exits. Not all are connected.
pub fn random(seed: u64, sides: RangeInclusive<usize>) -> impl Iterator<Item = Maze> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let size = Size::new(rng.random_range(sides.clone()), rng.random_range(sides.clone()));
        let (inside, wall): (Vec<_>, Vec<_>) = size.squares().partition(|&at| size.is_interior(at));
        let (walls, exits) = (rng.random_range(0.0..0.4), rng.random_range(1..=3));
        let mut squares: Vec<_> = inside.into_iter().filter(|_| !rng.random_bool(walls)).collect();
        let (thief, kennel) = (*squares.choose(&mut rng)?, *squares.choose(&mut rng)?);
        squares.extend(wall.choose_multiple(&mut rng, exits));
        build(size, squares, thief, kennel)
    })
    .flatten()
}

/// Every maze of `size` with at most `most_exits` exits, connected or not.
pub fn every(size: Size, most_exits: u32) -> impl Iterator<Item = Maze> {
    let (inside, wall): (Vec<_>, Vec<_>) = size.squares().partition(|&at| size.is_interior(at));
    let subsets = |squares: &[Square], most: u32| -> Vec<Vec<Square>> {
        (1..1u64 << squares.len())
            .filter(|subset| subset.count_ones() <= most)
            .map(|subset| hounded_maze::ones(subset).map(|index| squares[index]).collect())
            .collect()
    };
    let gates = subsets(&wall, most_exits);
    subsets(&inside, u32::MAX).into_iter().flat_map(move |floor| {
        let mut mazes = Vec::new();
        for exits in &gates {
            for &thief in &floor {
                let open = || floor.iter().chain(exits).copied();
                mazes.extend(floor.iter().filter_map(|&kennel| build(size, open(), thief, kennel)));
            }
        }
        mazes
    })
}

pub fn build(
    size: Size,
    open: impl IntoIterator<Item = Square>,
    thief: Square,
    kennel: Square,
) -> Option<Maze> {
    let mut rows = [0; MAX_SIDE];
    open.into_iter().for_each(|square| rows[square.row] |= 1 << square.col);
    Maze::new(size, &rows, thief, kennel).ok()
}
