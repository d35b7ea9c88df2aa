//! One cell of a table, counted again without narrow counters.

use crate::count::lists::Product;

pub(super) fn recount(product: &Product, owner: usize, group: usize) -> u64 {
    let (stream, width) = (&product.stream, product.stream.width as usize);
    let mut pairs = 0;
    for block in product.sliced.blocks.iter() {
        for byte in (0..block.owners.len()).filter(|&byte| usize::from(block.owners[byte]) == owner)
        {
            for code in stream.group(group) {
                let mut fit = block.present.0[byte];
                for (place, &row) in stream.rows.iter().enumerate() {
                    let (row, both) = ((row + product.lag) as usize, usize::from(code[place / 2]));
                    let column = if place % 2 == 0 { both % width } else { both / width };
                    fit &= !(block.taken[row + column].0[byte]
                        | block.taken[47 + row - column].0[byte]);
                }
                pairs += u64::from(fit.count_ones());
            }
        }
    }
    pairs
}
