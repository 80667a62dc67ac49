//! Running a program under limits on time, memory and output.
//!
//! ```text
//! harness ── job, report ── warden ── program ── whatever that starts
//!    ^                                   │
//!    └────────── stdout, stderr ─────────┘
//! ```
//!
//! Every run has its own *warden*, a fresh copy of this executable. A process inherits the peak
//! memory of its parent, so only a small parent can measure it. The warden also adopts the
//! program's orphans, which lets it count their time and end them, even if the harness is killed.

#[cfg_attr(not(all(target_os = "linux", target_endian = "little")), path = "no_confinement.rs")]
pub mod confinement;
#[cfg(unix)]
mod harness;
#[cfg_attr(not(unix), path = "no_machine.rs")]
pub mod machine;
mod program;
mod run;
mod runner;
#[cfg(unix)]
mod tree;
#[cfg(unix)]
mod warden;

pub use program::{Permissions, Program};
pub use run::{Ending, Interrupted, Limits, MIB, Run, Usage, abridge};
pub use runner::{Runner, serve_as_warden};
