//! Folders as submissions, fallback commands and the shared header, through the judge's library.

use crate::programs::{java, toolchain};
use crate::workspace::has;
use hounded_judge::{Built, Source, Toolchain};

fn folder(files: &[(&str, &str)]) -> Source {
    let files = files.iter().map(|(name, text)| (name.into(), text.as_bytes().into()));
    Source { path: "class/ada".into(), files: files.collect() }
}

/// What `source` prints, and the remarks on it; or the compiler's messages.
fn outcome(toolchain: &Toolchain, source: &Source) -> Result<(String, String), String> {
    match toolchain.compile(source).unwrap() {
        Built::Executable(executable) => {
            let printed = String::from_utf8(executable.run(b"").unwrap().stdout).unwrap();
            Ok((printed.trim().into(), executable.remarks.join(" ")))
        }
        Built::Rejected(run) => Err(String::from_utf8(run.stderr).unwrap()),
    }
}

#[test]
fn a_folder_is_built_as_one_program() {
    let [entry, helper] = [
        java("package p; public class Main", "System.out.println(Helper.WORD);"),
        java("package p; public class Helper", "").replace("Object kept", r#"String WORD = "ok""#),
    ];
    let c_main = "#include \"lib/word.h\"\nint main() { say(); }";
    let c_library = "#include <stdio.h>\nvoid say() { puts(\"ok\"); }";
    let rust_module = r#"pub const WORD: &str = "ok";"#;
    for (tool, files) in [
        (
            "g++",
            &[
                ("a.cc", c_main),
                ("gen.py", ""),
                ("lib/word.cpp", c_library),
                ("lib/word.h", "void say();"),
            ][..],
        ),
        ("gcc", &[("a.c", "#include \"b.c\"\nint main() { say(); }"), ("b.c", c_library)]),
        ("javac", &[("p/Helper.java", &*helper), ("p/start.java", &entry)]),
        (
            "python3",
            &[("a.py", "print('no')"), ("main.py", "print(open('word').read())"), ("word", "ok")],
        ),
        ("python3", &[("grid.py", "WORD = 'ok'"), ("solve.py", "import grid\nprint(grid.WORD)")]),
        (
            "rustc",
            &[
                ("a.rs", rust_module),
                ("my sol.rs", r#"mod a; fn main() { print!("{}", a::WORD) }"#),
            ],
        ),
    ] {
        if has(tool) {
            let printed = outcome(&toolchain(), &folder(files)).map(|(printed, _)| printed);
            assert_eq!(printed.as_deref(), Ok("ok"), "{files:?}");
        }
    }
}

#[test]
fn an_error_in_a_folder_cites_the_users_file() {
    if has("gcc") {
        let source = folder(&[("a.c", "#include \"b.h\""), ("b.h", "\n#error")]);
        let message = outcome(&toolchain(), &source).unwrap_err();
        assert!(message.contains("class/ada/b.h:2"), "{message}");
    }
}

#[test]
fn a_fallback_and_a_use_of_tmp_are_remarked_on() {
    if has("g++") {
        let remarks = |text| outcome(&toolchain(), &Source::file("a.cpp", text)).unwrap().1;
        assert_eq!(remarks("int main() {}"), "");
        let remark = remarks("int main() { int *p = 1; }");
        assert!(remark.contains("`-std=gnu++11 -fpermissive`"), "{remark}");
        assert!(remarks("#include <cstdio>\nint main() { tmpfile(); }").contains("--unconfined"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_precompiled_header_changes_no_program() {
    if has("g++") {
        let toolchain = toolchain();
        let header = "#include <bits/stdc++.h>\n";
        // By the third source the header is precompiled, but a macro before it must still count.
        for (before, size) in
            [("", "3"), ("", "3"), (header, "3"), ("#define _GLIBCXX_DEBUG\n", "7")]
        {
            let main = "int main() { std::cout << sizeof(std::vector<int>) / sizeof(void *); }";
            let source = Source::file("a.cpp", format!("{before}{header}{main}"));
            assert_eq!(outcome(&toolchain, &source), Ok((size.into(), String::new())));
        }
    }
}
