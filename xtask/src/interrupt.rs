//! Ctrl-C as a request to wind up, for commands that have something to report or clean.

use anyhow::{Context, Result};
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, or a termination signal, only makes [`requested`] true. A hang-up that was
/// being ignored, as under `nohup`, stays ignored.
pub fn catch() -> Result<()> {
    let under_nohup = ignore_hang_up()?;
    ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed))
        .context("cannot catch Ctrl-C")?;
    if under_nohup {
        ignore_hang_up()?;
    }
    Ok(())
}

/// Ignores SIGHUP, and says whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hang_up() -> Result<bool> {
    use nix::sys::signal::{SigHandler, Signal, signal};
    // SAFETY: this installs no handler, and the one that it replaces is never called.
    let before = unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) }?;
    Ok(matches!(before, SigHandler::SigIgn))
}

#[cfg(not(unix))]
fn ignore_hang_up() -> Result<bool> {
    Ok(false)
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
