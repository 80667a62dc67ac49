//! What the sanitizers find, and where they place it, through the judge's library.

#![cfg(target_os = "linux")]

use crate::programs::toolchain;
use crate::workspace::{Workspace, has};
use hounded_judge::{Languages, Sanitized, Source, Toolchain};

/// The input picks a line, counted from 5, and each line has its own fault.
const FAULTS: &str = r#"#include <algorithm>
#include <cstdio>
#include "own.h"
int dive(int n) { volatile int pad[999] = {n}; return dive(n + 1) + pad[0]; }  int table[4];
int main() { int n; scanf("%d", &n); std::vector<int> v(3); int *p = new int[3]; switch (n) {
case 6: return table[n];
case 7: return n * 2000000000;
case 8: return v[n];
case 9: return v.at(n);
case 10: p[n - 7] = 1; printf("%p", p); break;
case 11: return *std::max_element(p, p + n);
case 12: return first({});
case 13: return dive(0);
case 14: return new char[1ULL << 60] == nullptr;
case 15: fputs("a.cpp:1:1: runtime error: only said\n", stderr); break;
case 16: return 3;
} }"#;

#[test]
fn a_finding_names_the_fault_and_the_users_line() {
    if !has("g++") {
        return;
    }
    let (toolchain, workspace) = (toolchain(), Workspace::new());
    workspace.write(
        "my src/own.h",
        "#include <vector>\nint first(std::vector<int> v) { return v.front(); }",
    );
    let source = Source::file(workspace.path("my src/a.cpp"), FAULTS);
    let Sanitized::Built(sanitizer) = toolchain.sanitized(&source).unwrap() else { panic!() };
    let check = |case: u32| sanitizer.check(case.to_string().as_bytes()).unwrap();
    for (case, words, file, line) in [
        (6, "index 6 out of bounds", "a.cpp", 6),
        (7, "signed integer overflow", "a.cpp", 7),
        (8, "size()' failed", "a.cpp", 8),
        (9, "_M_range_check", "a.cpp", 9),
        (10, "", "a.cpp", 10),
        (11, "heap-buffer-overflow: read of size 4", "a.cpp", 11),
        (12, "empty()' failed", "own.h", 2),
    ] {
        let finding = check(case).unwrap_or_else(|| panic!("nothing for {case}"));
        assert!(finding.message.contains(words), "{finding:?}");
        let file = workspace.path("my src").join(file).display().to_string();
        assert_eq!((finding.file, finding.line), (Some(file), Some(line)), "{case}");
    }
    // A leak, two limits, a report that the program only prints, and a plain failure.
    for case in [0, 13, 14, 15, 16] {
        assert_eq!(check(case), None, "{case}");
    }
}

#[test]
fn a_compiler_that_ignores_the_flags_has_no_sanitizers() {
    let compile = r#"sh -c 'gcc -o "$0" "$1"' {binary} {source}"#;
    let toolchain =
        Toolchain { languages: Languages::load(None, Some(compile)).unwrap(), ..toolchain() };
    let sanitized = |name| toolchain.sanitized(&Source::file(name, "int main() {}")).unwrap();
    assert!(matches!(sanitized("a.c"), Sanitized::Unavailable));
    assert!(matches!(sanitized("a.py"), Sanitized::NotForThisLanguage));
}
