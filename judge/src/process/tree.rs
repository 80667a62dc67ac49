//! The warden's descendants: watching them through `/proc`, and ending them.
//!
//! Without Linux's `/proc` the tree looks empty. The program's process group is still ended, and
//! its usage is still judged afterwards.

use super::Usage;
use nix::errno::Errno;
use nix::sys::signal::{Signal, kill as signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, SysconfVar, sysconf};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Whether [`sample`] sees anything on this system.
pub const VISIBLE: bool = cfg!(target_os = "linux");

pub struct Sample {
    pub usage: Usage,
    /// No thread is running, waiting for a core or waiting for a disk.
    pub asleep: bool,
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

pub fn sample() -> Sample {
    let setting = |name| sysconf(name).ok().flatten().unwrap_or(1) as u64;
    let processes = descendants();
    let stats = processes.iter().filter_map(|pid| Stat::read(&folder(*pid)));
    let (ticks, pages) =
        stats.fold((0, 0), |(ticks, pages), stat| (ticks + stat.ticks, stat.pages.max(pages)));
    let time = Duration::from_millis(ticks * 1000 / setting(SysconfVar::CLK_TCK));
    let mut all_threads = processes.iter().flat_map(|pid| threads(*pid));
    let busy = all_threads.any(|thread| Stat::read(&thread).is_some_and(|stat| stat.busy));
    Sample {
        usage: Usage { time, memory: pages * setting(SysconfVar::PAGE_SIZE), ..Usage::default() },
        asleep: !processes.is_empty() && !busy,
    }
}

/// Kills the group of `leader`, and every descendant that has left it.
pub fn kill(leader: Pid) {
    let _ = killpg(leader, Signal::SIGKILL);
    for pid in descendants() {
        let _ = signal(pid, Signal::SIGKILL);
    }
}

/// Waits until no child is left, which adds the orphans' usage to ours.
pub fn reap(leader: Pid) {
    loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            // It is dying, or it was born while we were killing its parent.
            Ok(WaitStatus::StillAlive) => {
                kill(leader);
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(Errno::ECHILD) => return,
            _ => {}
        }
    }
}

/// Parents come before their children, so the time of a child that is reaped while we read is
/// missed for one sample rather than counted twice.
fn descendants() -> Vec<Pid> {
    let mut found = vec![Pid::this()];
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        for thread in threads(parent) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            for child in children.split_whitespace().flat_map(str::parse).map(Pid::from_raw) {
                // A child that is adopted while we read is listed under both parents.
                if !found.contains(&child) {
                    found.push(child);
                }
            }
        }
        next += 1;
    }
    found.split_off(1)
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{pid}").into()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(pid).join("task")).into_iter().flatten().flatten().map(|task| task.path())
}

/// What we need of a `stat` file; see proc_pid_stat(5).
struct Stat {
    busy: bool,
    /// User and system time, that of reaped children included.
    ticks: u64,
    pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Stat> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        // Field 2 is the program's name in brackets, and may hold anything.
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Stat {
            busy: matches!(*fields.first()?, "R" | "D"),
            ticks: (14..=17).map(number).sum::<Option<u64>>()?,
            pages: number(24)?,
        })
    }
}
