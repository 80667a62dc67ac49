//! What the machine must give a run: room in the temporary folder, and high enough resource limits.
//!
//! A low hard limit is no obstacle until something crashes. Then nobody can tell whose fault that
//! was, so it is an error and not a verdict.

use super::run::{Ending, Limits, MIB, Run};
use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::Signal;
use nix::sys::statvfs::statvfs;
use std::ffi::OsStr;
use std::path::PathBuf;
use tempfile::TempDir;

/// The free bytes and the free files that a build or a run may need.
const ROOM: u64 = 32 * MIB;
const SPARE_FILES: u64 = 100;
/// The stack that compilers and runtimes count on.
const USUAL_STACK: u64 = 8 * MIB;

/// A resource limit, and the value below which a right solution or its compiler may fail.
struct Need {
    resource: Resource,
    name: &'static str,
    least: u64,
}

const FILE_SIZE: Need =
    Need { resource: Resource::RLIMIT_FSIZE, name: "file size (ulimit -f)", least: 64 * MIB };
/// Runtimes reserve far more memory than they touch: the JVM, several GiB.
const RESERVED: u64 = 16 << 30;
const NEEDS: &[Need] = &[
    FILE_SIZE,
    Need { resource: Resource::RLIMIT_DATA, name: "data (ulimit -d)", least: RESERVED },
    Need { resource: Resource::RLIMIT_NOFILE, name: "open files (ulimit -n)", least: 256 },
    #[cfg(target_os = "linux")]
    Need { resource: Resource::RLIMIT_AS, name: "address space (ulimit -v)", least: RESERVED },
    #[cfg(target_os = "linux")]
    Need { resource: Resource::RLIMIT_NPROC, name: "processes (ulimit -u)", least: 512 },
];

impl Need {
    /// What is wrong, if the hard limit is too low.
    fn shortfall(&self) -> Option<String> {
        let (_, hard) = getrlimit(self.resource).ok()?;
        let show = |value| match value {
            _ if self.least < MIB => format!("{value}"),
            ..MIB => format!("{} KiB", value >> 10),
            _ => format!("{} MiB", value / MIB),
        };
        (hard < self.least as rlim_t).then(|| {
            let (hard, least) = (show(hard as _), show(self.least));
            format!("the hard limit on {} is {hard}, and {least} may be needed", self.name)
        })
    }
}

/// Raises each soft limit that is too low, for this process and all that it starts.
pub fn prepare() -> Result<()> {
    for need in NEEDS {
        let (soft, hard) = getrlimit(need.resource)?;
        if soft < need.least as rlim_t {
            setrlimit(need.resource, hard, hard)?;
        }
    }
    // This one cannot wait for a crash: writing an input past the limit would kill us.
    FILE_SIZE.shortfall().map_or(Ok(()), |shortfall| bail!("cannot run solutions: {shortfall}"))
}

/// Sets the resource limits of a program that is about to start.
///
/// Memory is judged by resident size and not capped here: the JVM does not start under
/// `RLIMIT_AS`, and other programs that hit it look as if they crashed.
pub fn limit_this_process(limits: &Limits) -> nix::Result<()> {
    let wanted = [
        (Resource::RLIMIT_CORE, 0),
        (Resource::RLIMIT_STACK, limits.stack()),
        (Resource::RLIMIT_CPU, whole_seconds(limits)),
    ];
    wanted.into_iter().try_for_each(|(resource, soft)| {
        let (_, hard) = getrlimit(resource)?;
        setrlimit(resource, hard.min(soft as rlim_t), hard)
    })
}

/// The kernel's limit on CPU time, safely above ours. It holds where the warden cannot see.
fn whole_seconds(limits: &Limits) -> u64 {
    limits.time.as_secs() + 2
}

/// Fails if the machine may have caused the crash of `run`.
pub fn ensure_blameless(run: &Run, limits: &Limits) -> Result<()> {
    ensure_room(ROOM)?;
    let killed_by = |signals: &[Signal]| signals.iter().any(|it| died_of(run, *it));
    // The seccomp filter knows the system calls of only one architecture.
    ensure!(
        !killed_by(&[Signal::SIGSYS]),
        "a system call was forbidden (SIGSYS); a 32-bit program needs --unconfined"
    );
    // Rust catches the signal, says this and aborts.
    let overflowed =
        killed_by(&[Signal::SIGSEGV, Signal::SIGBUS]) || run.mentions("overflowed its stack");
    let stack = if overflowed { limits.stack() } else { USUAL_STACK };
    let seconds =
        if killed_by(&[Signal::SIGKILL, Signal::SIGXCPU]) { whole_seconds(limits) } else { 0 };
    let own_needs = [
        Need { resource: Resource::RLIMIT_STACK, name: "the stack (ulimit -s)", least: stack },
        Need { resource: Resource::RLIMIT_CPU, name: "CPU seconds (ulimit -t)", least: seconds },
    ];
    match NEEDS.iter().chain(&own_needs).find_map(Need::shortfall) {
        Some(shortfall) => {
            bail!("no verdict, because {shortfall}. The failure: {}", run.describe())
        }
        None => Ok(()),
    }
}

/// A shell that wraps the program reports a signal as 128 plus its number.
fn died_of(run: &Run, signal: Signal) -> bool {
    [Ending::Signalled(signal as i32), Ending::Exited(128 + signal as i32)].contains(&run.ending)
}

/// A new folder under `TMPDIR`, with an absolute path and room to write in.
pub fn scratch_folder() -> Result<TempDir> {
    ensure_room(ROOM)?;
    TempDir::with_prefix_in("hounded-", temporary_folder()?).with_context(unusable)
}

/// Fails unless `bytes` are free under `TMPDIR`.
pub fn ensure_room(bytes: u64) -> Result<()> {
    let disk = statvfs(&temporary_folder()?).with_context(unusable)?;
    // A file system that sets no bound gives its totals as 0.
    let is_short = |total, free, needed| total > 0 && free < needed;
    #[allow(clippy::unnecessary_cast, reason = "the types differ between systems")]
    let (free, full) = {
        let free = disk.blocks_available() as u64 * disk.fragment_size() as u64;
        let no_files = is_short(disk.files() as u64, disk.files_available() as u64, SPARE_FILES);
        (free, no_files || is_short(disk.blocks() as u64, free, bytes))
    };
    let (free, needed) = (free / MIB, bytes / MIB);
    let files = disk.files_available();
    ensure!(
        !full,
        "{}: it is full, with {free} MiB and {files} files free of the {needed} MiB and \
         {SPARE_FILES} files needed",
        unusable()
    );
    Ok(())
}

fn temporary_folder() -> Result<PathBuf> {
    // Joining makes a relative or empty `TMPDIR` hold in whatever folder a program runs.
    Ok(std::path::absolute(PathBuf::from(".").join(std::env::temp_dir()))?)
}

fn unusable() -> String {
    format!("cannot use the temporary folder {} (TMPDIR)", std::env::temp_dir().display())
}

/// Whether `path` is on a file system from which nothing may be run.
pub fn is_noexec(path: &OsStr) -> bool {
    #[cfg(target_os = "linux")]
    let flag = nix::sys::statvfs::FsFlags::ST_NOEXEC;
    #[cfg(not(target_os = "linux"))]
    let flag = nix::sys::statvfs::FsFlags::empty();
    statvfs(path).is_ok_and(|disk| disk.flags().intersects(flag))
}
