//! Marking students' work: reading it, checking it, and running and debugging their programs.

#[path = "../common/mod.rs"]
mod common;

mod checking;
mod conversions;
mod debug;
mod diagnosis;
mod folders;
mod programs;
mod reading;
