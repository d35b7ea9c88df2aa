//! Listing solutions, through the library.

mod common;

use common::{TOTALS, UNIQUE, brute_force, brute_force_unique};
use queens::Puzzle;

#[test]
fn the_oracle_agrees_with_the_published_counts() {
    for size in 0..=8 {
        let puzzle = Puzzle::new(size).unwrap();
        assert_eq!(brute_force(&puzzle).len() as u64, TOTALS[size as usize]);
        assert_eq!(brute_force_unique(&puzzle).len() as u64, UNIQUE[size as usize]);
    }
}
