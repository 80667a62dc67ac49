//! The corpus against the project's own submissions.

use crate::workspace::{Workspace, has};

/// Run outside the checkout, as an installed program would be.
#[test]
fn the_corpus_alone_rejects_each_wrong_submission_twice_and_accepts_the_rest() {
    if !["gcc", "g++", "javac", "python3", "rustc"].into_iter().all(has) {
        return;
    }
    let reports = Workspace::new().all(&["--count", "100", "--time-limit", "0.5"]);
    let submissions = hounded_cases::SUBMISSIONS.dirs().flat_map(|folder| folder.files());
    assert_eq!(reports.len(), submissions.count() + 1);
    for report in reports {
        let (name, expected) = (&report["name"], &report["expected"]);
        assert_eq!(&report["verdict"], expected, "{name}");
        let cases = report["cases"].as_array().unwrap();
        assert_eq!(cases.len(), hounded_cases::cases().count());
        let failed: Vec<_> = cases.iter().filter(|case| case["verdict"] != "AC").collect();
        // Other judges stop at other cases, so every failure must be of the folder's kind.
        assert!(failed.iter().all(|case| &case["verdict"] == expected), "{name}: {failed:#?}");
        assert!(expected == "AC" || failed.len() >= 2, "{name} fails only {failed:#?}");
    }
}
