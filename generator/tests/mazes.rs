//! Whatever the generator makes is valid, whatever the referee says. `xtask/tests/families.rs`
//! tests the hard families with the real one.

use hounded_generator::edit::{self, Line};
use hounded_generator::{Enumeration, Exits, Family, Random, Selection, Sizes, Symmetry, Workload};
use hounded_maze::{MAX_SIDE, Maze, Size, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use std::collections::HashSet;

/// A referee that knows nothing but always says the same of the same maze.
fn whim(maze: &Maze, _: hounded_generator::Quality) -> bool {
    !(maze.open_squares() + maze.kennel().row).is_multiple_of(3)
}

fn selection(seed: u64, sizes: &str, family: Option<Family>) -> Result<Selection, String> {
    sizes
        .parse()
        .and_then(|sizes| Selection::new(seed, Some(sizes), family))
        .map_err(|error| error.to_string())
}

#[test]
fn every_family_makes_valid_mazes_at_every_size_that_it_accepts() {
    let sizes =
        (3..=MAX_SIDE).flat_map(|width| (3..=MAX_SIDE).map(move |height| Size::new(width, height)));
    for (seed, size) in (0..).zip(sizes.skip(1)) {
        for family in Family::ALL {
            match selection(seed, &size.to_string(), Some(family)) {
                Ok(selection) => {
                    for index in 0..if size.area() < 60 { 40 } else { 1 } {
                        let (_, maze) = selection.maze(index, &whim);
                        assert_eq!(
                            (maze.size(), maze.check_connected()),
                            (size, Ok(())),
                            "{maze:?}"
                        );
                    }
                }
                Err(error) => {
                    let hard = [
                        Family::Detour,
                        Family::Lure,
                        Family::Tradeoff,
                        Family::Long,
                        Family::Extreme,
                    ];
                    assert!(hard.contains(&family) && size.width.min(size.height) < 8, "{error}");
                    assert!(
                        error.contains("too small") && error.contains("smallest sizes"),
                        "{error}"
                    );
                }
            }
        }
    }
}

#[test]
fn sizes_that_hold_no_maze_are_errors() {
    for sizes in ["3x3", "3..3", "2..5", "5..51", "51x4", "4x2", "0x0"] {
        assert!(selection(0, sizes, None).unwrap_err().starts_with("no maze is"), "{sizes}");
    }
    for sizes in ["", "7", "9..5", "-1x5", "5x", "5x5x5", "4..=6", "99999999999999999999x5"] {
        assert!(selection(0, sizes, None).unwrap_err().starts_with("expected"), "{sizes}");
    }
    for sizes in ["4x3", "5..16"] {
        assert_eq!(sizes.parse::<Sizes>().unwrap().to_string(), sizes);
    }
}

#[test]
fn a_range_gives_every_size_in_it() {
    let selection = selection(1, "3..5", None).unwrap();
    let sizes: HashSet<Size> =
        (0..300).map(|index| selection.maze(index, &whim).1.size()).collect();
    assert_eq!(sizes.len(), 8);
    assert!(sizes.iter().all(|size| size.width.max(size.height) <= 5));
}

#[test]
fn neighbouring_seeds_share_no_mazes() {
    let mazes = |seed| {
        let selection = selection(seed, "20x20", Some(Family::Scatter)).unwrap();
        (0..50).map(|index| selection.maze(index, &whim).1).collect::<HashSet<_>>()
    };
    assert_eq!(mazes(1), mazes(1));
    assert_eq!(mazes(1).union(&mazes(2)).count(), 100);
}

#[test]
fn gates_come_in_numbers_in_runs_and_at_corners() {
    let selection = selection(1, "12x9", Some(Family::Gates)).unwrap();
    let mazes: Vec<Maze> = (0..100).map(|index| selection.maze(index, &whim).1).collect();
    let count = |test: fn(&Maze) -> bool| mazes.iter().filter(|maze| test(maze)).count();
    assert!(count(|maze| maze.exits().count() > 10) > 20);
    assert!(count(|maze| maze.is_exit(Square::new(0, 0))) > 10);
    assert!(
        count(|maze| maze.exits().any(|exit| maze.neighbours(exit).any(|next| maze.is_exit(next))))
            > 80
    );
}

#[test]
fn corridors_come_with_and_without_loops() {
    let selection = selection(1, "21x21", Some(Family::Corridors)).unwrap();
    let is_tree = |maze: &Maze| {
        let inside = |square: &Square| maze.is_open(*square) && !maze.is_exit(*square);
        let squares = || maze.size().squares().filter(inside);
        squares().flat_map(|square| maze.neighbours(square).filter(inside)).count()
            == 2 * (squares().count() - 1)
    };
    assert!(
        (30..70)
            .contains(&(0..100).filter(|&index| is_tree(&selection.maze(index, &whim).1)).count())
    );
}

#[test]
fn workloads_are_valid() {
    let random = &mut Random::seed_from_u64(1);
    for (workload, ..) in Workload::ALL {
        for maze in (0..50).map(|_| workload.maze(random)) {
            assert!(maze.check_connected().is_ok() && maze.exits().count() <= 3, "{maze:?}");
        }
    }
}

#[test]
fn enumeration_gives_the_full_counts() {
    let counts = [
        (4, 3, Exits::Any, 1_248),
        (3, 4, Exits::Any, 1_248),
        (4, 4, Exits::Any, 69_952),
        (5, 5, Exits::One, 47_000),
        (6, 5, Exits::One, 651_620),
    ];
    for (width, height, exits, expected) in counts {
        let (enumeration, mut total) =
            (Enumeration::new(Size::new(width, height), exits).unwrap(), 0);
        for layout in 0..enumeration.layouts() {
            enumeration
                .visit(layout, |maze, weight| maze.check_connected().map(|()| total += weight))
                .unwrap();
        }
        assert_eq!(total, expected);
    }
    for (side, exits) in
        [(3, Exits::One), (8, Exits::One), (7, Exits::Any), (50, Exits::Any), (50, Exits::One)]
    {
        assert!(Enumeration::new(Size::new(side, side), exits).is_none());
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn edits_keep_a_maze_valid(seed: u64, family in select(&Family::ALL[..])) {
        let (_, mut maze) = Selection::new(seed, None, Some(family)).unwrap().maze(0, &whim);
        let random = &mut Random::seed_from_u64(seed);
        for _ in 0..100 {
            maze = edit::at_random(&maze, random).unwrap_or(maze);
            prop_assert_eq!(maze.check_connected(), Ok(()));
        }
        prop_assert_eq!(edit::without_sealed_floor(&maze).check_connected(), Ok(()));
    }

    #[test]
    fn removing_a_repeated_line_undoes_it(seed: u64) {
        let (_, maze) = selection(seed, "5..20", None).unwrap().maze(0, &whim);
        for at in 1..4 {
            for (line, copy) in [(Line::Row(at), Line::Row(at + 1)), (Line::Column(at), Line::Column(at + 1))] {
                prop_assert_eq!(&edit::remove(&edit::repeat(&maze, line).unwrap(), copy).unwrap(), &maze);
            }
        }
    }

    #[test]
    fn symmetries_move_every_tile(seed: u64) {
        let (_, maze) = selection(seed, "9x7", None).unwrap().maze(0, &whim);
        for symmetry in Symmetry::ALL {
            let image = symmetry.apply(&maze);
            prop_assert!(maze.size().squares().all(|at| image.tile(symmetry.square(maze.size(), at)) == maze.tile(at)));
        }
        let images = Symmetry::ALL.map(|symmetry| symmetry.square(Size::new(7, 7), Square::new(1, 2)));
        prop_assert_eq!(HashSet::from(images).len(), 8);
    }
}
