//! `solve` and `validate`, and what only `hounded` adds to the reader.

use crate::{CHECKOUT, MAZE, run, run_on};

const FORGIVING: [&str; 3] = ["solve", "oracle", "explain"];

#[test]
fn solve_answers_files_and_stdin_in_order() {
    let run = run_on("solve cases/sample/sample.in - cases/secret/lure.in", MAZE);
    assert_eq!(
        (run.status, &*run.stdout, &*run.stderr),
        (0, "DROP IT\nKEEP IT\nKEEP IT\nDROP IT\n", "")
    );
}

#[test]
fn utf16_is_read_by_every_forgiving_command() {
    let text = format!("\u{feff}{MAZE}0 0\n").replace('\n', "\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        for command in FORGIVING {
            run_on(command, bytes.clone()).gives(0, "KEEP IT");
        }
        run_on("validate", bytes).gives(1, "UTF-16");
    }
}

#[test]
fn an_error_names_the_file_and_follows_the_earlier_verdicts() {
    for command in ["solve", "oracle"] {
        let run = run(CHECKOUT, &format!("{command} cases/invalid/extra-row.in"));
        assert_eq!(
            run.gives(2, "cases/invalid/extra-row.in: maze 2, line 6: expected a header").stdout,
            "KEEP IT\n"
        );
        run_on(command, MAZE.replace('T', "?"))
            .gives(2, "<stdin>: maze 1, line 3, column 2: unknown character '?'");
    }
    run(CHECKOUT, "solve nowhere.in").gives(2, "nowhere.in: ");
    run(CHECKOUT, "solve cases").gives(2, "cases: ");
    assert_eq!(run_on("solve", "").gives(0, "<stdin>: no mazes").stdout, "");
}

#[test]
fn validate_takes_the_corpus_and_rejects_every_invalid_file() {
    run(CHECKOUT, "validate cases/sample cases/secret").gives(0, "invalid files: 0");
    run(CHECKOUT, "validate cases/invalid")
        .gives(1, "\nvalid files: 0 ")
        .gives(1, "two-thieves.in: maze 1, line 4, column 3");
    run(CHECKOUT, "validate nowhere").gives(2, "nowhere: ");
    run(CHECKOUT, "validate docs").gives(2, "no .in files");
}

#[test]
#[cfg(unix)]
fn a_file_name_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("\u{1b}[2J.in"), "junk").unwrap();
    for (command, status) in [("validate .", 1), ("solve \u{1b}[2J.in", 2)] {
        let output = crate::hounded(&folder, command).env("CLICOLOR_FORCE", "1").output().unwrap();
        crate::Run::from(output).gives(status, "\\u{1b}[2J.in");
    }
}

#[test]
fn mazes_after_the_terminator_of_a_regular_file_are_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.in");
    let tails = [
        (format!("\n{MAZE}0 0\n"), true),
        (format!("\n\n0 0\n\u{feff}{MAZE}"), true),
        // The first file had no last newline, so the next header has run into its terminator.
        (MAZE.into(), true),
        ("\n4 3\nXXXX\n".into(), true),
        ("\n".into(), false),
        ("\n\n0 0\n".into(), false),
        ("\nThe end.\n".into(), false),
    ];
    for (tail, is_mentioned) in tails {
        std::fs::write(&file, format!("{MAZE}0 0{tail}")).unwrap();
        for command in FORGIVING {
            let stdin = std::fs::File::open(&file).unwrap();
            let redirected = crate::hounded(&folder, command).stdin(stdin).output().unwrap();
            for run in [run(&folder, &format!("{command} a.in")), redirected.into()] {
                assert_eq!((run.status, run.stdout.matches("KEEP IT").count()), (0, 1));
                assert_eq!(
                    run.stderr.contains("mazes after the terminator"),
                    is_mentioned,
                    "{run:?}"
                );
                assert_eq!(run.stderr.lines().count(), usize::from(is_mentioned), "{run:?}");
            }
        }
    }
    std::fs::write(&file, format!("{MAZE}0 0\n{MAZE}")).unwrap();
    run(&folder, "explain a.in --maze 2").gives(2, "holds 1 before its terminator, and more after");
}

#[test]
fn a_pipe_that_stays_open_after_the_terminator_is_not_waited_for() {
    use std::io::Write;
    use std::process::Stdio;
    for command in FORGIVING {
        let mut command = crate::hounded(CHECKOUT, command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(format!("{MAZE}0 0\n").as_bytes()).unwrap();
        let run = crate::Run::from(child.wait_with_output().unwrap());
        assert_eq!(run.gives(0, "KEEP IT").stderr, "");
    }
}
