//! What is put down to the length of a file, and what is not.

use super::script::{Call, Deed::*, *};
use crate::audit::blame::{blame, is_fair};
use crate::audit::grade::Grade;
use hounded_maze::Maze;

/// Longer than two fair files.
const LONG: usize = 6_000;

/// The grade and the mazes that are held against `script`, which must fail on `mazes`.
#[track_caller]
fn held(mazes: &[Maze], script: impl Fn(Call) -> Deed + Send + Sync) -> Option<(Grade, Vec<Maze>)> {
    let subject = &scripted(script);
    let failure = subject.run(mazes).unwrap().failure.unwrap();
    blame(subject, mazes, failure).unwrap().map(|it| (it.failure.symptom.grade(), it.mazes))
}

#[test]
fn a_crash_on_a_fair_file_stands_whatever_causes_it() {
    let mazes = file(2_500, []);
    let too_many = |call: Call| if call.mazes.len() > 100 { Crashes } else { PASSES };
    assert_eq!(held(&mazes, too_many), Some((Grade::Re, mazes)));
}

#[test]
fn marked_mazes_are_found_wherever_they_lie() {
    for marks in [&[0][..], &[2_499], &[2_500], &[LONG - 1], &[2_499, 2_500], &[0, LONG - 1]] {
        for (deed, grade) in [(Crashes, Grade::Re), (HANGS, Grade::Tle)] {
            let script = |call: Call| if call.marks() == marks.len() { deed } else { PASSES };
            let (found, mazes) = held(&file(LONG, marks.iter().copied()), script).unwrap();
            assert!(found == grade && is_fair(&mazes), "{marks:?} {grade}");
            assert_eq!(mazes.iter().filter(|it| it.size().width == MARKED).count(), marks.len());
        }
    }
}

#[test]
fn a_pair_of_mazes_counts_even_if_the_length_alone_would_fail_too() {
    for deed in [Crashes, HANGS] {
        let script =
            |call: Call| if call.marks() == 2 || call.mazes.len() > LONG { deed } else { PASSES };
        assert_eq!(held(&file(LONG, [0, LONG - 1]), script).unwrap().1, file(2, [0, 1]));
    }
}

#[test]
fn a_failure_that_needs_mazes_from_all_over_a_long_file_stands() {
    let mazes = file(LONG, (2_500..LONG).step_by(100));
    let script = |call: Call| if call.marks() == 35 { Crashes } else { PASSES };
    let (_, shorter) = held(&mazes, script).unwrap();
    assert!(!is_fair(&shorter) && shorter.len() < LONG);
}

#[test]
fn an_array_of_more_than_fair_length_is_excused() {
    let mazes = |call: Call| if call.mazes.len() > 2_500 { Crashes } else { PASSES };
    assert_eq!(held(&file(LONG, []), mazes), None);

    // The first mazes are the smallest, so the file that proves it needs far more of them.
    let squares = |call: Call| call.mazes.iter().map(|maze| maze.size().area()).sum::<usize>();
    let growing = [file(2_500, []), vec![alley(50); 2_500]].concat();
    assert_eq!(held(&growing, |call| if squares(call) > 400_000 { Crashes } else { PASSES }), None);
}

#[test]
fn a_failure_that_does_not_repeat_stands_unless_it_was_a_near_miss_of_the_time_limit() {
    let once = |first, again| {
        held(&file(LONG, []), |call| match (call.number, call.mazes.len()) {
            (0, _) => first,
            (_, LONG) => again,
            _ => PASSES,
        })
        .map(|(grade, _)| grade)
    };
    assert_eq!(once(Crashes, Works(LIMIT)), Some(Grade::Re));
    assert_eq!(once(HANGS, Works(LIMIT / 4)), Some(Grade::Tle));
    assert_eq!(once(HANGS, Works(LIMIT / 4 + 1)), None);
}

#[test]
fn time_that_adds_up_over_the_mazes_is_excused() {
    for length in [2, 25, 800] {
        for deed in [Works, Sleeps] {
            let script = |call: Call| deed(900 + 1_600 * call.mazes.len() as u64 / length);
            assert_eq!(held(&file(length as usize, []), script), None, "{length}");
        }
    }
    // Even the pieces of this file take too long.
    assert_eq!(held(&file(800, []), |call| Works(100 * call.mazes.len() as u64)), None);
}

#[test]
fn a_hang_stands_while_its_pieces_take_under_half_of_the_limit() {
    // The time to start counts once, though each piece spends it.
    let hangs_at_the_end = |start: u64, each: u64| {
        let script = |call: Call| match call.mazes.len() as u64 {
            8.. => HANGS,
            mazes => Works(start + each * mazes),
        };
        held(&file(8, []), script).map(|(grade, _)| grade)
    };
    assert_eq!(hangs_at_the_end(LIMIT / 2 - 81, 10), Some(Grade::Tle));
    assert_eq!(hangs_at_the_end(LIMIT / 2 - 80, 10), None);
}

#[test]
fn a_hang_that_length_alone_does_not_cause_stands_until_its_pieces_take_most_of_the_limit() {
    let hangs_on_a_pair = |start: u64| {
        let script = |call: Call| match call.marks() {
            2 => HANGS,
            _ => Works(start + 10 * call.mazes.len() as u64),
        };
        held(&file(8, [3, 6]), script).map(|(_, mazes)| mazes)
    };
    assert_eq!(hangs_on_a_pair(LIMIT * 2 / 3 - 80), Some(file(2, [0, 1])));
    assert_eq!(hangs_on_a_pair(LIMIT * 2 / 3 - 79), None);
}

#[test]
fn one_maze_that_takes_too_long_stands_however_slow_the_start() {
    let script = |call: Call| Works(LIMIT + call.marks() as u64);
    assert_eq!(held(&file(1, [0]), script), Some((Grade::Tle, file(1, [0]))));
}

#[test]
fn time_that_grows_faster_than_the_file_is_excused_only_beyond_the_fair_length() {
    let too_slow_from = |length: usize| {
        let script = |call: Call| if call.mazes.len() >= length { HANGS } else { PASSES };
        held(&file(LONG, []), script).is_some()
    };
    assert!(too_slow_from(2_000));
    assert!(!too_slow_from(2_501));
}
