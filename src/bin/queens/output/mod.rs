//! What the commands write, and where.

mod drawing;
mod gallery;
mod json;
mod pager;
mod reason;
mod screen;
mod sink;
mod solution_format;
mod solutions;
pub mod table;
mod table_format;
mod target;
mod verdicts;

pub use drawing::Drawing;
pub use json::json;
pub use reason::Explanation;
pub use screen::{Screen, has_colour};
pub use sink::Sink;
pub use solutions::{Output, OutputArgs};
pub use table_format::TableFormat;
pub use target::{OutputFormat, Target};
pub use verdicts::{VerdictFormat, Verdicts};
