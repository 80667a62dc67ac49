//! Time, memory, output, and the processes that a solution leaves.

use crate::programs::{toolchain, write_script};
use crate::workspace::{ANSWER, C_ANSWER, HOUNDED, Workspace, has, summary};
use hounded_judge::{Ending, MIB, Run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::process::{Command, Stdio};
use std::time::Duration;

const BRIEF: [&str; 2] = ["--time-limit", "0.2"];
/// For tests that are not about time.
const AMPLE: [&str; 2] = ["--time-limit", "60"];

/// Whether the process whose number a script wrote to `file` still exists.
fn is_alive(workspace: &Workspace, file: &str) -> bool {
    kill(Pid::from_raw(workspace.read(file).trim().parse().unwrap()), None).is_ok()
}

/// Runs `command` with the test's own process as the harness.
fn run_in_this_process(command: &str) -> Run {
    toolchain().command(command).unwrap().run(b"").unwrap()
}

/// An input of 20,000 mazes, whose answer is more than a pipe holds.
fn large_input(workspace: &Workspace) -> &Workspace {
    workspace.write("large.in", "4 3\nXXXX\nETKX\nXXXX\n".repeat(20_000) + "0 0\n")
}

#[test]
fn writing_more_than_a_pipe_holds_while_reading_is_accepted() {
    let command = "sed -n 's/ETKX/KEEP IT/p'";
    large_input(&Workspace::new()).expect("AC", &["--replay", "large.in", "--cmd", command]);
}

#[test]
fn exiting_without_reading_is_a_wrong_answer() {
    large_input(&Workspace::new()).expect("WA", &["--replay", "large.in", "--cmd", "true"]);
}

#[test]
#[cfg(target_os = "linux")]
fn spinning_behind_a_wrapper_times_out_and_is_ended() {
    let workspace = Workspace::new();
    let report =
        workspace.script("TLE", "sh -c 'echo $$ > pid; while :; do :; done'; true", &BRIEF);
    assert_eq!(summary(&report), "over the limit on CPU time");
    assert!(report["cases"][0]["seconds"].as_f64().unwrap() > 0.2);
    assert!(!is_alive(&workspace, "pid"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_left_holding_stdout_is_ended_even_in_a_session_of_its_own() {
    let workspace = Workspace::new();
    let script = format!(
        "sleep 1000 & echo $! > child
         setsid sh -c 'echo $$ > daemon; exec sleep 1000' &
         until [ -s daemon ]; do sleep 0.01; done; {ANSWER}"
    );
    workspace.script("AC", &script, &AMPLE);
    assert!(!is_alive(&workspace, "child") && !is_alive(&workspace, "daemon"));
}

#[test]
fn sleeping_for_ever_times_out_by_the_wall_clock() {
    let report = Workspace::new().sample("TLE", &["--cmd", "sleep 1000", "--time-limit", "0.1"]);
    assert!(summary(&report).contains("wall-clock"));
}

#[test]
fn waiting_for_a_core_does_not_count() {
    if !has("gcc") {
        return;
    }
    let body = format!("while (clock() < CLOCKS_PER_SEC * 0.15) {{}} {C_ANSWER}");
    let jobs = 4 * std::thread::available_parallelism().unwrap().get().min(8);
    std::thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| Workspace::new().c("AC", "", &body, &["--time-limit", "0.5"]));
        }
    });
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_may_take_100_mib() {
    let dive = "int dive(int n) { volatile char pad[1024]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }";
    if has("gcc") {
        let report =
            Workspace::new().c("AC", dive, &format!("if (!dive(102400)) {C_ANSWER}"), &AMPLE);
        assert!(report["cases"][0]["memory_mib"].as_f64().unwrap() > 100.0);
    }
}

#[test]
fn a_large_harness_does_not_inflate_peak_memory() {
    let ballast = std::hint::black_box(vec![1u8; 300 << 20]);
    let run = run_in_this_process("true");
    assert_eq!(run.ending, Ending::Exited(0));
    assert!((1..32 * MIB).contains(&run.usage.memory), "{run:?}");
    drop(ballast);
}

#[test]
fn touching_too_much_memory_is_mle_and_reserving_it_is_not() {
    let touch = |bytes| {
        format!(
            "volatile char *p = malloc(400 << 20); for (int i = 0; i < {bytes}; i += 4096) p[i] = 1; {C_ANSWER}"
        )
    };
    if has("gcc") {
        Workspace::new().c("MLE", "", &touch(400 << 20), &AMPLE);
        Workspace::new().c("AC", "", &touch(1 << 20), &AMPLE);
    }
}

#[test]
fn a_crash_shows_its_signal_and_the_end_of_stderr() {
    if has("gcc") {
        let body =
            r#"for (int i = 0; i < 9999; i++) fputs("noise\n", stderr); assert(1 + 1 == 3);"#;
        let report = Workspace::new().c("RE", "", body, &[]);
        assert_eq!(summary(&report), "killed by signal 6 (SIGABRT)");
        assert!(report["failure"]["stderr"].as_str().unwrap().contains("1 + 1 == 3"));
    }
    let report = Workspace::new().script("RE", &format!("{ANSWER}; exit 3"), &[]);
    assert_eq!(summary(&report), "exited with status 3");
}

#[test]
fn printing_for_ever_is_ole_in_any_language() {
    let workspace = Workspace::new();
    workspace.sample("OLE", &["--cmd", "yes KEEP IT"]);
    let java = r#"class A { public static void main(String[] a) { for (;;) System.out.println("K".repeat(999)); } }"#;
    for (tool, file, source) in
        [("python3", "a.py", "while True: print('K' * 999)"), ("javac", "A.java", java)]
    {
        if has(tool) {
            workspace.write(file, source).sample("OLE", &[file]);
        }
    }
}

#[test]
fn the_harness_keeps_little_of_a_flood() {
    let run = run_in_this_process("sh -c 'head -c 50000000 /dev/zero >&2; yes'");
    assert_eq!(run.ending, Ending::OutOfOutput);
    assert!(run.stdout.len() < 2 << 20 && run.stderr.len() < 10_000);
}

#[test]
fn fifty_megabytes_of_stderr_do_no_harm() {
    Workspace::new().script("AC", &format!("head -c 50000000 /dev/zero >&2; {ANSWER}"), &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_and_no_file() {
    // Once while a solution runs, and once while a compiler does.
    for args in [&["--cmd", "sh wait.sh"][..], &["a.c", "--compile", "sh wait.sh {source}"]] {
        let workspace = Workspace::new();
        workspace
            .write("a.c", "")
            .write("wait.sh", "mktemp; sleep 1000 & echo $! > new; mv new pid; wait");
        let mut command = workspace.command(&[args, &AMPLE, &["--jobs", "1", "--json"]].concat());
        let audit = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while !workspace.path("pid").exists() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(audit.id() as i32), Signal::SIGINT).unwrap();
        let output = audit.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(!String::from_utf8(output.stdout).unwrap().contains("\"AC\""));
        assert!(!is_alive(&workspace, "pid"));
        assert_eq!(workspace.list("tmp"), [""; 0]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hog_is_stopped_while_it_still_runs() {
    if has("python3") {
        // Unless its memory is seen during the run, it sleeps for a minute and leaves a file.
        let hog = "import time\nkept = b'x' * (400 << 20)\ntime.sleep(60)\nopen('survived', 'w')";
        let workspace = Workspace::new();
        workspace.write("a.py", hog).sample("MLE", &["--cmd", "python3 a.py", AMPLE[0], AMPLE[1]]);
        assert!(!workspace.path("survived").exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn sleep_is_measured() {
    let run = toolchain().command("sleep 1000").unwrap().run_within(b"", Duration::from_millis(50));
    assert!(run.unwrap().usage.asleep > Duration::from_millis(100));
}

#[test]
#[cfg(target_os = "linux")]
fn a_compile_that_blocks_is_ended_and_not_tried_again() {
    let workspace = Workspace::new();
    let wait = "\"sh -c 'echo tried >> log; exec sleep 100000'\"";
    workspace.write("a.rs", "").write("wait.toml", format!("[rust]\ncompile = [{wait}, {wait}]"));
    workspace.sample("CE", &["a.rs", "--languages", "wait.toml"]);
    assert_eq!(workspace.read("log"), "tried\n");
}

#[test]
fn bench_gives_up_on_a_baseline_that_hangs() {
    let workspace = Workspace::new();
    write_script(&workspace, "hang", "sleep 100000 & wait");
    let mut bench = Command::new(HOUNDED);
    let output =
        bench.args(["bench", "--quick", "--baseline"]).arg(workspace.path("hang")).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("did not finish"));
}
