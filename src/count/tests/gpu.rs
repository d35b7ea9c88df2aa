//! The real shaders against the direct enumeration. Any adapter will do, a software one too.

use super::overflow::check_crowded_cell;
use super::units::{check_full_boards, check_large_boards, check_small_boards};
use super::{Engine, Kernel};
use crate::Puzzle;
use crate::count::{Counter, Gpu};

fn gpu(tuning: &str) -> Gpu {
    Gpu::all().into_iter().next().expect("an adapter").tuned(tuning).unwrap()
}

fn engine(tuning: &str) -> Engine {
    Engine::Gpu(Box::new(gpu(tuning)))
}

#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_units_of_small_boards_have_their_defined_value() {
    check_small_boards(&[engine("")]);
}

/// The second tuning cuts blocks into parts, groups into stretches and clusters into waves.
#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_units_of_full_boards_have_their_defined_value() {
    check_full_boards(&[engine(""), engine("threads=64,stretch=64,team=1,megabytes=1,wave=1")]);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_units_of_large_boards_have_their_defined_value() {
    check_large_boards(&[engine("")]);
    check_crowded_cell(&[engine("")]);
}

/// One megabyte makes batches end early, and lists leave the device and come back.
#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_totals_do_not_depend_on_its_memory() {
    let board = Puzzle::new(17).unwrap();
    let counter = Counter::new().threads(3.try_into().unwrap());
    let expected = counter.clone().kernel(Kernel::Portable).count(&board);
    assert_eq!(counter.gpu(gpu("megabytes=1")).count(&board), expected);
}
