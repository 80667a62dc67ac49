//! This crate's code as text, from which an installed `hounded` makes its one-file programs.

#![doc(hidden)]

pub const FILES: &[(&str, &str)] = &[
    ("backend/avx2.rs", include_str!("backend/avx2.rs")),
    ("backend/avx512.rs", include_str!("backend/avx512.rs")),
    ("backend/mod.rs", include_str!("backend/mod.rs")),
    ("backend/portable.rs", include_str!("backend/portable.rs")),
    ("backend/x86.rs", include_str!("backend/x86.rs")),
    ("board.rs", include_str!("board.rs")),
    ("chase.rs", include_str!("chase.rs")),
    ("judge.rs", include_str!("judge.rs")),
    ("lanes.rs", include_str!("lanes.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("main.rs", include_str!("main.rs")),
];
