//! The fair length, and which files an audit runs.

use super::script::file;
use crate::audit::test_file::{FAIR_MAZES, TestFile, fair_share};
use crate::counterexamples::Counterexamples;
use hounded_maze::{Maze, Verdict, input_file};

#[test]
fn every_case_of_the_corpus_has_a_fair_length() {
    let cases = TestFile::built_in();
    assert_eq!(cases.len(), hounded_cases::cases().count());
    for case in cases {
        assert!(case.is_fair(), "{}", case.name);
        assert_eq!(fair_share(&case.mazes()[..]), case.expected.len(), "{}", case.name);
    }
}

#[test]
fn a_fair_share_is_the_longest_start_that_makes_a_fair_file() {
    let file_of = |mazes: &[Maze]| {
        let expected = vec![Verdict::Keep; mazes.len()];
        TestFile::new(String::new(), input_file(mazes).into(), expected)
    };
    for (width, height) in [(4, 3), (9, 9), (10, 10), (7, 12), (50, 50)] {
        let row = |text: &str| format!("{text:X<width$}\n");
        let walls = row("").repeat(height - 2);
        let maze = format!("{width} {height}\n{}{}{walls}", row(""), row("ETK")).parse().unwrap();
        let mazes = vec![maze; FAIR_MAZES + 1];
        let share = fair_share(&mazes);
        assert!(file_of(&mazes[..share]).is_fair() && !file_of(&mazes[..=share]).is_fair());
    }
}

#[test]
fn earlier_counterexamples_are_run_once_each_if_their_length_is_fair() {
    let folder = tempfile::tempdir().unwrap();
    for (number, length) in (1..).zip([1, 2, 1, FAIR_MAZES + 1]) {
        let path = folder.path().join(format!("mine-{number}.in"));
        std::fs::write(path, input_file(&file(length, []))).unwrap();
    }
    let earlier = TestFile::earlier(&Counterexamples::at(folder.path()).unwrap());
    let mut lengths = Vec::from_iter(earlier.iter().map(|file| file.expected.len()));
    lengths.sort();
    assert_eq!(lengths, [1, 2]);
}
