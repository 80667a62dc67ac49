//! Comparing output, and showing it safely.

use crate::workspace::{Workspace, summary};

#[test]
fn crlf_and_trailing_spaces_are_accepted() {
    Workspace::new().script("AC", r"printf 'DROP IT  \r\nKEEP IT \r\n\r\n'", &[]);
}

#[test]
fn a_wrong_verdict_names_the_maze() {
    let workspace = Workspace::new();
    let report = workspace.script("WA", "echo DROP IT; echo DROP IT", &[]);
    assert_eq!(report["failure"]["maze"], 2);
    let (_, text) = workspace.text(&["--cmd", "sh script.sh", "--replay", "sample.in"]);
    assert!(text.contains("maze 2 of 2: expected KEEP IT, got DROP IT"), "{text}");
}

#[test]
fn stderr_is_shown_with_a_wrong_answer_too() {
    let workspace = Workspace::new();
    workspace.write("a.sh", "echo DROP IT; echo a thread died >&2");
    assert!(
        workspace
            .text(&["--cmd", "sh a.sh", "--replay", "sample.in"])
            .1
            .contains("| a thread died")
    );
}

#[test]
fn too_few_and_too_many_verdicts_are_told_apart() {
    let few = Workspace::new().script("WA", "echo DROP IT", &[]);
    assert_eq!(summary(&few), "too few verdicts: expected 2, got 1");
    let many = Workspace::new().script("WA", "echo DROP IT; yes KEEP IT | head -n 50", &[]);
    assert_eq!(summary(&many), "too many verdicts: expected 2, got 51");
}

#[test]
fn stray_bytes_and_escapes_are_spelt_out() {
    for (verdict, script) in
        [("WA", r"printf '\377\033[2J\n'"), ("RE", r"printf '\377\033[2J\n' >&2; exit 1")]
    {
        let workspace = Workspace::new();
        assert!(
            workspace.script(verdict, script, &[])["failure"]
                .to_string()
                .contains(r"\\xff\\u{1b}[2J")
        );
        // With colours on, the stream strips nothing, so only escaping keeps the screen.
        let mut command = workspace.command(&["--cmd", "sh script.sh", "--replay", "sample.in"]);
        let output = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(r"\xff\u{1b}[2J") && !text.contains("\x1b[2J"), "{text}");
    }
}
