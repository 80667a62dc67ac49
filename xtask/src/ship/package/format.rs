//! The package formats.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For problemtools and Kattis
    Legacy,
    /// For BAPCtools
    #[value(name = "2025-09")]
    V2025,
    /// A zip for DOMjudge to import
    Domjudge,
}

impl Format {
    /// Whether the format has a folder of this name under `submissions/`.
    pub(super) fn has_verdict_folder(self, name: &str) -> bool {
        match name {
            "accepted" | "wrong_answer" | "time_limit_exceeded" | "run_time_error" => true,
            "rejected" | "brute_force" => self == Format::V2025,
            _ => false,
        }
    }
}
