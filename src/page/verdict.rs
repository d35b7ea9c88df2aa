//! What is wrong with the output that a user pasted or dropped, as cards that the page only shows.

use std::time::Duration;

use serde::Serialize;

use super::MAX_SIZE;
use super::parameters::Parameters;
use crate::check::coverage::MOST_ROWS_COUNTED;
use crate::check::{Cause, Checker, Diagnosis, Fault, Finding, Grade, List, Problem, Report};
use crate::notation::read::{Choice, Form, Mark, Options};
use crate::phrases::{Count, Language, Phrase, phrase};
use crate::trace::{By, Pair, pair};
use crate::{Board, Cancel, Puzzle, Square, debug};

/// How many faulty boards are drawn, and how many missing ones.
const SHOWN: usize = 12;
/// Larger boards have no chess names, and their squares would be specks.
const LARGEST_DRAWN: u32 = Square::LARGEST_NAMED_BOARD;
/// The page waits for the whole answer, and the worker does nothing else meanwhile.
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// A row of a table has fewer numbers than this, and no smaller board but 1×1 has a solution.
const SMALLEST_LISTED: u32 = 4;

/// What the user says that the program prints.
#[derive(
    Clone, Copy, PartialEq, Eq, strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
enum Prints {
    All,
    #[strum(to_string = "one")]
    Some,
    #[strum(to_string = "count")]
    Counts,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Verdict {
    grade: &'static str,
    verdict: String,
    /// Whether one of the options on how to read it would help.
    asks: bool,
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Card {
    /// The key of its title, which is also its class.
    name: &'static str,
    sentences: Vec<String>,
    figures: Vec<Figure>,
    /// Where the right search first does something else than the program.
    parting: Option<Parting>,
}

#[derive(Serialize)]
struct Figure {
    caption: String,
    board: Option<Drawing>,
}

#[derive(Serialize)]
struct Drawing {
    size: u32,
    queens: Vec<Pair>,
    attacks: Vec<[Pair; 2]>,
    /// The other squares that the caption speaks of.
    marked: Vec<Pair>,
}

/// These are settings of the page.
#[derive(Serialize)]
struct Parting {
    step: u64,
    n: u32,
    by: By,
    queens: Vec<Pair>,
    blocked: Vec<Pair>,
}

pub(super) fn judge(query: &str, output: &[u8], gone: &Cancel) -> Result<Verdict, String> {
    let given = Parameters::parse(query);
    let language = given.named("lang")?.unwrap_or_default();
    let prints = given.named("prints")?.unwrap_or(Prints::All);
    let mut checker = Checker::new()
        .reading(reading(&given)?)
        .show(SHOWN)
        .time_limit(TIME_LIMIT)
        .cancel(gone.clone());
    let size = given.number("size", 1..=LARGEST_DRAWN.into())?;
    if let Some(size) = size {
        checker = checker.puzzle(Puzzle::new(size as u32).map_err(|error| error.to_string())?);
    }
    let cards = |report, is_table| {
        let command = check_command(prints, size, is_table);
        Cards { report, prints, command, language, gone }.verdict()
    };

    // With a size, there is only one total to check.
    let table = (prints == Prints::Counts && size.is_none()).then(|| checker.check_counts(output));
    if let Some(table) = &table {
        let as_boards = checker.clone().time_limit(Duration::ZERO).check(output);
        let has_boards = looks_like_boards(&as_boards, table);
        if !has_boards && table.grade != Grade::Unreadable {
            return Ok(cards(table, true));
        }
        // Boards that come with their total are judged together with it.
        if has_boards && as_boards.claims.is_empty() {
            return Ok(not_counts(language));
        }
    }
    let report = checker.all(prints == Prints::All).check(output);
    // "All" is only the form's default, so a search may stop at its first solution.
    if report.grade != Grade::Right
        && let Ok(search) = debug::printed(output, size.map(|size| size as u32), None)
    {
        return Ok(of_search(&search, language));
    }
    // A total with no size is no table, and gets a question on the size instead.
    let asks = report.error.as_ref().is_some_and(|error| error.choice().is_some());
    match &table {
        Some(table) if report.grade == Grade::Unreadable && !asks => Ok(cards(table, true)),
        _ => Ok(cards(&report, false)),
    }
}

/// Lines of numbers can be read either way. A table has numbers that fit on no board of its width.
fn looks_like_boards(as_boards: &Report, as_table: &Report) -> bool {
    let is_large_enough = as_boards.lists.iter().all(|it| it.puzzle.size() >= SMALLEST_LISTED);
    if as_boards.boards == 0 || !is_large_enough {
        return false;
    }
    let may_be_table = |finding: &Finding| {
        finding.form == Form::Pairs || matches!(finding.problem, Problem::Fault(Fault::OffBoard(_)))
    };
    let is_table = as_table.grade == Grade::Right || as_boards.findings.iter().any(may_be_table);
    as_boards.solutions > 0 || !is_table
}

fn not_counts(language: Language) -> Verdict {
    let card = Card {
        name: "check-unread",
        sentences: vec![phrase!("page-check-choose-boards").say(language)],
        figures: Vec::new(),
        parting: None,
    };
    Verdict {
        grade: Grade::Unreadable.name(),
        verdict: phrase!("page-check-not-counts").say(language),
        asks: false,
        cards: vec![card],
    }
}

/// The same check in a terminal, with more time.
fn check_command(prints: Prints, size: Option<u64>, is_table: bool) -> String {
    let mut command = "queens check output.txt".to_owned();
    if is_table {
        command += " --counts";
    }
    if prints == Prints::All {
        command += " --all";
    }
    if let Some(size) = size {
        command += &format!(" --puzzle {size}");
    }
    command + " --time-limit 600"
}

/// For the boards that a program printed as it searched.
fn of_search(report: &debug::Report, language: Language) -> Verdict {
    let sentences = report.sentences().split_off(1);
    let mut figures = Vec::new();
    if let Some(finding) = &report.finding {
        let attack = finding.attack.map(|attack| vec![attack.first, attack.second]);
        let squares = attack.as_ref().unwrap_or(&finding.squares);
        let board = Board::new(report.size, finding.queens.iter().flatten().copied()).ok();
        let board = board.and_then(|board| drawing(&board, squares, attack.is_some()));
        figures.push(Figure { caption: String::new(), board });
    }
    let grade = match report.verdict {
        debug::Verdict::Right => Grade::Right,
        debug::Verdict::Wrong => Grade::Wrong,
        debug::Verdict::Undecided => Grade::Undecided,
    };
    let card = Card {
        name: if figures.is_empty() { "check-read" } else { "check-mistake" },
        sentences: sentences.iter().map(|sentence| sentence.say(language)).collect(),
        figures,
        parting: None,
    };
    let verdict = report.headline.say(language);
    Verdict { grade: grade.name(), verdict, asks: false, cards: vec![card] }
}

fn reading(given: &Parameters) -> Result<Options, String> {
    let mut reading = Options::new();
    if let Some(base) = given.number("base", 0..=1)? {
        reading = reading.count_from_one(base == 1);
    }
    if let Some(notation) = given.named("notation")? {
        reading = reading.notation(notation);
    }
    if let Some(mark) = given.read("queen", "one character", |text| text.parse().ok())? {
        reading = reading.mark(mark, Mark::Queen);
    }
    if let Some(encoding) = given.read("encoding", "an encoding", |text| text.parse().ok())? {
        reading = reading.encoding(encoding);
    }
    Ok(reading)
}

struct Cards<'a> {
    report: &'a Report,
    prints: Prints,
    /// For what the page has no time to decide.
    command: String,
    language: Language,
    gone: &'a Cancel,
}

impl Cards<'_> {
    fn verdict(&self) -> Verdict {
        let report = self.report;
        let wording = report.wording();
        let question = self.question();
        let mut cards = vec![
            self.card("check-unread", question.clone().or_else(|| self.more_time())),
            self.mistake(),
            self.card("check-totals", wording.doubted_claims().into_iter().take(SHOWN)),
            self.faulty(),
        ];
        cards.extend(wording.covered_lists().iter().take(SHOWN).map(|list| self.list(list)));
        let mut read = self.card("check-read", wording.tally());
        read.sentences.extend(report.reading.sentences(self.language));
        cards.push(read);
        cards.retain(|card| !card.sentences.is_empty() || !card.figures.is_empty());
        Verdict {
            grade: report.grade.name(),
            verdict: wording.verdict().say(self.language),
            asks: question.is_some(),
            cards,
        }
    }

    fn card(&self, name: &'static str, sentences: impl IntoIterator<Item = Phrase>) -> Card {
        let sentences = sentences.into_iter().map(|it| it.say(self.language)).collect();
        Card { name, sentences, figures: Vec::new(), parting: None }
    }

    fn question(&self) -> Option<Phrase> {
        Some(match self.report.error.as_ref()?.choice()? {
            Choice::Base => phrase!("page-check-ask-base"),
            Choice::Size => phrase!("page-check-ask-size"),
            Choice::Mark(_) => phrase!("page-check-ask-queen"),
            Choice::Notation => phrase!("page-check-ask-notation"),
            Choice::Encoding => phrase!("page-check-ask-encoding"),
            _ => return None,
        })
    }

    fn more_time(&self) -> Option<Phrase> {
        let mut undecided = self.report.claims.iter().filter(|claim| claim.is_right.is_none());
        // No time limit makes the command count a larger board.
        if !undecided.any(|claim| claim.size <= MOST_ROWS_COUNTED) {
            return None;
        }
        Some(phrase!("page-check-more-time", command = &self.command))
    }

    fn mistake(&self) -> Card {
        let report = self.report;
        let mut sentences = report.wording().advice();
        let example = report.diagnosis.as_ref().and_then(|_| sentences.pop());
        // Only the form's default asks for more than a program may be meant to print.
        if self.prints == Prints::All && report.grade == Grade::Wrong && report.faulty() == 0 {
            let has_right_total = report.claims.iter().any(|claim| claim.is_right == Some(true));
            let stops = report.diagnosis.as_ref().is_some_and(|it| it.cause == Cause::StopsAtFirst);
            if report.boards == 0 && has_right_total {
                sentences.push(phrase!("page-check-count-is-enough"));
            } else if stops || report.boards == 1 && report.claims.is_empty() {
                sentences.push(phrase!("page-check-one-is-enough"));
            }
        }
        let mut card = self.card("check-mistake", sentences);
        if let (Some(diagnosis), Some(caption)) = (&report.diagnosis, example) {
            let example = &diagnosis.example;
            let is_attack = !example.is_missed && example.squares.len() == 2;
            let board = drawing(&example.board, &example.squares, is_attack);
            card.figures.push(Figure { caption: caption.say(self.language), board });
            card.parting = self.parting(diagnosis);
        }
        card
    }

    fn parting(&self, diagnosis: &Diagnosis) -> Option<Parting> {
        let puzzle = &diagnosis.puzzle;
        if puzzle.size() > MAX_SIZE {
            return None;
        }
        Some(Parting {
            step: diagnosis.parting_step(self.gone)?,
            n: puzzle.size(),
            by: diagnosis.by,
            queens: puzzle.placed().iter().copied().map(pair).collect(),
            blocked: Square::all(puzzle.size())
                .filter(|&it| puzzle.forbids(it))
                .map(pair)
                .collect(),
        })
    }

    fn faulty(&self) -> Card {
        let report = self.report;
        let figure = |finding: &Finding| {
            let (squares, is_attack) = match finding.problem {
                Problem::Fault(Fault::Attack(attack)) => (vec![attack.first, attack.second], true),
                Problem::Fault(Fault::Forbidden(queen) | Fault::Dropped(queen)) => {
                    (vec![queen], false)
                }
                _ => (Vec::new(), false),
            };
            Figure {
                caption: report.wording().describe(finding).say(self.language),
                board: finding.board.as_ref().and_then(|it| drawing(it, &squares, is_attack)),
            }
        };
        let figures = report.findings.iter().map(figure).collect();
        let more = match report.faulty() - report.findings.len() as u64 {
            0 => None,
            count => Some(phrase!("page-check-more", count = Count(count))),
        };
        Card { figures, ..self.card("check-faulty", more) }
    }

    fn list(&self, list: &List) -> Card {
        let name = if list.is_complete == Some(false) { "check-missing" } else { "check-complete" };
        let mut card = self.card(name, [self.report.wording().coverage(list)]);
        for board in list.missing.iter().map(Board::from) {
            let names = board.queens().iter().map(|queen| queen.chess_name(board.size()));
            let Some(names) = names.collect::<Option<Vec<_>>>() else { continue };
            card.figures
                .push(Figure { caption: names.join(" "), board: drawing(&board, &[], false) });
        }
        card
    }
}

/// With a line between two queens that attack each other, or else a mark on each of these squares.
fn drawing(board: &Board, squares: &[Square], is_attack: bool) -> Option<Drawing> {
    if !(1..=LARGEST_DRAWN).contains(&board.size()) {
        return None;
    }
    let queens = board.queens().iter().copied().map(pair).collect();
    let mut drawing =
        Drawing { size: board.size(), queens, attacks: Vec::new(), marked: Vec::new() };
    match *squares {
        [first, second] if is_attack => drawing.attacks.push([pair(first), pair(second)]),
        _ => drawing.marked.extend(squares.iter().copied().map(pair)),
    }
    Some(drawing)
}
