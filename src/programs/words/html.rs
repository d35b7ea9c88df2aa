//! The pieces of a report as HTML.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::block::{Block, Row, is_attacking};
use crate::programs::trial::Verdict;
use crate::{Attack, Board, Square};

const RIGHT_COLOUR: &str = "#2a8a4a";
const WRONG_COLOUR: &str = "#d43c3c";
const LIGHT_SQUARE: &str = "#f0dfc0";
const DARK_SQUARE: &str = "#c09a6f";
const ATTACKING_SQUARE: &str = "#ef7b72";

/// Styles are inline, since a notebook has no style sheet of ours.
pub(super) fn html(blocks: &[Block]) -> String {
    let mut html = String::from("<div>");
    for block in blocks {
        html += &match block {
            Block::Sentence(words) => format!("<p>{}</p>", escape(words)),
            Block::Sizes(rows) => {
                let rows: String = rows.iter().map(html_row).collect();
                format!("<table cellpadding=\"5\">{rows}</table>")
            }
            Block::Quote(lines) => format!("<pre>{}</pre>", escape(lines.join("\n"))),
            Block::Board { board, attack } => html_board(board, *attack),
        };
    }
    html + "</div>"
}

fn html_row(row: &Row) -> String {
    let colour = if row.verdict == Verdict::Right { RIGHT_COLOUR } else { WRONG_COLOUR };
    format!(
        "<tr><td>N = {}</td><td style=\"color: {colour}; font-weight: bold\">{}</td><td>{}</td>\
         <td style=\"text-align: left\">{}</td></tr>",
        row.size,
        escape(&row.words),
        row.seconds(),
        escape(&row.reason),
    )
}

fn html_board(board: &Board, attack: Option<Attack>) -> String {
    let size = board.size();
    let mut html = format!(
        "<div style=\"display: grid; grid-template-columns: repeat({size}, 32px); \
         grid-auto-rows: 32px; font: 24px/32px serif; text-align: center; color: #111\">"
    );
    for index in 0..size * size {
        let square = Square::new(index / size, index % size);
        let colour = if is_attacking(square, attack) {
            ATTACKING_SQUARE
        } else if (square.row + square.column).is_multiple_of(2) {
            LIGHT_SQUARE
        } else {
            DARK_SQUARE
        };
        let queen = if board.has_queen(square) { "♛" } else { "" };
        let _ = write!(html, "<span style=\"background: {colour}\">{queen}</span>");
    }
    html + "</div>"
}
