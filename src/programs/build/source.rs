//! One file of a program, and what its text tells without being run.

use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};
use regex_lite::Regex;

use super::language::Language;

#[derive(Clone)]
pub(crate) struct Source {
    /// Where it is, from the folder of the program.
    pub path: PathBuf,
    /// With the lines of the original, whatever its encoding was.
    pub text: String,
    /// The text with spaces in place of comments and quotations, byte for byte.
    code: String,
    /// The names by which other files may ask for it.
    pub(super) names: Vec<String>,
    language: &'static Language,
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are well formed")
}

impl Source {
    pub(super) fn read(
        folder: &Path,
        path: &Path,
        language: &'static Language,
    ) -> io::Result<Self> {
        let mut text = decode(&fs::read(folder.join(path))?);
        if language.is_python() {
            // The copy is written in UTF-8, whatever the original declares.
            text = pattern(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")
                .replace(&text, "${1}utf-8")
                .into_owned();
        }
        let blank = |found: &regex_lite::Captures<'_>| {
            let text = &found[0];
            // Python can run code between the braces of a quotation.
            let may_read = language.is_python() && text.contains('{') && text.contains("input(");
            if may_read { text.to_owned() } else { " ".repeat(text.len()) }
        };
        let code = pattern(language.not_code).replace_all(&text, blank).into_owned();
        let names = if language.is_java() {
            let declared = pattern(r"\b(?:class|interface|enum|record)\s+(\w+)");
            declared.captures_iter(&code).map(|found| found[1].to_owned()).collect()
        } else {
            vec![path.file_stem().unwrap_or_default().to_string_lossy().into_owned()]
        };
        Ok(Self { path: path.to_owned(), text, code, names, language })
    }

    pub(super) fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    pub(super) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn has_main(&self) -> bool {
        self.has(self.language.main)
    }

    pub(super) fn may_read_size(&self) -> bool {
        self.has(self.language.reads)
    }

    /// Whether it defines this method of an online judge's.
    pub(super) fn defines(&self, method: &str) -> bool {
        let judge = self.language.judge.as_ref();
        judge.is_some_and(|judge| self.has(&judge.defines.replace("METHOD", method)))
    }

    /// The names of the files or classes that it may need.
    pub(super) fn needs(&self) -> Vec<String> {
        let text = if self.language.is_java() { &self.code } else { &self.text };
        let needs = pattern(self.language.needs);
        let lists = needs.captures_iter(text).filter_map(|found| found.get(1));
        let names = lists.flat_map(|list| list.as_str().split([' ', ',', '.']));
        names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    /// The board size that it sets, as in `N = 8`, if it sets just one.
    pub(super) fn written_size(&self) -> Option<u32> {
        let name = r"\b(?:n|size|board_?size|queens|n_?queens|num_?queens)";
        let constant = format!(r"(?im)(?:{name}\s*=|#define\s+{name})\s*(\d+)\s*(?:[;,)]|$)");
        let lone_argument = r"(?i)(?:queen|solve|count|total)\w*\s*\(\s*(\d+)\s*\)";
        let any_constant = r"(?m)\w\s*=\s*(\d\d?)\s*(?:[;,]|$)";
        for wanted in [&constant, lone_argument, any_constant] {
            let wanted = pattern(wanted);
            let numbers = wanted.captures_iter(&self.code).filter_map(|it| it[1].parse().ok());
            let mut sizes: Vec<u32> = numbers.filter(|&size| size > 1).collect();
            sizes.dedup();
            if let [size] = sizes[..] {
                return Some(size);
            }
        }
        None
    }

    /// The name that javac demands of the file. A course's web site often changes it.
    pub(super) fn java_path(&self) -> PathBuf {
        let public =
            pattern(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(]+)");
        let mut classes = public.captures_iter(&self.code);
        let outermost = classes
            .find(|found| self.classes_at(found.get(0).map_or(0, |it| it.start())).is_empty());
        match outermost {
            Some(found) if !found[1].contains(['/', '\\']) => {
                self.path.with_file_name(format!("{}.java", &found[1]))
            }
            _ => self.path.with_extension("java"),
        }
    }

    /// The full name of the Java class in which this pattern first matches.
    pub(super) fn java_class_with(&self, wanted: &str) -> String {
        let at = pattern(wanted).find(&self.code).map_or(0, |found| found.end());
        let classes = self.classes_at(at);
        let class = if classes.is_empty() { self.stem() } else { classes.join("$") };
        match pattern(JAVA_PACKAGE).captures(&self.code) {
            Some(package) => format!("{}.{class}", &package[1]),
            None => class,
        }
    }

    /// The text with these imports added, and every line where it was.
    pub(super) fn with_java_imports(&self, imports: &str) -> String {
        let at = pattern(JAVA_PACKAGE).find(&self.code).map_or(0, |package| package.end());
        format!("{}{imports}{}", &self.text[..at], &self.text[at..])
    }

    /// The Java classes that are open at this byte, from the outermost.
    fn classes_at(&self, at: usize) -> Vec<&str> {
        let tokens = pattern(r"\b(?:class|interface|enum|record)\s+([^\s{<(=;,.)]+)|[{};]");
        let mut blocks = Vec::new();
        let mut declared = None;
        for token in tokens.captures_iter(&self.code[..at]) {
            match &token[0] {
                "{" => blocks.push(declared.take()),
                "}" => drop(blocks.pop()),
                _ => declared = token.get(1).map(|name| name.as_str()),
            }
        }
        blocks.into_iter().flatten().collect()
    }
}

const JAVA_PACKAGE: &str = r"\bpackage\s+([^\s;]+)\s*;";

/// Editors on Windows still save in GBK or in Windows-1252.
fn decode(bytes: &[u8]) -> String {
    let encoding: &Encoding = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        // A Chinese character has two high bytes, and an accented letter has one.
        let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
        let (lone, paired): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() == 1);
        if paired.len() >= lone.len() { GB18030 } else { WINDOWS_1252 }
    };
    // A byte order mark overrides the guess, and is dropped.
    encoding.decode(bytes).0.into_owned()
}
