//! What every model and measure makes of a fixed set of mazes.
//!
//! The runner's tests hold each model to the wrong submission of its name, but they need five
//! compilers and cover one form of each mistake. These snapshots show a change in the other forms too.

use hounded_maze::{Maze, Reader, Verdict};
use hounded_oracle::reference::{Distances, earliest_escape, escapes};
use hounded_oracle::{Outcome, play_out};
use hounded_pitfalls::Mistake::{self, *};
use hounded_pitfalls::{Cap, Claim, Measure, Model, Order, Reply, Survey};
use std::collections::BTreeMap;

/// The first mazes of some cases, as one input file.
fn mazes() -> Vec<Maze> {
    let cases = [
        ("long-chases", 3),
        ("extreme-01", 4),
        ("deep-labels", 3),
        ("deep-rounds", 2),
        ("large-then-small", 46),
        ("smallest", 25),
        ("detours-small", 25),
        ("extreme-small", 25),
        ("gates-small", 50),
        ("lures-small", 25),
        ("over-exits-small", 25),
        ("ties-small", 25),
        ("tradeoffs-small", 25),
    ];
    let read = |(name, count)| {
        let case = hounded_cases::cases().find(|case| case.name == format!("secret/{name}"));
        Reader::new(case.unwrap().input).take(count).map(Result::unwrap)
    };
    cases.into_iter().flat_map(read).collect()
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines).join("\n")
}

#[test]
fn the_wrong_replies_of_each_model() {
    // Some constants are smaller than people choose, so that these few mazes exceed them.
    let small = [
        EightBitDistances(16),
        SmallInfinity(12),
        ElevenBitLead(32),
        TooFewSweeps(Cap::Fixed(2)),
        TooFewTurns(Cap::Fixed(12)),
        QueueTooShort(Cap::Fixed(20)),
        GivesUp(Measure::Width, 10),
        ArraysTooSmall(Measure::Width, 10),
        EveryRoute(40),
        RingTooSmall { pursuers: false, places: 3 },
        RingTooSmall { pursuers: true, places: 3 },
        StampWraps(3),
    ];
    let forms = Mistake::CATALOGUE.iter().flat_map(|mistake| mistake.forms().into_iter().take(4));
    let mazes = mazes();
    let right = Vec::from_iter(mazes.iter().map(|it| Verdict::of(earliest_escape(it).is_some())));
    let line = |form| {
        let (mut model, mut wrong) = (Model::of(form), BTreeMap::<_, usize>::new());
        for (maze, &right) in mazes.iter().zip(&right) {
            let reply = model.reply(maze);
            if reply != Reply::Says(right) {
                assert_eq!(form.breaks_down(), !matches!(reply, Reply::Says(_)), "{form:?}");
                *wrong.entry(format!("{reply:?}")).or_default() += 1;
            }
        }
        format!("{form:?}: {wrong:?}")
    };
    let quick = forms.filter(|form| !matches!(form, EveryRoute(_)));
    insta::assert_snapshot!("replies", lines(quick.chain(small).map(line)));
}

#[test]
fn the_sum_of_each_measure_in_two_orders() {
    let mazes = mazes();
    let line = |measure: Measure| {
        let [one, other] = [Order::READING, Order::PUBLISHED]
            .map(|order| mazes.iter().map(|maze| measure.in_order(maze, order)).sum::<usize>());
        assert_eq!(measure.depends_on_order(), one != other, "{measure:?}");
        assert_eq!(GivesUp(measure, 0).depends_on_order(), one != other, "{measure:?}");
        assert_eq!(Measure::named(measure.name()), Some(measure));
        format!("{}: {one}, {other}", measure.name())
    };
    insta::assert_snapshot!("measures", lines(Measure::ALL.map(line)));
}

#[test]
fn the_mazes_of_each_hard_kind() {
    let mut counts = BTreeMap::<_, usize>::new();
    for maze in &mazes() {
        let kennel = &Distances::from_square(maze, maze.kennel());
        let (survey, escapes) = (Survey::new(maze, kennel), escapes(maze, kennel, 0));
        for (kind, holds) in [
            ("tie", survey.is_tie(escapes)),
            ("detour", escapes && !survey.escapes_by_a_shortest_route()),
            ("lure", !escapes && survey.lures()),
            ("sooner beats safer", escapes && !survey.escapes_by_most_lead()),
        ] {
            *counts.entry(kind).or_default() += usize::from(holds);
        }
    }
    insta::assert_debug_snapshot!("kinds", counts);
}

#[test]
fn a_misleading_route_is_one_on_which_the_thief_is_caught() {
    let mazes = mazes();
    let line = |mistake| {
        let mut lengths = Vec::new();
        for maze in &mazes {
            let escape = earliest_escape(maze);
            if Model::of(mistake).reply(maze) == Reply::Says(Verdict::of(escape.is_some())) {
                continue;
            }
            if let Some(route) = Model::of(mistake).misleading_route(maze, escape.as_deref()) {
                assert!(matches!(play_out(maze, &route), Outcome::Caught { .. }), "{maze:?}");
                lengths.push(route.len());
            }
        }
        format!(
            "{mistake:?}: {} routes of {} squares",
            lengths.len(),
            lengths.iter().sum::<usize>()
        )
    };
    let mistakes = [NoHound, HoundRunsAtOnce, Lure, VisitedOnce(Claim::Free)];
    insta::assert_snapshot!("routes", lines(mistakes.map(line)));
}

#[test]
fn the_forms_and_the_sentence_of_each_mistake() {
    let line = |&mistake: &Mistake| {
        let forms = mistake.forms();
        let last = forms[forms.len() - 1];
        let orders = Order::that_matter(last.depends_on_order()).count();
        let memory = if mistake.has_memory() { ", with memory" } else { "" };
        format!("{} forms in {orders} orders{memory}; the last {}", forms.len(), last.sentence())
    };
    insta::assert_snapshot!("forms", lines(Mistake::CATALOGUE.iter().map(line)));
    let caps = [Cap::TimesSides(1), Cap::TimesSides(2), Cap::Squares(0)].map(|it| it.to_string());
    assert_eq!(caps, ["width + height", "2 * (width + height)", "width * height"]);
}
