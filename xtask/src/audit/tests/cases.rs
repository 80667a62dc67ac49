//! Time-outs and terminators on fixed files.

use super::script::{Call, Deed::*, *};
use crate::audit::cases::{CaseResult, judge};
use crate::audit::grade::Grade::{self, *};
use hounded_maze::TERMINATOR;

/// The results on `count` cases that end with `terminator`. Case `n`, counted from 1, has `n` mazes.
fn results(
    count: usize,
    terminator: &str,
    script: impl Fn(Call) -> Deed + Send + Sync,
) -> Vec<Option<CaseResult>> {
    let cases = Vec::from_iter((1..=count).map(|length| case(length, terminator)));
    in_order(|| judge(&scripted(script), &cases, &|| ()).unwrap())
}

fn grades(count: usize, script: impl Fn(Call) -> Deed + Send + Sync) -> Vec<Option<Grade>> {
    results(count, TERMINATOR, script).iter().map(|it| Some(it.as_ref()?.grade())).collect()
}

#[test]
fn a_slow_very_first_start_is_excused() {
    assert_eq!(grades(2, |call| if call.number == 0 { HANGS } else { PASSES }), [Some(Ac); 2]);
    let then_crashes = |call: Call| if call.number == 0 { HANGS } else { Crashes };
    assert_eq!(grades(1, then_crashes), [Some(Re)]);
}

#[test]
fn a_later_time_out_is_excused_only_if_a_second_run_passes_and_is_slow() {
    let second_run = |deed| grades(2, |call| [PASSES, HANGS, deed][call.number])[1];
    assert_eq!(second_run(HANGS), Some(Tle));
    assert_eq!(second_run(Works(LIMIT / 4)), Some(Tle));
    assert_eq!(second_run(Works(LIMIT / 4 + 1)), Some(Ac));
    assert_eq!(second_run(Sleeps(LIMIT)), Some(Ac));
}

#[test]
fn there_are_second_runs_only_until_a_time_out_stands() {
    let slow = Works(LIMIT);
    let runs = [PASSES, HANGS, slow, HANGS, slow, HANGS, HANGS, HANGS, slow];
    assert_eq!(grades(5, |call| runs[call.number]), [Ac, Ac, Ac, Tle, Tle].map(Some));
}

#[test]
fn after_two_time_outs_slow_cases_are_not_judged_but_quick_ones_are() {
    let slow = Works(LIMIT / 20);
    let deeds = [PASSES, HANGS, slow, HANGS, slow, Crashes, Works(LIMIT / 30)];
    assert_eq!(
        grades(7, |call| deeds[call.mazes.len() - 1]),
        [Some(Ac), Some(Tle), Some(Ac), Some(Tle), None, Some(Re), Some(Ac)]
    );
}

#[test]
fn a_solution_that_keeps_hanging_is_given_up_sooner_if_it_has_finished_nothing() {
    let last_is_judged = |quick_cases: usize, hangs: usize| {
        let hanging = quick_cases + 1..=quick_cases + hangs;
        let script = |call: Call| if hanging.contains(&call.mazes.len()) { HANGS } else { PASSES };
        grades(quick_cases + hangs + 1, script).last().unwrap().is_some()
    };
    assert!(last_is_judged(0, 5) && !last_is_judged(0, 6));
    assert!(last_is_judged(1, 39) && !last_is_judged(1, 40));
}

#[test]
fn the_terminator_is_blamed_only_if_the_failure_comes_and_goes_with_it() {
    let judged = |script: fn(Call) -> Deed| {
        let result = results(1, "2 50\n", script).remove(0).unwrap();
        (result.grade(), result.deep_failure().is_some())
    };
    assert_eq!(judged(|_| PASSES), (Ac, false));
    assert_eq!(
        judged(|call| if call.terminator == (0, 0) { PASSES } else { Crashes }),
        (Re, false)
    );
    assert_eq!(judged(|call| if call.terminator == (0, 0) { PASSES } else { HANGS }), (Tle, false));
    assert_eq!(judged(|call| if call.number == 0 { Crashes } else { PASSES }), (Re, true));
    let hides_a_wrong_answer =
        |call: Call| if call.terminator == (0, 0) { Errs(|_| true) } else { Crashes };
    assert_eq!(judged(hides_a_wrong_answer), (Wa, true));
}
