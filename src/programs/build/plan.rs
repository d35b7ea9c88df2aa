//! Which files to write, which to compile, and where the program starts.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::{Judge, Language, ending};
use super::not_built::NotBuilt;
use super::source::{Source, pattern};
use super::tools;
use super::traits::{METHODS, Traits};
use crate::check::Expect;

/// Every path is from the folder in which the program is built.
pub(super) struct Plan {
    pub files: Vec<(PathBuf, String)>,
    pub main_file: PathBuf,
    pub main_text: String,
    pub traits: Traits,
    compiled: Vec<PathBuf>,
    start: Start,
}

enum Start {
    File(PathBuf),
    Class(String),
}

type Environment = Vec<(&'static str, OsString)>;

impl Plan {
    pub fn new(
        language: &'static Language,
        main: &Source,
        others: &[Source],
        expect: Option<Expect>,
    ) -> Self {
        let all = || others.iter().chain([main]);
        let reads_nothing = !all().any(Source::may_read_size);
        let traits = Traits {
            reads_nothing,
            written_size: main.written_size(),
            has_no_status: language.name == "C" && main.has(r"\bvoid\s+main\b"),
            ..Traits::default()
        };
        let main_file = path_of(main, language);
        let mut plan = Self {
            files: others.iter().map(|it| (path_of(it, language), text_of(it, language))).collect(),
            main_text: main.text.clone(),
            traits,
            compiled: vec![main_file.clone()],
            start: if language.is_java() {
                Start::Class(main.java_class_with(language.main))
            } else {
                Start::File(main_file.clone())
            },
            main_file,
        };
        for other in others {
            if language.is_java() || is_linked(other, all()) {
                plan.compiled.push(path_of(other, language));
            }
        }

        if let Some(judge) = &language.judge
            && let Some((method, returns)) = method_of(main, expect)
        {
            // An example at one size says little, so only a `main` that reads N takes our place.
            if reads_nothing || !main.has_main() {
                plan.traits = Traits { driven: Some((method, returns)), ..Traits::default() };
                plan.add_driver(judge, language, main, method);
            } else if language.is_python() {
                plan.add_driver(judge, language, main, "");
            }
        }
        plan.files.push((plan.main_file.clone(), text_of(main, language)));
        plan
    }

    fn add_driver(&mut self, judge: &Judge, language: &Language, main: &Source, method: &str) {
        let (name, text) = judge.driver;
        let file = self.main_file.to_string_lossy().replace('\\', "/").replace('"', "\\\"");
        let mut text = text.replace("{method}", method);
        if language.is_java() {
            let solution = main.java_class_with(r"\bclass\s+Solution\b[^{]*\{");
            text = text.replace("{class}", &solution);
            self.compiled.push(name.into());
            self.start = Start::Class(name.trim_end_matches(".java").into());
        } else {
            text = text.replace("{file}", &file);
            // The driver loads the main file itself.
            self.compiled[0] = name.into();
            self.start = Start::File(name.into());
        }
        self.files.push((name.into(), text));
    }

    /// Fills in one of the language's commands.
    pub fn command(
        &self,
        template: &str,
        language: &Language,
        folder: &Path,
    ) -> Result<(Vec<OsString>, Environment), NotBuilt> {
        let mut command = Vec::<OsString>::new();
        let mut environment = Vec::new();
        for word in template.split_whitespace() {
            if let Some(inner) = word.strip_prefix("{folder}") {
                command.push(folder.join(inner.trim_start_matches('/')).into());
            } else if command.is_empty() {
                let tool = tools::find(word, language)?;
                command.push(tool.path.into());
                environment = tool.environment;
            } else if word == "{sources}" {
                command.extend(self.compiled.iter().map(|path| folder.join(path).into()));
            } else if word == "{main}" {
                command.push(match &self.start {
                    Start::File(path) => folder.join(path).into(),
                    // A word that starts with a sign would be an option to `java`.
                    Start::Class(name) => name.trim_start_matches(['-', '@']).into(),
                });
            } else {
                command.push(word.into());
            }
        }
        Ok((command, environment))
    }
}

/// A Java file that was written for a judge needs the judge's imports.
fn text_of(source: &Source, language: &Language) -> String {
    match &language.judge {
        Some(judge) if language.is_java() && method_of(source, None).is_some() => {
            source.with_java_imports(judge.imports)
        }
        _ => source.text.clone(),
    }
}

/// Compilers know endings only in lower case.
fn path_of(source: &Source, language: &Language) -> PathBuf {
    if language.is_java() {
        return source.java_path();
    }
    source.path.with_extension(ending(&source.path))
}

/// Whether a file of C or C++ is compiled on its own, to be linked with the main one.
fn is_linked<'a>(source: &Source, mut all: impl Iterator<Item = &'a Source>) -> bool {
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    let included = pattern(&format!(r#"#\s*include\s*"(?:[^"]*/)?{}""#, regex_lite::escape(&name)));
    Language::of(&source.path).is_some()
        && !source.has_main()
        && !all.any(|other| included.is_match(&other.text))
}

/// The judge's method that the file defines. If it has both, the one that is expected.
fn method_of(main: &Source, expect: Option<Expect>) -> Option<(&'static str, Expect)> {
    let defined: Vec<_> = METHODS.into_iter().filter(|(name, _)| main.defines(name)).collect();
    let expected = defined.iter().find(|(_, returns)| Some(*returns) == expect);
    expected.or(defined.first()).copied()
}
