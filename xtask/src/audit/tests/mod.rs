//! The code that decides verdicts, against scripted solutions whose times are made up. So these
//! tests need no compiler, and do not depend on the machine's speed.

mod blame;
mod cases;
mod fuzz;
mod plan;
mod script;
mod test_file;
