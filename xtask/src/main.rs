//! The `hounded` program, which is `cargo xtask` inside the checkout.

fn main() -> std::process::ExitCode {
    hounded::commands::main()
}
