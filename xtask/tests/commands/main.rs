//! The commands as users run them. `audit`, `explain` and `oracle` have tests of their own.

mod canary;
mod climb;
mod corpus;
mod export;
mod faults;
mod folder;
mod reading;
mod review;
mod shipping;
mod verification;

use std::path::Path;
use std::process::Output;

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const MAZE: &str = "4 3\nXXXX\nETKX\nXXXX\n";

/// `hounded` with the given words as its arguments, in `folder`.
fn hounded(folder: impl AsRef<Path>, words: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hounded"));
    command.args(words.split_whitespace()).current_dir(folder);
    command
}

/// How a program ended.
#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    /// Checks the exit status, and that `text` is somewhere in the output.
    #[track_caller]
    fn gives(self, status: i32, text: &str) -> Self {
        assert!(
            self.status == status && (self.stdout.contains(text) || self.stderr.contains(text)),
            "{self:#?}"
        );
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn run(folder: impl AsRef<Path>, words: &str) -> Run {
    hounded(folder, words).output().unwrap().into()
}

fn run_on(words: &str, input: impl Into<Vec<u8>>) -> Run {
    assert_cmd::Command::from_std(hounded(CHECKOUT, words))
        .write_stdin(input)
        .output()
        .unwrap()
        .into()
}

/// Starts `command`, waits for its first line on stderr, and presses Ctrl-C.
#[cfg(unix)]
fn interrupted(mut command: std::process::Command) -> Run {
    use nix::sys::signal::{Signal, kill};
    use std::io::BufRead;
    use std::process::Stdio;
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    std::io::BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    child.wait_with_output().unwrap().into()
}
