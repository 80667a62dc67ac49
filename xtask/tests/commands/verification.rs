//! `gen`, `stress`, `enumerate` and `bench` when all is well.

use crate::{CHECKOUT, run, run_on};
use serde_json::Value;

fn report(words: &str) -> Value {
    run(CHECKOUT, &format!("{words} --json")).gives(0, "\"disagreements\": 0").json()
}

#[test]
fn stress_sees_the_mazes_of_gen_whatever_the_jobs_and_shards() {
    let selection = "--seed 5 --count 1100 --size 3..12";
    let mazes = run(CHECKOUT, &format!("gen {selection}")).stdout;
    run_on("validate", mazes.clone()).gives(0, "mazes: 1,100");
    let whole = report(&format!("stress {selection} --jobs 1"));
    assert_eq!(whole["complete"], true);
    assert_eq!(whole["keep"], run_on("solve", mazes).stdout.matches("KEEP").count());
    assert_eq!(whole["families"], report(&format!("stress {selection} --jobs 3"))["families"]);

    let shards =
        ["1/3", "2/3", "3/3"].map(|shard| report(&format!("stress {selection} --shard {shard}")));
    for field in ["mazes", "keep", "oracle_decided", "hound_decided"] {
        assert_eq!(
            whole[field],
            shards.iter().map(|shard| shard[field].as_u64().unwrap()).sum::<u64>()
        );
    }
}

#[test]
fn a_fresh_seed_is_printed_and_gives_the_same_mazes_again() {
    let first = run(CHECKOUT, "gen --count 5");
    assert_eq!(first.stdout, run(CHECKOUT, &format!("gen --count 5 --{}", first.stderr)).stdout);
    assert_ne!(first.stdout, run(CHECKOUT, "gen --count 5").stdout);
}

#[test]
fn stress_prints_a_plain_table_and_stops_on_time() {
    let run = run(CHECKOUT, "stress --time 0.2 --family rooms").gives(0, "No disagreement in");
    assert!(
        run.stdout.starts_with("family")
            && run.stdout.contains("\nrooms ")
            && !run.stdout.contains('\u{1b}')
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_summary_so_far() {
    crate::interrupted(crate::hounded(CHECKOUT, "stress --time 600"))
        .gives(130, "No disagreement in")
        .gives(130, "Stopped early");
}

/// Runs `script` in a shell where `$0` is `hounded`, and sends it `signal` once it has begun.
#[cfg(unix)]
fn signalled(script: &str, signal: nix::sys::signal::Signal) -> crate::Run {
    use std::io::BufRead;
    use std::process::{Command, Stdio};
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_hounded")]).stdin(Stdio::null());
    let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    std::io::BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
#[cfg(unix)]
fn a_signal_leaves_a_report_incomplete_unless_nohup_ignores_it() {
    use nix::sys::signal::Signal::{SIGHUP, SIGTERM};
    signalled("exec \"$0\" stress --time 600 --json", SIGTERM).gives(130, "\"complete\": false");
    signalled("exec nohup \"$0\" stress --time 600 --json", SIGTERM)
        .gives(130, "\"complete\": false");
    signalled("exec nohup \"$0\" stress --time 1 --json", SIGHUP).gives(0, "\"complete\": true");
}

#[test]
fn small_mazes_reach_every_board_of_every_back_end() {
    for words in ["stress --count 300 --size 4..7", "enumerate 4x4"] {
        let report = report(words);
        for backend in hounded_solver::Backend::available() {
            for board in backend.boards() {
                let solved = &report["boards"][backend.name()][board.to_string()];
                assert!(solved.as_u64().unwrap() > 0, "{words}: {report}");
            }
        }
    }
}

#[test]
fn enumerate_gives_the_full_counts() {
    let counts = [
        ("4x3", 1_248, 1_200),
        ("4x4", 69_952, 61_768),
        ("5x5 --exits one", 47_000, 14_244),
        ("6x5 --exits one", 651_620, 199_202),
    ];
    for (size, mazes, keep) in counts {
        let shards =
            ["1/2", "2/2"].map(|shard| report(&format!("enumerate {size} --shard {shard}")));
        let total =
            |field: &str| shards.iter().map(|shard| shard[field].as_u64().unwrap()).sum::<u64>();
        assert_eq!([total("mazes"), total("keep"), total("oracle_decided")], [mazes, keep, mazes]);
        assert_eq!(shards[0]["complete"], true);
    }
}

#[test]
fn detours_and_lures_are_counted() {
    // This shard is one layout: that of the corpus's `lure`, turned half round.
    let census = report("enumerate 11x5 --exits one --shard 364683251/3221225472");
    assert!(census["lures"]["mazes"].as_u64().unwrap() >= 4, "{census}");
    for (family, count) in [("detour", "detours"), ("lure", "lures"), ("tie", "ties")] {
        let sample = report(&format!("stress --seed 1 --count 50 --size 12..20 --family {family}"));
        assert_eq!(sample[count]["mazes"], 50);
    }
}

#[test]
fn an_enumeration_that_is_cut_short_says_so() {
    run(CHECKOUT, "enumerate 7x7 --exits one --time 0.05").gives(0, "Stopped early");
    assert_eq!(report("enumerate 7x7 --exits one --time 0.05")["complete"], false);
}

#[test]
#[cfg(unix)]
fn bench_gives_ratios_and_refuses_a_wrong_baseline() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("baseline");
    std::fs::write(&script, format!("#!/bin/sh\nexec '{}' solve\n", env!("CARGO_BIN_EXE_hounded")))
        .unwrap();
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
    run(&folder, "bench --quick --baseline true").gives(2, "wrong verdicts");
    let run = run(&folder, "bench --quick --baseline baseline").gives(0, "library calls");
    let row = run.stdout.lines().find(|line| line.starts_with("hounded solve, portable")).unwrap();
    assert!(row.split(' ').next_back().unwrap().parse::<f64>().is_ok(), "{row}");
}
