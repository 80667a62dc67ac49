//! The corpus against constants that are too small.

use hounded_maze::{MAX_SIDE, Maze, Reader, Size, Square, SquareSet, Verdict};
use hounded_oracle::reference::earliest_escape;
use hounded_pitfalls::Mistake::{self, *};
use hounded_pitfalls::{Cap, Measure, Model, Order, Reply};

fn verdict(maze: &Maze) -> Verdict {
    Verdict::of(earliest_escape(maze).is_some())
}

/// The figure in `column` of the manual's table of records.
fn documented(measure: Measure, column: &str) -> usize {
    let cells = |start: &str| {
        let row = include_str!("../../docs/extremes.md").lines().find(|row| row.starts_with(start));
        row.unwrap().split('|').map(str::trim)
    };
    let mut row = cells("| Measure |").zip(cells(&format!("| `{}` |", measure.name())));
    row.find(|cell| cell.0 == column).unwrap().1.replace(',', "").parse().unwrap()
}

/// The mazes of each case whose name starts with `prefix`.
fn cases(prefix: &str) -> Vec<Vec<Maze>> {
    let cases = hounded_cases::cases().filter(|case| case.name.starts_with(prefix));
    cases.map(|case| Reader::new(case.input).map(Result::unwrap).collect()).collect()
}

/// The mazes of the extreme cases, each with the number of its case and its verdict.
struct Witnesses(Vec<(usize, Maze, Verdict)>);

impl Witnesses {
    fn new() -> Self {
        let cases = cases("secret/extreme-").into_iter().enumerate();
        let mazes = cases.flat_map(|(case, mazes)| mazes.into_iter().map(move |maze| (case, maze)));
        Witnesses(mazes.map(|(case, maze)| (case, maze.clone(), verdict(&maze))).collect())
    }

    /// Mazes that show a mistake move to the front, since they tend to show the next one too.
    #[track_caller]
    fn reject_twice(&mut self, mistake: Mistake, order: Order) {
        let mut first = None;
        for _ in 0..2 {
            let found = self.0.iter().position(|(case, maze, right)| {
                Some(*case) != first
                    && Model::new(&[mistake], order).reply(maze) != Reply::Says(*right)
            });
            let found = found.unwrap_or_else(|| panic!("{mistake:?} in {order:?} after {first:?}"));
            self.0[..=found].rotate_right(1);
            first = Some(self.0[0].0);
        }
    }
}

/// Every value below `end` or, if there are more than 500, that many at even steps from the top.
fn below(end: usize) -> impl Iterator<Item = usize> {
    (1..end).rev().step_by(end.div_ceil(500))
}

#[test]
fn the_records_are_valid_stand_in_the_manual_and_top_the_corpus() {
    let corpus = cases("").concat();
    for measure in Measure::ALL {
        let maze = measure.record_maze();
        assert_eq!((maze.check_connected(), verdict(&maze)), (Ok(()), measure.record_verdict()));
        assert_eq!(documented(measure, "Record"), measure.record(), "{measure:?}");
        let record = measure.record();
        for maze in corpus.iter().filter(|maze| measure.of(maze) > record) {
            assert_ne!(verdict(maze), measure.record_verdict(), "{measure:?} {maze:?}");
        }
    }
}

/// A lower limit is exceeded wherever a higher one is, so a few values stand for all.
#[test]
fn every_limit_below_a_record_is_rejected_twice_whether_it_crashes_or_gives_up() {
    let mut witnesses = Witnesses::new();
    for measure in Measure::ALL {
        for limit in [measure.record() - 1, measure.record() / 2, 1] {
            witnesses.reject_twice(ArraysTooSmall(measure, limit), Order::PUBLISHED);
            if measure.record_verdict() == Verdict::Keep {
                witnesses.reject_twice(GivesUp(measure, limit), Order::PUBLISHED);
            }
        }
    }
    // Giving up is right where there is no escape, which is where these two have their records.
    witnesses.reject_twice(
        GivesUp(Measure::LastTurn, Measure::EscapeTurn.record() - 1),
        Order::PUBLISHED,
    );
    witnesses.reject_twice(GivesUp(Measure::States, 400_000), Order::PUBLISHED);
}

#[test]
fn every_order_of_directions_reaches_what_the_manual_says() {
    let mut witnesses = Witnesses::new();
    for measure in Measure::ALL.into_iter().filter(|measure| measure.depends_on_order()) {
        for order in Order::all() {
            witnesses
                .reject_twice(GivesUp(measure, documented(measure, "In any order") - 1), order);
        }
    }
}

#[test]
fn constants_that_silently_cut_off_or_wrap_round_are_rejected_twice() {
    type WithConstant = fn(usize) -> Mistake;
    let sweeps: [(WithConstant, usize); 9] = [
        (|most| TooFewTurns(Cap::Fixed(most)), Measure::EscapeTurn.record()),
        (SmallInfinity, Measure::KennelToThief.record()),
        (ThreeFloods, Measure::Rounds.record()),
        (TwoVisitsASquare, Measure::VisitsNeeded.record()),
        // The very longest ways run over exits, so the escape from their end is too quick to spoil.
        (EightBitDistances, Measure::FarthestSquare.record() * 96 / 100),
        (ElevenBitLead, 2 * Measure::KennelToThief.record() * 96 / 100),
        // Squares that are never reached seem safe, which shows only where the pursuers win. They
        // cannot win beyond the middle of the longest way.
        (|most| TooFewSweeps(Cap::Fixed(most)), Measure::Sweeps.record() * 9 / 20),
        // A ring that is only just too small loses few entries, and seldom one that matters.
        (|places| RingTooSmall { pursuers: true, places }, Measure::Frontier.record() * 4 / 5),
        (|places| RingTooSmall { pursuers: false, places }, Measure::Queue.record() * 2 / 3),
    ];
    let mut witnesses = Witnesses::new();
    for (mistake, end) in sweeps {
        below(end).for_each(|value| witnesses.reject_twice(mistake(value), Order::PUBLISHED));
    }
}

#[test]
fn stamps_that_come_round_again_are_rejected_twice() {
    let cases = cases("secret/stale-stamps");
    assert_eq!(cases.len(), 2);
    for mazes in cases {
        let answers = Vec::from_iter(mazes.iter().map(verdict));
        for period in [64, 100, 127, 128, 255, 256, 512, 1_000, 1_023, 1_024] {
            assert!(!Model::of(StampWraps(period)).passes(&mazes, &answers, (0, 0)), "{period}");
        }
        assert!(Model::of(StampWraps(65_536)).passes(&mazes, &answers, (0, 0)));
    }
}

#[test]
fn every_edge_and_corner_of_the_largest_town_decides_a_maze() {
    let size = Size::new(MAX_SIDE, MAX_SIDE);
    let mazes = cases("secret/extreme-").concat();
    // Whether walling `place` up turns some maze's verdict away from `right`.
    let decides = |place: &dyn Fn(Square) -> bool, right| {
        mazes.iter().filter(|maze| maze.size() == size && verdict(maze) == right).any(|maze| {
            let mut open = *maze.open();
            let free = |&square: &Square| square != maze.thief() && square != maze.kennel();
            size.squares().filter(|&it| place(it)).filter(free).for_each(|it| open.remove(it));
            Maze::new(size, &open, maze.thief(), maze.kennel())
                .is_ok_and(|it| verdict(&it) != right)
        })
    };
    for (low, high) in [(0, MAX_SIDE - 1), (1, MAX_SIDE - 2)] {
        for right in [Verdict::Keep, Verdict::Drop] {
            for line in [low, high] {
                assert!(decides(&|it| it.row == line, right), "row {line}, {right}");
                assert!(decides(&|it| it.col == line, right), "column {line}, {right}");
                // The thief leaves by another exit before he gets to one in a corner.
                for col in [low, high].into_iter().filter(|_| (low, right) != (0, Verdict::Keep)) {
                    assert!(
                        decides(&|it| it == Square::new(line, col), right),
                        "{line} {col} {right}"
                    );
                }
            }
        }
    }
}

/// So that a right label search in a slow language stays well within the time limit.
#[test]
fn no_extreme_case_queues_too_many_labels_in_any_order() {
    let cases = cases("secret/extreme-");
    for order in Order::all() {
        let labels = |mazes: &Vec<Maze>| -> usize {
            mazes.iter().map(|maze| Measure::Labels.in_order(maze, order)).sum()
        };
        let labels = Vec::from_iter(cases.iter().map(labels));
        assert!(labels.iter().all(|&labels| labels < 200_000), "{order:?}: {labels:?}");
        assert!(labels.iter().sum::<usize>() < 3_000_000);
    }
}
