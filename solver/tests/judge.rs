//! The `hounded-solver` program.

use assert_cmd::Command;

const MAZE: &str = "4 3\nXXXX\nETKX\nXXXX\n";

fn solver(backend: &str, input: String) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_hounded-solver"))
        .env("HOUNDED_BACKEND", backend)
        .write_stdin(input)
        .assert()
}

#[test]
fn it_prints_verdicts_and_nothing_else() {
    for backend in ["", "portable"] {
        solver(backend, format!("{MAZE}0 0\n")).success().stdout("KEEP IT\n").stderr("");
    }
}

#[test]
fn bad_input_ends_it_after_the_earlier_verdicts() {
    let error = "error: maze 2, line 5: a side is over 50\n";
    solver("", format!("{MAZE}60 60\n")).code(2).stdout("KEEP IT\n").stderr(error);
}

#[test]
fn an_unknown_back_end_is_an_error() {
    let run = solver("neon", MAZE.into()).code(2).stdout("");
    assert!(String::from_utf8_lossy(&run.get_output().stderr)
        .contains("\"neon\", but this processor runs only"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    use std::process::Stdio;
    let closed_pipe = std::io::pipe().unwrap().1;
    for (output, status) in
        [(Stdio::from(std::fs::File::create("/dev/full").unwrap()), 2), (closed_pipe.into(), 0)]
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hounded-solver"));
        let sample = std::fs::File::open("../cases/sample/sample.in").unwrap();
        let run = command.stdin(sample).stdout(output).output().unwrap();
        assert_eq!((run.status.code(), run.stderr.is_empty()), (Some(status), status == 0));
    }
}
