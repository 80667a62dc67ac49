//! Absurd flags and hostile surroundings get a clear error, and never a panic.

use crate::{CHECKOUT, Run, hounded, run};

#[test]
fn absurd_flags_are_refused() {
    let refusals = [
        ("gen --count 0", "at least 1"),
        ("gen --seed -1", "unexpected argument"),
        ("gen --size 3x3", "no maze is 3x3"),
        ("gen --size 9..5", "MIN at most MAX"),
        ("gen --family caves", "possible values"),
        ("gen --family lure --size 6x6", "too small for the lure family"),
        ("stress --time nan", "a number of seconds"),
        ("stress --time 1e300", "a number of seconds"),
        ("stress --time 0", "a number of seconds"),
        ("stress --jobs 0", "not in 1..=1024"),
        ("stress --jobs 1000000", "not in 1..=1024"),
        ("stress --shard 0/2", "K from 1 to N"),
        ("stress --shard 3/2", "K from 1 to N"),
        ("stress --out Cargo.toml/finds", "cannot save counterexamples"),
        ("enumerate 50x50", "would take years"),
        ("enumerate 2x2", "no maze is 2x2"),
        ("bench --quick --baseline nowhere", "cannot run nowhere"),
    ];
    for (words, message) in refusals {
        assert_eq!(run(CHECKOUT, words).gives(2, message).stdout, "");
    }
    let most = u64::MAX;
    run(CHECKOUT, &format!("stress --seed {most} --count {most} --shard {most}/{most}"))
        .gives(0, "in 1 maze");
    Run::from(hounded(CHECKOUT, "stress").env("HOUNDED_BACKEND", "neon").output().unwrap())
        .gives(2, "runs only");
}

const PRINTERS: [&str; 8] = [
    "solve cases/sample/sample.in",
    "oracle cases/sample/sample.in",
    "explain cases/sample/sample.in",
    "validate cases/sample",
    "gen --seed 1 --count 18446744073709551615 --size 5x5",
    "enumerate 4x3 --json",
    "bundle",
    "completions zsh",
];

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_hides_no_finding() {
    for (words, status) in
        PRINTERS.map(|words| (words, 0)).into_iter().chain([("validate cases/invalid", 1)])
    {
        let closed = std::io::pipe().unwrap().1;
        let run = Run::from(hounded(CHECKOUT, words).stdout(closed).output().unwrap());
        assert_eq!((run.status, &*run.stderr), (status, ""), "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for words in PRINTERS {
        let full = std::fs::File::create("/dev/full").unwrap();
        Run::from(hounded(CHECKOUT, words).stdout(full).output().unwrap())
            .gives(2, "No space left");
    }
}

#[test]
#[cfg(unix)]
fn an_endless_line_is_refused() {
    for (command, status) in [("solve", 2), ("oracle", 2), ("explain", 2), ("validate", 1)] {
        run(CHECKOUT, &format!("{command} /dev/zero"))
            .gives(status, "line 1: the line is longer than");
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_progress_line() {
    use nix::sys::signal::{Signal, kill};
    use std::io::{BufRead, BufReader, Read};
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = hounded(CHECKOUT, "stress --time 600 --family open");
    command.env("TERM", "xterm").stdout(std::process::Stdio::null()).stderr(terminal.slave);
    let mut stress = command.spawn().unwrap();
    drop(command);

    let (mut screen, mut drawn) =
        (BufReader::new(std::fs::File::from(terminal.master)), Vec::new());
    while !String::from_utf8_lossy(&drawn).contains("mazes in") {
        assert!(screen.read_until(b'\r', &mut drawn).unwrap() > 0);
    }
    kill(nix::unistd::Pid::from_raw(stress.id() as i32), Signal::SIGINT).unwrap();
    // Linux gives an error, not the end of the file, once the program has closed the terminal.
    let mut rest = Vec::new();
    let _ = screen.read_to_end(&mut rest);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    // The cursor stays at the start of the one line, so an echoed `^C` is erased with it.
    assert!(
        drawn.ends_with(b"\r") && !rest.contains(&b'\n') && rest.ends_with(b"\r\x1b[K"),
        "{rest:?}"
    );
}
