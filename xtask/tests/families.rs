//! The hard families are as hard as they claim, by the real referee.

use hounded::referee::has;
use hounded_generator::{Family, Quality, Selection};
use hounded_maze::{Maze, Reader, Size, Verdict};
use hounded_oracle::reference::{self, Distances};
use hounded_pitfalls::{Measure, Survey};
use std::collections::HashSet;

fn mazes(family: Option<Family>, sizes: Option<&str>, count: u64) -> Vec<Maze> {
    let selection = Selection::new(3, sizes.map(|sizes| sizes.parse().unwrap()), family).unwrap();
    (0..count).map(|index| selection.maze(index, &has).1).collect()
}

fn count(mazes: &[Maze], quality: Quality) -> usize {
    mazes.iter().filter(|maze| has(maze, quality)).count()
}

#[test]
fn the_referee_knows_the_fixed_cases() {
    let case = |name: &str| -> Vec<Maze> {
        let case =
            hounded_cases::cases().find(|case| case.name == format!("secret/{name}")).unwrap();
        Reader::new(case.input).map(Result::unwrap).collect()
    };
    let examples = [
        ("detour", Quality::Detour),
        ("lure", Quality::Lure),
        ("sooner-beats-safer", Quality::SoonerBeatsSafer),
        ("many-rounds", Quality::ManyRounds),
        ("pursuers-cross-exits", Quality::OverExits),
    ];
    let plain = [case("equal-routes-differ"), case("hound-ties-at-exit")].concat();
    for (name, quality) in examples {
        assert_eq!((count(&case(name), quality), count(&plain, quality)), (1, 0), "{name}");
    }
    assert_eq!(
        count(&case("hard-100"), Quality::Detour) + count(&case("hard-100"), Quality::Lure),
        100
    );
    assert_eq!(count(&case("detour"), Quality::ManyLabels), 0);
}

#[test]
fn every_seed_is_valid_and_has_its_quality() {
    for (quality, name, text) in Quality::SEEDED {
        assert!(Reader::strict(text.as_bytes()).all(|seed| has(&seed.unwrap(), quality)), "{name}");
    }
}

#[test]
fn detours_and_lures_are_what_they_say_from_the_smallest_size_to_the_largest() {
    for (family, quality, smallest) in
        [(Family::Detour, Quality::Detour, "7x7"), (Family::Lure, Quality::Lure, "11x5")]
    {
        for sizes in [smallest, "20x20", "5x50", "50x50"] {
            assert_eq!(count(&mazes(Some(family), Some(sizes), 50), quality), 50);
        }
    }
}

#[test]
fn tradeoffs_need_three_labels_or_many_rounds() {
    let mazes = mazes(Some(Family::Tradeoff), Some("12..30"), 200);
    let qualities = [
        Quality::ManyLabels,
        Quality::SoonerBeatsSafer,
        Quality::ManyRounds,
        Quality::DeepRounds,
        Quality::DeepLabels,
    ];
    assert!(mazes.iter().all(|maze| qualities.iter().any(|&quality| has(maze, quality))));
    assert!(qualities.iter().all(|&quality| count(&mazes, quality) > 20));
}

#[test]
fn ties_are_won_and_lost_against_either_pursuer_at_odd_and_even_distances() {
    let mut kinds = HashSet::new();
    for maze in mazes(Some(Family::Tie), Some("4..20"), 500) {
        let kennel = &Distances::from_square(&maze, maze.kennel());
        let won = reference::escapes(&maze, kennel, 0);
        assert_ne!(reference::escapes(&maze, kennel, if won { -1 } else { 1 }), won, "{maze:?}");
        // The race with the constable alone, at the exit where the thief does best.
        let thief = Distances::from_square(&maze, maze.thief());
        let races =
            maze.exits().map(|exit| [kennel, &thief].map(|from| i32::from(from.to(exit).unwrap())));
        let (margin, distance) =
            races.map(|[constable, thief]| (constable - thief, thief)).max().unwrap();
        kinds.insert((won, margin == i32::from(won), distance % 2));
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn long_mazes_are_far_thin_or_decided_over_the_exits() {
    let mazes = mazes(Some(Family::Long), None, 200);
    let farthest_exit = |maze: &Maze| {
        let distances =
            [maze.kennel(), maze.thief()].map(|start| Distances::from_square(maze, start));
        distances
            .iter()
            .flat_map(|from| maze.exits().filter_map(|exit| from.to(exit)))
            .max()
            .unwrap()
    };
    let enough =
        |test: &dyn Fn(&Maze) -> bool| mazes.iter().filter(|maze| test(maze)).count() >= 10;
    assert!(enough(&|maze| (256..1_000).contains(&farthest_exit(maze))));
    assert!(enough(&|maze| farthest_exit(maze) > 1_000 && has(maze, Quality::Escape)));
    assert!(enough(&|maze| farthest_exit(maze) > 1_000 && !has(maze, Quality::Escape)));
    assert!(
        enough(&|maze| maze.size() == Size::new(3, 50))
            && enough(&|maze| maze.size() == Size::new(50, 3))
    );
    assert!(enough(&|maze| has(maze, Quality::OverExits)));
}

#[test]
fn the_default_mix_is_balanced_and_has_hard_mazes() {
    let mazes = mazes(None, None, 1_000);
    assert!((350..=650).contains(&count(&mazes, Quality::Escape)));
    assert!(count(&mazes, Quality::Detour) >= 30 && count(&mazes, Quality::Lure) >= 30);
}

#[test]
fn the_default_mix_comes_within_a_tenth_of_every_record() {
    let selection = Selection::new(3, None, None).unwrap();
    let mut short = Vec::from(Measure::ALL.map(|measure| (measure, measure.record())));
    let mut mazes = (0..30_000).map(|index| selection.maze(index, &has));
    while !short.is_empty() {
        let extreme = mazes.find(|(family, _)| *family == Family::Extreme);
        let (_, maze) = extreme.unwrap_or_else(|| panic!("nothing comes near {short:?}"));
        let verdict = Verdict::of(has(&maze, Quality::Escape));
        short.retain(|&(measure, record)| {
            verdict != measure.record_verdict() || 10 * measure.of(&maze) <= 9 * record
        });
    }
}

#[test]
fn extreme_mazes_vary_and_many_hang_on_one_turn() {
    let mazes = mazes(Some(Family::Extreme), None, 600);
    assert!(HashSet::<&Maze>::from_iter(&mazes).len() > 550);
    let mut ties = [0, 0];
    for maze in &mazes {
        let (kennel, won) =
            (&Distances::from_square(maze, maze.kennel()), has(maze, Quality::Escape));
        ties[usize::from(won)] += usize::from(Survey::new(maze, kennel).is_tie(won));
    }
    assert!(ties.iter().all(|&ties| ties > 120), "{ties:?}");
    for measure in [Measure::EscapeTurn, Measure::Labels, Measure::Frontier, Measure::Rounds] {
        let record = measure.record();
        let quarters = mazes.iter().map(|maze| (4 * measure.of(maze) / record).min(3));
        assert_eq!(HashSet::<usize>::from_iter(quarters).len(), 4, "{measure:?}");
    }
}

#[test]
fn the_solver_counts_the_rounds_of_the_fixed_point() {
    let corpus =
        hounded_cases::cases().flat_map(|case| Reader::new(case.input).map(Result::unwrap));
    for maze in corpus.chain(mazes(Some(Family::Tradeoff), None, 300)) {
        assert_eq!(hounded::referee::rounds(&maze), Measure::Rounds.of(&maze), "{maze:?}");
    }
}
