//! The reader on any bytes, the writer against the reader, and the rules against naive twins.

use hounded_maze::{
    input_file, ones, region, Flaw, Maze, Reader, Rows, Size, Square, Verdict, WordCompare,
    MAX_SIDE,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;
use std::io::{self, Read};

/// Mazes of every size, connected or not.
fn mazes() -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![3usize..8, 3usize..=MAX_SIDE];
    (side(), side(), any::<[[u64; 3]; MAX_SIDE]>(), any::<[Index; 2]>()).prop_filter_map(
        "a maze",
        |(width, height, noise, places)| {
            let size = Size::new(width, height);
            let [thief, kennel] = places.map(|place| {
                let place = place.index((width - 2) * (height - 2));
                Square::new(1 + place / (width - 2), 1 + place % (width - 2))
            });
            let mut open = noise.map(|[a, b, c]| a | b & c);
            [thief, kennel].iter().for_each(|square| open[square.row] |= 1 << square.col);
            Maze::new(size, &open, thief, kennel).ok()
        },
    )
}

/// Input files, some with untidy line ends, with a few bytes replaced, added or taken out.
fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![4 => select(&b"XETK \n\r\t0159:"[..]), 1 => any::<u8>()];
    let damage = vec((any::<Index>(), 0usize..2, proptest::option::of(byte)), 0..3);
    let line_ends = prop_oneof![
        vec(select(&["\n", "\r\n"][..]), 1),
        vec(select(&["\n", "\r\n", " \n", "  \t\r\n"][..]), 1..4),
    ];
    (vec(mazes(), 1..4), line_ends, damage).prop_map(|(mazes, line_ends, damage)| {
        let text = String::from_utf8(input_file(&mazes)).unwrap();
        let lines = text.lines().zip(line_ends.iter().cycle());
        let mut text: Vec<u8> =
            lines.flat_map(|(line, end)| line.bytes().chain(end.bytes())).collect();
        for (place, removed, added) in damage {
            let place = place.index(text.len());
            text.splice(place..place + removed, added);
        }
        text
    })
}

/// Hands out its bytes in reads of the given lengths, over and over.
struct Split<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Split<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(*self.1.next().unwrap());
        self.0.read(&mut buffer[..length])
    }
}

type Outcome = Vec<Result<Maze, String>>;

fn one_by_one(reader: Reader<impl Read>) -> Outcome {
    reader.map(|maze| maze.map_err(|error| error.to_string())).collect()
}

fn in_batches(mut reader: Reader<impl Read>) -> Outcome {
    let mut outcome = Vec::new();
    loop {
        match reader.next_batch(WordCompare) {
            Ok([]) => return outcome,
            Ok(batch) => outcome.extend(batch.iter().cloned().map(Ok)),
            Err(error) => outcome.push(Err(error.to_string())),
        }
    }
}

fn naive_region(maze: &Maze) -> BTreeSet<Square> {
    let (mut seen, mut stack) = (BTreeSet::new(), vec![maze.thief()]);
    while let Some(square) = stack.pop() {
        if seen.insert(square) {
            stack.extend(maze.neighbours(square));
        }
    }
    seen
}

proptest! {
    #![proptest_config(Config { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_split_of_any_bytes_gives_the_same_result(
        text in prop_oneof![9 => damaged_files(), 1 => vec(any::<u8>(), 0..200)],
        lengths in vec(prop_oneof![1usize..8, 1usize..3_000], 1..5),
    ) {
        let split = || Split(&text, lengths.iter().cycle());
        prop_assert_eq!(in_batches(Reader::new(&text[..])), one_by_one(Reader::new(split())));
        prop_assert_eq!(in_batches(Reader::strict(&text[..])), one_by_one(Reader::strict(split())));
    }

    /// A blank line after every line keeps all of the text off the fast path.
    #[test]
    fn the_fast_path_takes_only_what_the_line_reader_takes(text in damaged_files()) {
        let spaced = text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b'\n');
        let mazes = |text: &[u8]| Reader::new(text).map(Result::ok).collect::<Vec<_>>();
        prop_assert_eq!(mazes(&text), mazes(&spaced));
        prop_assert_eq!(Maze::parse(&text).ok(), mazes(&spaced).into_iter().next().flatten());
    }

    #[test]
    fn what_the_strict_reader_takes_is_what_the_writer_writes(text in damaged_files()) {
        if let Ok(mazes) = Reader::strict(&text[..]).collect::<Result<Vec<_>, _>>() {
            let body: String = mazes.iter().map(Maze::to_string).collect();
            let rest = text.strip_prefix(body.as_bytes()).expect("the same text");
            prop_assert_eq!(rest.iter().position(|&byte| byte == b'\n'), Some(rest.len() - 1));
        }
    }

    #[test]
    fn the_text_shows_every_tile(maze in mazes()) {
        let Size { width, height } = maze.size();
        let row = |row| (0..width).map(|col| maze.tile(Square::new(row, col)).symbol()).collect::<String>() + "\n";
        let text = format!("{width} {height}\n{}", (0..height).map(row).collect::<String>());
        prop_assert_eq!(&maze.to_string(), &text);
        prop_assert_eq!(maze.size().area(), maze.size().squares().count());
        prop_assert_eq!(maze.size().to_string(), format!("{width}x{height}"));
        prop_assert!(ones(maze.size().interior_mask()).eq(1..width - 1));
        prop_assert_eq!(&text.parse::<Maze>().unwrap(), &maze);
        prop_assert_eq!(maze.open_squares(), text.lines().skip(1).flat_map(str::chars).filter(|&tile| tile != 'X').count());
        prop_assert!(maze.exits().eq(maze.size().squares().filter(|&square| maze.is_exit(square))));
    }

    #[test]
    fn regions_match_a_naive_search(maze in mazes()) {
        let (reached, naive) = (region(maze.open(), maze.thief()), naive_region(&maze));
        prop_assert!(maze.size().squares().all(|at| (reached[at.row] >> at.col & 1 == 1) == naive.contains(&at)));
        let flaw = match maze.exits().find(|exit| !naive.contains(exit)) {
            _ if !naive.contains(&maze.kennel()) => Some(Flaw::KennelCutOff(maze.kennel())),
            exit => exit.map(Flaw::ExitCutOff),
        };
        prop_assert_eq!(maze.check_connected().err(), flaw);
    }
}

#[test]
fn mazes_that_straddle_the_buffer_or_follow_taller_ones_are_read_whole() {
    let open: Rows = [u64::MAX; MAX_SIDE];
    let sizes = (0..3_000).map(|number| Size::new(4 + number * 7 % 47, 3 + number * 11 % 48));
    let mazes: Vec<_> = sizes
        .map(|size| Maze::new(size, &open, Square::new(1, 1), Square::new(1, 2)).unwrap())
        .collect();
    let expected: Outcome = mazes.iter().cloned().map(Ok).collect();
    assert!(in_batches(Reader::new(&input_file(&mazes)[..])) == expected);
}

#[test]
fn a_maze_cannot_be_built_against_the_rules() {
    let mut open: Rows = [0b11111; MAX_SIDE];
    open[2] = 0b11011;
    let build = |width, height, open: &Rows, thief: (usize, usize), kennel: (usize, usize)| {
        Maze::new(
            Size::new(width, height),
            open,
            Square::new(thief.0, thief.1),
            Square::new(kennel.0, kennel.1),
        )
        .err()
    };
    assert_eq!(build(5, 5, &open, (1, 1), (3, 3)), None);
    for (width, height) in [(3, 3), (2, 5), (5, 2), (51, 5), (5, 51)] {
        assert_eq!(
            build(width, height, &open, (1, 1), (1, 2)),
            Some(Flaw::Size(Size::new(width, height)))
        );
    }
    for (row, col) in [(0, 1), (4, 1), (1, 0), (1, 4), (2, 2), (1, 1), (70, 70)] {
        let misplaced = Some(Flaw::Misplaced(Square::new(row, col)));
        assert_eq!(build(5, 5, &open, (1, 1), (row, col)), misplaced);
        assert_eq!(build(5, 5, &open, (row, col), (1, 1)), misplaced);
    }
    let mut walled = [0; MAX_SIDE];
    walled[1] = 0b110_0110;
    assert_eq!(build(5, 5, &walled, (1, 1), (1, 2)), Some(Flaw::NoExit));
}

#[test]
fn nothing_beyond_the_largest_maze_is_open() {
    let maze =
        Maze::new(Size::new(50, 50), &[u64::MAX; MAX_SIDE], Square::new(1, 1), Square::new(1, 2))
            .unwrap();
    assert_eq!(maze.neighbours(Square::new(49, 49)).count(), 2);
    assert_eq!(maze.neighbours(Square::new(0, 0)).count(), 2);
    assert!(!maze.is_open(Square::new(1, 64)));
}

#[test]
fn verdicts_are_spelt_as_the_judge_expects() {
    assert_eq!(
        [true, false].map(|escapes| Verdict::of(escapes).line()),
        ["KEEP IT\n", "DROP IT\n"]
    );
    assert_eq!(Verdict::Keep.to_string(), "KEEP IT");
}
