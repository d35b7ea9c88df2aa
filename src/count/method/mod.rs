//! The mathematics of the colour and quarter method: what the units are, and what each is worth.
//! Nothing here knows of vectors, threads, files or time. `docs/method.md` has the glossary.
//!
//! To study it, read `reference.rs`, which computes a [`Unit`] in one page. The rest saves work:
//!
//! | File | Uses |
//! | --- | --- |
//! | `class.rs` | The parity law, and transposition |
//! | `ring.rs`, `group.rs`, `plan.rs` | The symmetries of the rows |
//! | `columns.rs`, `cells.rs` | The symmetries of the columns |
//! | `moment.rs` | The second moment |

mod cells;
mod class;
mod columns;
mod group;
mod job;
mod moment;
mod plan;
pub(crate) mod quarter;
#[cfg(test)]
pub(crate) mod reference;
mod ring;
pub(crate) mod sets;
mod squares;
mod unit;

pub(crate) use cells::Cells;
pub(crate) use class::Class;
pub(crate) use columns::{ColumnSets, Extent};
pub(crate) use group::most_tables_of_group;
pub(crate) use job::{Job, TableKey};
pub(crate) use plan::Plan;
pub(crate) use quarter::Quarter;
#[cfg(test)]
pub(crate) use squares::OpenSquares;
pub(crate) use unit::{Colour, Unit};
