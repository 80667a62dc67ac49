//! Every back end that this processor has, against the corpus and against a naive twin.

use hounded_maze::{input_file, Maze, Reader, Size, Square, MAX_SIDE};
use hounded_solver::{earliest_escape, Backend};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeSet, HashMap, VecDeque};

fn verdicts(backend: Backend, input: &[u8]) -> (String, Option<String>) {
    let mut output = Vec::new();
    let error = backend.solve_all(&mut Reader::new(input), &mut output).err();
    (String::from_utf8(output).unwrap(), error.map(|error| error.to_string()))
}

#[test]
fn every_back_end_answers_the_corpus() {
    for case in hounded_cases::cases() {
        let crlf = String::from_utf8_lossy(case.input).replace('\n', "\r\n");
        for backend in Backend::available() {
            for input in [case.input, crlf.as_bytes()] {
                let expected = (String::from_utf8_lossy(case.answer).into_owned(), None);
                assert!(
                    verdicts(backend, input) == expected,
                    "{} on {}",
                    backend.name(),
                    case.name
                );
            }
        }
    }
}

/// Tries the inequality for every escape turn in order, with no fixed point and no bits.
fn naive_escape(maze: &Maze) -> Option<usize> {
    let mut distance = HashMap::from([(maze.kennel(), 0)]);
    let mut queue = VecDeque::from([maze.kennel()]);
    while let Some(square) = queue.pop_front() {
        let farther = distance[&square] + 1;
        for next in maze.neighbours(square) {
            distance.entry(next).or_insert_with(|| {
                queue.push_back(next);
                farther
            });
        }
    }
    let latest =
        maze.exits().map(|exit| *distance.get(&exit).unwrap_or(&maze.open_squares())).max()?;
    (1..latest).find(|&escape| {
        let mut squares = BTreeSet::from([maze.thief()]);
        for turn in 0..=escape {
            squares.retain(|square| {
                distance.get(square).is_none_or(|&steps| escape + turn < 2 * steps)
            });
            if turn < escape {
                squares = squares.iter().flat_map(|&square| maze.neighbours(square)).collect();
            }
        }
        squares.iter().any(|&square| maze.is_exit(square))
    })
}

/// Mazes, connected or not, with sides on either side of every change of board.
fn mazes() -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![3usize..10, 14usize..19, 31usize..35, 48usize..=MAX_SIDE];
    let noise = any::<[[u64; 5]; MAX_SIDE]>();
    (side(), side(), noise, any::<[Index; 2]>(), 1usize..=4).prop_filter_map(
        "a maze",
        |(width, height, noise, places, rarity)| {
            let size = Size::new(width, height);
            let interior: Vec<Square> =
                size.squares().filter(|&square| size.is_interior(square)).collect();
            let [thief, kennel] = places.map(|place| *place.get(&interior));
            let mut open = [0; MAX_SIDE];
            for (row, words) in noise.iter().enumerate().take(height) {
                let exits = words[..=rarity].iter().fold(u64::MAX, |all, word| all & word);
                open[row] = (words[0] | words[1]) & !size.perimeter_mask(row) | exits;
            }
            [thief, kennel].iter().for_each(|square| open[square.row] |= 1 << square.col);
            Maze::new(size, &open, thief, kennel).ok()
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_back_end_finds_the_naive_escape_turn(maze in mazes()) {
        let expected = naive_escape(&maze);
        for backend in Backend::available() {
            prop_assert_eq!(backend.solve(&maze).escape_turn, expected, "{}", backend.name());
        }
    }

    #[test]
    fn every_back_end_reads_damaged_text_alike(maze in mazes(), place: Index, byte: u8) {
        let mut text = input_file([&maze, &maze, &maze]);
        *place.get_mut(&mut text) = byte;
        let results: BTreeSet<_> = Backend::available().map(|backend| verdicts(backend, &text)).collect();
        prop_assert_eq!(results.len(), 1);
    }
}

fn case(name: &str) -> Reader<&'static [u8]> {
    Reader::new(hounded_cases::cases().find(|case| case.name == name).unwrap().input)
}

#[test]
fn hard_mazes_get_the_naive_escape_turn() {
    for maze in
        case("secret/tradeoffs-small").chain(case("secret/detours-small")).map(Result::unwrap)
    {
        assert_eq!(earliest_escape(&maze), naive_escape(&maze), "{maze:?}");
    }
}

#[test]
fn the_bound_rises_in_rounds() {
    let rounds = |name| Backend::fastest().solve(case(name).next_maze().unwrap().unwrap()).rounds;
    assert_eq!(rounds("secret/equal-routes-differ"), 2);
    assert_eq!(rounds("secret/detour"), 3);
    assert!(rounds("secret/many-rounds") > 20);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_fastest_back_end_that_the_processor_has_comes_first() {
    let present = [
        ("avx512", is_x86_feature_detected!("avx512bw")),
        ("avx2", is_x86_feature_detected!("avx2")),
        ("portable", true),
    ];
    let expected = present.iter().filter(|backend| backend.1).map(|backend| backend.0);
    assert!(Backend::available().map(Backend::name).eq(expected));
}

/// At 16 columns a row fills its lane, so a careless shift would join the two sides.
#[test]
fn nobody_steps_off_one_side_and_onto_the_other() {
    let size = Size::new(16, 9);
    for (left, right) in (1..8).flat_map(|left| (1..8).map(move |right| (left, right))) {
        let mut open = [0; MAX_SIDE];
        open[1..8].fill(size.interior_mask());
        open[left] |= 1;
        open[right] |= 1 << 15;
        for (thief, kennel) in [(3, 14), (4, 14), (11, 1), (12, 1)] {
            let maze =
                Maze::new(size, &open, Square::new(4, thief), Square::new(4, kennel)).unwrap();
            assert_eq!(earliest_escape(&maze), naive_escape(&maze), "{maze:?}");
        }
    }
}
