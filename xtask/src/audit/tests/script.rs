//! A solution that does what a closure says.

use crate::audit::subject::Subject;
use crate::audit::test_file::TestFile;
use crate::campaign::{Campaign, Shard};
use anyhow::{Result, bail};
use hounded_generator::{Family, Selection};
use hounded_judge::{Ending, Interrupted, Run, Usage};
use hounded_maze::{Maze, Reader, TERMINATOR, Verdict, input_file};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// The time limit of every script, in milliseconds.
pub const LIMIT: u64 = 2_400;

/// What a script is shown of a run.
pub struct Call<'a> {
    /// How many runs came before.
    pub number: usize,
    pub mazes: &'a [Maze],
    pub terminator: (i64, i64),
}

impl Call<'_> {
    /// How many of the mazes are [`MARKED`].
    pub fn marks(&self) -> usize {
        self.mazes.iter().filter(|maze| maze.size().width == MARKED).count()
    }
}

/// What a script does in a run. Times are in milliseconds.
#[derive(Clone, Copy)]
pub enum Deed {
    /// Gives the right answers after this much work.
    Works(u64),
    /// The same, but it spends the time asleep.
    Sleeps(u64),
    /// Gives the wrong verdict for each maze that the function picks.
    Errs(fn(&Maze) -> bool),
    Crashes,
    /// The run never ends in a verdict, because of Ctrl-C or of a fault of the machine.
    IsInterrupted,
    CannotStart,
}

pub const PASSES: Deed = Deed::Works(1);
pub const HANGS: Deed = Deed::Works(u64::MAX);

pub fn scripted<'a>(script: impl Fn(Call) -> Deed + Send + Sync + 'a) -> Subject<'a> {
    let runs = AtomicUsize::new(0);
    let launch = move |input: &[u8], limit: Duration| {
        let mut reader = Reader::new(input);
        let mazes = &Vec::from_iter(reader.by_ref().map(Result::unwrap));
        let (number, terminator) = (runs.fetch_add(1, Relaxed), reader.terminator().unwrap());
        run(script(Call { number, mazes, terminator }), mazes, limit)
    };
    Subject::new(Box::new(launch), Duration::from_millis(LIMIT), false)
}

fn run(deed: Deed, mazes: &[Maze], limit: Duration) -> Result<Run> {
    let [time, asleep] = match deed {
        Deed::Works(millis) => [millis, 0],
        Deed::Sleeps(millis) => [0, millis],
        Deed::Errs(_) | Deed::Crashes => [1, 0],
        Deed::IsInterrupted => bail!(Interrupted),
        Deed::CannotStart => bail!("no room"),
    }
    .map(Duration::from_millis);
    let ending = match deed {
        Deed::Crashes => Ending::Signalled(11),
        _ if time.max(asleep) > limit => Ending::OutOfTime,
        _ => Ending::Exited(0),
    };
    let line = |maze| {
        let lies = matches!(deed, Deed::Errs(picks) if picks(maze));
        Verdict::of(hounded_solver::earliest_escape(maze).is_some() != lies).line()
    };
    let usage = Usage { time: time.min(limit), asleep: asleep.min(limit), memory: 0 };
    let stdout = String::from_iter(mazes.iter().map(line)).into();
    Ok(Run { ending, usage, stdout, stderr: Vec::new() })
}

/// The width by which scripts know the mazes that matter to them.
pub const MARKED: usize = 5;

/// A maze of one row of floor.
pub fn alley(width: usize) -> Maze {
    let (wall, floor) = ("X".repeat(width), " ".repeat(width - 4));
    format!("{width} 3\n{wall}\nET{floor}KX\n{wall}\n").parse().unwrap()
}

/// `length` tiny mazes, of which those at `marks` are [`MARKED`].
pub fn file(length: usize, marks: impl IntoIterator<Item = usize>) -> Vec<Maze> {
    let mut mazes = vec![alley(4); length];
    marks.into_iter().for_each(|mark| mazes[mark] = alley(MARKED));
    mazes
}

/// A case of `length` tiny mazes.
pub fn case(length: usize, terminator: &str) -> TestFile {
    let input = String::from_utf8(input_file(&file(length, []))).unwrap();
    let input = input.replace(TERMINATOR, terminator).into_bytes();
    TestFile::new(String::new(), input.into(), vec![Verdict::Keep; length])
}

/// Small mazes to fuzz with.
pub fn selection() -> Selection {
    Selection::new(1, Some("4..12".parse().unwrap()), Some(Family::Scatter)).unwrap()
}

pub fn campaign(count: u64, seconds: Option<u64>) -> Campaign {
    let time = seconds.map(Duration::from_secs);
    Campaign { count: Some(count), time, jobs: 1, shard: Shard::WHOLE }
}

/// Runs `work` on one thread, so that a script's runs come in a known order.
pub fn in_order<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work)
}
