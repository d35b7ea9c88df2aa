//! The numbers in a line of words, however they are written.

/// The line in lower case with `#` for each number, and the numbers. `14,200` and `1.42e4` are
/// one number each. Those that are not whole or may be rounded, as `0.5`, `4+` and `1.42e4`, are `None`.
pub fn without_numbers(text: &str) -> (String, Vec<Option<u128>>) {
    let mut key = String::with_capacity(text.len());
    let mut numbers = Vec::new();
    let mut rest = text.trim();
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        key.extend(rest[..start].chars().map(|it| if it == '#' { ' ' } else { it }));
        key.push('#');
        let (number, length) = first_number(&rest[start..]);
        numbers.push(number);
        rest = &rest[start + length..];
    }
    key.extend(rest.chars().map(|it| if it == '#' { ' ' } else { it }));
    (key.to_lowercase(), numbers)
}

fn first_number(text: &str) -> (Option<u128>, usize) {
    let digits_at = |at: usize| text.bytes().skip(at).take_while(u8::is_ascii_digit).count();
    let mut end = digits_at(0);
    while digits_at(0) <= 3 && text[end..].starts_with([',', '_']) && digits_at(end + 1) == 3 {
        end += 4;
    }
    let digits = text[..end].bytes().filter(u8::is_ascii_digit);
    let value = digits.map(|digit| u128::from(digit - b'0'));
    let value = value.into_iter().try_fold(0u128, |sum, it| sum.checked_mul(10)?.checked_add(it));
    let fraction = if text[end..].starts_with('.') { digits_at(end + 1) } else { 0 };
    let mantissa = &text[..if fraction == 0 { end } else { end + 1 + fraction }];
    if let Some(exponent) = exponent_at(&text[mantissa.len()..]) {
        return (scaled(mantissa, exponent), mantissa.len() + "e".len() + exponent.len());
    }
    match fraction {
        0 if text[end..].starts_with(['+', '%']) => (None, end),
        0 => (value, end),
        // Tables of floats write 92 as `92.0`.
        1 if text[end..].starts_with(".0") => (value, end + 2),
        _ => (None, end + 1 + fraction),
    }
}

/// The `+01` of a text that starts with `e+01`.
fn exponent_at(text: &str) -> Option<&str> {
    let signed = text.strip_prefix(['e', 'E'])?;
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let digits = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| &signed[..signed.len() - unsigned.len() + digits])
}

/// The number, if it is whole and all its digits are written: `9.20e1` is 92, but `9e1` may be too.
fn scaled(mantissa: &str, exponent: &str) -> Option<u128> {
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (raised, left) = fraction.split_at_checked(exponent.parse().ok()?)?;
    if left.bytes().any(|digit| digit != b'0') {
        return None;
    }
    format!("{whole}{raised}").parse().ok()
}
