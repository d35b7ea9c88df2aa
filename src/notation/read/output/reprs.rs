//! NumPy's `repr` puts words around a list: `array([[0, 1], [1, 3]], dtype=int8)`. They would give
//! its first and last rows another shape than the rest, so they are taken off.

/// What NumPy, JAX, PyTorch and SymPy write before the list.
const WRAPPERS: [&str; 6] = ["array(", "Array(", "matrix(", "Matrix(", "tensor(", "list("];
/// The first of the notes that they write after it.
const NOTES: [&str; 3] = ["dtype=", "shape=", "device="];

/// Follows the arrays of a text from line to line.
#[derive(Default)]
pub struct Reprs {
    /// How many arrays have started and not yet ended.
    open: usize,
}

impl Reprs {
    /// The line with plain lists for its arrays, unless it has none. Where an array of several
    /// lines ends, a line break is put before the next, so that each row has its own line.
    pub fn plain(&mut self, text: &str) -> Option<String> {
        if self.open == 0 && !text.contains("([") && !text.contains("np.") {
            return None;
        }
        let mut starts_within_array = self.open > 0;
        let mut plain = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            let starts_word = !plain.ends_with(char::is_alphanumeric);
            if starts_word && let Some(list) = after_wrapper(rest) {
                if self.open == 0 && std::mem::take(&mut starts_within_array) {
                    plain.push('\n');
                }
                self.open += 1;
                rest = list;
            } else if starts_word && let Some((value, after)) = scalar(rest) {
                plain.push_str(value);
                rest = after;
            } else if self.open > 0
                && (plain.is_empty() || plain.ends_with(']'))
                && let Some(after) = after_ending(rest)
            {
                self.open -= 1;
                rest = after;
            } else {
                plain.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
        Some(plain)
    }
}

/// The text from the list on, if it starts as `array([` does.
fn after_wrapper(text: &str) -> Option<&str> {
    let list = WRAPPERS.iter().find_map(|wrapper| text.strip_prefix(wrapper))?;
    list.starts_with('[').then_some(list)
}

/// What follows `)` or `, shape=(2, 4), dtype='<U1')`, if the text starts so.
fn after_ending(text: &str) -> Option<&str> {
    let notes = text.trim_start_matches([',', ' ']);
    if !text.starts_with(')') && !NOTES.iter().any(|note| notes.starts_with(note)) {
        return None;
    }
    let mut depth = 1;
    for (at, byte) in notes.bytes().enumerate().take(200) {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        if depth == 0 {
            return Some(&notes[at + 1..]);
        }
    }
    None
}

/// The value of `np.int64(3)`, `np.str_('Q')` or `np.True_`, and the text after it.
fn scalar(text: &str) -> Option<(&str, &str)> {
    let named = text.strip_prefix("np.")?;
    let name_end = named.find(|it: char| !it.is_ascii_alphanumeric())?;
    let (name, after) = named.split_at(name_end);
    let after = after.strip_prefix('_').unwrap_or(after);
    if matches!(name, "True" | "False") {
        return Some((name, after));
    }
    if !["int", "uint", "float", "str"].iter().any(|kind| name.starts_with(kind)) {
        return None;
    }
    let within = after.strip_prefix('(')?;
    let end = within.find(['(', ')'])?;
    Some((&within[..end], within[end..].strip_prefix(')')?))
}
