//! `review`, on data folders as setters keep them.

use crate::folder::Folder;
use crate::{CHECKOUT, MAZE, run};
use hounded_pitfalls::Mistake;
use serde_json::{Value, json};

/// The hound overtakes the thief on the exit, where the constable alone would be too late.
const HOUND: &str = "5 3\nXXXXX\nE TKX\nXXXXX\n";

fn with_weak_data() -> Folder {
    let folder = Folder::new();
    folder.write("data/1.in", format!("{MAZE}{HOUND}0 0\n"));
    folder.write("data/1.ans", "KEEP IT\nDROP IT\n");
    folder
}

/// The values of `key` in the objects of `list`.
fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn has(list: &Value, name: &str) -> bool {
    list.as_array().unwrap().contains(&json!(name))
}

#[test]
fn the_projects_corpus_has_no_gap() {
    let report = run(CHECKOUT, "review cases --json").gives(0, "").json();
    assert_eq!((&report["survivors"], &report["missing_kinds"]), (&json!([]), &json!([])));
    assert_eq!(report["files"].as_array().unwrap().len(), hounded_cases::cases().count());
}

#[test]
fn each_layout_is_paired_and_the_rest_is_named() {
    let folder = Folder::new();
    let pairs = [
        ("data/1.in", "data/1.ans"),
        ("data/deep/2.in", "data/deep/2.out"),
        ("data/input/1.txt", "data/output/1.txt"),
        ("data/tests/01", "data/tests/01.a"),
    ];
    for (input, answer) in pairs {
        folder.write(input, format!("{MAZE}{HOUND}0 0\n"));
        folder.write(answer, "KEEP IT\nKEEP IT\n");
    }
    folder.write("data/widow.in", format!("{MAZE}0 0\n"));
    folder.write("data/orphan.ans", "KEEP IT\n");
    folder.write("data/.hidden.in", "litter");

    let report = folder.untouched_by("review data --json").gives(1, "").json();
    for (file, (input, answer)) in report["files"].as_array().unwrap().iter().zip(pairs) {
        let found = ["input", "answer", "invalid", "wrong"].map(|key| file[key].clone());
        assert_eq!(found, [json!(input), json!(answer), json!(null), json!([2])]);
    }
    assert_eq!(report["files"][4]["answer"], json!(null));
    assert_eq!((&report["unpaired"], &report["added"]), (&json!(["data/orphan.ans"]), &json!([])));

    let text = run(&folder, "review data").gives(1, "data/widow.in has no answer");
    let text = text.gives(1, "maze 2 has `KEEP IT`, but it is DROP IT");
    text.gives(1, "explain data/tests/01 --maze 2");
    run(&folder, "review data/tests/01").gives(1, "data/tests/01.a");
    folder.write("notes/README.md", "No data");
    run(&folder, "review notes").gives(2, "no inputs in this folder");
    run(&folder, "review nothing").gives(2, "nothing: No such file");
}

#[test]
fn invalid_and_untidy_files_are_told_apart_and_both_are_checked() {
    let folder = Folder::new();
    let (two, right) = (format!("{MAZE}{HOUND}0 0\n"), "KEEP IT\nDROP IT\n");
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let cut_off = "5 3\nXXXXX\nETXKX\nXXXXX\n";
    // The input, the answers, part of the complaint, whether it is only untidy, the wrong mazes.
    let files: [(Vec<u8>, Vec<u8>, _, _, &[usize]); 9] = [
        (two.replace('\n', "\r\n").into(), "DROP IT\r\nDROP IT".into(), "carriage", true, &[1]),
        (two.replace("\n5 3", "\n\n5 3").into(), "KEEP IT DROP IT".into(), "blank", true, &[]),
        (utf16(&two), utf16(right), "UTF-16", true, &[]),
        (two.replace("0 0\n", "").into(), "keep it\n".into(), "terminator", true, &[1, 2]),
        (format!("{two}The end\n").into(), right.into(), "after the terminator", true, &[]),
        (two.repeat(2).into(), right.into(), "mazes follow the terminator", false, &[]),
        (format!("{HOUND}4 3\r\nXXXX\n").into(), right.into(), "missing rows", false, &[1]),
        (format!("{MAZE}{cut_off}0 0\n").into(), right.into(), "cut off", false, &[2]),
        ("".into(), "".into(), "no maze", false, &[]),
    ];
    for (number, (input, answers, ..)) in files.iter().enumerate() {
        folder.write(&format!("data/{number}.in"), input);
        folder.write(&format!("data/{number}.ans"), answers);
    }
    let report = folder.untouched_by("review data --json").gives(1, "").json();
    for (number, (_, _, complaint, untidy, wrong)) in files.into_iter().enumerate() {
        let file = &report["files"][number];
        assert!(file["invalid"].as_str().unwrap().contains(complaint), "{file}");
        assert_eq!(
            (&file["only_untidy"], &file["wrong"]),
            (&json!(untidy), &json!(wrong)),
            "{file}"
        );
        assert_eq!(file["surplus_answers"], 0, "{file}");
    }
}

#[test]
fn answers_from_a_known_mistake_are_recognised() {
    let folder = with_weak_data();
    folder.write("data/1.in", format!("{HOUND}{MAZE}{HOUND}0 0\n"));
    folder.write("data/1.ans", "KEEP IT\n".repeat(3));
    run(&folder, "review data").gives(1, "exactly those of a solution that forgets the hound");
}

#[test]
fn the_added_files_are_few_and_small_and_close_every_gap() {
    let folder = with_weak_data();
    folder.write("more/mistakes-1.in", "The setter's own");
    let before = run(&folder, "review data --add more --json").gives(1, "").json();
    assert!(has(&before["survivors"], "lure") && !has(&before["survivors"], "no_hound"));
    assert!(has(&before["missing_kinds"], "detour") && !has(&before["missing_kinds"], "lowest"));
    assert_eq!(before["still_passing"], json!([]));
    assert_eq!(folder.read("more/mistakes-1.in"), "The setter's own");

    let added = before["added"].as_array().unwrap();
    let mut bytes = 0;
    for path in added.iter().map(|path| path.as_str().unwrap()) {
        bytes += folder.read(path).len();
        for name in [path.into(), path.replace(".in", ".ans")] {
            folder.write(&format!("data/{name}"), folder.read(&name));
        }
    }
    assert!(added.len() <= 10 && bytes < 100_000, "{bytes} bytes in {added:?}");

    let after = folder.untouched_by("review data --add again --json").gives(0, "").json();
    assert_eq!((&after["survivors"], &after["missing_kinds"]), (&json!([]), &json!([])));
    for measure in after["measures"].as_array().unwrap() {
        let [value, record] = ["value", "record"].map(|key| measure[key].as_f64().unwrap());
        assert!(value >= 0.9 * record, "{measure}");
    }

    // One answer too many is enough for a finding.
    folder.write("data/1.ans", "KEEP IT\nDROP IT\nDROP IT\n");
    run(&folder, "review data").gives(1, "lines after the last maze's answer: 1");
}

#[test]
fn with_nothing_valid_every_mistake_survives() {
    let folder = Folder::new();
    folder.write("data/1.in", "junk");
    let report = run(&folder, "review data --add more --json").gives(1, "").json();
    assert_eq!(report["survivors"].as_array().unwrap().len(), Mistake::CATALOGUE.len());
    assert_eq!(report["still_passing"], json!([]));
}

/// The sources are in Rust, which is sure to be installed.
#[cfg(unix)]
#[test]
fn submissions_that_wrongly_pass_are_found_and_then_rejected() {
    let folder = with_weak_data();
    let right = hounded_cases::SUBMISSIONS.get_file("accepted/leads.rs").unwrap();
    let right = right.contents_utf8().unwrap();
    // No known mistake is like this one, so it needs a file of its own.
    let odd = right.replace("if sides[0] < 3", "if (sides[0], sides[1]) == (7, 5) || sides[0] < 3");
    assert_ne!(odd, right);
    folder.write("all/accepted/right.rs", right);
    folder.write("all/accepted/broken.rs", "fn main() { undefined() }");
    folder.write("all/odd.rs", odd);
    folder.write("all/wrong_answer/silent.rs", "fn main() {}");

    let report = run(&folder, "review data all --add data/more --json").gives(1, "").json();
    let submissions = &report["submissions"];
    assert_eq!(column(submissions, "on_data"), json!(["CE", "AC", "AC", "WA"]));
    assert_eq!(column(submissions, "on_audit"), json!([null, "AC", "WA", null]));
    assert!(submissions[1]["time_on_extremes"].as_f64().unwrap() <= 1.0);
    assert!(has(&report["survivors"], "all/odd.rs"));
    assert!(has(&report["added"], "data/more/submissions-1.in"));
    assert_eq!(report["still_passing"], json!([]));

    let after = run(&folder, "review data all/odd.rs all/wrong_answer");
    after.gives(0, "all/odd.rs: WA on data/more/submissions-1.in");
}
