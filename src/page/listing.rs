//! The programs in `web/listings`, which are templates, filled in for a search.
//!
//! | Blank | Becomes |
//! | --- | --- |
//! | `$line`, `$place` | `col` and `row` for a search that fills columns, or else `row` and `col` |
//! | `$word_for_line`, `$word_for_place` | The same as whole words, for comments |
//! | `$size`, `$all`, `$sideways`, `$method` | That setting |
//! | `$queens`, `$forbidden`, `$start` | Those squares |
//!
//! A comment such as `// @place @given` tags its line.
//!
//! | Tag | The line |
//! | --- | --- |
//! | A kind of step | Is lit at such a step |
//! | `given`, `forbids`, `own-start`, `random-start` | Is kept only for a search that has this |
//! | The names of methods | Is kept only for one of those |
//! | `only` with such tags, and `end` | Is dropped, and encloses lines that those tags apply to |

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::trace::{By, Cursor, Method, Options};
use crate::{Puzzle, Square};

/// A programming language. The page's default is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Code {
    #[strum(to_string = "typescript", serialize = "ts")]
    TypeScript,
    #[strum(to_string = "python", serialize = "py", serialize = "python3")]
    Python,
    Java,
    #[strum(to_string = "cpp", serialize = "c", serialize = "cxx", serialize = "c++")]
    Cpp,
    #[strum(to_string = "go", serialize = "golang")]
    Go,
    #[strum(to_string = "rust", serialize = "rs")]
    Rust,
}

/// How a language writes things.
struct Syntax {
    templates: Templates,
    /// A square, with `$row` and `$col` for its numbers.
    square: &'static str,
    /// False, and true.
    truths: [&'static str; 2],
    /// Whether a function is called `hillClimbing`, as against `hill_climbing`.
    has_camel_case: bool,
}

struct Templates {
    textbook: &'static str,
    pruning: &'static str,
    local: &'static str,
}

macro_rules! templates {
    ($ending:literal) => {
        Templates {
            textbook: templates!("textbook", $ending),
            pruning: templates!("pruning", $ending),
            local: templates!("local", $ending),
        }
    };
    ($name:literal, $ending:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/listings/", $name, $ending, ".in"))
    };
}

/// One line of a listing.
#[derive(Debug)]
pub struct Line {
    /// With its indentation.
    pub code: String,
    /// Among them the names of the kinds of step that light it.
    pub tags: Vec<&'static str>,
}

const LOWER_CASE: [&str; 2] = ["false", "true"];

impl Code {
    /// A program that makes this search.
    pub fn listing(self, cursor: &Cursor) -> Vec<Line> {
        self.syntax().listing(cursor)
    }

    fn syntax(self) -> Syntax {
        match self {
            Self::TypeScript => Syntax {
                templates: templates!(".ts"),
                square: "{ row: $row, col: $col }",
                truths: LOWER_CASE,
                has_camel_case: true,
            },
            Self::Python => Syntax {
                templates: templates!(".py"),
                square: "Square($row, $col)",
                truths: ["False", "True"],
                has_camel_case: false,
            },
            Self::Java => Syntax {
                templates: templates!(".java"),
                square: "new Square($row, $col)",
                truths: LOWER_CASE,
                has_camel_case: true,
            },
            Self::Cpp => Syntax {
                templates: templates!(".cpp"),
                square: "{$row, $col}",
                truths: LOWER_CASE,
                has_camel_case: true,
            },
            Self::Go => Syntax {
                templates: templates!(".go"),
                square: "{$row, $col}",
                truths: LOWER_CASE,
                has_camel_case: true,
            },
            Self::Rust => Syntax {
                templates: templates!(".rs"),
                square: "Square { row: $row, col: $col }",
                truths: LOWER_CASE,
                has_camel_case: false,
            },
        }
    }
}

impl Syntax {
    fn listing(&self, cursor: &Cursor) -> Vec<Line> {
        let search = Search::new(cursor);
        let blanks = self.blanks(&search);
        let mut lines = Vec::new();
        let mut is_left_out = false;
        for line in self.template(search.options.method).lines() {
            let (code, tags) = code_and_tags(line);
            if matches!(tags.first(), Some(&"only" | &"end")) {
                is_left_out = !search.needs(&tags);
            } else if !is_left_out && search.needs(&tags) {
                lines.push(Line { code: filled(code, &blanks), tags });
            }
        }
        lines.dedup_by(|next, line| next.code.is_empty() && line.code.is_empty());
        lines
    }

    fn template(&self, method: Method) -> &'static str {
        match method {
            Method::Textbook => self.templates.textbook,
            _ if method.is_local() => self.templates.local,
            _ => self.templates.pruning,
        }
    }

    fn blanks(&self, search: &Search) -> Vec<(&'static str, String)> {
        let Options { by, method, all, sideways, .. } = search.options;
        let [line, place] = match by {
            By::Columns => ["col", "row"],
            By::Rows => ["row", "col"],
        };
        vec![
            ("$line", line.to_owned()),
            ("$place", place.to_owned()),
            ("$word_for_line", line.replace("col", "column")),
            ("$word_for_place", place.replace("col", "column")),
            ("$size", search.puzzle.size().to_string()),
            ("$all", self.truths[usize::from(all)].to_owned()),
            ("$sideways", sideways.to_string()),
            ("$method", self.function_name(method)),
            ("$queens", self.list(search.puzzle.placed())),
            ("$forbidden", self.list(&search.forbidden)),
            ("$start", self.list(&search.start)),
        ]
    }

    fn function_name(&self, method: Method) -> String {
        match method.name().split_once('-') {
            Some((first, second)) if self.has_camel_case => {
                format!("{first}{}{}", second[..1].to_uppercase(), &second[1..])
            }
            _ => method.name().replace('-', "_"),
        }
    }

    fn list(&self, squares: &[Square]) -> String {
        let write = |square: &Square| {
            let blanks = [("$row", square.row.to_string()), ("$col", square.column.to_string())];
            filled(self.square, &blanks)
        };
        squares.iter().map(write).collect::<Vec<_>>().join(", ")
    }
}

/// What a template is filled in for.
struct Search<'a> {
    puzzle: &'a Puzzle,
    options: Options,
    forbidden: Vec<Square>,
    /// The user's own first board of a local search, line by line, or else empty.
    start: Vec<Square>,
}

impl<'a> Search<'a> {
    fn new(cursor: &'a Cursor) -> Self {
        let puzzle = cursor.puzzle();
        let forbidden = Square::all(puzzle.size()).filter(|&square| puzzle.forbids(square));
        Self {
            puzzle,
            options: cursor.options(),
            forbidden: forbidden.collect(),
            start: cursor.own_start().to_vec(),
        }
    }

    fn needs(&self, tags: &[&str]) -> bool {
        let holds = |tag: &&str| match *tag {
            "given" => !self.puzzle.placed().is_empty(),
            "forbids" => !self.forbidden.is_empty(),
            "own-start" => !self.start.is_empty(),
            "random-start" => self.start.is_empty(),
            _ => true,
        };
        let is_named = |method: &Method| tags.contains(&method.name());
        let suits_method = is_named(&self.options.method) || !Method::ALL.iter().any(is_named);
        suits_method && tags.iter().all(holds)
    }
}

fn code_and_tags(line: &'static str) -> (&'static str, Vec<&'static str>) {
    let parts = line.split_once("// @").or_else(|| line.split_once("# @"));
    let (code, tags) = parts.unwrap_or((line, ""));
    (code.trim_end(), tags.split([' ', '@']).filter(|tag| !tag.is_empty()).collect())
}

fn filled(template: &str, blanks: &[(&str, String)]) -> String {
    blanks.iter().fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value))
}
