//! `hounded explain` as a user runs it. The page's behaviour is tested by `.ci/page`.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use std::fs;

const TINY: &str = "4 3\nXXXX\nETKX\nXXXX\n";

fn case(name: &str) -> &'static [u8] {
    hounded_cases::cases().find(|case| case.name.ends_with(name)).unwrap().input
}

fn explain(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = cargo_bin_cmd!("hounded");
    command.env_remove("CLICOLOR_FORCE").arg("explain").args(args).write_stdin(input).assert()
}

fn stdout(run: Assert) -> String {
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

fn error(run: Assert) -> String {
    String::from_utf8(run.code(2).get_output().stderr.clone()).unwrap()
}

fn mazes(args: &[&str], input: impl Into<Vec<u8>>) -> Value {
    let text = stdout(explain(&[args, &["--json"]].concat(), input));
    serde_json::from_str::<Value>(&text).unwrap()["mazes"].take()
}

#[test]
fn the_statements_notes_come_out() {
    let mazes = mazes(&[], case("sample"));
    let (first, second) = (&mazes[0], &mazes[1]);
    assert_eq!(first["verdict"], "DROP IT");
    assert!(first["escape_turn"].is_null() && first["route"].is_null());
    let attempt = &first["attempts"][0];
    assert_eq!(attempt["route"][11], json!([2, 0]));
    assert_eq!(attempt["scent"], json!({"square": [2, 7], "turn": 7, "thief_turn": 4}));
    assert_eq!(attempt["capture"], json!({"square": [2, 1], "turn": 10, "by": "hound"}));

    assert_eq!(second["verdict"], "KEEP IT");
    assert_eq!((&second["escape_turn"], &second["margin"]), (&json!(13), &json!(1)));
    assert_eq!((&second["route"][0], &second["route"][13]), (&json!([6, 7]), &json!([2, 0])));
}

#[test]
fn the_text_of_the_corpus() {
    for name in ["sample", "detour", "lure", "no-watching", "pursuers-cross-exits", "many-labels"] {
        insta::assert_snapshot!(name, stdout(explain(&[], case(&format!("/{name}")))));
    }
}

#[test]
fn the_text_of_odd_mazes() {
    let walled_off_kennel = "6 3\nXXXXXX\nE TXKX\nXXXXXX\n";
    let walled_off_exit = "5 3\nXXXXX\nEXTKX\nXXXXX\n";
    let race_to_the_gate = "7 3\nXXEXXXX\nXT   KX\nXXXXXXX\n";
    let many_gates = "9 3\nXXXXXEEEE\nXT K    E\nXXXXXEEEE\n";
    let input = [TINY, walled_off_kennel, walled_off_exit, race_to_the_gate, many_gates].concat();
    insta::assert_snapshot!("odd", stdout(explain(&[], input)));
}

#[test]
fn the_text_fits_eighty_columns() {
    let mazes =
        stdout(cargo_bin_cmd!("hounded").args(["gen", "--seed", "5", "--count", "1000"]).assert());
    let text = stdout(explain(&[], mazes));
    assert_eq!(text.lines().find(|line| line.chars().count() > 80), None);
}

#[test]
fn colour_adds_nothing_but_colour() {
    let mut command = cargo_bin_cmd!("hounded");
    command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").arg("explain");
    let coloured = stdout(command.write_stdin(case("sample")).assert());
    let plain = stdout(explain(&[], case("sample")));
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn the_manuals_example_is_real() {
    let manual = fs::read_to_string("../docs/explain.md").unwrap();
    assert!(manual.contains(&stdout(explain(&[], case("/lure")))));
}

#[test]
fn one_maze_can_be_chosen() {
    let chosen = mazes(&["--maze", "2"], format!("{TINY}{TINY}4 3\nbroken"));
    assert_eq!((chosen.as_array().unwrap().len(), &chosen[0]["number"]), (1, &json!(2)));
    assert!(
        error(explain(&["--maze", "2"], TINY)).contains("there is no maze 2; the input holds 1")
    );
    assert!(error(explain(&["--maze", "0"], TINY)).contains("--maze"));
    assert_eq!(mazes(&[], "0 0\n"), json!([]));
}

#[test]
fn a_page_is_saved_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let args = ["--html", page.to_str().unwrap()];
    explain(&args, TINY).success();
    let saved = fs::read_to_string(&page).unwrap();
    assert!(saved.starts_with("<!doctype html>") && saved.contains(r#""source":"\u003cstdin>""#));

    assert!(error(explain(&args, format!("{TINY}4 3\nbroken"))).contains("maze 2"));
    assert!(error(explain(&args, "0 0\n")).contains("no maze"));
    assert!(error(explain(&args, TINY.repeat(1_001))).contains("at most 1000 mazes"));
    let nowhere = folder.path().join("missing/page.html");
    assert!(error(explain(&["--html", nowhere.to_str().unwrap()], TINY)).contains("cannot save"));
    assert_eq!(fs::read_to_string(&page).unwrap(), saved);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_page_is_written_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    explain(&["--html", link.to_str().unwrap()], TINY).success();
    assert!(link.is_symlink() && fs::read_to_string(target).unwrap().ends_with("</html>\n"));
}

#[test]
#[cfg(unix)]
fn a_page_overwrites_nothing_but_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let kept =
        [("a.in", TINY), ("b.in", "4 3\nbroken"), ("a.ans", "KEEP IT\n"), ("maze.html", TINY)];
    let replaced = [("old.HTML", "old"), ("empty", ""), ("page", "<!DOCTYPE html><p>")];
    for (name, text) in kept.iter().chain(&replaced) {
        fs::write(path(name), text).unwrap();
    }
    fs::hard_link(path("a.in"), path("hard.html")).unwrap();
    std::os::unix::fs::symlink("a.in", path("soft.html")).unwrap();
    std::os::unix::fs::symlink("a.ans", path("answers.html")).unwrap();
    let save = |input: &str, out: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hounded"));
        command.current_dir(&folder).args(["explain", input, "--html", out]);
        Assert::new(command.stdin(fs::File::open(path("a.in")).unwrap()).output().unwrap())
    };

    for input in ["a.in", "soft.html", "-"] {
        for out in ["a.in", "./a.in", "hard.html", "soft.html", "maze.html"] {
            assert!(error(save(input, out)).contains(&format!("{out}, which holds mazes")));
        }
    }
    for out in ["b.in", "a.ans", "answers.html"] {
        assert!(error(save("a.in", out)).contains("is not an HTML page"));
    }
    for (name, text) in kept {
        assert_eq!(fs::read_to_string(path(name)).unwrap(), text);
    }
    for (name, _) in replaced {
        save("a.in", name).success();
        assert!(fs::read_to_string(path(name)).unwrap().ends_with("</html>\n"));
    }
}

#[test]
fn a_page_can_go_to_stdout() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = cargo_bin_cmd!("hounded");
    command.current_dir(&folder).args(["explain", "--html", "-"]);
    let page = stdout(command.write_stdin(TINY).assert());
    assert!(page.starts_with("<!doctype html>") && page.ends_with("</html>\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(error(explain(&["--html", "-", "--json"], TINY)).contains("cannot both"));
}

#[test]
fn a_given_route_comes_first_and_changes_nothing_else() {
    let plain = mazes(&[], case("sample"));
    for number in [1, 2] {
        let args = ["--maze", &number.to_string(), "--route", "UUUULLLLLLL"];
        let mut report = mazes(&args, case("sample"))[0].take();
        let given = report["attempts"].as_array_mut().unwrap().remove(0);
        assert_eq!((&given["kind"], &given["route"][11]), (&json!("given"), &json!([2, 0])));
        assert_eq!(given["capture"], json!({"square": [2, 1], "turn": 10, "by": "hound"}));
        assert_eq!(report, plain[number - 1]);
    }
}

#[test]
fn the_text_of_given_routes() {
    let first_attempt = |(maze, route)| {
        let text = stdout(explain(&["--route", route], maze));
        text.split("\n\n").skip(1).take(2).collect::<Vec<_>>().join("\n\n")
    };
    let hall = "14 4\nXXXXXXXXXXXXXX\nE  T        KX\nX   XXXXXXXXXX\nXXXXXXXXXXXXXX\n";
    let room = "12 5\nXXXXXXXXXXXX\nE   T     KX\nX    XXXXXXX\nX    XXXXXXX\nXXXXXXXXXXXX\n";
    let routes = [
        (hall, "L..LL"),
        (hall, "L........LL"),
        (hall, "RRRRRLLLLLLLL"),
        (room, "LDLDRRULULLL"),
        (room, "DDLLLUUL"),
    ];
    insta::assert_snapshot!("given", routes.map(first_attempt).join("\n\n"));
}

#[test]
fn a_route_may_be_typed_loosely_and_is_for_the_first_maze_unless_one_is_chosen() {
    let exact = stdout(explain(&["--maze", "1", "--route", "UUUULLLLLLL"], case("sample")));
    explain(&["--route", " uuuu, LLL\nllll"], case("sample"))
        .stdout(exact)
        .stderr("The route was played on maze 1. Choose another with --maze.\n");
    explain(&["--route", "L"], TINY).success().stderr("");
}

#[test]
fn a_bad_route_names_its_move() {
    let too_long = ".".repeat(10_000) + "L";
    for (route, message) in [
        ("UUU L", "maze 1: move 4 of the route (L) goes from (3,7) into the wall at (3,6)"),
        ("U.", "the route ends short of an exit: move 2 leaves the thief at (5,7)"),
        (
            "UUUULLLLLLL.",
            "move 12 of the route (.) comes after the thief has left by the exit at (2,0)",
        ),
        ("UUUULLLLLLLL", "move 12 of the route (L) comes after"),
        ("U N", "move 2 of the route is 'N'; use U, D, L, R, or . to wait"),
        ("\u{1b}", "move 1 of the route is '\\u{1b}'"),
        (" ", "the route has no moves"),
        (&too_long, "at most 10000 moves"),
    ] {
        let said = error(explain(&["--json", "--route", route], case("sample")).stdout(""));
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn the_longest_route_is_played_to_its_end() {
    let walled_off_kennel = "6 3\nXXXXXX\nE TXKX\nXXXXXX\n";
    let route = "LR".repeat(4_999) + "LL";
    let given = &mazes(&["--route", &route], walled_off_kennel)[0]["attempts"][0];
    assert_eq!((&given["route"][10_000], &given["capture"]), (&json!([1, 0]), &Value::Null));
}
