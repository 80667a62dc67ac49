//! The grade that the cases and the fuzzing come to together.

use super::script::{Call, Deed::*, *};
use crate::audit::grade::{Expectation, Grade, Grade::*};
use crate::audit::plan::Plan;
use crate::audit::record::Audit;
use crate::audit::submission::{Form, Submission};
use anyhow::Result;
use hounded_maze::TERMINATOR;
use std::time::Duration;

/// Cases of 2 and 3 mazes, the first with an unusual terminator, and then 16 mazes in one batch.
fn plan() -> Plan {
    let cases = vec![case(2, "2 50\n"), case(3, TERMINATOR)];
    Plan { cases, fuzzing: Some((selection(), campaign(16, None))), ..Plan::default() }
}

/// The grade of a script in `folder`, the mazes that count as judged, and whether the audit is complete.
fn audited(
    plan: &Plan,
    folder: &str,
    script: impl Fn(Call) -> Deed + Send + Sync,
) -> Result<(Grade, u64, bool)> {
    let expectation = Expectation::of_folder(folder.as_ref());
    let submission = Submission { expectation, ..Submission::new(String::new(), Form::Solver) };
    in_order(|| {
        let (mut audit, subject) = (Audit::new(&submission), scripted(script));
        plan.run_cases(&mut audit, &subject, &|| ())?;
        plan.fuzz(&mut audit, &subject, &|_, _, _| ())?;
        Ok((audit.grade.unwrap(), audit.mazes(), plan.is_complete(&audit)))
    })
}

fn crashes_on(length: usize) -> impl Fn(Call) -> Deed {
    move |call| if call.mazes.len() == length { Crashes } else { PASSES }
}

fn misses_the_terminator(call: Call) -> Deed {
    if call.terminator == (0, 0) { PASSES } else { HANGS }
}

#[test]
fn a_failure_in_either_stage_gives_the_grade() {
    assert_eq!(audited(&plan(), "", |_| PASSES).unwrap(), (Ac, 21, true));
    assert_eq!(audited(&plan(), "", crashes_on(3)).unwrap(), (Re, 5, false));
    assert_eq!(audited(&plan(), "", crashes_on(16)).unwrap(), (Re, 5, false));
    assert_eq!(audited(&Plan { fuzzing: None, ..plan() }, "", |_| PASSES).unwrap(), (Ac, 5, true));
}

#[test]
fn a_missed_terminator_is_a_wrong_answer_unless_there_is_a_deeper_fault() {
    assert_eq!(audited(&plan(), "", misses_the_terminator).unwrap(), (Wa, 21, true));
    for length in [3, 16] {
        let script = |call: Call| match call.terminator {
            (0, 0) => crashes_on(length)(call),
            _ => HANGS,
        };
        assert_eq!(audited(&plan(), "", script).unwrap().0, Re);
    }
}

#[test]
fn a_submission_that_fails_as_its_folder_says_needs_no_fuzzing() {
    assert_eq!(audited(&plan(), "wrong_answer", misses_the_terminator).unwrap(), (Wa, 5, true));
    assert_eq!(audited(&plan(), "run_time_error", crashes_on(3)).unwrap(), (Re, 5, true));
    assert_eq!(audited(&plan(), "wrong_answer", crashes_on(3)).unwrap(), (Re, 5, false));
    assert_eq!(audited(&plan(), "accepted", crashes_on(16)).unwrap(), (Re, 5, false));
}

#[test]
fn an_audit_with_unjudged_cases_is_not_complete() {
    let cases = Vec::from_iter((0..7).map(|_| case(1, TERMINATOR)));
    let plan = Plan { cases, ..Plan::default() };
    assert_eq!(audited(&plan, "time_limit_exceeded", |_| HANGS).unwrap(), (Tle, 2, false));
}

#[test]
fn a_solution_that_is_rejected_already_is_fuzzed_for_a_time_of_its_own() {
    let plan = Plan { time_once_rejected: Some(Duration::ZERO), ..plan() };
    assert_eq!(audited(&plan, "", misses_the_terminator).unwrap().1, 5);
    assert_eq!(audited(&plan, "", |_| PASSES).unwrap().1, 21);
}

#[test]
fn a_fault_of_the_machine_gives_no_grade_and_ctrl_c_keeps_a_failure() {
    for length in [3, 16] {
        let script = |deed| {
            move |call: Call| match call.mazes.len() {
                2 if call.terminator != (0, 0) => Crashes,
                mazes if mazes == length => deed,
                _ => PASSES,
            }
        };
        assert!(audited(&plan(), "", script(CannotStart)).is_err());
        assert_eq!(audited(&plan(), "", script(IsInterrupted)).unwrap().0, Wa);
    }
}

#[test]
fn no_maze_is_no_proof() {
    assert!(audited(&Plan::default(), "", |_| PASSES).is_err());
}

#[test]
fn there_is_room_for_twice_the_longest_answer() {
    assert_eq!(plan().room_for_answers(), 2 * "KEEP IT\nKEEP IT\nKEEP IT\n".len());
}
