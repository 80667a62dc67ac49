//! The warden's side of a run. Its stdin is a socket to the harness: a [`Job`] comes in, a
//! [`Account`] goes out, and the end of the stream means "stop now".

use super::confinement::Confinement;
use super::machine;
use super::program::Program;
use super::run::{Ending, Limits, Usage};
use super::tree::Tree;
use anyhow::{Context, Result};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument of a warden.
pub const FLAG: &str = "--internal-warden";
/// How often the program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// The unit of `ru_maxrss`.
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub program: Program,
    pub stdin: OsString,
    pub limits: Limits,
}

pub type Account = Result<(Ending, Usage), String>;

pub fn serve() -> Result<()> {
    let mut socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let job =
        Job::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(&socket)))?;
    let account: Account = run(&job).map_err(|error| format!("{error:#}"));
    Ok(socket.write_all(&serde_json::to_vec(&account)?)?)
}

fn run(job: &Job) -> Result<(Ending, Usage)> {
    let mut tree = Tree::new()?;
    let child = start(job)?;
    let leader = Pid::from_raw(child.id() as i32);
    let watched = listen(child).and_then(|endings| watch(&endings, &mut tree, job));
    tree.end(leader);
    let (ending, asleep) = watched.context("cannot watch the program (see `ulimit -u`)")?;

    let total = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (total.user_time() + total.system_time()).num_microseconds();
    let time = Duration::from_micros(micros as u64);
    let usage = Usage { time, memory: total.max_rss() as u64 * RSS_UNIT, asleep };
    Ok((excess(usage, &job.limits).unwrap_or(ending), usage))
}

fn start(Job { program, stdin, limits }: &Job) -> Result<Child> {
    let (name, arguments) = program.words.split_first().context("the command is empty")?;
    let mut command = Command::new(name);
    command.args(arguments).current_dir(&program.folder).env_clear().envs(program.variables());
    command.stdin(File::open(stdin)?).process_group(0);

    let mut confinement = program.permissions.as_ref().map(Confinement::new).transpose()?;
    let limits = *limits;
    // Only the child is confined. A program could signal a warden that shared its confinement.
    let restrict = move || {
        machine::limit_this_process(&limits)?;
        confinement.take().map_or(Ok(()), Confinement::enter)
    };
    #[allow(unsafe_code)]
    // SAFETY: the warden has only one thread so far, so the forked child inherits no held lock and
    // may run any code.
    unsafe {
        command.pre_exec(restrict);
    }
    command.spawn().with_context(|| {
        let cause = if machine::is_noexec(name) { " from a folder mounted `noexec`" } else { "" };
        format!("cannot run `{}`{cause}", name.display())
    })
}

/// A channel that tells when `child` has ended, or the harness wants it ended.
fn listen(mut child: Child) -> io::Result<Receiver<io::Result<Ending>>> {
    let (exited, endings) = mpsc::channel();
    let stopped = exited.clone();
    thread::Builder::new().spawn(move || {
        let _ = exited.send(child.wait().map(|status| match status.code() {
            Some(code) => Ending::Exited(code),
            None => Ending::Signalled(status.signal().unwrap_or_default()),
        }));
    })?;
    thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        // Too much output is the only reason to stop after which the harness reads the account.
        let _ = stopped.send(Ok(Ending::OutOfOutput));
    })?;
    Ok(endings)
}

/// Waits until the program ends or has to be ended. Says why, and how long it was asleep.
fn watch(
    endings: &Receiver<io::Result<Ending>>,
    tree: &mut Tree,
    Job { program, limits, .. }: &Job,
) -> io::Result<(Ending, Duration)> {
    // Both clocks count ticks, so they stand still while the machine is suspended.
    let (mut asleep, mut wall) = (Duration::ZERO, Duration::ZERO);
    loop {
        let start = Instant::now();
        if let Ok(ending) = endings.recv_timeout(TICK) {
            return Ok((ending?, asleep));
        }
        let passed = start.elapsed().min(2 * TICK);
        let sample = tree.sample();
        wall += passed;
        if sample.asleep {
            asleep += passed;
        }
        let overdue = asleep > program.longest_sleep || wall > limits.wall();
        if let Some(ending) =
            excess(sample.usage, limits).or(overdue.then_some(Ending::OutOfWallClock))
        {
            return Ok((ending, asleep));
        }
    }
}

fn excess(usage: Usage, limits: &Limits) -> Option<Ending> {
    let memory = (usage.memory > limits.memory).then_some(Ending::OutOfMemory);
    memory.or((usage.time > limits.time).then_some(Ending::OutOfTime))
}
