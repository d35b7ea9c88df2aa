//! The text of a program, and the little that is read from it. Its words are those that Python
//! and Java share.

#[derive(Clone, Debug, Default)]
pub(super) struct Source {
    pub lines: Vec<String>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        // Control characters could work a terminal.
        let harmless = |line: &str| line.replace('\t', "    ").replace(char::is_control, "�");
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { lines: text.lines().map(harmless).collect() }
    }

    /// A line, counted from 1, without its comment.
    fn code(&self, line: u32) -> &str {
        let text = self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str);
        let end = [" # ", " // "].iter().filter_map(|mark| text.rfind(mark)).min();
        // In Python, `//` divides.
        let is_comment = |end: &usize| text[*end..].starts_with(" #") || text[..*end].contains(';');
        &text[..end.filter(is_comment).unwrap_or(text.len())]
    }

    pub fn words(&self, line: u32) -> impl Iterator<Item = &str> {
        let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
        self.code(line).split(is_gap).filter(|word| !word.is_empty())
    }

    pub fn without_spaces(&self, line: u32) -> String {
        self.code(line).split_whitespace().collect()
    }

    pub fn has(&self, line: u32, words: &[&str]) -> bool {
        self.words(line).any(|word| words.contains(&word))
    }

    pub fn starts_loop(&self, line: u32) -> bool {
        matches!(self.words(line).next(), Some("for" | "while"))
    }

    pub fn leaves_loop(&self, line: u32) -> bool {
        self.has(line, &["break", "return"])
    }

    /// Whether it decides something, other than how long a loop goes on.
    pub fn is_test(&self, line: u32) -> bool {
        let compares = ["==", "!=", " in ", "&&"].iter().any(|it| self.code(line).contains(it));
        self.has(line, &["if", "elif"]) || (compares && !self.starts_loop(line))
    }

    pub fn calls(&self, line: u32, function: &str) -> bool {
        self.has(line, &[function])
            && self.code(line).contains(&format!("{function}("))
            && !self.has(line, &["def", "void", "static", "public", "private"])
    }

    pub fn prints(&self, line: u32) -> bool {
        self.has(line, &["print", "println", "printf", "write", "pprint"])
    }

    /// Whether it is a closing bracket, a bare `return` or the like.
    pub fn is_slight(&self, line: u32) -> bool {
        self.words(line)
            .all(|word| matches!(word, "return" | "else" | "pass" | "continue" | "True" | "true"))
    }
}
