//! The searches that solutions use, right and wrong. Each is written once, for the measures, the
//! models and the hard kinds alike.

pub mod backtracking;
pub mod best_first;
pub mod depth_first;
pub mod first_come;
pub mod floods;
pub mod label;
pub mod label_correcting;
pub mod lure;
pub mod most_lead;
pub mod pursuers;
pub mod visits;
