//! The harness's side of a run: start a warden, collect the output, read the warden's account.

use super::program::Program;
use super::run::{Ending, Interrupted, Limits, Run, abridge};
use super::warden::{self, Account, Job};
use anyhow::{Context, Result, anyhow, ensure};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};
use std::fs::File;
use std::io::{Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// How often Ctrl-C is looked for.
const PATIENCE_MS: u8 = 50;
/// After a read of fewer bytes than `TRICKLE`, the next one waits for `NAP_MS`.
const TRICKLE: usize = 16 << 10;
const NAP_MS: u8 = 3;
/// The bytes kept of each end of stderr: enough for a sanitizer's whole report.
const STDERR_END: usize = 32 << 10;

/// A running warden. Closing our half of the socket tells it to end the program.
struct Warden {
    process: Child,
    socket: UnixStream,
}

impl Drop for Warden {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.wait();
    }
}

pub fn run(
    executable: &Path,
    interrupted: fn() -> bool,
    program: Program,
    input: &[u8],
    limits: Limits,
) -> Result<Run> {
    // A file, as judges give: it can be mapped or sought in, and feeding it cannot deadlock.
    let mut stdin = tempfile::NamedTempFile::with_prefix("hounded-")?;
    stdin.write_all(input).context("cannot write the input in the temporary folder (TMPDIR)")?;
    let job = Job { program, stdin: stdin.path().into(), limits };

    let (socket, theirs) = UnixStream::pair()?;
    let process = Command::new(executable)
        .arg(warden::FLAG)
        .stdin(OwnedFd::from(theirs))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        // Out of reach of the terminal's Ctrl-C, which would leave it no time to clean up.
        .process_group(0)
        .spawn()
        .with_context(|| format!("cannot start {}", executable.display()))?;
    let mut warden = Warden { process, socket };
    // If the warden is already gone, the missing account says so.
    let _ = warden.socket.write_all(&serde_json::to_vec(&job)?);

    let [stdout, stderr, account] = collect(&mut warden, limits.output, interrupted)?;
    let account: Account = serde_json::from_slice(&account)
        .context("the process that watches the solution ended without a report")?;
    let (ending, usage) = account.map_err(|error| anyhow!(error))?;
    let ending = if stdout.len() > limits.output { Ending::OutOfOutput } else { ending };
    Ok(Run { ending, usage, stdout, stderr })
}

/// Reads stdout, stderr and the account, until the account is whole and the pipes are empty.
fn collect(
    warden: &mut Warden,
    most_output: usize,
    interrupted: fn() -> bool,
) -> Result<[Vec<u8>; 3]> {
    const STDOUT: usize = 0;
    const STDERR: usize = 1;
    const REPORT: usize = 2;
    let mut open: Vec<(usize, File)> = vec![
        (STDOUT, OwnedFd::from(warden.process.stdout.take().context("no stdout")?).into()),
        (STDERR, OwnedFd::from(warden.process.stderr.take().context("no stderr")?).into()),
        (REPORT, OwnedFd::from(warden.socket.try_clone()?).into()),
    ];
    let mut texts: [Vec<u8>; 3] = Default::default();
    let mut buffer = vec![0; 64 << 10];
    while !open.is_empty() {
        ensure!(!interrupted(), Interrupted);
        let mut waits: Vec<_> =
            open.iter().map(|(_, file)| PollFd::new(file.as_fd(), PollFlags::POLLIN)).collect();
        match poll(&mut waits, PATIENCE_MS) {
            Err(Errno::EINTR) => continue,
            ready => ready?,
        };
        let Some(ready) = waits.iter().rposition(|wait| wait.any() != Some(false)) else {
            // A pipe that is still open after the account is held by a process beyond our reach.
            if open.iter().all(|&(stream, _)| stream != REPORT) {
                break;
            }
            continue;
        };
        let (stream, file) = &mut open[ready];
        let (stream, length) = (*stream, file.read(&mut buffer)?);
        let text = &mut texts[stream];
        if stream != STDOUT || text.len() <= most_output {
            text.extend_from_slice(&buffer[..length]);
        }
        if stream == STDOUT && text.len() > most_output {
            let _ = warden.socket.shutdown(Shutdown::Write);
        }
        if stream == STDERR {
            abridge(text, STDERR_END);
        }
        // The stream just served goes last in line, so that a flood on one starves no other.
        let served = open.remove(ready);
        if length > 0 {
            open.insert(0, served);
        }
        // Waking for every line of a program that flushes each one would halve its speed. So let
        // the pipe fill for a moment, unless the account comes first.
        if stream != REPORT && (1..TRICKLE).contains(&length) {
            let _ = poll(&mut [PollFd::new(warden.socket.as_fd(), PollFlags::POLLIN)], NAP_MS);
        }
    }
    Ok(texts)
}
