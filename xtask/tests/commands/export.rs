//! `export`, away from any checkout. `.ci/package` has an outside judge try the packages.

use crate::folder::Folder;
use crate::shipping::rustc;
use crate::{CHECKOUT, MAZE, Run, hounded, run};
use std::fs::{self, File};
use zip::ZipArchive;

/// A folder with a corpus of one maze, on which the constable alone is too late.
fn with_small_corpus() -> Folder {
    let folder = Folder::new();
    folder.write("hound.in", "5 3\nXXXXX\nE TKX\nXXXXX\n");
    run(&folder, "regen --cases corpus --add hound.in").gives(0, "Verified");
    folder
}

#[test]
fn a_package_has_the_corpus_the_submissions_and_a_validator_that_works() {
    let folder = Folder::new();
    let written = run(&folder, "export hounded --format 2025-09").gives(0, "Wrote");
    assert!(!written.stdout.contains("Left out"), "{written:?}");
    folder.untouched_by("export hounded").gives(2, "is not empty");
    for file in ["statement/problem.en.tex", "submissions/wrong_answer/lure.cpp"] {
        assert!(folder.path("hounded").join(file).is_file(), "{file}");
    }
    assert_eq!(
        folder.read("hounded/submissions/accepted/bundle.rs"),
        run(&folder, "bundle").stdout
    );
    assert!(folder.read("hounded/data/secret/test_group.yaml").contains("case_sensitive"));

    let source = folder.path("hounded/input_validators/rules/validator.rs");
    let validator = rustc(&source, &["--edition", "2021"]);
    let validate = |file: &str| -> Run {
        let mut command = assert_cmd::Command::new(&validator);
        command.pipe_stdin(folder.path(file)).unwrap().output().unwrap().into()
    };
    for case in hounded_cases::cases() {
        validate(&format!("hounded/data/{}.in", case.name)).gives(42, "");
        assert_eq!(folder.read(&format!("hounded/data/{}.ans", case.name)).as_bytes(), case.answer);
    }
    let invalid = "hounded/data/invalid_input";
    let messages = run(&folder, &format!("validate {invalid}")).gives(1, "valid files: 0").stdout;
    for name in folder.names(invalid) {
        let message = validate(&format!("{invalid}/{name}")).gives(43, "line").stderr;
        assert!(messages.contains(&format!("{name}: {message}")), "{name}: {message}");
    }
}

#[test]
fn a_checkout_and_the_built_in_corpus_give_the_same_package() {
    let folder = Folder::new();
    run(&folder, "export built-in.zip").gives(0, "Wrote");
    let mut export = hounded(CHECKOUT, "export");
    Run::from(export.arg(folder.path("checkout.zip")).output().unwrap()).gives(0, "Wrote");
    let [one, other] =
        ["built-in.zip", "checkout.zip"].map(|it| fs::read(folder.path(it)).unwrap());
    assert!(one == other);
}

#[test]
fn a_users_package_has_the_sample_and_no_wrong_submission_that_passes() {
    let folder = with_small_corpus();
    run(&folder, "export hounded --cases corpus").gives(0, "  wrong_answer/lure.cpp\n");
    let data = ["sample/sample.ans", "sample/sample.in", "secret/hound.ans", "secret/hound.in"];
    assert_eq!(folder.names("hounded/data"), data);
    assert!(folder.read("hounded/problem.yaml").contains("validator_flags: case_sensitive"));

    let submissions = folder.names("hounded/submissions");
    let has = |name: &str| submissions.iter().any(|it| it.contains(name));
    assert!(has("wrong_answer/no_hound.cpp") && has("accepted/labels.cpp"));
    assert!(!has("lure") && !has("every_route") && !has("only_zero_zero_ends") && !has("bundle"));
    assert!(folder.read("hounded/submissions/accepted/floods.py").starts_with("#!/usr/bin/env"));
    let java = folder.read("hounded/submissions/accepted/Labels/Main.java");
    assert!(java.contains("public class Main {"));
}

#[cfg(unix)]
#[test]
fn a_folder_is_one_submission_and_litter_stays_behind() {
    let folder = with_small_corpus();
    let kept = ["accepted/team/main.cpp", "accepted/team/maze.h", "wrong_answer/mine.cpp"];
    let litter = ["accepted/.DS_Store", "accepted/mine.cpp~", "accepted/team/#maze.h#"];
    let left_out = ["accepted/notes.txt", "rejected/other.cpp", "stray.cpp"];
    for name in [kept, litter, left_out].concat() {
        folder.write(&format!("corpus/submissions/{name}"), "// Theirs");
    }
    for link in ["submissions/accepted/.#a.c", "submissions/accepted/gone.c", "secret/gone.in"] {
        std::os::unix::fs::symlink("nowhere", folder.path("corpus").join(link)).unwrap();
    }
    folder.write("corpus/secret/hound.in~", MAZE);
    run(&folder, "regen --check --cases corpus").gives(0, "Up to date");
    run(&folder, "validate corpus").gives(0, "valid files: 1 ");

    let report = run(&folder, "export hounded --cases corpus").gives(0, "Wrote").stdout;
    assert!(left_out.iter().all(|name| report.contains(name)), "{report}");
    let mut theirs = folder.names("hounded/submissions");
    theirs.retain(|name| folder.read(&format!("hounded/submissions/{name}")) == "// Theirs");
    assert_eq!(theirs, kept);
}

#[cfg(unix)]
#[test]
fn an_empty_folder_is_filled_and_not_replaced() {
    use std::os::unix::fs::MetadataExt;
    let folder = with_small_corpus();
    let ways = [("here", "here", "."), ("target", ".", "link"), ("mounted", ".", "mounted/")];
    std::os::unix::fs::symlink("target", folder.path("link")).unwrap();
    fs::create_dir_all(folder.path("mounted/lost+found")).unwrap();
    for (real, current, given) in ways {
        fs::create_dir_all(folder.path(real)).unwrap();
        let inode = || folder.path(real).metadata().unwrap().ino();
        let before = inode();
        let mut export = hounded(folder.path(current), &format!("export {given} --cases"));
        let exported = Run::from(export.arg(folder.path("corpus")).output().unwrap());
        assert_eq!(exported.gives(0, "Wrote").stderr, "");
        assert_eq!(inode(), before);
        assert_eq!(folder.names(real), folder.names("here"));
        assert!(folder.names(real).iter().all(|name| !name.starts_with('.')));
    }
    assert!(folder.path("link").is_symlink() && folder.path("link/problem.yaml").is_file());
}

#[test]
fn the_zip_for_domjudge_has_what_its_importer_reads() {
    let folder = Folder::new();
    run(&folder, "export hounded --format domjudge").gives(0, "to hounded.zip");
    folder.untouched_by("export hounded.zip --format domjudge").gives(2, "exists already");
    let mut zip = ZipArchive::new(File::open(folder.path("hounded.zip")).unwrap()).unwrap();
    let build = zip.by_name("input_validators/rules/build").unwrap().unix_mode();
    assert_eq!(build.unwrap() & 0o777, 0o755);
    assert!(zip.by_name("submissions/accepted/").unwrap().is_dir());
    zip.extract(&folder).unwrap();

    assert!(folder.read("problem.yaml").contains("validator_flags: case_sensitive"));
    assert_eq!(
        folder.read("domjudge-problem.ini"),
        format!("timelimit={}", folder.read(".timelimit"))
    );
    let page = folder.read("problem_statement/problem.html");
    assert!(
        page.contains(&folder.read("data/sample/sample.in")) && page.contains("<h2>Input</h2>")
    );
    assert_eq!(folder.names("data").len(), 2 * hounded_cases::cases().count());

    // DOMjudge names no edition, which means 2015.
    let mut sources = folder.names("submissions");
    sources.retain(|name| name.ends_with(".rs"));
    assert!(sources.contains(&"accepted/leads.rs".into()));
    for name in sources {
        rustc(&folder.path("submissions").join(name), &["--emit=metadata", "-Awarnings"]);
    }
}
