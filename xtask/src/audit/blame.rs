//! Whether a failure on a file of generated mazes counts against the solution.
//!
//! The statement does not bound the number of mazes. So a right solution may have a fixed array for
//! them, and every solution runs out of time on enough of them. Such a failure is excused, but
//! only on proof that the length of the file alone causes it:
//!
//! 1. every maze passes in a shorter piece of the file;
//! 2. the failure repeats, and leaving mazes out does not bring it down to a file of fair length;
//! 3. a longer file of nothing but mazes that passed fails too.
//!
//! For a time-out, it is also proof if the times of the pieces add up to most of the limit.

use super::failure::Failure;
use super::subject::{Subject, Trial, Witness};
use super::test_file::{fair_files, fair_share};
use anyhow::Result;
use hounded_maze::Maze;
use std::time::Duration;

/// A file is taken apart in this many parts at a time. A hang is dear to repeat, and with more
/// parts than two, fewer of the runs hang.
const PARTS: usize = 8;

/// The part of `mazes` that is to blame for `failure`, or `None` if their number is.
pub fn blame(subject: &Subject, mazes: &[Maze], failure: Failure) -> Result<Option<Witness>> {
    let symptom = failure.symptom;
    let (time_out, limit) = (symptom.is_time_out(), subject.time_limit());
    let witness = |mazes: &[Maze], failure| Ok(Some(Witness { mazes: mazes.to_vec(), failure }));
    if is_fair(mazes) && !time_out {
        return witness(mazes, failure);
    }

    let pieces: Vec<&[Maze]> = match mazes.len() {
        1 => Vec::new(),
        length if time_out => mazes.chunks(length.div_ceil(PARTS)).collect(),
        _ => fair_files(mazes).collect(),
    };
    let (mut times, mut passed) = (Vec::new(), None);
    for piece in pieces {
        match subject.run(piece)? {
            Trial { failure: None, usage } => {
                times.push(usage.duration());
                passed = passed.or(Some(piece));
            }
            Trial { failure: Some(failure), .. } => match blame(subject, piece, failure)? {
                Some(witness) => return Ok(Some(witness)),
                None => times.push(limit),
            },
        }
    }
    let start = if time_out { subject.run(&[])?.usage.duration() } else { Duration::ZERO };
    let added_up = start + times.iter().map(|time| time.saturating_sub(start)).sum::<Duration>();
    if time_out && !times.is_empty() && added_up > limit * 2 / 3 {
        return Ok(None);
    }

    let again = subject.run(mazes)?;
    if again.failure.is_none() {
        // A busy machine can stretch a slow run past the limit. Anything else is a flaky solution.
        let stretched = time_out && again.usage.duration() > limit / 4;
        return if stretched { Ok(None) } else { witness(mazes, failure) };
    }
    if mazes.len() == 1 {
        return witness(mazes, failure);
    }

    let patience =
        if time_out { (3 * added_up).clamp(subject.brief_limit(), limit) } else { limit };
    let shorter = shortened(subject, mazes, patience)?;
    let on_shorter = subject.run(&shorter)?.failure;
    let control = || -> Result<bool> {
        let Some(piece) = passed else { return Ok(true) };
        let longer =
            Vec::from_iter(piece.iter().cycle().take(control_length(piece, mazes)).cloned());
        Ok(subject.run(&longer)?.failure.is_some())
    };
    match on_shorter {
        // A hang where the pieces were quick is no sum of small costs.
        Some(failure) if is_fair(&shorter) && (!time_out || added_up < limit / 2) => {
            witness(&shorter, failure)
        }
        _ if control()? => Ok(None),
        Some(failure) => witness(&shorter, failure),
        None => witness(mazes, failure),
    }
}

pub fn is_fair(mazes: &[Maze]) -> bool {
    fair_share(mazes) == mazes.len()
}

/// How many mazes of `piece`, over and over, have twice the mazes and twice the squares of `mazes`.
fn control_length(piece: &[Maze], mazes: &[Maze]) -> usize {
    let squares = |mazes: &[Maze]| mazes.iter().map(|maze| maze.size().area()).sum::<usize>();
    2 * mazes.len().max(squares(mazes).div_ceil(squares(piece)) * piece.len())
}

/// What is left of `mazes` once every part that the failure can do without is left out.
fn shortened(subject: &Subject, mazes: &[Maze], time: Duration) -> Result<Vec<Maze>> {
    let mut mazes = mazes.to_vec();
    let mut parts = 2;
    while mazes.len() > 1 && parts <= PARTS {
        let (before, part) = (mazes.len(), mazes.len().div_ceil(parts));
        for start in (0..before).step_by(part).rev() {
            let rest = [&mazes[..start], &mazes[mazes.len().min(start + part)..]].concat();
            if !rest.is_empty() && subject.run_within(&rest, time)?.failure.is_some() {
                mazes = rest;
            }
        }
        if mazes.len() == before {
            parts *= 2;
        }
    }
    Ok(mazes)
}
