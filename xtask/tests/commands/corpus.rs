//! `regen`, on the real corpus and on a small one.

use crate::{CHECKOUT, MAZE, run};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;
use walkdir::WalkDir;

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

struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Checkout(TempDir::new().unwrap());
        checkout.write("manifest.toml", MANIFEST);
        checkout.write("sample/fixed.in", &format!("{MAZE}0 0\n"));
        checkout.write("invalid/unended.in", MAZE);
        run(&checkout.0, "regen").gives(0, "files written: 4");
        checkout
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("cases").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = WalkDir::new(&self.0).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Runs a command that must leave every file as it is.
    #[track_caller]
    fn untouched_by(&self, words: &str) -> crate::Run {
        let (before, run) = (self.files(), run(&self.0, words));
        assert_eq!(before, self.files());
        run
    }
}

#[test]
fn the_corpus_is_up_to_date_and_small() {
    run(CHECKOUT, "regen --check").gives(0, "Up to date");
    let bytes: usize =
        hounded_cases::cases().map(|case| case.input.len() + case.answer.len()).sum();
    assert!(bytes < 2_000_000);
}

#[test]
fn a_generated_case_is_what_gen_prints() {
    let checkout = Checkout::new();
    let printed = run(&checkout.0, "gen --family rooms --size 5..9 --seed 1 --count 20").stdout;
    assert_eq!(checkout.read("secret/made.in"), printed.replace("\n0 0\n", "\n2 50\n"));
    assert_eq!(checkout.read("sample/fixed.ans"), "KEEP IT\n");
    let manifest = checkout.read("manifest.toml");
    assert!(
        manifest.starts_with("# A comment") && manifest.contains("oracle = \"confirmed 20 of 20\"")
    );
}

#[test]
fn check_shows_what_regen_mends_and_nobody_deletes_a_stranger() {
    let checkout = Checkout::new();
    checkout.untouched_by("regen --check").gives(0, "Up to date");
    checkout.write("secret/mine.in", "mine");
    checkout.untouched_by("regen --check").gives(1, "unlisted cases/secret/mine.in");
    let whole = checkout.files();

    checkout.write("sample/fixed.ans", "DROP IT\n");
    fs::remove_file(checkout.path("secret/made.in")).unwrap();
    let check = checkout.untouched_by("regen --check").gives(1, "stale cases/sample/fixed.ans");
    check.gives(1, "-DROP IT\n+KEEP IT").gives(1, "missing cases/secret/made.in");
    run(checkout.path("secret"), "regen").gives(0, "files written: 2");
    assert_eq!(checkout.files(), whole);

    fs::remove_file(checkout.path("sample/fixed.in")).unwrap();
    checkout.untouched_by("regen --check").gives(1, "fixed.in is missing");
}

#[test]
fn a_failure_leaves_the_old_corpus_whole() {
    let checkout = Checkout::new();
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
        checkout.write("manifest.toml", &changed.replace(old, new));
        checkout.untouched_by("regen").gives(2, message);
    }
}

#[test]
fn a_counterexample_is_added_in_one_step() {
    let checkout = Checkout::new();
    checkout.write("../My(Find).in", &MAZE.replace('\n', "\r\n"));
    run(&checkout.0, "regen --add My(Find).in --purpose Found")
        .gives(0, "wrote cases/secret/my-find.ans");
    assert_eq!(checkout.read("secret/my-find.in"), format!("{MAZE}0 0\n"));
    checkout.untouched_by("regen --check").gives(0, "3 cases");
    checkout.untouched_by("regen --add My(Find).in --purpose Again").gives(2, "already has a case");
    checkout.write("../cut-off.in", "5 3\nXXXXX\nETXKX\nXXXXX\n");
    checkout
        .untouched_by("regen --add cut-off.in --purpose Invalid")
        .gives(2, "the kennel is cut off");
}
