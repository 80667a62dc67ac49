//! A few small files that close the gaps in a setter's data.
//!
//! The mazes are the records, and the smallest of the built-in corpus that will do. Those that
//! work alone share a file. A mistake that needs a certain terminator, or certain mazes before,
//! gets a file of its own.

use super::coverage::{self, Coverage, is_slow};
use crate::corpus::case::SolvedInput;
use crate::corpus::contents::Contents;
use crate::tidy::USUAL_TERMINATOR;
use anyhow::Result;
use hounded_generator::Symmetry;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Mistake, Model, Reply};
use rayon::prelude::*;
use std::cmp::Reverse;

const MOST_FILES: usize = 10;
/// The most squares in a maze that is worth adding in all eight orientations.
const SMALL: usize = 400;

/// The thief has forty turns to wander in a room before the pursuers come, and the only exit lies
/// behind the kennel. A maze that merely exhausts the model of `every_route` could still be within
/// a judge's time limit, but this one has far too many routes for that.
const ROOM_TO_WANDER: &str = "\
18 10
XXXXXXXXXXXXXXXXXX
X        X   X  KE
X        X X X XXX
X        X X X X X
X        X X X X X
X   T    X X X X X
X        X X X X X
X        X X X X X
X          X     X
XXXXXXXXXXXXXXXXXX
";

pub struct Addition {
    /// What the file is named after.
    pub name: String,
    /// The mistakes, kinds, measures or submissions that it is there for.
    pub targets: Vec<String>,
    pub case: SolvedInput,
}

#[derive(Default)]
pub struct Additions {
    pub files: Vec<Addition>,
}

/// The mazes of a file, each with its answer.
type AnsweredMazes = Vec<(Maze, Verdict)>;

impl Additions {
    pub fn closing(coverage: &Coverage) -> Result<Self> {
        let mut corpus = Vec::from_iter(Contents::built_in()?.cases.into_values());
        corpus.sort_by_key(|case| case.input.len());
        let mut pool = AnsweredMazes::from_iter(corpus.iter().flat_map(SolvedInput::mazes));
        pool.sort_by_key(|(maze, _)| (maze.size().area(), maze.open_squares()));

        let mut additions = Additions::default();
        let short = coverage.reach.iter().filter(|reach| reach.falls_short());
        let records = short.map(|it| (it.measure.name(), it.measure.record_maze()));
        additions.push_shared("extremes", records)?;

        let (slow, others): (Vec<Mistake>, Vec<_>) =
            coverage.survivors.iter().partition(|it| is_slow(it));
        let survivors = additions.survivors(&others);
        let room: Maze = ROOM_TO_WANDER.parse()?;
        // The room comes last, so that a slow solution shows any wrong answer first.
        let rooms = slow.iter().map(|mistake| (mistake.name(), room.clone()));
        let singles = single_mazes_against(&survivors, &pool);
        additions.push_shared("mistakes", singles.into_iter().chain(rooms))?;
        for mistake in additions.survivors(&survivors) {
            let needs_a_file = !additions.survivors(&[mistake]).is_empty();
            if let Some(case) = corpus.iter().find(|case| needs_a_file && case.rejects(mistake)) {
                let name = mistake.name();
                additions.push(name, vec![name.into()], part_that_rejects(case, mistake)?);
            }
        }

        let added =
            AnsweredMazes::from_iter(additions.cases().into_iter().flat_map(SolvedInput::mazes));
        let examples = coverage.missing.par_iter().filter_map(|kind| {
            let is_example = |(maze, answer): &&(Maze, Verdict)| kind.includes(maze, *answer);
            let lacking = !added.iter().any(|it| is_example(&it));
            Some((kind.name, lacking.then(|| pool.iter().find(is_example))??.0.clone()))
        });
        additions.push_shared("kinds", examples.collect::<Vec<_>>())?;
        Ok(additions)
    }

    pub fn cases(&self) -> Vec<&SolvedInput> {
        self.files.iter().map(|addition| &addition.case).collect()
    }

    /// Those of `mistakes` that pass every file so far.
    pub fn survivors(&self, mistakes: &[Mistake]) -> Vec<Mistake> {
        coverage::survivors(mistakes, &self.cases())
    }

    pub fn is_full(&self) -> bool {
        self.files.len() >= MOST_FILES
    }

    /// Adds a file, if there is room.
    pub fn push(&mut self, name: &str, targets: Vec<String>, case: SolvedInput) {
        if !self.is_full() {
            self.files.push(Addition { name: name.replace('_', "-"), targets, case });
        }
    }

    /// Adds one file for all of `mazes`, each given with its target, if there are any.
    fn push_shared(
        &mut self,
        name: &str,
        mazes: impl IntoIterator<Item = (&'static str, Maze)>,
    ) -> Result<()> {
        let (mut targets, mut distinct) = (Vec::new(), Vec::new());
        for (target, maze) in mazes {
            targets.push(target.to_owned());
            if !distinct.contains(&maze) {
                distinct.push(maze);
            }
        }
        targets.dedup();
        if !distinct.is_empty() {
            self.push(name, targets, SolvedInput::of(&distinct, USUAL_TERMINATOR)?);
        }
        Ok(())
    }
}

/// AnsweredMazes that between them reject each of `mistakes` that one maze alone can.
fn single_mazes_against(mistakes: &[Mistake], pool: &AnsweredMazes) -> Vec<(&'static str, Maze)> {
    let fails = |mistake, (maze, right): &(Maze, Verdict)| {
        Model::of(mistake).reply(maze) != Reply::Says(*right)
    };
    let smallest = mistakes.par_iter().with_max_len(1).filter_map(|&mistake| {
        let needs_more = mistake.has_memory() || mistake == Mistake::OnlyZeroZeroEnds;
        Some((mistake, (!needs_more).then(|| pool.iter().find(|it| fails(mistake, it)))??))
    });
    let mut smallest: Vec<_> = smallest.collect();

    // A large maze that has to be there often does the work of smaller ones too.
    smallest.sort_by_key(|(_, (maze, _))| Reverse(maze.size().area()));
    let (mut chosen, mut mazes): (Vec<&(Maze, Verdict)>, _) = (Vec::new(), Vec::new());
    for (mistake, example) in smallest {
        if mistake.depends_on_order() && example.0.size().area() <= SMALL {
            // Other solutions try the directions in other orders.
            mazes.extend(Symmetry::ALL.map(|it| (mistake.name(), it.apply(&example.0))));
            continue;
        }
        let earlier = chosen.iter().copied().find(|it| fails(mistake, it));
        chosen.extend(earlier.is_none().then_some(example));
        mazes.push((mistake.name(), earlier.unwrap_or(example).0.clone()));
    }
    mazes
}

/// As few mazes of `case`, with its terminator, as still reject `mistake`.
fn part_that_rejects(case: &SolvedInput, mistake: Mistake) -> Result<SolvedInput> {
    let rejects = |mazes: &[Maze], answers: &[Verdict]| {
        !Model::of(mistake).passes(mazes, answers, case.terminator)
    };
    let (mut mazes, mut answers): (Vec<_>, Vec<_>) = case.mazes().unzip();
    let mut run = mazes.len();
    while run > 1 {
        run = run.div_ceil(2);
        for start in (0..mazes.len()).step_by(run).rev() {
            let end = mazes.len().min(start + run);
            let fewer = [&mazes[..start], &mazes[end..]].concat();
            let their_answers = [&answers[..start], &answers[end..]].concat();
            if !fewer.is_empty() && rejects(&fewer, &their_answers) {
                (mazes, answers) = (fewer, their_answers);
            }
        }
    }
    let is_needed = Model::of(mistake).passes(&mazes, &answers, USUAL_TERMINATOR);
    SolvedInput::of(&mazes, if is_needed { case.terminator } else { USUAL_TERMINATOR })
}
