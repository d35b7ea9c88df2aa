//! The page's modules as one script, for a file that can fetch no others.
//!
//! Each module becomes a function that returns its exports, so each keeps its own names:
//!
//! ```text
//! import { say } from "./dom.js";   →   const { say } = modules["dom.js"];
//! export const MAX_SAFE_INTEGER = 3;            →   const MAX_SAFE_INTEGER = 3;  …  return { MAX_SAFE_INTEGER };
//! ```
//!
//! An import map of `data:` URLs would need no such rewriting. But some hosts allow inline scripts
//! and nothing else, and exported pages must play there.

/// This module after all that it needs.
///
/// # Panics
/// On a circle of imports, and on any kind of import or export but those above. An `export let`
/// would lose its later values.
pub(super) fn script(entry: &'static str, text_of: fn(&str) -> &'static str) -> String {
    let script = "const modules = {};\n".to_owned();
    let mut linker = Linker { text_of, begun: Vec::new(), done: Vec::new(), script };
    linker.add(entry);
    linker.script
}

struct Linker {
    text_of: fn(&str) -> &'static str,
    begun: Vec<&'static str>,
    done: Vec<&'static str>,
    script: String,
}

impl Linker {
    fn add(&mut self, name: &'static str) {
        if self.done.contains(&name) {
            return;
        }
        assert!(!self.begun.contains(&name), "{name} is in a circle of imports");
        self.begun.push(name);

        let mut body = String::new();
        let mut exports = Vec::new();
        let mut rest = (self.text_of)(name);
        while !rest.is_empty() {
            if rest.starts_with("import ") {
                let import = Import::at_start_of(rest);
                let import = import.unwrap_or_else(|| panic!("{name} has an odd import"));
                self.add(import.module);
                body += &format!("const {{{}}} = modules[\"{}\"];", import.names, import.module);
                rest = import.after;
                continue;
            }
            if let Some(declaration) = rest.strip_prefix("export ") {
                let export = declared_name(declaration);
                exports.push(export.unwrap_or_else(|| panic!("{name} has an odd export")));
                rest = declaration;
            }
            let (line, after) = rest.split_at(rest.find('\n').map_or(rest.len(), |end| end + 1));
            body += line;
            rest = after;
        }
        let exports = exports.join(", ");
        self.script +=
            &format!("modules[\"{name}\"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n");
        self.done.push(name);
    }
}

struct Import {
    names: &'static str,
    module: &'static str,
    /// The text that follows the statement.
    after: &'static str,
}

impl Import {
    fn at_start_of(text: &'static str) -> Option<Self> {
        let (statement, after) = text.split_once(';')?;
        let (names, module) = statement.strip_prefix("import {")?.split_once("} from \"./")?;
        if names.contains(" as ") {
            return None;
        }
        Some(Self { names, module: module.strip_suffix('"')?, after })
    }
}

fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["const ", "class ", "function ", "async function "];
    let rest = keywords.into_iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    let name = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
    // A pattern, as in `const [a, b]`, begins with no name.
    if name.is_empty() { None } else { Some(name) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(name: &str) -> &'static str {
        match name {
            "main.js" => {
                "import {\n  one,\n} from \"./one.js\";\nimport { Two } from \"./two.js\";\n"
            }
            "one.js" => "import { Two } from \"./two.js\";\nexport function one() {}\n",
            "two.js" => "const one = 1;\nexport class Two {}\nexport const THREE = 3;\n",
            "changing.js" => "export let one = 1;\n",
            _ => "import { one } from \"./circle.js\";\n",
        }
    }

    #[test]
    fn each_module_comes_once_after_those_that_it_needs() {
        let expected = r#"const modules = {};
            modules["two.js"] = (() => {
              const one = 1; class Two {} const THREE = 3; return { Two, THREE };
            })();
            modules["one.js"] = (() => {
              const { Two } = modules["two.js"]; function one() {} return { one };
            })();
            modules["main.js"] = (() => {
              const { one, } = modules["one.js"]; const { Two } = modules["two.js"]; return { };
            })();"#;
        let script = script("main.js", text_of);
        assert!(script.split_whitespace().eq(expected.split_whitespace()), "{script}");
    }

    #[test]
    #[should_panic = "changing.js has an odd export"]
    fn an_export_that_may_change_is_refused() {
        script("changing.js", text_of);
    }

    #[test]
    #[should_panic = "circle of imports"]
    fn a_circle_is_refused() {
        script("circle.js", text_of);
    }
}
