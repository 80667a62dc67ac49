//! A fault of the machine is worked round or is an error, and never a verdict.

use crate::programs::{
    JAVA_ANSWER, PYTHON_ANSWER, assert_error, audit_after, c, java, verdict, write_script,
};
use crate::workspace::{C_ANSWER, Workspace, has};

#[test]
fn every_run_starts_in_an_empty_folder_of_its_own() {
    if has("gcc") {
        let workspace = Workspace::new();
        workspace.write("a.c", c(&format!(r#"if (fopen("mark", "wx")) {C_ANSWER}"#)));
        workspace.write("again.in", workspace.read("sample.in"));
        let report = workspace.sample("AC", &["a.c", "--replay", "again.in"]);
        assert_eq!(report["cases"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn the_users_variables_do_not_reach_compilers_or_solutions() {
    let temporary = format!(r#"java.io.File.createTempFile("own", ""); {JAVA_ANSWER}"#);
    for (tool, file, source, variables) in [
        (
            "javac",
            "A.java",
            java("class A", &temporary),
            "JAVA_TOOL_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-Xmx1m JDK_JAVA_OPTIONS=-no JDK_JAVAC_OPTIONS=-no",
        ),
        (
            "python3",
            "a.py",
            format!("import token\n{PYTHON_ANSWER}"),
            "PYTHONHOME=/nowhere PYTHONPATH=$PWD/lib PYTHONIOENCODING=utf-16",
        ),
        ("gcc", "a.c", c(C_ANSWER), "CPATH=lib C_INCLUDE_PATH=lib GCC_EXEC_PREFIX=/nowhere/"),
        ("node", "a.js", r"console.log('DROP IT\nKEEP IT')".into(), "NODE_OPTIONS=--no"),
    ] {
        if has(tool) {
            let workspace = Workspace::new();
            workspace
                .write("lib/stdio.h", "#error")
                .write("lib/token.py", "1 / 0")
                .write(file, source);
            let output = audit_after(&workspace, &format!("export {variables}"), &[file]);
            assert_eq!(verdict(&output), "AC", "{variables}");
        }
    }
}

#[test]
fn java_gets_its_limits_from_a_launcher_that_ignores_jdk_java_options() {
    if has("javac") {
        let workspace = Workspace::new();
        let checks = r#"dive(200000); if (Runtime.getRuntime().maxMemory() <= 256 << 20 && Boolean.getBoolean("ONLINE_JUDGE"))"#;
        let source = java("class A", &format!("{checks} {JAVA_ANSWER}"));
        let dive = "static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; } static Object";
        workspace.write("A.java", source.replace("static Object", dive));
        // It stands for JDK 8, and does not tell where the real launcher is.
        let launcher = "case \"$*\" in *-version) exit;; esac\nunset JDK_JAVA_OPTIONS\nPATH=${PATH#*:} exec java \"$@\"";
        write_script(&workspace, "bin/java", launcher);
        assert_eq!(verdict(&audit_after(&workspace, "PATH=$PWD/bin:$PATH", &["A.java"])), "AC");
    }
}

#[test]
fn a_broken_compiler_or_runtime_is_an_error() {
    let workspace = Workspace::new();
    workspace.write("a.c", c(C_ANSWER)).write("A.java", java("class A", JAVA_ANSWER));
    write_script(&workspace, "bin/gcc", "echo 'cannot execute cc1' >&2; exit 1");
    assert_error(&audit_after(&workspace, "PATH=$PWD/bin:$PATH", &["a.c"]), "cannot execute cc1");
    if has("javac") {
        let older =
            "case \"$*\" in *-version) exit;; esac\necho UnsupportedClassVersionError >&2; exit 1";
        write_script(&workspace, "bin/java", older);
        assert_error(&audit_after(&workspace, "PATH=$PWD/bin:$PATH", &["A.java"]), "ClassVersion");
    }
}

#[test]
fn an_unusable_temporary_folder_is_an_error() {
    let workspace = Workspace::new();
    workspace.write("a.c", c(C_ANSWER));
    for folder in ["nowhere", "a.c", "/proc"] {
        assert_error(&audit_after(&workspace, &format!("TMPDIR={folder}"), &["a.c"]), "TMPDIR");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs user namespaces, to mount a small file system"]
fn a_full_or_noexec_temporary_folder_is_an_error() {
    let workspace = Workspace::new();
    workspace.write("a.c", c(C_ANSWER));
    for (options, cause) in
        [("size=64k", "is full"), ("nr_inodes=4", "is full"), ("noexec", "noexec")]
    {
        let mount = format!("mount -t tmpfs -o {options} none tmp && exec \"$@\"");
        let setup = format!("set -- unshare -rm sh -c '{mount}' sh \"$@\"");
        assert_error(&audit_after(&workspace, &setup, &["a.c"]), cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_limit_is_raised_or_is_an_error_once_it_matters() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::new();
    let deep = format!("volatile char pad[100 << 20]; pad[0] = 0; if (!pad[0]) {C_ANSWER}");
    let wide = format!("static volatile char pad[1500 << 20]; if (!pad[0]) {C_ANSWER}");
    workspace.write("plain.c", c(C_ANSWER)).write("deep.c", c(&deep)).write("wide.c", c(&wide));
    workspace.write("exits.c", c("return 3;")).write("broken.c", "nonsense");
    for (setup, file, expected) in [
        ("ulimit -S -s 8192", "deep.c", Ok("AC")),
        ("ulimit -s 8192", "plain.c", Ok("AC")),
        ("ulimit -s 8192", "deep.c", Err("ulimit -s")),
        ("ulimit -s 8192", "exits.c", Ok("RE")),
        ("ulimit -s 8192", "broken.c", Ok("CE")),
        ("ulimit -S -v 1000000", "wide.c", Ok("AC")),
        ("ulimit -v 1000000", "plain.c", Ok("AC")),
        ("ulimit -v 1000000", "wide.c", Err("ulimit -v")),
        ("ulimit -d 1000000", "wide.c", Err("ulimit -d")),
        ("ulimit -S -f 4", "plain.c", Ok("AC")),
        ("ulimit -f 4", "plain.c", Err("ulimit -f")),
        ("ulimit -n 200", "exits.c", Err("ulimit -n")),
    ] {
        let output = audit_after(&workspace, setup, &[file, "--jobs", "1"]);
        match expected {
            Ok(expected) => assert_eq!(verdict(&output), expected, "{setup}; {file}"),
            Err(cause) => assert_error(&output, cause),
        }
    }
    // What the limit stops first depends on the user's other processes, but it is never a verdict.
    let output = audit_after(&workspace, "ulimit -u 300", &["exits.c", "--jobs", "1"]);
    assert_eq!(output.status.code(), Some(2), "{output:?}");
}
