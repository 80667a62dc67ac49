//! What can be said of a fault without a model or a bound.

use super::evidence::{Evidence, MANY_ANSWERS};
use super::hint::Hint;
use crate::audit::failure::{Failure, Symptom, verdicts};
use crate::audit::subject::Witness;
use anyhow::Result;
use hounded_generator::Symmetry;
use hounded_judge::Ending;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Mistake, Model, Order, Reply};
use rayon::prelude::*;

/// A fault so plain that it shows in the runs so far, whatever the mazes.
pub fn at_a_glance(evidence: &Evidence, witness: &Witness) -> Option<Hint> {
    // Whether every file of at least so many mazes failed, in a way that passes `test`.
    let all = |mazes: usize, test: &dyn Fn(&Failure) -> bool| {
        let mut seen =
            evidence.observations.iter().filter(|seen| seen.mazes.len() >= mazes).peekable();
        seen.peek().is_some() && seen.all(|seen| seen.failure.as_ref().is_some_and(test))
    };
    let stops_after =
        |verdicts| move |it: &Failure| it.symptom == Symptom::TooFew && it.said.len() == verdicts;
    match witness.failure.symptom {
        // With something on stderr, it did start and then gave up.
        Symptom::TooFew if all(1, &stops_after(0)) => {
            witness.failure.stderr.is_empty().then_some(Hint::PrintsNothing)
        }
        Symptom::TooFew if all(2, &stops_after(1)) => Some(Hint::AnswersOneMaze),
        Symptom::Garbled => {
            let line = witness.failure.stray_line.as_ref()?.1.to_ascii_uppercase();
            Some(if verdicts(&line).1.is_empty() { Hint::LetterCase } else { Hint::OtherOutput })
        }
        Symptom::Wrong { .. }
            if evidence.answered().all(|it| it.is_wrong()) && all(1, &|_| true) =>
        {
            Some(Hint::AlwaysOpposite)
        }
        Symptom::Wrong { expected } => {
            let said = Verdict::of(expected == Verdict::Drop);
            let answers_most = evidence.answered().count() >= MANY_ANSWERS;
            (answers_most && evidence.answered().all(|it| it.said == said))
                .then_some(Hint::AlwaysSays(said))
        }
        symptom if symptom.is_time_out() && all(1, &|it| it.symptom.is_time_out()) => {
            Some(Hint::HangsOnEverything)
        }
        _ => None,
    }
}

/// The mistake of trying every route, if that explains the time-outs: `small` and some maze of every
/// file that timed out have a great many routes, and no maze that got a verdict has far more.
pub fn tries_every_route(evidence: &Evidence, small: &Maze) -> Option<Mistake> {
    const SMALL: usize = 600;
    let [many, far_more] = [200_000, 200_000_000].map(Mistake::EveryRoute);
    let hangs =
        |mistake, order, maze: &Maze| Model::new(&[mistake], order).reply(maze) == Reply::Hangs;
    let has_many = |maze: &Maze| Order::all().step_by(6).any(|order| hangs(many, order, maze));
    let mut timed_out =
        evidence.observations.iter().filter(|seen| seen.shows(Symptom::Ended(Ending::OutOfTime)));
    // Only where there is no escape must every route be tried, whatever the order of directions.
    let mut lost = evidence.answered().filter(|it| it.expected == Verdict::Drop);
    let fits = small.size().area() <= SMALL
        && Order::all().any(|order| hangs(many, order, small))
        && timed_out.all(|seen| seen.mazes.iter().any(has_many))
        && !lost.any(|it| hangs(far_more, Order::READING, it.maze));
    fits.then_some(many)
}

/// What a few more runs show about a counterexample that has been shrunk.
pub fn on_variants(
    evidence: &Evidence,
    Witness { mazes, failure }: &Witness,
) -> Result<Option<Hint>> {
    /// A longer list is taken to need its length.
    const FEW: usize = 4;
    // A hint rests only on runs that pass, so a hang need not be waited out.
    let subject = evidence.subject;
    let time =
        if failure.symptom.is_time_out() { subject.brief_limit() } else { subject.time_limit() };
    let passes =
        |maze: &Maze| Ok(subject.run_within(std::slice::from_ref(maze), time)?.failure.is_none());
    let passing = |mazes: &[Maze]| mazes.par_iter().map(passes).collect::<Result<Vec<bool>>>();
    match &mazes[..] {
        [maze] => {
            let images =
                [Symmetry::ALL[1], Symmetry::ALL[2], Symmetry::TRANSPOSE].map(|it| it.apply(maze));
            Ok(match passing(&images)?[..] {
                [true, _, _] | [_, true, _] => Some(Hint::RightOnTheMirrorImage),
                [_, _, true] => Some(Hint::RightWhenTransposed),
                _ => None,
            })
        }
        [.., before, last] if mazes.len() <= FEW => {
            let (before, last) = (before.size(), last.size());
            // The shrinker may have left a larger maze by chance, so no file of one size may fail.
            let mut failed = evidence.observations.iter().filter(|seen| seen.failure.is_some());
            let larger = (before.width > last.width || before.height > last.height)
                && !failed
                    .any(|seen| seen.mazes.iter().all(|it| it.size() == seen.mazes[0].size()));
            Ok(passing(mazes)?.iter().all(|&it| it).then_some(Hint::AfterAnotherMaze { larger }))
        }
        // Time adds up over mazes, with nothing carried over between them.
        _ if failure.symptom.is_time_out() => Ok(None),
        // The shrinker may only have run out of effort, so both halves must pass.
        _ => {
            let halves =
                mazes.chunks(mazes.len().div_ceil(2)).map(|half| evidence.subject.run(half));
            let all_pass =
                halves.collect::<Result<Vec<_>>>()?.iter().all(|trial| trial.failure.is_none());
            Ok(all_pass.then_some(Hint::AfterManyMazes(mazes.len() - 1)))
        }
    }
}
