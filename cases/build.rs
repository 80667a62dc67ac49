//! Tells Cargo about the embedded folders, which `include_dir!` cannot do on stable Rust.

fn main() {
    for folder in ["sample", "secret", "submissions"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
