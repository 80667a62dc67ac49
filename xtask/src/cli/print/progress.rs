//! A progress line on stderr, drawn only on a terminal and gone when the work is done.

use crate::progress::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::Mutex;

/// Runs `work` with a progress line, which starts afresh whenever the unit changes.
pub fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    let line: Mutex<Option<(&str, ProgressBar)>> = Mutex::new(None);
    work(&|unit, done, total| {
        // A thread that finds another one drawing has nothing to add.
        if let Ok(mut line) = line.try_lock() {
            line.take_if(|(shown, _)| *shown != unit);
            line.get_or_insert_with(|| (unit, bar(unit, total))).1.set_position(done);
        }
    })
}

fn bar(unit: &'static str, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "[{bar:30}] {human_pos} of {human_len} {msg}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{human_pos} {msg} in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    let bar = bar.with_style(style.progress_chars("=> ")).with_message(unit);
    bar.with_finish(ProgressFinish::AndClear)
}
