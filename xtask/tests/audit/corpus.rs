//! The corpus and the diagnosis against the project's own submissions.

use crate::workspace::{Workspace, has};
use hounded_pitfalls::Mistake;
use serde_json::Value;

/// The catalogue's name for the submission of `report`, and the names that it was given.
fn names(report: &Value) -> (Option<&'static str>, Vec<Option<&str>>) {
    let path = std::path::Path::new(report["name"].as_str().unwrap());
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let stem = plain(path.file_stem().unwrap().to_str().unwrap());
    let own =
        Mistake::CATALOGUE.iter().map(|mistake| mistake.name()).find(|name| plain(name) == stem);
    (
        own,
        report["faults"]
            .as_array()
            .unwrap()
            .iter()
            .map(|fault| fault["mistake"].as_str())
            .collect(),
    )
}

/// Run outside the checkout, as an installed program would be.
#[test]
fn each_wrong_submission_fails_two_cases_and_gets_its_own_name_and_the_rest_pass() {
    if !["gcc", "g++", "javac", "python3", "rustc"].into_iter().all(has) {
        return;
    }
    let reports = Workspace::new().all(&["--count", "100"]);
    let submissions = hounded_cases::SUBMISSIONS.dirs().flat_map(|folder| folder.files());
    assert_eq!(reports.len(), submissions.count() + 1);
    for report in reports {
        let (name, expected) = (&report["name"], &report["expected"]);
        assert_eq!(&report["verdict"], expected, "{name}");
        let cases = report["cases"].as_array().unwrap();
        assert_eq!(cases.len(), hounded_cases::cases().count());
        let failed: Vec<_> = cases.iter().filter(|case| case["failure"].is_object()).collect();
        // Other judges stop at other cases, so every failure must be of the folder's kind.
        assert!(failed.iter().all(|case| &case["verdict"] == expected), "{name}: {failed:#?}");
        assert!(expected == "AC" || failed.len() >= 2, "{name} fails only {failed:#?}");
        let (own, given) = names(&report);
        assert_eq!(given, Vec::from_iter(own.map(Some)), "{name}: {:#}", report["faults"]);
    }
}
