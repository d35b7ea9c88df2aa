//! The parameters of an address. The page and every request to the engine share them.

use clap::ValueEnum;
use queens::trace::Options;
use queens::{Puzzle, Square};

use crate::commands::trace::span::{self, Span};
use crate::commands::trace::{page, search};

/// The largest whole number that JavaScript holds exactly.
const MOST_STEPS: u64 = (1 << 53) - 1;

/// Settings that only the page uses (`web/page/address.js`), and the words that each can be.
const PAGE_SETTINGS: [(&str, &[&str]); 8] = [
    ("view", &["watch", "try", "compare", "gallery"]),
    ("code", &["typescript", "python", "java", "go", "rust"]),
    ("lang", &["en", "zh"]),
    ("theme", &["auto", "light", "dark"]),
    ("speed", &["0.5", "1", "2", "4", "8", "15", "30", "60", "250", "1000", "10000"]),
    ("shade", &["0", "1"]),
    ("loop", &["0", "1"]),
    ("unfold", &["0", "1"]),
];

#[derive(Debug, PartialEq)]
pub struct Query {
    pub puzzle: Puzzle,
    pub options: Options,
    pub step: u64,
    pub page: u64,
    pub format: &'static str,
    pub steps: Option<Span>,
    /// Those of the page's own settings that were given, as parameters.
    pub settings: String,
}

impl Query {
    /// Unknown names are ignored, since mail and chat programs add their own to links.
    pub fn parse(text: &str) -> Result<Self, String> {
        let given = Parameters(form_urlencoded::parse(text.as_bytes()).into_owned().collect());
        let mut settings = Vec::new();
        for (name, words) in PAGE_SETTINGS {
            settings.extend(given.word(name, words)?.map(|word| format!("{name}={word}")));
        }
        let size = given.number("n", page::MAX_SIZE.into())?.unwrap_or(4) as u32;
        let wanted = format!("squares of the {size}×{size} board, such as a1,b3");
        let queens = given.read("queens", &wanted, |text| squares(text, size))?;
        let puzzle = Puzzle::new(size).and_then(|puzzle| puzzle.place(queens.unwrap_or_default()));
        let all = given.word("all", &["0", "1"])? == Some("1");
        Ok(Self {
            puzzle: puzzle.map_err(|error| error.to_string())?,
            options: search::options(given.choice("by")?, given.choice("method")?, all),
            step: given.number("step", MOST_STEPS)?.unwrap_or(1),
            page: given.number("page", u32::MAX.into())?.unwrap_or(1),
            format: given.word("format", &["html", "svg", "gif"])?.unwrap_or("html"),
            settings: settings.join("&"),
            steps: given
                .read("steps", "a run of steps, such as 1..32", |text| text.parse().ok())?,
        })
    }
}

struct Parameters(Vec<(String, String)>);

impl Parameters {
    fn read<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let mut values = self.0.iter().filter(|pair| pair.0 == name).map(|pair| &pair.1);
        match (values.next(), values.next()) {
            (None, _) => Ok(None),
            (Some(value), None) => read(value).map(Some).ok_or_else(|| {
                let excerpt: String = value.chars().take(40).collect();
                format!("{name} is {excerpt:?}, but must be {wanted}")
            }),
            _ => Err(format!("{name} is given twice")),
        }
    }

    fn number(&self, name: &str, most: u64) -> Result<Option<u64>, String> {
        let read = |text: &str| span::number(text).filter(|number| (1..=most).contains(number));
        self.read(name, &format!("a whole number from 1 to {most}"), read)
    }

    fn word<'a>(&self, name: &str, words: &[&'a str]) -> Result<Option<&'a str>, String> {
        let read = |text: &str| words.iter().copied().find(|word| word.eq_ignore_ascii_case(text));
        self.read(name, &format!("one of {}", words.join(", ")), read)
    }

    /// One of the values that the command line takes.
    fn choice<T: ValueEnum + Default>(&self, name: &str) -> Result<T, String> {
        let values: Vec<_> = T::value_variants().iter().filter_map(T::to_possible_value).collect();
        let words: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        self.word(name, &words)?.map_or_else(|| Ok(T::default()), |word| T::from_str(word, false))
    }
}

fn squares(names: &str, size: u32) -> Option<Vec<Square>> {
    let square = |name: &str| {
        let column = u32::from(name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?);
        let row = size.checked_sub(name.get(1..)?.parse().ok()?)?;
        Some(Square::new(row, column)).filter(|square| square.is_on(size))
    };
    names.split_terminator(',').map(square).collect()
}

#[cfg(test)]
mod tests {
    use queens::trace::{By, Method};

    use super::*;

    #[test]
    fn reads_a_link() {
        let query =
            Query::parse("n=8&queens=b4%2Cd5&by=rows&all=1&method=fewest-first&step=9&utm=x")
                .unwrap();
        assert_eq!(query.puzzle.placed(), [Square::new(3, 3), Square::new(4, 1)]);
        assert_eq!(
            query.options,
            Options::default().by(By::Rows).method(Method::FewestFirst).all(true)
        );
        assert_eq!(query.step, 9);
    }

    #[test]
    fn names_the_fault_and_the_remedy() {
        let fault = |text| Query::parse(text).unwrap_err();
        assert_eq!(fault("n=17"), r#"n is "17", but must be a whole number from 1 to 16"#);
        assert_eq!(fault("by=%0A"), r#"by is "\n", but must be one of columns, rows"#);
        assert_eq!(fault("n=4&n=5"), "n is given twice");
        assert!(fault("queens=e1").contains("squares of the 4×4 board"));
    }

    #[test]
    fn never_panics_and_accepts_only_what_is_in_range() {
        let names =
            ["n", "queens", "by", "all", "step", "steps", "page", "format", "view", "", "%"];
        let pieces = [
            "",
            "0",
            "1",
            "4",
            "16",
            "17",
            "-",
            "+",
            "e",
            "_",
            ".",
            "..",
            "=",
            "&",
            ",",
            "a",
            "p",
            "z",
            "rows",
            "gif",
            "%",
            "%ff",
            "%00",
            "é",
            "♛",
            "4294967296",
            "18446744073709551615",
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut accepted = 0;
        for _ in 0..50_000 {
            let mut text = String::new();
            for _ in 0..rng.usize(1..4) {
                text += &format!("{}=", rng.choice(names).unwrap());
                text.extend((0..rng.usize(1..4)).filter_map(|_| rng.choice(pieces)));
                text.push(if rng.u8(..8) == 0 { rng.char(..) } else { '&' });
            }
            match Query::parse(&text) {
                Ok(query) => {
                    accepted += 1;
                    assert!((1..=16).contains(&query.puzzle.size()), "{text}");
                    assert!((1..=MOST_STEPS).contains(&query.step) && query.page >= 1, "{text}");
                    assert!(
                        query.steps.is_none_or(|span| 1 <= span.first && span.first <= span.last)
                    );
                }
                Err(fault) => assert!(!fault.contains(char::is_control), "{text}"),
            }
        }
        assert!((2_000..48_000).contains(&accepted), "{accepted}");
    }
}
