//! The two names that Java wants to be told, read from the source: the file's and the main class's.

use regex_lite::{Captures, Regex};

/// What one source file declares.
#[derive(Debug, Default)]
pub struct Outline {
    /// `javac` insists that the file is named for it.
    pub public_class: Option<String>,
    pub mains: Vec<Main>,
}

/// A class with a method called `main`. Of several, the least is the one to start.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Main {
    /// It is not `public static void main(String[])`.
    unusual_signature: bool,
    not_named_as_its_file: bool,
    not_named_main: bool,
    nesting: usize,
    /// The qualified name, as `java` takes it.
    pub class: String,
}

/// Comments and literals, which are matched only to be skipped; then words and punctuation.
const TOKEN: &str = r#"(?s)//[^\r\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([\w$\x{80}-\x{10FFFF}]+|\.\.\.|[{}()\[;,.@=:])"#;

/// Reads `source`, which the user keeps in a file named `stem`.
pub fn outline(source: &str, stem: &str) -> Outline {
    let source = unescape(source);
    let tokens = tokens(&source);
    let (mut outline, mut package) = (Outline::default(), String::new());
    // One entry for each open brace: the class that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    // Where the current declaration or statement began, and the class that it declares.
    let (mut begin, mut declared) = (0, None);
    for at in 0..tokens.len() {
        let has = |modifier| tokens[begin..at].contains(&modifier);
        match tokens[at..] {
            ["package", ref rest @ ..] => package = until(";", rest).concat() + ".",
            ["class" | "interface" | "enum", name, ..] | ["record", name, _, ..]
                if declared.is_none() && is_word(name) =>
            {
                declared = Some(name);
                if has("public") && scopes.is_empty() {
                    outline.public_class = Some(name.into());
                }
            }
            ["void", "main", "(", ref rest @ ..] => {
                // A method of an anonymous or a local class cannot be started.
                let path: Vec<&str> = scopes.iter().map_while(|class| *class).collect();
                if !path.is_empty() && path.len() == scopes.len() {
                    let is_usual =
                        has("public") && has("static") && takes_strings(until(")", rest));
                    outline.mains.push(Main {
                        unusual_signature: !is_usual,
                        not_named_as_its_file: path[0]
                            != outline.public_class.as_deref().unwrap_or(stem),
                        not_named_main: path[0] != "Main",
                        nesting: path.len(),
                        class: package.clone() + &path.join("$"),
                    });
                }
            }
            ["{", ..] => scopes.push(declared),
            ["}", ..] => _ = scopes.pop(),
            _ => {}
        }
        if matches!(tokens[at], "{" | "}" | ";") {
            (begin, declared) = (at + 1, None);
        }
    }
    outline
}

/// Java decodes `\u0041` before it reads anything else.
fn unescape(source: &str) -> String {
    let escape = Regex::new(r"\\\\|\\u+([0-9a-fA-F]{4})").expect("the pattern is valid");
    let decode = |found: &Captures| {
        let code = found.get(1).and_then(|digits| u32::from_str_radix(digits.as_str(), 16).ok());
        code.and_then(char::from_u32).map_or(found[0].to_string(), String::from)
    };
    escape.replace_all(source, decode).into_owned()
}

/// The tokens without the annotations, which may stand anywhere in a header and hold braces.
fn tokens(source: &str) -> Vec<&str> {
    let token = Regex::new(TOKEN).expect("the pattern is valid");
    let mut all = token.captures_iter(source).filter_map(|it| Some(it.get(1)?.as_str())).peekable();
    let mut kept = Vec::new();
    while let Some(token) = all.next() {
        if token != "@" {
            kept.push(token);
        } else if all.next_if(|name| *name != "interface").is_some() {
            while all.next_if_eq(&".").and_then(|_| all.next()).is_some() {}
            let mut depth = 0;
            while let Some(token) = all.next_if(|token| depth > 0 || *token == "(") {
                depth += i32::from(token == "(") - i32::from(token == ")");
            }
        }
    }
    kept
}

fn is_word(token: &str) -> bool {
    !token.starts_with(|first: char| first.is_ascii_punctuation() && !"_$".contains(first))
}

fn until<'a>(end: &str, tokens: &'a [&'a str]) -> &'a [&'a str] {
    tokens.split(|token| *token == end).next().unwrap_or_default()
}

/// Whether `parameters` are one array of strings, however that is written.
fn takes_strings(parameters: &[&str]) -> bool {
    let dimensions = parameters.iter().filter(|token| matches!(**token, "[" | "...")).count();
    parameters.contains(&"String") && !parameters.contains(&",") && dimensions == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_public_class_and_the_main_class() {
        for (source, public, class) in [
            ("class Hound { MAIN }", None, "Hound"),
            ("package a . b; public final class C { MAIN }", Some("C"), "a.b.C"),
            ("/* public class No { */ class A { public int x; } class B { MAIN }", None, "B"),
            ("class A { MAIN } public class B<T> { MAIN }", Some("B"), "B"),
            ("class A { MAIN } class Mine { MAIN } class Main { MAIN }", None, "Mine"),
            ("class A { MAIN } class Main { MAIN }", None, "Main"),
            (r#"public class A { String s = "{"; static class B { MAIN } }"#, Some("A"), "A$B"),
            ("public class A { void main() {} } class B { MAIN }", Some("A"), "B"),
            (
                "public class A { public static void main(String s) {} } class B { MAIN }",
                Some("A"),
                "B",
            ),
            ("public class 狗 { MAIN }", Some("狗"), "狗"),
            (
                r#"public @java.lang.SuppressWarnings({"a", (")")}) class A { MAIN }"#,
                Some("A"),
                "A",
            ),
            (
                "@interface T { int[] v(); } public class A extends @T(v = {1}) B { MAIN }",
                Some("A"),
                "A",
            ),
            (r"\u0070ublic class \u0041b { MAIN } // \\u000a public class No {}", Some("Ab"), "Ab"),
            ("// a comment\rpublic enum A { X {}; MAIN }", Some("A"), "A"),
            ("public record A(int record) { Object o = int[].class; MAIN }", Some("A"), "A"),
            ("public class A { String s = \"\"\"\n\\\"\"\" }\n\"\"\"; MAIN }", Some("A"), "A"),
            (
                "public class A { Object o = new Object() { MAIN }; } class B { MAIN }",
                Some("A"),
                "B",
            ),
            ("public interface A { static void main(final String... a) {} }", Some("A"), "A"),
        ] {
            let main = "public static void main(String[] a) { char c = '}'; }";
            let outline = outline(&source.replace("MAIN", main), "Mine");
            let found =
                (outline.public_class.as_deref(), &*outline.mains.iter().min().unwrap().class);
            assert_eq!(found, (public, class), "{source}");
        }
    }
}
