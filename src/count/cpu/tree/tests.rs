//! The tree kernel against a test of every pair, on lists of all the shapes that it takes.

use std::sync::Arc;

use crate::Cancel;
use crate::count::Kernel;
use crate::count::cpu::table::{OVERFLOW, STRIP};
use crate::count::cpu::{Instructions, Multiplier};
use crate::count::lists::{Codes, Node, Pages, Placements, Streams, Tree, TreeProduct};
use crate::count::method::sets::{full, of_size};
use crate::count::method::{ColumnSets, Extent};
use crate::ground::{Random, members};

const WIDTH: u32 = 15;

/// A quarter's rows, each with its open columns.
type Rows = Vec<(u32, u32)>;

/// The quarter's columns, and the diagonals of the whole board.
#[derive(Clone, Copy, Default)]
struct Plain {
    columns: u32,
    diagonals: u128,
}

fn plain_list(rows: &Rows, row_parity: u32, column_parity: u32) -> Vec<Plain> {
    let mut list = vec![Plain::default()];
    for &(row, open) in rows {
        let mut longer = Vec::new();
        for column in members(open) {
            let y = 2 * row + row_parity;
            let x = 2 * column as u32 + column_parity;
            let diagonals = 1 << (y + x) | 1 << (96 + y - x);
            for upper in &list {
                if upper.columns >> column & 1 == 0 && upper.diagonals & diagonals == 0 {
                    let columns = upper.columns | 1 << column;
                    longer.push(Plain { columns, diagonals: upper.diagonals | diagonals });
                }
            }
        }
        list = longer;
    }
    list
}

/// Squares are closed until there are at most `most` placements.
fn random_rows(queens: u32, most: usize, random: &mut Random) -> Rows {
    let choices: Vec<u32> = of_size(queens, WIDTH).collect();
    let rows = members(choices[random.below(choices.len() as u64) as usize]);
    let mut rows: Rows = rows.map(|row| (row as u32, 0)).collect();
    loop {
        let mut wider = rows.clone();
        for (_, open) in &mut wider {
            *open |= 1 << random.below(WIDTH.into());
        }
        let is_full = wider.iter().all(|&(_, open)| open == full(WIDTH));
        if is_full || plain_list(&wider, 0, 0).len() > most {
            return rows;
        }
        rows = wider;
    }
}

fn placements(rows: &Rows) -> Placements {
    Placements::new(rows.clone(), WIDTH, Cancel::new())
}

fn multiply(instructions: Instructions, product: &TreeProduct<'_>) -> Vec<u16> {
    Multiplier::new(instructions).by_tree(product, &Cancel::new()).unwrap().to_vec()
}

/// A code holds eight queens, and further ones are taken apart.
#[test]
fn every_cell_is_what_a_test_of_every_pair_gives() {
    let mut random = Random::new(6);
    for queens in 6..=12 {
        let row_shift = queens % 2;
        let column_parity = queens / 2 % 2;
        let sliced = [0; 2].map(|_| random_rows(3, 700, &mut random));
        let streamed = random_rows(queens, 3000, &mut random);
        let sliced_sets: Vec<u32> = of_size(3, WIDTH).collect();
        let streamed_sets: Vec<u32> = of_size(queens, WIDTH).collect();
        let major = sliced_sets.len() / 2;
        let len = streamed_sets.len();
        let extent = Extent { all: len / 20..len - len / 20, first_minor: len / 2 };

        let lines = 2 * sliced_sets.len();
        let mut expected = vec![0; lines * extent.all.len().next_multiple_of(STRIP)];
        let stream = plain_list(&streamed, row_shift, 1 - column_parity);
        for (nth, rows) in sliced.iter().enumerate() {
            for a in plain_list(rows, 1 - row_shift, column_parity) {
                let set = sliced_sets.binary_search(&a.columns).unwrap();
                for b in stream.iter().filter(|b| a.diagonals & b.diagonals == 0) {
                    let place = streamed_sets.binary_search(&b.columns).unwrap();
                    if extent.all.contains(&place) && (set < major || place < extent.first_minor) {
                        let line = nth * sliced_sets.len() + set;
                        let cell = place - extent.all.start;
                        expected[(cell / STRIP * lines + line) * STRIP + cell % STRIP] += 1;
                    }
                }
            }
        }

        let tree = Tree::new(
            crate::count::cpu::vectors::baseline(),
            sliced.iter().map(placements),
            ColumnSets { all: &sliced_sets, major, parity: column_parity },
            &Streams { size: 2 * WIDTH, queens, width: WIDTH, sets: extent.clone() },
            &Cancel::new(),
        );
        assert!(tree.major.iter().any(|node| matches!(node, Node::Branch { .. })));
        assert!(expected.iter().any(|&cell| cell > 0));
        let product = TreeProduct {
            tree: Arc::new(tree),
            codes: Arc::new(Codes::new(&placements(&streamed), &streamed_sets)),
            columns: &streamed_sets,
            streamed_sets: extent,
            row_shift,
        };
        for instructions in Kernel::available().flat_map(Instructions::of) {
            assert!(multiply(instructions, &product) == expected, "{queens}, {instructions:?}");
        }
    }
}

/// Placements that take no diagonal fit everything. There are more of them than a tag can number.
#[test]
fn a_cell_past_16_bits_is_marked() {
    let rows: Rows = [1, 3, 5, 0, 2, 4].into_iter().zip(0..).map(|(c, r)| (r, 1 << c)).collect();
    let bundles = 4200;
    let mut lines = Pages::<u16>::zeroed(32 * bundles as usize);
    lines[70_000..].fill(1);
    let tree = Tree {
        major: (0..bundles).step_by(8).map(|first| Node::Leaf(first..first + 8)).collect(),
        minor: vec![],
        bundles: Pages::zeroed(bundles as usize),
        lines,
        table_lines: 2,
    };
    let product = TreeProduct {
        tree: Arc::new(tree),
        codes: Arc::new(Codes::new(&placements(&rows), &[0b11_1111])),
        columns: &[0b11_1111],
        streamed_sets: Extent { all: 0..1, first_minor: 1 },
        row_shift: 0,
    };
    for instructions in Kernel::available().flat_map(Instructions::of) {
        let table = multiply(instructions, &product);
        assert_eq!([table[0], table[STRIP]], [OVERFLOW, 64_400]);
    }
}
