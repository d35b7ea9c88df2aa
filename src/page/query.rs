//! The parameters of a request. The page has tidied what a user's link said, so this is strict.

use super::choices::Names;
use super::parameters::{MAX_SAFE_INTEGER, Parameters};
use super::{Format, Looks, MAX_SIZE, Span};
use crate::generate::{Difficulty, Kind};
use crate::trace::{MAX_SIDEWAYS, Options, StartError, Trace};
use crate::{Puzzle, Square};

#[derive(Debug, PartialEq)]
pub(super) struct Query {
    pub(super) search: Search,
    /// Those of its queens that a hint may not take away.
    pub(super) given: Vec<Square>,
    pub(super) kind: Kind,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) step: u64,
    pub(super) page: u64,
    pub(super) format: Format,
    pub(super) steps: Option<Span>,
    pub(super) looks: Looks,
}

/// All that decides the steps of a trace.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Search {
    pub(super) puzzle: Puzzle,
    pub(super) options: Options,
    start: Vec<Square>,
}

impl Query {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let parameters = Parameters::parse(text);
        let search = Search::read(&parameters)?;
        let steps =
            parameters.read("steps", "a run of steps, such as 1..32", |text| text.parse().ok())?;
        let looks = parameters.read("looks", "settings of the page", |text| text.parse().ok())?;
        Ok(Self {
            given: squares(&parameters, "given", search.puzzle.size())?,
            search,
            kind: parameters.named("kind")?.unwrap_or_default(),
            difficulty: parameters.named("difficulty")?,
            step: parameters.step()?.unwrap_or(1),
            page: parameters.number("page", 1..=u32::MAX.into())?.unwrap_or(1),
            format: parameters.named("format")?.unwrap_or_default(),
            steps,
            looks: looks.unwrap_or_default(),
        })
    }
}

impl Search {
    fn read(parameters: &Parameters) -> Result<Self, String> {
        let size = parameters.number("n", 1..=MAX_SIZE.into())?.unwrap_or(4) as u32;
        let queens = squares(parameters, "queens", size)?;
        let blocked = squares(parameters, "blocked", size)?;
        let puzzle = Puzzle::new(size).and_then(|board| board.place(queens)?.block(blocked));
        let options = Options::default()
            .by(parameters.named("by")?.unwrap_or_default())
            .method(parameters.named("method")?.unwrap_or_default())
            .seed(parameters.number("seed", 0..=MAX_SAFE_INTEGER)?.unwrap_or(0))
            .sideways(parameters.number("sideways", 0..=MAX_SIDEWAYS.into())?.unwrap_or(0) as u32)
            .all(parameters.word("all", &Names::of_switch())? == Some("1"));
        let search = Self {
            puzzle: puzzle.map_err(|error| error.to_string())?,
            options,
            start: squares(parameters, "start", size)?,
        };
        search.trace().map_err(|error| error.to_string())?;
        Ok(search)
    }

    pub(super) fn trace(&self) -> Result<Trace, StartError> {
        Trace::starting_from(&self.puzzle, self.options, &self.start)
    }
}

fn squares(parameters: &Parameters, name: &str, size: u32) -> Result<Vec<Square>, String> {
    let wanted = format!("squares of the {size}×{size} board, such as a1,b3");
    let read = |text: &str| {
        text.split_terminator(',').map(|name| Square::from_chess_name(name, size)).collect()
    };
    let list = parameters.read(name, &wanted, read)?;
    Ok(list.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::{By, Method};

    #[test]
    fn reads_a_request() {
        let query =
            Query::parse("n=8&queens=b4%2Cd5&by=rows&all=1&method=fewest-first&step=9&utm=x")
                .unwrap();
        assert_eq!(query.search.puzzle.placed(), [Square::new(3, 3), Square::new(4, 1)]);
        assert_eq!(
            query.search.options,
            Options::default().by(By::Rows).method(Method::FewestFirst).all(true)
        );
        assert_eq!(query.step, 9);
    }

    #[test]
    fn names_the_fault_and_the_remedy() {
        let fault = |text| Query::parse(text).unwrap_err();
        assert_eq!(fault("n=17"), r#"n is "17", but must be a whole number from 1 to 16"#);
        assert!(fault("by=%0A").ends_with("must be one of columns, rows"));
        assert_eq!(fault("n=4&n=5"), "n is given twice");
        assert!(fault("queens=e1").contains("squares of the 4×4 board"));
    }

    #[test]
    fn never_panics_and_accepts_only_what_is_in_range() {
        let names = [
            "n", "queens", "start", "by", "all", "step", "steps", "page", "format", "looks", "",
            "%",
        ];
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
                    assert!((1..=16).contains(&query.search.puzzle.size()), "{text}");
                    assert!(
                        (1..=MAX_SAFE_INTEGER).contains(&query.step) && query.page >= 1,
                        "{text}"
                    );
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
