//! `regen`, on the real corpus and on a small one.

use crate::folder::Folder;
use crate::{CHECKOUT, MAZE, Run, hounded, run};
use std::fs;
use std::process::Stdio;

/// Format 1, which every later release must open.
const MANIFEST: &str = r#"# A comment that must survive.
format = 1

[[case]]
name = "sample/fixed"
purpose = "Fixed"

[[case]]
name = "secret/made"
purpose = "Generated"
generate = [{ family = "rooms", size = "5..9", seed = 1, count = 20 }]
terminator = "2 50"

[[invalid]]
name = "invalid/unended"
error = "without a terminator"
"#;

fn checkout() -> Folder {
    let checkout = Folder::new();
    checkout.write("cases/manifest.toml", MANIFEST);
    checkout.write("cases/sample/fixed.in", format!("{MAZE}0 0\n"));
    checkout.write("cases/invalid/unended.in", MAZE);
    run(&checkout, "regen").gives(0, "files written: 4");
    checkout
}

#[test]
fn the_corpus_is_up_to_date_and_small() {
    run(CHECKOUT, "regen --check").gives(0, "Up to date");
    let bytes: usize =
        hounded_cases::cases().map(|case| case.input.len() + case.answer.len()).sum();
    assert!(bytes < 4_000_000);
}

#[test]
fn a_generated_case_is_what_gen_prints() {
    let checkout = checkout();
    let printed = run(&checkout, "gen --family rooms --size 5..9 --seed 1 --count 20").stdout;
    assert_eq!(checkout.read("cases/secret/made.in"), printed.replace("\n0 0\n", "\n2 50\n"));
    assert_eq!(checkout.read("cases/sample/fixed.ans"), "KEEP IT\n");
    let manifest = checkout.read("cases/manifest.toml");
    assert!(
        manifest.starts_with("# A comment") && manifest.contains("oracle = \"confirmed 20 of 20\"")
    );
}

#[test]
fn check_shows_what_regen_mends_and_nobody_deletes_a_stranger() {
    let checkout = checkout();
    checkout.untouched_by("regen --check").gives(0, "Up to date");
    checkout.write("cases/secret/mine.in", "mine");
    checkout.untouched_by("regen --check").gives(1, "unlisted cases/secret/mine.in");
    let whole = checkout.snapshot();

    checkout.write("cases/sample/fixed.ans", "DROP IT\n");
    fs::remove_file(checkout.path("cases/secret/made.in")).unwrap();
    let check = checkout.untouched_by("regen --check").gives(1, "stale cases/sample/fixed.ans");
    check.gives(1, "-DROP IT\n+KEEP IT").gives(1, "missing cases/secret/made.in");
    run(checkout.path("cases/secret"), "regen").gives(0, "files written: 2");
    assert_eq!(checkout.snapshot(), whole);

    fs::remove_file(checkout.path("cases/sample/fixed.in")).unwrap();
    checkout.untouched_by("regen --check").gives(1, "fixed.in is missing");
}

#[test]
fn a_failure_leaves_the_old_corpus_whole() {
    let checkout = checkout();
    let changed = MANIFEST.replace("seed = 1", "seed = 2");
    let faults = [
        ("format = 1", "format = 2", "it has format 2"),
        ("rooms", "caves", "no family is named"),
        ("rooms", "lure\", size = \"5x5\", seed = 1, count = 1 }, { family = \"rooms", "too small"),
        ("count = 20", "count = 0", "a count runs from"),
        ("2 50", "3 50", "missing rows"),
        ("secret/made", "secret/../made", "lower-case letters"),
        ("secret/made", "sample/fixed", "two cases are named"),
        ("purpose = \"Fixed\"", "porpoise = \"Fixed\"", "unknown field"),
        ("without a terminator", "no thief", "must be rejected with"),
    ];
    for (old, new, message) in faults {
        checkout.write("cases/manifest.toml", changed.replace(old, new));
        checkout.untouched_by("regen").gives(2, message);
    }
}

#[test]
fn a_counterexample_is_added_in_one_step() {
    let checkout = checkout();
    checkout.write("My(Find).in", MAZE.replace('\n', "\r\n"));
    run(&checkout, "regen --add My(Find).in --purpose Found")
        .gives(0, "wrote cases/secret/my-find.ans");
    assert_eq!(checkout.read("cases/secret/my-find.in"), format!("{MAZE}0 0\n"));
    checkout.untouched_by("regen --check").gives(0, "3 cases");
    checkout.untouched_by("regen --add My(Find).in --purpose Again").gives(2, "already has a case");
    checkout.write("cut-off.in", "5 3\nXXXXX\nETXKX\nXXXXX\n");
    checkout
        .untouched_by("regen --add cut-off.in --purpose Invalid")
        .gives(2, "the kennel is cut off");
}

#[test]
fn adds_at_the_same_time_are_all_kept() {
    let folder = Folder::new();
    let start = |number| {
        folder.write(&format!("{number}.in"), MAZE);
        let words = format!("regen --cases new/corpus --add {number}.in");
        hounded(&folder, &words).stdout(Stdio::piped()).spawn().unwrap()
    };
    for child in Vec::from_iter((0..8).map(start)) {
        Run::from(child.wait_with_output().unwrap()).gives(0, "files written: 3");
    }
    folder.untouched_by("regen --cases new/corpus --check").gives(0, "Up to date: 8 cases");
}

#[test]
fn a_new_case_never_replaces_an_unlisted_file_of_its_name() {
    let checkout = checkout();
    let manifest = checkout.read("cases/manifest.toml");
    let entry = "[[case]]\nname = 'secret/mine'\npurpose = 'New'\n\
                 generate = [{ family = 'open', size = '5x5', seed = 1, count = 2 }]\n";
    for file in ["cases/secret/mine.in", "cases/secret/mine.ans"] {
        checkout.write(file, format!("{MAZE}0 0\n"));
        for copied in ["", "oracle = 'confirmed 20 of 20'\n"] {
            checkout.write("cases/manifest.toml", format!("{manifest}{entry}{copied}"));
            checkout.untouched_by("regen").gives(2, "was not written by `regen`");
            checkout.untouched_by("regen --check").gives(1, &format!("in the way {file}"));
        }
        checkout.write("cases/manifest.toml", &manifest);
        checkout.write("mine.in", MAZE.repeat(2));
        checkout.untouched_by("regen --add mine.in").gives(2, "already has a case");
        fs::remove_file(checkout.path(file)).unwrap();
    }

    // What `regen` wrote itself, it replaces.
    checkout.write("cases/manifest.toml", manifest.replace("1, count = 20", "2, count = 3"));
    run(&checkout, "regen").gives(0, "wrote cases/secret/made.in");
    checkout.write("cases/secret/made.in", "damaged");
    run(&checkout, "regen").gives(0, "files written: 1");
}

#[test]
fn an_added_file_keeps_its_terminator_and_all_its_mazes() {
    let folder = Folder::new();
    let files = [
        ("narrow", format!("{MAZE}50 2\r\n"), format!("{MAZE}50 2\n")),
        ("too-wide", format!("{MAZE}99 -1"), format!("{MAZE}50 -1\n")),
        ("joined", format!("{MAZE}0 0\n{MAZE}2 7\n"), format!("{MAZE}{MAZE}2 7\n")),
        ("titled", format!("{MAZE}0 0\nPart two\n{MAZE}"), format!("{MAZE}{MAZE}0 0\n")),
        ("remark", format!("{MAZE}1 1\nThe end\n\u{1a}"), format!("{MAZE}1 1\n")),
    ];
    for (name, given, stored) in files {
        folder.write(&format!("{name}.in"), given);
        run(&folder, &format!("regen --cases corpus --add {name}.in")).gives(0, "Verified");
        assert_eq!(folder.read(&format!("corpus/secret/{name}.in")), stored);
    }
    folder.write("broken.in", format!("{MAZE}0 0\n\u{1a}\n{MAZE}0 0\n"));
    folder.untouched_by("regen --cases corpus --add broken.in").gives(2, "binary data");
}

#[test]
fn a_data_folder_becomes_a_corpus_with_right_answers() {
    let folder = Folder::new();
    folder.untouched_by("regen").gives(2, "give --cases DIR");
    folder.untouched_by("regen --cases corpus").gives(2, "manifest.toml is missing");
    let inputs =
        ["sample/1.in", "secret/Big One.in", "secret/big_2/1.in", "input/1.txt", "tests/1"];
    for (count, name) in (1..).zip(inputs) {
        folder.write(&format!("data/{name}"), MAZE.repeat(count));
    }
    folder.write("data/sample/1.ans", "DROP IT\n");
    folder.write("data/secret/.#1.in", "litter");
    folder.write("data/bad.in", "4 3\nXXXX\n");
    folder.untouched_by("regen --cases corpus --add data").gives(2, "cannot add data/bad.in");
    fs::remove_file(folder.path("data/bad.in")).unwrap();

    run(&folder, "regen --cases corpus --add data").gives(0, "wrote corpus/sample/1.ans");
    let mut names = folder.names("corpus");
    names.retain(|name| name.ends_with(".in"));
    let secret = ["secret/1-2.in", "secret/1.in", "secret/big-one.in", "secret/big_2-1.in"];
    assert_eq!(names, [&["sample/1.in"], &secret[..]].concat());
    assert_eq!(folder.read("corpus/sample/1.ans"), "KEEP IT\n");
    folder.untouched_by("regen --cases corpus --add data").gives(0, "in the corpus already");
}
