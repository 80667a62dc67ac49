//! Takes the place of `confinement.rs` on systems that have no Landlock and no seccomp.

#[cfg(unix)]
pub struct Confinement;

#[cfg(unix)]
impl Confinement {
    pub fn new(_: &super::program::Permissions) -> anyhow::Result<Confinement> {
        Ok(Confinement)
    }

    pub fn enter(self) -> std::io::Result<()> {
        Ok(())
    }
}

pub fn gap() -> Option<String> {
    Some("this system cannot confine solutions: they run with your files and your network".into())
}
