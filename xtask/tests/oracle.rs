//! `hounded oracle`.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

fn oracle(args: &[&str], input: &[u8]) -> Assert {
    cargo_bin_cmd!("hounded").arg("oracle").args(args).write_stdin(input).assert()
}

#[test]
fn answers_the_sample_or_says_that_it_cannot() {
    let sample = hounded_cases::cases().next().unwrap();
    oracle(&[], sample.input).success().stdout(sample.answer);
    oracle(&["--budget", "5"], sample.input).success().stdout("UNDECIDED\nUNDECIDED\n");
    oracle(&["--budget", "0"], sample.input).code(2).stdout("");
}

#[test]
fn earlier_verdicts_come_before_an_error() {
    let input = b"4 3\nXXXX\nETKX\nXXXX\n4 3\nXXXX\nETTX\nXXXX\n";
    let result = oracle(&[], input).code(2).stdout("KEEP IT\n");
    assert!(String::from_utf8_lossy(&result.get_output().stderr).contains("maze 2"));
}
