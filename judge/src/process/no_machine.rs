//! Takes the place of `machine.rs` on systems other than Unix, where nothing can be run.

use super::run::{Limits, Run};
use anyhow::{Result, bail};

pub fn prepare() -> Result<()> {
    bail!("running solutions needs Unix; on Windows, use WSL")
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    prepare().and_then(|()| Ok(tempfile::tempdir()?))
}

pub fn ensure_room(_: u64) -> Result<()> {
    prepare()
}

pub fn ensure_blameless(_: &Run, _: &Limits) -> Result<()> {
    prepare()
}
