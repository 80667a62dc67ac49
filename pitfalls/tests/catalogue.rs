//! The catalogue against the corpus and the wrong submissions.

use hounded_maze::{Maze, Reader, Verdict};
use hounded_oracle::reference::earliest_escape;
use hounded_pitfalls::{Mistake, Model, Order};
use std::collections::BTreeSet;

fn passes(model: Model, input: &[u8]) -> bool {
    let mut reader = Reader::new(input);
    let mazes: Vec<Maze> = reader.by_ref().map(Result::unwrap).collect();
    let answers = mazes.iter().map(|maze| Verdict::of(earliest_escape(maze).is_some()));
    model.passes(&mazes, &Vec::from_iter(answers), reader.terminator().unwrap())
}

#[test]
fn a_model_without_mistakes_is_right_in_every_order() {
    assert_eq!(Order::all().count(), 24);
    for (case, order) in hounded_cases::cases().zip(Vec::from_iter(Order::all()).iter().cycle()) {
        assert!(passes(Model::new(&[], *order), case.input), "{}", case.name);
    }
}

#[test]
fn the_corpus_rejects_every_mistake_twice() {
    for &mistake in Mistake::CATALOGUE {
        let mut failed =
            hounded_cases::cases().filter(|case| !passes(Model::of(mistake), case.input));
        assert!(failed.nth(1).is_some(), "{mistake:?}");
    }
}

#[test]
fn only_an_unusual_terminator_stops_a_model_that_waits_for_two_zeros() {
    let model = || Model::of(Mistake::OnlyZeroZeroEnds);
    assert!(passes(model(), b"0 0\n") && !passes(model(), b"2 50\n"));
}

#[test]
fn the_names_are_those_of_the_wrong_submissions() {
    let folders = hounded_cases::SUBMISSIONS.dirs().filter(|it| !it.path().ends_with("accepted"));
    let stems = folders
        .flat_map(|it| it.files())
        .map(|it| it.path().file_stem().unwrap().to_str().unwrap());
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let names = Mistake::CATALOGUE.iter().map(|mistake| plain(mistake.name()));
    assert_eq!(BTreeSet::from_iter(names), stems.map(plain).collect());
}
