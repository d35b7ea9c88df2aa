//! Any bytes, under any options, give boards or one clean line of error.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queens::notation::read::{self, Mark, Notation, Options};

fuzz_target!(|data: &[u8]| {
    let Some((&flags, text)) = data.split_last() else { return };
    let options = Options::new().transpose(flags & 16 != 0);
    let options = match flags % 16 {
        0 => options.notation(Notation::Columns),
        1 => options.notation(Notation::Digits),
        2 => options.notation(Notation::Matrix),
        3 => options.notation(Notation::Pairs),
        4 => options.count_from_one(true),
        5 => options.count_from_one(false),
        6 => options.size(u32::from(flags / 32)),
        7 => options.mark('*', Mark::Blocked),
        8 => options.first_diagonals(1),
        _ => options,
    };
    let errors = read::boards(text, &options).filter_map(Result::err);
    let squares = read::squares(&String::from_utf8_lossy(text), 8, &options);
    for error in errors.chain(read::puzzle(text, &options).err()).chain(squares.err()) {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
        assert!(error.position().is_none_or(|at| at.line > 0 && at.column > 0), "{error:?}");
    }
});
