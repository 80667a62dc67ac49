//! The corpus that commands work on when they are not given one.

use std::path::PathBuf;

/// The name of the corpus's folder in a checkout.
pub const CASES: &str = "cases";

/// The corpus of the checkout that the current folder is in, if it is in one.
pub fn cases() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let mut candidates = here.ancestors().map(|folder| folder.join(CASES));
    candidates.find(|cases| cases.join("manifest.toml").is_file())
}
