//! A report for the terminal: the sentences, the board, and the lines of the source.

use std::collections::BTreeSet;

use queens::Board;
use queens::debug::{Finding, Report};
use queens::phrases::{Language, Phrase};

use crate::output::Drawing;

/// A longer line of the source is cut off.
const MOST_CHARACTERS: usize = 160;

pub fn describe(report: &Report, language: Language, colour: bool) -> String {
    let say = |sentence: &Phrase| harmless(&sentence.say(language));
    let mut paragraphs = vec![vec![say(&report.headline)]];
    if let Some(finding) = &report.finding {
        paragraphs[0].extend(finding.sentences.iter().map(say));
        paragraphs.push(board(finding, report.size, colour));
        let look = report.where_to_look().as_ref().map(say);
        paragraphs.push(look.into_iter().chain(excerpt(report.source(), &finding.lines)).collect());
    }
    paragraphs.push(report.notes.iter().map(say).collect());
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// What a program or its compiler says must not work the terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n' && it != '\t', "�")
}

fn board(finding: &Finding, size: u32, colour: bool) -> Vec<String> {
    let Some(Ok(board)) = finding.queens.clone().map(|queens| Board::new(size, queens)) else {
        return Vec::new();
    };
    let (taken, empty): (Vec<_>, Vec<_>) =
        finding.squares.iter().partition(|&&it| board.has_queen(it));
    let signs = empty.into_iter().map(|square| (square, '?'));
    let mut drawing = Drawing::new(&board).highlight(taken).signs(signs);
    if let Some(attack) = finding.attack {
        drawing = drawing.attack(attack);
    }
    drawing.lines(colour).iter().map(|line| format!("  {}", line.trim_end())).collect()
}

/// The lines that are named, marked, with one more on each side.
fn excerpt(source: &[String], named: &[u32]) -> Vec<String> {
    let around =
        named.iter().flat_map(|&line| line.saturating_sub(1).max(1)..=line.saturating_add(1));
    let mut lines = Vec::new();
    let mut previous = None;
    for number in around.collect::<BTreeSet<u32>>() {
        let Some(code) = source.get(number as usize - 1) else { continue };
        if previous.is_some_and(|previous| previous + 1 < number) {
            lines.push("   ...".to_owned());
        }
        previous = Some(number);
        let mark = if named.contains(&number) { '>' } else { ' ' };
        let code: String = code.chars().take(MOST_CHARACTERS).collect();
        lines.push(format!("{mark} {number:4} | {code}").trim_end().to_owned());
    }
    lines
}
