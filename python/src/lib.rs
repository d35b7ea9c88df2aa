//! Carries values and errors between Python and the library. `../queens_rs` has the public
//! functions, with their documentation.

mod board;
mod check;
mod compare;
mod counts;
mod debugging;
mod export;
mod limits;
mod puzzle;
mod solutions;
mod solving;
mod testing;
mod trace;
mod waiting;

use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use strum::VariantArray;

fn bad(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The value of one of the library's enums, by any name that the command line takes for it.
fn named<T>(option: &str, text: &str) -> PyResult<T>
where
    T: Copy + FromStr + Into<&'static str> + VariantArray,
{
    text.parse().map_err(|_| {
        let mut names: Vec<&str> = T::VARIANTS.iter().map(|&value| value.into()).collect();
        let last = names.pop().unwrap_or_default();
        bad(format_args!("{option} is {} or {last}, not {text:?}", names.join(", ")))
    })
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        board::Board,
        check::check,
        compare::compare,
        counts::{approximate, count, count_by_square},
        debugging::{debug_file, debug_function, recorder_source},
        export::export,
        puzzle::Puzzle,
        solutions::Solutions,
        solving::{decide, generate, sample},
        testing::{test_file, test_function},
        trace::{Cursor, Trace},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_SIZE: u32 = queens::MAX_SIZE;
    #[pymodule_export]
    const MAX_GENERATED_SIZE: u32 = queens::generate::MAX_SIZE;
    #[pymodule_export]
    const MAX_SIDEWAYS: u32 = queens::trace::MAX_SIDEWAYS;
}
