//! Wall-clock time, as the best of a few runs.

use crate::interrupt;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How often a running program is checked for its deadline and for Ctrl-C.
const TICK: Duration = Duration::from_millis(100);
/// More output than the answer to any of our inputs.
const MOST_OUTPUT: u64 = 64 << 20;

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

impl Feed<'_> {
    /// When a program that reads this is taken to hang: after 10 s, and 10 s more for each
    /// megabyte. One that reads nothing is a command of ours, and has no deadline.
    fn deadline(self) -> Result<Duration> {
        let bytes = match self {
            Feed::Nothing => return Ok(Duration::MAX),
            Feed::File(path) => path.metadata()?.len(),
            Feed::Pipe(bytes) => bytes.len() as u64,
        };
        Ok(Duration::from_secs(10 + bytes / 100_000))
    }
}

/// Runs `command` from start to end, with its output thrown away. It must succeed.
pub fn run(command: &mut Command, feed: Feed) -> Result<()> {
    let (status, _) = run_to_deadline(command.stdout(Stdio::null()), feed)?;
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(())
}

/// What `command` prints when it reads the file `input`.
pub fn output(command: &mut Command, input: &Path) -> Result<Vec<u8>> {
    Ok(run_to_deadline(command.stdout(Stdio::piped()), Feed::File(input))?.1)
}

fn run_to_deadline(command: &mut Command, feed: Feed) -> Result<(ExitStatus, Vec<u8>)> {
    let stdin = match feed {
        Feed::Nothing => Stdio::null(),
        Feed::File(path) => File::open(path)?.into(),
        Feed::Pipe(_) => Stdio::piped(),
    };
    // In a group of its own, a wrapper script can be ended together with what it started.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let (deadline, started) = (feed.deadline()?, Instant::now());
    let spawned = command.stdin(stdin).stderr(Stdio::null()).spawn();
    let program = command.get_program().display();
    let child = spawned.with_context(|| format!("cannot run {program}"))?;

    // This thread waits for the program, so that the moment of its end is seen at once.
    let (group, (done, wait)) = (child.id(), mpsc::channel::<()>());
    std::thread::spawn(move || {
        while wait.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if interrupt::requested() || started.elapsed() > deadline {
                end_group(group);
            }
        }
    });
    let result = finish(child, feed);
    drop(done);
    ensure!(!interrupt::requested(), "interrupted");
    ensure!(
        started.elapsed() <= deadline,
        "{program} did not finish in {deadline:?}; try `audit` on it"
    );
    result
}

fn finish(mut child: Child, feed: Feed) -> Result<(ExitStatus, Vec<u8>)> {
    // A program that stops reading shows in its exit status or in the check of its verdicts.
    if let (Feed::Pipe(bytes), Some(mut pipe)) = (feed, child.stdin.take()) {
        let _ = pipe.write_all(bytes);
    }
    let mut printed = Vec::new();
    if let Some(stdout) = child.stdout.take() {
        stdout.take(MOST_OUTPUT).read_to_end(&mut printed)?;
    }
    Ok((child.wait()?, printed))
}

#[cfg(unix)]
fn end_group(leader: u32) {
    use nix::sys::signal::{Signal, killpg};
    let _ = killpg(nix::unistd::Pid::from_raw(leader as i32), Signal::SIGKILL);
}

#[cfg(windows)]
fn end_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
