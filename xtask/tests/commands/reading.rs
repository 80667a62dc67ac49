//! `solve` and `validate`, and what only `hounded` adds to the reader.

use crate::{CHECKOUT, MAZE, run, run_on};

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
        for command in ["solve", "oracle", "explain"] {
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
