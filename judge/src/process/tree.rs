//! The warden's descendants: watching them through `/proc`, and ending them.
//!
//! They are found by the parent that each process's `stat` file names, because many kernels are
//! built without the `children` files. With no usable `/proc` the tree looks empty. The program's
//! process group is then still ended, and its usage is still judged afterwards.

use super::run::Usage;
use nix::errno::Errno;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, SysconfVar, sysconf};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many milliseconds a child that we cannot see, and so cannot kill, is waited for.
const MOST_BLIND_WAITS: u32 = 5000;

pub struct Tree {
    /// The processes that started before this one. They are no descendants, and are not read again.
    older: HashSet<Pid>,
}

pub struct Sample {
    pub usage: Usage,
    /// No thread is running, waiting for a core or waiting for a disk.
    pub asleep: bool,
}

impl Tree {
    /// Makes this process the parent of any descendant whose own parent ends.
    pub fn new() -> nix::Result<Tree> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(Tree { older: HashSet::new() })
    }

    pub fn sample(&mut self) -> Sample {
        let setting = |name| sysconf(name).ok().flatten().unwrap_or(1) as u64;
        let processes = self.descendants();
        // Parents are read first, so the time of a child that is reaped meanwhile is missed for one
        // sample rather than counted twice.
        let stats = processes.iter().filter_map(|pid| Stat::read(&folder(*pid)));
        let (ticks, pages) =
            stats.fold((0, 0), |(ticks, pages), stat| (ticks + stat.ticks, stat.pages.max(pages)));
        let time = Duration::from_millis(ticks * 1000 / setting(SysconfVar::CLK_TCK));
        let memory = pages * setting(SysconfVar::PAGE_SIZE);
        let mut threads = processes.iter().flat_map(|pid| entries(&folder(*pid).join("task")));
        let busy = threads.any(|thread| Stat::read(&thread.path()).is_some_and(|stat| stat.busy));
        Sample {
            usage: Usage { time, memory, ..Usage::default() },
            asleep: !processes.is_empty() && !busy,
        }
    }

    /// Kills the group of `leader` and every descendant that has left it. Then it waits until no
    /// child is left, which adds their usage to ours.
    pub fn end(&mut self, leader: Pid) {
        let _ = killpg(leader, Signal::SIGKILL);
        let mut blind_waits = 0;
        while blind_waits < MOST_BLIND_WAITS {
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                // It is dying, it has left the group, or it was born while we killed its parent.
                Ok(WaitStatus::StillAlive) => {
                    let survivors = self.descendants();
                    blind_waits += u32::from(survivors.is_empty());
                    for pid in survivors {
                        let _ = kill(pid, Signal::SIGKILL);
                    }
                    std::thread::sleep(Duration::from_millis(1));
                }
                Err(Errno::ECHILD) => return,
                _ => {}
            }
        }
    }

    /// Parents come before their children.
    fn descendants(&mut self) -> Vec<Pid> {
        let me = Pid::this();
        // The `/proc` of another namespace would give us the numbers of strangers.
        let is_ours = fs::read_link("/proc/self").is_ok_and(|it| it == Path::new(&me.to_string()));
        let Some(own) = Stat::read(&folder(me)).filter(|_| is_ours) else { return Vec::new() };

        let (mut older, mut younger) = (HashSet::new(), Vec::new());
        let numbers =
            entries(Path::new("/proc")).filter_map(|it| it.file_name().to_str()?.parse().ok());
        for pid in numbers.map(Pid::from_raw) {
            let stat = if self.older.contains(&pid) { None } else { Stat::read(&folder(pid)) };
            match stat.filter(|stat| stat.started >= own.started) {
                Some(stat) => younger.push((pid, stat.parent)),
                None => _ = older.insert(pid),
            }
        }
        // A number that is no longer listed is forgotten, since it may be given out again.
        self.older = older;

        let mut found = vec![me];
        let mut next = 0;
        while let Some(&ancestor) = found.get(next) {
            let children = younger.extract_if(.., |(_, parent)| *parent == ancestor);
            found.extend(children.map(|(pid, _)| pid));
            next += 1;
        }
        found.split_off(1)
    }
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{pid}").into()
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// What we need of a `stat` file; see proc_pid_stat(5).
struct Stat {
    busy: bool,
    parent: Pid,
    /// User and system time, that of reaped children included.
    ticks: u64,
    /// In ticks since the machine started.
    started: u64,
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
            parent: Pid::from_raw(number(4)? as i32),
            ticks: (14..=17).map(number).sum::<Option<u64>>()?,
            started: number(22)?,
            pages: number(24)?,
        })
    }
}
