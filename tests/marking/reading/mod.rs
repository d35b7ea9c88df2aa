//! Reading puzzles, and what programs print.

#[cfg(feature = "cli")]
mod cases;
mod doubles;
mod generator;
mod layouts;
mod notations;
mod numpy;
mod shortened;
mod tables;
mod verdicts;
