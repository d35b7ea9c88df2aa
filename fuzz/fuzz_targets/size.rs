//! A size agrees with the standard library's reading of it, and an error is one clean line.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queens::notation::read;

fuzz_target!(|text: &str| match read::size(text) {
    Ok(size) => {
        let bare = text.replace(|c: char| c.is_whitespace() || c == '_' || c == '\u{feff}', "");
        assert_eq!(bare.parse(), Ok(f64::from(size)));
        assert!(size <= queens::MAX_SIZE);
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
});
