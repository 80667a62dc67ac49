//! What can be said of a fault without a model or a bound.

use super::evidence::Evidence;
use super::hint::Hint;
use crate::audit::failure::{Symptom, verdicts};
use crate::audit::subject::Witness;
use anyhow::Result;
use hounded_generator::Symmetry;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Mistake, Model, Order, Reply};
use rayon::prelude::*;

/// A fault so plain that it shows in the runs so far, whatever the mazes.
pub fn at_a_glance(evidence: &Evidence, witness: &Witness) -> Option<Hint> {
    let all = |test: &dyn Fn(usize, Symptom, usize) -> bool| {
        let mut seen = evidence.observations.iter().filter(|seen| seen.mazes.len() > 1).peekable();
        seen.peek().is_some()
            && seen.all(|seen| {
                seen.failure
                    .as_ref()
                    .is_some_and(|it| test(seen.mazes.len(), it.symptom, it.said.len()))
            })
    };
    match witness.failure.symptom {
        Symptom::TooFew if all(&|_, symptom, said| (symptom, said) == (Symptom::TooFew, 0)) => {
            // With something on stderr, it did start and then gave up.
            witness.failure.stderr.is_empty().then_some(Hint::PrintsNothing)
        }
        Symptom::TooFew if all(&|_, symptom, said| (symptom, said) == (Symptom::TooFew, 1)) => {
            Some(Hint::AnswersOneMaze)
        }
        Symptom::Garbled => {
            let line = witness.failure.stray_line.as_ref()?.1.to_ascii_uppercase();
            Some(if verdicts(&line).1.is_empty() { Hint::LetterCase } else { Hint::OtherOutput })
        }
        Symptom::Wrong { expected } => {
            let said = Verdict::of(expected == Verdict::Drop);
            evidence.answered().all(|it| it.said == said).then_some(Hint::AlwaysSays(said))
        }
        symptom if symptom.is_time_out() && all(&|_, symptom, _| symptom.is_time_out()) => {
            Some(Hint::HangsOnEverything)
        }
        _ => None,
    }
}

/// The mistake of trying every route, if `maze` is small and yet has a great many to try.
pub fn tries_every_route(maze: &Maze) -> Option<Mistake> {
    const SMALL: usize = 600;
    let mistake = Mistake::EveryRoute(200_000);
    let hangs = |order| Model::new(&[mistake], order).reply(maze) == Reply::Hangs;
    (maze.size().area() <= SMALL && Order::all().any(hangs)).then_some(mistake)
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
            let larger = before.width > last.width || before.height > last.height;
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
