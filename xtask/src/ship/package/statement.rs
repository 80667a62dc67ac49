//! The statement. It is written once, in LaTeX, and turned into HTML for DOMjudge.

use crate::corpus::SolvedInput;

pub const LATEX: &str = include_str!("statement.tex");

/// The LaTeX that opens a group, and the element that the group becomes.
const GROUPS: [(&str, &str); 5] = [
    (r"\problemname{", "h1"),
    (r"\section*{", "h2"),
    (r"\emph{", "em"),
    (r"\texttt{", "code"),
    (r"{\small ", "small"),
];

/// The rest of the LaTeX that the statement uses. A test fails if it uses any more.
const REPLACEMENTS: [(&str, &str); 7] = [
    (r"\begin{itemize}", "<ul>"),
    (r"\end{itemize}", "</ul>"),
    (r"\item ", "<li>"),
    (r"\le", "&le;"),
    ("\\medskip\n\\noindent\n", ""),
    ("$", ""),
    ("\n\n", "\n<p>"),
];

/// A whole page. DOMjudge shows it as it is, so it holds the `samples` too.
pub fn html<'a>(samples: impl Iterator<Item = &'a SolvedInput>) -> String {
    let mut body = LATEX.to_owned();
    for (opening, element) in GROUPS {
        while let Some((before, rest)) = body.split_once(opening) {
            let (inside, after) = rest.split_once('}').unwrap_or((rest, ""));
            body = format!("{before}<{element}>{inside}</{element}>{after}");
        }
    }
    for (latex, html) in REPLACEMENTS {
        body = body.replace(latex, html);
    }
    // A valid case has no character that means anything in HTML.
    for (number, case) in (1..).zip(samples) {
        for (title, text) in [("input", &case.input), ("output", &case.answer_file())] {
            let text = String::from_utf8_lossy(text);
            body += &format!("<h2>Sample {title} {number}</h2>\n<pre>{text}</pre>\n");
        }
    }
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <title>Hounded by Indecision</title>\n\
         <style>body {{ max-width: 44em; margin: 2em auto; line-height: 1.4 }}</style>\n{}",
        body.replace("<p><h2>", "<h2>").replace("<p><ul>", "<ul>"),
    )
}

#[test]
fn no_latex_is_left_in_the_page() {
    let page = html([].into_iter());
    let (_, body) = page.split_once("<h1>").unwrap();
    assert!(!body.contains(['\\', '{', '}', '$', '%', '~']), "{body}");
    assert!(body.contains("(3 &le; W, H &le; 50)") && body.contains("<code>KEEP IT</code>"));
}
