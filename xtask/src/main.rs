//! The `hounded` program, which is `cargo xtask` inside the checkout.

fn main() -> std::process::ExitCode {
    hounded_judge::serve_as_warden().unwrap_or_else(hounded::main)
}
