//! The report on one program, with its boards drawn.

use std::path::Path;

use queens::phrases::Language;
use queens::programs::{Block, Report, printable};

use crate::output::Drawing;

pub fn report(report: &Report, language: Language, colour: bool) -> String {
    let blocks = report.blocks(language);
    let mut pieces: Vec<_> = blocks.iter().map(|block| draw(block, colour)).collect();
    let file = for_shell(Path::new(&report.name));
    if let Some(suggestion) = report.debug_suggestion(&file, language) {
        pieces.push(printable(&suggestion.say(language)));
    }
    pieces.push(printable(&report.last_line().say(language)));
    pieces.join("\n").trim_start_matches('\n').into()
}

fn draw(block: &Block, colour: bool) -> String {
    let Block::Board { board, attack } = block else { return block.to_string() };
    let mut drawing = Drawing::new(board);
    if let Some(attack) = *attack {
        drawing = drawing.attack(attack);
    }
    format!("\n{}\n", drawing.lines(colour).join("\n"))
}

/// A name that can be pasted into a shell, whatever a student has called the file.
fn for_shell(path: &Path) -> String {
    let name = path.to_string_lossy();
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
    if name.chars().all(|c| c.is_alphanumeric() || "._-+/".contains(c)) {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
