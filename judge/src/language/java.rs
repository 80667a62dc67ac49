//! The two names that Java wants to be told, read from the source.

use regex_lite::Regex;

#[derive(Debug, PartialEq)]
pub struct Names {
    /// The stem that `javac` insists on: the public class, if there is one.
    pub file: String,
    /// The qualified name of the class that has `main`.
    pub class: String,
}

/// Comments and literals, which are matched only to be skipped; then words and brackets.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([\w$.\x{80}-\x{10FFFF}]+|[{}(;])"#;

pub fn names(source: &str) -> Names {
    let token = Regex::new(TOKEN).expect("the pattern is valid");
    let tokens: Vec<&str> =
        token.captures_iter(source).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    let (mut package, mut file) = (String::new(), "Main");
    // One entry for each open brace: the class that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut public) = (None, false);
    // The class of each method called `main`, and whether that takes the usual strings.
    let mut mains: Vec<(bool, String)> = Vec::new();
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["package", name, ..] => package = format!("{name}."),
            ["public", ..] => public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if !"{}(;".contains(name) => {
                declared = Some(name);
                if public && scopes.is_empty() {
                    file = name;
                }
            }
            ["void", "main", "(", ref rest @ ..] => {
                let mut parameters = rest.iter().take_while(|token| !"{;".contains(**token));
                let usual = parameters.any(|token| token.contains("String"));
                mains.push((usual, scopes.iter().flatten().copied().collect::<Vec<_>>().join("$")));
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => (_, public) = (scopes.pop(), false),
            [";", ..] => declared = None,
            _ => {}
        }
    }
    mains.retain(|(_, class)| !class.is_empty());
    let class = mains.iter().min_by_key(|(usual, class)| (!usual, class != file));
    Names { file: file.into(), class: package + class.map_or(file, |(_, class)| class) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_main_class() {
        let main = "public static void main(String[] a) { char c = '}'; }";
        for (source, file, class) in [
            (format!("class Hound {{ {main} }}"), "Main", "Hound"),
            (format!("package a.b; public final class C {{ {main} }}"), "C", "a.b.C"),
            (
                format!(
                    "/* public class No {{ */ class A {{ public int x; }} class B {{ {main} }}"
                ),
                "Main",
                "B",
            ),
            (format!("class A {{ {main} }} public class B<T> {{ {main} }}"), "B", "B"),
            (
                format!("public class A {{ String s = \"{{\"; static class B {{ {main} }} }}"),
                "A",
                "A$B",
            ),
            (format!("public class A {{ void main() {{}} }} class B {{ {main} }}"), "A", "B"),
            (format!("public class 狗 {{ {main} }}"), "狗", "狗"),
        ] {
            assert_eq!(names(&source), Names { file: file.into(), class: class.into() });
        }
    }
}
