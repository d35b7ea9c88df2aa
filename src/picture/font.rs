//! A pen-stroke alphabet with just the letters that slides use, so that a GIF needs no font file
//! and comes out the same on every machine.

use tiny_skia::{Path, PathBuilder};

/// The height of the font, in units of the glyphs' grid.
pub(super) const EM: f32 = 15.0;
/// Half way up a capital.
pub(super) const MIDDLE: f32 = 5.0;
const GAP: f32 = 2.7;

/// Strokes are parted by `|`. A point is two hexadecimal digits, x and y, and `~` makes it the
/// control point of a curve. Capitals start at y = 0, small letters at 3, and all stand on `a`.
fn strokes(letter: char) -> Option<&'static str> {
    Some(match letter {
        'a' => "04 ~13 33 ~53 55 5a|56 36 ~06 08 ~0a 2a ~4a 58",
        'b' => "00 0a|05 ~13 33 ~53 56 57 ~5a 3a ~1a 08",
        'c' => "54 ~43 33 ~03 06 07 ~0a 3a ~4a 59",
        'd' => "50 5a|55 ~43 23 ~03 06 07 ~0a 2a ~4a 58",
        'e' => "06 56 ~53 33 ~03 06 07 ~0a 3a ~4a 59",
        'f' => "1a 12 ~10 30|03 33",
        'g' => "53 5a ~5d 3d ~1d 0c|55 ~43 23 ~03 06 07 ~0a 2a ~4a 58",
        'h' => "00 0a|05 ~13 33 ~53 55 5a",
        'i' => "03 0a|00 00",
        'j' => "13 1b ~1d 0d|10 10",
        'k' => "00 0a|43 07|26 5a",
        'l' => "00 0a",
        'm' => "03 0a|05 ~13 23 ~43 45 4a|45 ~53 63 ~83 85 8a",
        'n' => "03 0a|05 ~13 33 ~53 55 5a",
        'o' => "33 ~63 66 67 ~6a 3a ~0a 07 06 ~03 33",
        'p' => "03 0d|05 ~13 33 ~53 56 57 ~5a 3a ~1a 08",
        'q' => "53 5d|55 ~43 23 ~03 06 07 ~0a 2a ~4a 58",
        'r' => "03 0a|06 ~03 33",
        's' => "44 ~43 23 ~03 04 ~06 26 ~47 48 ~4a 2a ~0a 09",
        't' => "11 18 ~1a 3a|03 33",
        'u' => "53 5a|03 08 ~0a 2a ~4a 58",
        'v' => "03 3a 63",
        'w' => "03 2a 44 6a 83",
        'x' => "03 5a|53 0a",
        'y' => "03 3a|63 2c ~2d 0d",
        'z' => "03 53 0a 5a",
        '0' => "30 ~60 64 66 ~6a 3a ~0a 06 04 ~00 30",
        '1' => "02 30 3a",
        '2' => "02 ~10 30 ~60 63 ~65 37 0a 6a",
        '3' => "01 ~10 30 ~60 62 ~65 25 ~65 67 ~6a 3a ~1a 09",
        '4' => "5a 50 07 67",
        '5' => "50 10 05 ~14 34 ~64 67 ~6a 3a ~1a 09",
        '6' => "50 ~00 06 ~0a 3a ~6a 67 ~64 34 ~14 06",
        '7' => "00 60 2a",
        '8' => "30 ~60 62 ~64 35 ~05 08 ~0a 3a ~6a 68 ~65 35 ~04 02 ~00 30",
        '9' => "1a ~6a 64 ~60 30 ~00 03 ~06 36 ~56 64",
        'E' => "60 00 0a 6a|05 55",
        'G' => "71 ~60 40 ~00 05 ~0a 4a ~6a 79 75 45",
        'M' => "0a 00 48 80 8a",
        'N' => "0a 00 7a 70",
        'P' => "0a 00 30 ~60 63 ~66 36 06",
        'R' => "0a 00 30 ~60 62 ~65 35 05|35 6a",
        'S' => "61 ~50 30 ~00 02 ~04 35 ~66 68 ~6a 3a ~1a 09",
        'T' => "00 60|30 3a",
        '.' => "0a 0a",
        ',' => "19 0c",
        ':' => "04 04|0a 0a",
        '·' => "06 06",
        '/' => "0b 40",
        '×' => "04 59|54 09",
        _ => return None,
    })
}

/// The pen's path through a text, and its width. Letters that the font lacks become spaces.
pub(super) fn write(text: &str) -> Option<(Path, f32)> {
    let mut pen = PathBuilder::new();
    let mut left = 0.0;
    for letter in text.chars() {
        left += GAP + strokes(letter).map_or(1.5, |glyph| draw(&mut pen, glyph, left));
    }
    Some((pen.finish()?, left - GAP))
}

/// Returns the glyph's width.
fn draw(pen: &mut PathBuilder, glyph: &str, left: f32) -> f32 {
    let mut width = 0;
    for stroke in glyph.split('|') {
        let mut control = None;
        for (index, word) in stroke.split(' ').enumerate() {
            let digits = u8::from_str_radix(word.trim_start_matches('~'), 16).expect("two digits");
            width = width.max(digits >> 4);
            let (x, y) = (left + f32::from(digits >> 4), f32::from(digits & 15));
            match control.take() {
                Some((control_x, control_y)) => pen.quad_to(control_x, control_y, x, y),
                None if word.starts_with('~') => control = Some((x, y)),
                None if index == 0 => pen.move_to(x, y),
                None => pen.line_to(x, y),
            }
        }
    }
    f32::from(width)
}

#[cfg(test)]
mod tests {
    use super::super::scene::Shape;
    use super::super::slide;
    use super::*;
    use crate::trace::{Options, Trace};
    use crate::{Puzzle, Square};

    #[test]
    fn has_every_letter_that_slides_use() {
        let clash = Puzzle::new(26).unwrap().place([Square::new(0, 0), Square::new(1, 1)]).unwrap();
        let blocked = Puzzle::new(5).unwrap().block([Square::new(0, 0)]).unwrap();
        let mut used = String::from("0123456789 kMGTPE");
        for puzzle in [clash, blocked] {
            let mut cursor = Trace::new(&puzzle, Options::default().all(true)).unwrap().start();
            loop {
                for (shape, _) in slide::draw(&cursor, Some(1)).unwrap().0 {
                    if let Shape::Text { text, .. } = shape {
                        used += &text;
                    }
                }
                if !cursor.advance() {
                    break;
                }
            }
        }
        let missing = used.chars().find(|&letter| letter != ' ' && strokes(letter).is_none());
        assert_eq!(missing, None);
        assert!(write(&used).is_some());
    }
}
