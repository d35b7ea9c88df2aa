//! The lists of quarter placements that products are made of, laid out for a processor or a GPU.
//!
//! | Kernel | Sliced list | Streamed list |
//! | --- | --- | --- |
//! | Blocks | `sliced.rs`, sorted by `cluster/` | `stream.rs` |
//! | Tree | `tree/` | `codes.rs` |

mod busy;
mod centre;
mod cluster;
mod codes;
mod layout;
mod pages;
mod placements;
mod plane;
mod product;
mod sliced;
mod stream;
mod transpose;
mod tree;

pub(crate) use self::busy::Streams;
pub(crate) use self::centre::Centre;
pub(crate) use self::cluster::{Costs, cluster};
pub(crate) use self::codes::{CODE_ROWS, Codes, NO_COLUMN, Span};
pub(crate) use self::layout::{Layout, suits_tree};
#[cfg(test)]
pub(crate) use self::pages::Pages;
pub(crate) use self::placements::{Placements, forecast};
pub(crate) use self::plane::{BYTES, Plane, RUN};
pub(crate) use self::product::{Product, TreeProduct};
pub(crate) use self::sliced::{Block, Cluster, Sliced};
pub(crate) use self::stream::{ENDS_SET, INDEX_RUNS, NO_PLACEMENT, Run, Stream};
pub(crate) use self::tree::{BUNDLE, Bundle, LEAF_BUNDLES, Node, Tree, byte_of};
