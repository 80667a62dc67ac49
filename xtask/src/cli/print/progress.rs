//! A progress line on stderr, drawn only on a terminal and gone when the work is done.

use super::count;
use crate::progress::Progress;
use indicatif::HumanDuration;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(100);
const BAR: usize = 30;
/// Goes back to the start of the line and erases it.
const ERASE: &str = "\r\x1b[K";

/// The unit that is being counted, since when, and when it was last drawn.
struct ProgressLine {
    unit: &'static str,
    started: Instant,
    drawn: Instant,
}

/// Runs `work` with a progress line, which starts afresh whenever the unit changes.
///
/// A progress bar from a library fills its row. The `^C` that the terminal echoes then starts a new
/// one, and the bar can no longer be erased. This line leaves the cursor at its start.
pub fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return work(&|_, _, _| {});
    }
    let line: Mutex<Option<ProgressLine>> = Mutex::new(None);
    let result = work(&|unit, done, total| {
        // A thread that finds another one drawing has nothing to add.
        let (Ok(mut line), now) = (line.try_lock(), Instant::now()) else { return };
        line.take_if(|line| line.unit != unit);
        let line = line.get_or_insert(ProgressLine { unit, started: now, drawn: now });
        if now - line.drawn >= REDRAW {
            line.drawn = now;
            // Wrapping is off while it is written, so that a narrow window cuts it short.
            draw(&format!(
                "{ERASE}\x1b[?7l{}\x1b[?7h\r",
                text(unit, done, total, now - line.started)
            ));
        }
    });
    draw(ERASE);
    result
}

fn draw(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

fn text(unit: &str, done: u64, total: Option<u64>, elapsed: Duration) -> String {
    let Some(total) = total.filter(|_| done > 0) else {
        return format!("{} {unit} in {:#}", count(done), HumanDuration(elapsed));
    };
    let share = (done as f64 / total as f64).min(1.0);
    let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share) / share);
    let (bar, left) = (
        "=".repeat((share * BAR as f64) as usize),
        HumanDuration(left.unwrap_or(Duration::MAX / 2)),
    );
    format!("[{bar:BAR$}] {} of {} {unit}, {left:#} left", count(done), count(total))
}
