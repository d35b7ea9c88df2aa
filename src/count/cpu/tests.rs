//! Narrow counters overflow too rarely on real boards, so these tests make them.

use std::sync::Arc;
use std::time::Duration;

use bytemuck::Zeroable;

use super::*;
use crate::count::Kernel;
use crate::count::lists::{BYTES, Block, Cluster, Pages, Plane, Product, Sliced};
use crate::count::method::Job;
use crate::ground::Random;
use crate::{Cancel, Puzzle};

fn with_unit(size: u32, check: impl Fn(CpuWorker<'_>, Unit)) {
    let job = Job::new(&Puzzle::new(size).unwrap()).unwrap();
    let lists = Lists::for_test(&job);
    let balanced = job.plan.class_numbers(job.plan.classes().len() - 1 - size as usize % 2 * 2);
    let unit = job.plan.any_unit(balanced, &mut Random::new(3));
    for kernel in Kernel::available() {
        check(CpuWorker::new(&lists, kernel.level().unwrap()), unit);
    }
}

#[test]
fn marked_cells_are_counted_again_exactly() {
    for size in [15, 16] {
        with_unit(size, |mut worker, unit| {
            let value = worker.value(&unit).unwrap();
            let strips = worker.tables.iter_mut().flat_map(|table| &mut table.strips);
            strips.step_by(3).for_each(|strip| strip.0[1..4].fill(OVERFLOW));
            assert!(value > 0);
            assert_eq!(worker.value(&unit), Some(value));
        });
    }
}

/// Placements that take no diagonal fit everything, so each cell's true count is known.
#[test]
fn cells_past_a_byte_or_past_16_bits_are_marked() {
    with_unit(20, |mut worker, unit| {
        let real = worker.lists.product(&unit, &unit.colours()[0]).unwrap();
        let (mut kept, mut past_a_byte, mut past_16_bits) = (0, 0, 0);
        for blocks in [1, 8] {
            let block = Block { present: Plane([255; BYTES]), ..Block::zeroed() };
            let sliced = Arc::new(Sliced {
                blocks: Pages::Heap(vec![block; blocks]),
                clusters: vec![Cluster { common: 0, blocks: 0..blocks }],
                largest_group: 512 * blocks,
                build_time: Duration::ZERO,
            });
            let product = Product { sliced, ..real.clone() };
            let (multiplier, table) = (&mut worker.multiplier, &mut worker.spare);
            dispatch!(worker.level, simd => multiplier.multiply(simd, &product, table, &Cancel::new()));
            for group in 0..product.groups {
                let per_byte = 8 * product.stream.group(group).count();
                let (exact, cell) =
                    (per_byte * BYTES * blocks, table.tile(group / TILE)[0].0[group % TILE]);
                let (tally, expected) = match u16::try_from(exact) {
                    _ if per_byte >= 255 => (&mut past_a_byte, OVERFLOW),
                    Err(_) => (&mut past_16_bits, OVERFLOW),
                    Ok(exact) => (&mut kept, exact),
                };
                *tally += 1;
                assert_eq!((cell, recount(&product, 0, group)), (expected, exact as u64));
            }
        }
        assert!(kept > 0 && past_a_byte > 0 && past_16_bits > 0);
    });
}

#[test]
fn sums_of_products_past_32_bits_are_refused() {
    let strips = [table::Strip([40_000; TILE]); 3];
    let sum = |lines: usize| dispatch!(Level::new(), simd => dot(simd, &strips[..lines], &strips[..lines]));
    assert_eq!((sum(2), sum(3)), (Some([3_200_000_000; TILE]), None));
}
