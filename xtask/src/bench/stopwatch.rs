//! Wall-clock time, as the best of a few runs.

use crate::interrupt;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Runs `work` at least three times and for at least `patience`, and returns its best time.
pub fn best(patience: Duration, mut work: impl FnMut() -> Result<()>) -> Result<Duration> {
    let (started, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 3 || started.elapsed() < patience {
        let before = Instant::now();
        let result = work();
        best = best.min(before.elapsed());
        ensure!(!interrupt::requested(), "interrupted");
        result?;
        runs += 1;
    }
    Ok(best)
}

/// What a program reads.
#[derive(Clone, Copy)]
pub enum Feed<'a> {
    Nothing,
    File(&'a Path),
    Pipe(&'a [u8]),
}

/// Runs `command` from start to end, with its output thrown away. It must succeed.
pub fn run(command: &mut Command, feed: Feed) -> Result<()> {
    let stdin = match feed {
        Feed::Nothing => Stdio::null(),
        Feed::File(path) => File::open(path)?.into(),
        Feed::Pipe(_) => Stdio::piped(),
    };
    let spawned = command.stdin(stdin).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {command:?}"))?;
    // A program that stops reading shows in its exit status or in the check of its verdicts.
    if let (Feed::Pipe(bytes), Some(mut pipe)) = (feed, child.stdin.take()) {
        let _ = pipe.write_all(bytes);
    }
    let status = child.wait()?;
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(())
}
