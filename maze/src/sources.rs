//! This crate's code as text, from which an installed `hounded` makes its one-file programs.

#![doc(hidden)]

pub const FILES: &[(&str, &str)] = &[
    ("flaw.rs", include_str!("flaw.rs")),
    ("geometry.rs", include_str!("geometry.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("maze.rs", include_str!("maze.rs")),
    ("read/block.rs", include_str!("read/block.rs")),
    ("read/draft.rs", include_str!("read/draft.rs")),
    ("read/error.rs", include_str!("read/error.rs")),
    ("read/exact.rs", include_str!("read/exact.rs")),
    ("read/line.rs", include_str!("read/line.rs")),
    ("read/mod.rs", include_str!("read/mod.rs")),
    ("read/scan.rs", include_str!("read/scan.rs")),
    ("read/source.rs", include_str!("read/source.rs")),
    ("region.rs", include_str!("region.rs")),
    ("rows.rs", include_str!("rows.rs")),
    ("verdict.rs", include_str!("verdict.rs")),
    ("walk.rs", include_str!("walk.rs")),
    ("write.rs", include_str!("write.rs")),
];
