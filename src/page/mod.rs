//! Everything behind the visualizer's page: its files, the answers to its requests, and exports.
//!
//! An [`Engine`] knows nothing of how requests reach it. `queens serve` carries them over HTTP, and
//! `web/engine` from a Web Worker. This module changes with the page, so none of it is promised.
//! It is no crate of its own because `queens serve` needs it, and a published crate can depend only
//! on published ones.

mod choices;
mod engine;
mod exercise;
mod export;
mod files;
mod gallery;
mod hint;
mod kept;
mod listing;
mod looks;
mod modules;
mod own_program;
mod parameters;
mod query;
mod reel;
mod span;
mod unfinished;
mod verdict;
mod why;

pub use engine::{Answer, Engine, Request, RequestError};
pub use export::{Export, ExportError, Format, seek_start};
pub use files::{asset, served, standalone};
pub use listing::{Code, Line};
pub use looks::Looks;
pub use own_program::debug_page;
pub use span::Span;

/// The largest board that the page can show.
pub const MAX_SIZE: u32 = 16;
/// Enough for the first solution at N = 8.
const GIF_STEPS: u64 = 1000;
/// Enough for all solutions at N = 8, in a few megabytes.
const HTML_STEPS: u64 = 50_000;
