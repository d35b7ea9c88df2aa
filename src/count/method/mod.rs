//! The mathematics of the colour and quarter method: what the units are and what each is worth.
//! Nothing here knows how a unit is computed.

mod axis;
mod class;
mod job;
mod moment;
mod plan;
mod ring;
pub(crate) mod sets;
mod squares;
mod unit;

pub(crate) use axis::{Axis, Weights};
pub(crate) use class::Class;
pub(crate) use job::{Job, TableKey};
pub(crate) use plan::Plan;
pub(crate) use squares::OpenSquares;
pub(crate) use unit::{Colour, Quarter, Unit};
