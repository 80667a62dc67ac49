//! A built solution, and the ways in which every stage runs it.

use super::failure::{Failure, is_oddly_laid_out};
use super::test_file::answer;
use anyhow::Result;
use hounded_judge::{Executable, Run, Usage};
use hounded_maze::{Maze, Verdict, input_file};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// An input file, by its mazes, and how the solution failed on it.
#[derive(Clone, Debug)]
pub struct Witness {
    pub mazes: Vec<Maze>,
    pub failure: Failure,
}

/// One run, marked.
pub struct Trial {
    pub usage: Usage,
    pub failure: Option<Failure>,
}

/// Runs the solution on an input, within a time limit. Tests put a script in its place.
type Launch<'a> = Box<dyn Fn(&[u8], Duration) -> Result<Run> + Send + Sync + 'a>;

pub struct Subject<'a> {
    launch: Launch<'a>,
    time_limit: Duration,
    is_slow: bool,
    odd_layout: AtomicBool,
}

impl<'a> Subject<'a> {
    pub fn new(launch: Launch<'a>, time_limit: Duration, is_slow: bool) -> Self {
        Subject { launch, time_limit, is_slow, odd_layout: false.into() }
    }

    pub fn of(executable: &'a Executable<'a>) -> Self {
        let launch = |input: &[u8], time| executable.run_within(input, time);
        Subject::new(Box::new(launch), executable.limits.time, executable.is_slow)
    }

    /// Whether its language is slow to start or to run.
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// A time limit for finding where a solution hangs. No verdict rests on it.
    pub fn brief_limit(&self) -> Duration {
        let share = self.time_limit() / if self.is_slow() { 8 } else { 30 };
        share.max(Duration::from_millis(30)).min(self.time_limit())
    }

    /// Whether any right output so far had other than one verdict a line.
    pub fn has_odd_layout(&self) -> bool {
        self.odd_layout.load(Relaxed)
    }

    pub fn run_file(&self, input: &[u8], expected: &[Verdict], time: Duration) -> Result<Trial> {
        let run = (self.launch)(input, time)?;
        let failure = Failure::of(&run, expected);
        self.odd_layout.fetch_or(failure.is_none() && is_oddly_laid_out(&run.stdout), Relaxed);
        Ok(Trial { usage: run.usage, failure })
    }

    /// Runs the solution on `mazes`, followed by `0 0`.
    pub fn run(&self, mazes: &[Maze]) -> Result<Trial> {
        self.run_within(mazes, self.time_limit())
    }

    pub fn run_within(&self, mazes: &[Maze], time: Duration) -> Result<Trial> {
        let expected: Vec<Verdict> = mazes.iter().map(answer).collect::<Result<_>>()?;
        self.run_file(&input_file(mazes), &expected, time)
    }
}

#[test]
fn the_brief_limit_is_longer_in_a_slow_language_and_never_over_the_limit() {
    let brief = |millis, is_slow| {
        let launch = Box::new(|_: &[u8], _| unreachable!());
        Subject::new(launch, Duration::from_millis(millis), is_slow).brief_limit().as_millis()
    };
    assert_eq!([brief(2_400, false), brief(2_400, true), brief(20, false)], [80, 300, 20]);
}
