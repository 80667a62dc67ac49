//! The file that `explain --html` saves its page in.

use crate::{atomic_file, input};
use anyhow::{Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How an HTML page starts.
const DOCTYPE: &[u8] = b"<!doctype html";

/// A path at which saving a page loses nothing but an older page.
pub struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    /// Refuses a file that holds something else. It goes by the contents, so the input is safe
    /// under any name and however it reaches us, even through `cat`.
    pub fn at(path: &'a Path) -> Result<Self> {
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            let refusal = |why| format!("--html would overwrite {}, which {why}", path.display());
            ensure!(!starts_with_a_maze(path), refusal("holds mazes"));
            ensure!(is_html(path), refusal("is not an HTML page"));
        }
        Ok(PageFile(path))
    }

    /// Saves `page` whole or not at all.
    pub fn save(&self, page: &str) -> Result<()> {
        atomic_file::replace(self.0, page.as_bytes())
    }
}

fn starts_with_a_maze(path: &Path) -> bool {
    input::mazes(path).is_ok_and(|mut mazes| matches!(mazes.next(), Some(Ok(_))))
}

/// Whether the file starts like a page, or is named like one once links are followed.
fn is_html(path: &Path) -> bool {
    let mut start = [0; DOCTYPE.len()];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    let ending =
        path.canonicalize().ok().and_then(|real| Some(real.extension()?.to_ascii_lowercase()));
    is_read && start.eq_ignore_ascii_case(DOCTYPE)
        || ending.is_some_and(|end| end == "html" || end == "htm")
}
