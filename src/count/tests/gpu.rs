//! The real shaders against the direct enumeration. Any adapter will do, a software one too.

use super::overflow::check_crowded_cell;
use super::units::{check_full_boards, check_large_boards, check_small_boards};
use super::{Engine, Footprint, Job, Kernel, Sizes, Store, oracle};
use crate::Puzzle;
use crate::count::{Counter, Gpu, Record};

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

#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_work_that_is_lost_without_an_error_is_noticed() {
    let gpu = gpu("");
    let board = Puzzle::new(10).unwrap();
    let counter = Counter::new().gpu(gpu.clone());
    assert_eq!(counter.count(&board), Ok(724));
    for submissions in 0..12 {
        gpu.lose_after(submissions);
        let error = counter.count(&board).unwrap_err().to_string();
        assert!(error.contains("dropped some of its work"), "{submissions}: {error}");
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn gpu_units_are_offered_for_the_processor_to_check() {
    let job = Job::new(&Puzzle::new(12).unwrap()).unwrap();
    let engine = engine("");
    let store = Store::for_test(&job);
    let started = engine.start(&Footprint::new(&job, &Sizes::new(&job))).unwrap();
    let mut worker = started.worker(&store);
    let record = worker.advance(job.plan.segments().last().unwrap().numbers.clone()).unwrap();
    let units = job.plan.units_to_compute(record.numbers);
    let expected: Vec<_> = units
        .map(|(number, unit)| Record {
            numbers: number..number + 1,
            value: oracle::value(&job, &unit),
        })
        .collect();
    assert!(expected.len() > 1);
    assert_eq!(worker.units_to_check(), expected);
}
