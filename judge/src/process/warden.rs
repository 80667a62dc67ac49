//! The warden's side of a run. Its stdin is a socket to the harness: a [`Job`] comes in, a
//! [`Report`] goes out, and the end of the stream means "stop now".

use super::{Ending, Limits, Program, Usage, tree};
use anyhow::{Context, Result};
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How often the program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// New threads reserve this much too, and a larger reservation may be refused.
const LARGEST_STACK: u64 = 1 << 30;
/// The unit of `ru_maxrss`.
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub program: Program,
    pub stdin: OsString,
    pub limits: Limits,
}

pub type Report = Result<(Ending, Usage), String>;

pub fn serve() -> Result<()> {
    let mut socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let job =
        Job::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(&socket)))?;
    let report: Report = run(&job).map_err(|error| format!("{error:#}"));
    Ok(socket.write_all(&serde_json::to_vec(&report)?)?)
}

fn run(Job { program, stdin, limits }: &Job) -> Result<(Ending, Usage)> {
    tree::adopt_orphans()?;
    // The program inherits these. Memory is judged by resident size and not capped here: the JVM
    // does not start under `RLIMIT_AS`, and other programs that hit it look as if they crashed.
    set_soft_limit(Resource::RLIMIT_CORE, 0)?;
    set_soft_limit(Resource::RLIMIT_STACK, limits.memory.min(LARGEST_STACK))?;
    if !tree::VISIBLE {
        set_soft_limit(Resource::RLIMIT_CPU, limits.time.as_secs() + 2)?;
    }
    let (name, arguments) = program.words.split_first().context("the command is empty")?;
    let mut child = Command::new(name)
        .args(arguments)
        .current_dir(&program.folder)
        .envs(program.environment.iter().cloned())
        .stdin(File::open(stdin)?)
        .process_group(0)
        .spawn()
        .with_context(|| format!("cannot run `{}`", name.display()))?;
    let leader = Pid::from_raw(child.id() as i32);

    let (exited, endings) = mpsc::channel();
    let stopped = exited.clone();
    let waiter = thread::spawn(move || {
        let _ = exited.send(child.wait().map(|status| match status.code() {
            Some(code) => Ending::Exited(code),
            None => Ending::Signalled(status.signal().unwrap_or_default()),
        }));
    });
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        // Too much output is the only reason to stop after which the harness reads the report.
        let _ = stopped.send(Ok(Ending::OutOfOutput));
    });

    let mut asleep = Duration::ZERO;
    let ending = watch(&endings, limits, &mut asleep);
    tree::kill(leader);
    let _ = waiter.join();
    tree::reap(leader);
    let ending = ending.context("cannot wait for the program")?;

    let total = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (total.user_time() + total.system_time()).num_microseconds();
    let time = Duration::from_micros(micros as u64);
    let usage = Usage { time, memory: total.max_rss() as u64 * RSS_UNIT, asleep };
    Ok((excess(usage, limits).unwrap_or(ending), usage))
}

/// Waits until the program ends or has to be ended, and says why.
fn watch(
    endings: &Receiver<io::Result<Ending>>,
    limits: &Limits,
    idle: &mut Duration,
) -> io::Result<Ending> {
    // Both clocks count ticks, so they stand still while the machine is suspended.
    let mut wall = Duration::ZERO;
    loop {
        let start = Instant::now();
        if let Ok(ending) = endings.recv_timeout(TICK) {
            return ending;
        }
        let passed = start.elapsed().min(2 * TICK);
        let sample = tree::sample();
        if let Some(ending) = excess(sample.usage, limits) {
            return Ok(ending);
        }
        wall += passed;
        if sample.asleep {
            *idle += passed;
        }
        if *idle > limits.idle() || wall > limits.wall() {
            return Ok(Ending::OutOfWallClock);
        }
    }
}

fn excess(usage: Usage, limits: &Limits) -> Option<Ending> {
    let memory = (usage.memory > limits.memory).then_some(Ending::OutOfMemory);
    memory.or((usage.time > limits.time).then_some(Ending::OutOfTime))
}

fn set_soft_limit(resource: Resource, wanted: u64) -> Result<()> {
    let (_, hard) = getrlimit(resource)?;
    Ok(setrlimit(resource, hard.min(wanted as _), hard)?)
}
