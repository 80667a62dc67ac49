//! Copies the files to embed. `include_dir!` cannot pass over hidden files, and it fails on the
//! dangling link with which an editor marks an open file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    for folder in ["sample", "secret", "invalid", "submissions"] {
        println!("cargo::rerun-if-changed={folder}");
        let copy = Path::new(&out).join(folder);
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        copy_visible(Path::new(folder), &copy)?;
    }
    Ok(())
}

fn copy_visible(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        } else if from.is_dir() {
            copy_visible(&from, &to)?;
        } else if from.is_file() {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}
