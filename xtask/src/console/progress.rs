//! A progress line on stderr, drawn only on a terminal and gone when the work is done.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    /// Counts `unit`s, towards `total` if the end is known.
    pub fn new(unit: &str, total: Option<u64>) -> Self {
        let (bar, template) = match total {
            Some(total) => {
                (ProgressBar::new(total), "[{bar:30}] {human_pos} of {human_len} {msg}, {eta} left")
            }
            None => (ProgressBar::no_length(), "{human_pos} {msg} in {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = bar.with_style(style.progress_chars("=> ")).with_message(unit.to_owned());
        Progress(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, done: u64) {
        self.0.set_position(done);
    }
}
