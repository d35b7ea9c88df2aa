//! A sheet of boards as one SVG picture. One unit is one square.

use std::io::{self, Write};

/// Viewers grow slow beyond this.
const MAX_QUEENS: u64 = 100_000;

/// The queen is drawn, since the chess glyph is missing from many fonts.
const DEFINITIONS: &str = r##"<defs>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="#f0d9b5"/><path d="M1 0h1v1H1zM0 1h1v1H0z" fill="#b58863"/></pattern>
<g id="queen" fill="#1a1a1a"><path d="M.27 .7L.15 .3L.36 .53L.5 .2L.64 .53L.85 .3L.73 .7zM.25 .74h.5v.11h-.5z"/><circle cx=".15" cy=".28" r=".06"/><circle cx=".5" cy=".18" r=".06"/><circle cx=".85" cy=".28" r=".06"/></g>
</defs>"##;

pub(super) fn check_room(boards: u64, size: u32) -> io::Result<()> {
    if boards * u64::from(size.max(1)) <= MAX_QUEENS {
        return Ok(());
    }
    let most = MAX_QUEENS / u64::from(size.max(1));
    let message = format!("an SVG sheet holds at most {most} boards of N = {size}");
    Err(io::Error::new(io::ErrorKind::InvalidInput, message))
}

/// `columns` holds the boards one after another.
pub(super) fn sheet(
    out: &mut impl Write,
    size: u32,
    boards: u32,
    columns: &[u32],
) -> io::Result<()> {
    let abreast = (f64::from(boards).sqrt().ceil() as u32).max(1);
    let margin = size.div_ceil(16).max(1);
    let pitch = size + margin;
    let (width, height) = (abreast * pitch + margin, boards.div_ceil(abreast) * pitch + margin);
    let pixels = (1600.0 / f64::from(width)).min(48.0);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width} {height}" width="{:.0}" height="{:.0}" role="img">"#,
        pixels * f64::from(width),
        pixels * f64::from(height),
    )?;
    let plural = if boards == 1 { "" } else { "s" };
    writeln!(out, "<title>{boards} solution{plural} of {size} queens</title>\n{DEFINITIONS}")?;
    for (index, board) in (0..).zip(columns.chunks(size.max(1) as usize)) {
        let (x, y) = (index % abreast * pitch + margin, index / abreast * pitch + margin);
        writeln!(
            out,
            r#"<g transform="translate({x} {y})"><title>Solution {}</title>"#,
            index + 1
        )?;
        writeln!(out, r#"<rect width="{size}" height="{size}" fill="url(#squares)"/>"#)?;
        for (row, column) in board.iter().enumerate() {
            writeln!(out, r##"<use xlink:href="#queen" x="{column}" y="{row}"/>"##)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
