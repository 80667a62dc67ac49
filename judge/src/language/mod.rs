//! The languages that solutions are written in. What differs between them is in `languages.toml`.

mod cache;
mod catalogue;
mod definition;
pub mod java;

pub use cache::SharedHeader;
pub use catalogue::Languages;
pub use definition::Language;
