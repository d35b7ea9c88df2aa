//! `queens serve`

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
