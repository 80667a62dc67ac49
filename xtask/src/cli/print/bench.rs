//! A group of measurements.

use super::{count, table};
use crate::bench::Measurement;

pub fn group(title: &str, measurements: &[Measurement]) -> String {
    let mut rows =
        vec![[title, "mazes", "time", "a maze", "x baseline"].map(String::from).to_vec()];
    rows.extend(measurements.iter().map(|Measurement { name, mazes, time, baseline }| {
        let ratio = baseline.map(|baseline| format!("{:.1}", baseline.div_duration_f64(*time)));
        let each = mazes.map(|mazes| format!("{:.1?}", time.div_f64(mazes as f64)));
        let cells = [
            Some(name.clone()),
            mazes.map(|mazes| count(mazes as u64)),
            Some(format!("{time:.1?}")),
            each,
            ratio,
        ];
        cells.map(|cell| cell.unwrap_or_else(|| "-".into())).to_vec()
    }));
    table(&rows) + "\n"
}
