//! `queens slurm`

mod cluster;
mod folder;
mod forwarded;
mod reserved;
mod script;
mod submit;

use std::ffi::OsString;
use std::path::PathBuf;

use queens::checkpoint::{Merged, Shard};
use queens::count::{CountError, MAX_SIZE};

use self::cluster::Queue;
use self::folder::{Folder, Script, as_text};
use self::forwarded::Forwarded;
use self::script::{Recipe, quote};
use self::submit::{Array, merge_arguments, submit};
use super::merge::files::note_damage;
use super::merge::{self, TotalArgs, percent};
use crate::failure::{Failure, Outcome, note, print};
use crate::options::parse_size;

/// Run or resume a count on a Slurm cluster
///
/// Submits a job array of shards, and a merge that waits for it and writes DIR/total.txt. A task
/// that is preempted or nears its time limit saves its work and is requeued. Run the same command
/// again to see the progress, to submit what is neither done nor queued, or to get the total.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens slurm 26 --shards 200 --dir q26 -- --cpus-per-task=16 --time=4:00:00
  queens slurm 27 --shards 64 --dir q27 --gpu -- --partition=gpu --gpus=1
  queens slurm 26 --shards 200 --dir q26 --dry-run")]
pub struct Args {
    /// The size of the board, up to 32
    #[arg(value_name = "N", value_parser = parse_size, allow_negative_numbers = true)]
    size: u32,

    /// Into how many tasks to split the count
    #[arg(long, value_name = "K", value_parser = parse_shards, allow_negative_numbers = true)]
    shards: u32,

    /// The folder for checkpoints, scripts and logs, which every node must see
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,

    /// Where the nodes find queens [default: where this program is]
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,

    /// Only print the script, and how it would be submitted
    #[arg(long)]
    dry_run: bool,

    #[command(flatten)]
    count_options: Forwarded,

    /// Options for sbatch, such as --partition, --time or --cpus-per-task
    #[arg(last = true, value_name = "SBATCH_OPTION")]
    sbatch_options: Vec<String>,
}

pub fn run(args: Args) -> Outcome {
    args.check()?;
    let folder = Folder::new(&args.dir, args.size, args.shards)?;
    let recipe = Recipe {
        size: args.size,
        shards: args.shards,
        program: args.program()?,
        folder: &folder,
        count_options: &args.count_options,
        sbatch_options: &args.sbatch_options,
    };
    folder.inspect()?;
    if args.dry_run {
        return rehearse(&recipe);
    }
    let largest = cluster::largest_array()?;
    let claim = folder.claim()?;
    // The queue is read first: a task that ends in between is then found done, not lost.
    let mut queue = Queue::read(&folder)?;
    let merged = folder.merged()?;
    if let Some(merged) = &merged
        && merged.total.is_some()
    {
        return merge::report(merged, &TotalArgs::default());
    }
    folder.furnish(&claim)?;
    let idle = survey(&recipe, &queue, merged.as_ref());
    let outcome = submit(&recipe, &idle, largest, &mut queue);
    if merged.is_none() && queue.arrays.is_empty() {
        folder.release(&claim)?;
    }
    outcome
}

/// Shows the progress, and returns the shards that are neither done nor queued.
fn survey(recipe: &Recipe<'_>, queue: &Queue, merged: Option<&Merged>) -> Vec<u32> {
    let &Recipe { size, shards, .. } = recipe;
    let missing: Vec<u32> = match merged {
        Some(merged) => merged.missing.iter().map(|shard| shard.index()).collect(),
        None => (0..shards).collect(),
    };
    let (queued, idle): (Vec<u32>, Vec<u32>) = missing.iter().partition(|&&shard| queue.has(shard));
    let running = queued.iter().filter(|shard| queue.running.contains(shard)).count();
    note_damage(merged.map_or(&[], |merged| &merged.damage));
    note(format_args!(
        "N = {size} is {} done. Of {shards} shards: {} finished, {running} running, {} waiting, \
         {} to submit.",
        percent(merged.map_or(0.0, |merged| merged.fraction)),
        shards as usize - missing.len(),
        queued.len() - running,
        idle.len(),
    ));
    idle
}

/// Prints the first script, and below it the commands, as comments. It works without Slurm too.
fn rehearse(recipe: &Recipe<'_>) -> Outcome {
    let mut queue = Queue::default();
    let mut largest = cluster::DEFAULT_ARRAY_SIZE;
    if let Ok(real_largest) = cluster::largest_array()
        && let Ok(real_queue) = Queue::read(recipe.folder)
    {
        queue = real_queue;
        largest = real_largest;
    } else {
        note("Slurm does not answer here, so this assumes an empty queue and its default limits.");
    }
    let shards = survey(recipe, &queue, recipe.folder.merged()?.as_ref());
    let arrays = Array::all(&shards, largest);
    let text = recipe.text(arrays.first().map_or(Script::Shards { first: 0 }, Array::script));
    if arrays.is_empty() {
        return print(&format!("{text}\n# No shard would be submitted."));
    }
    let submissions = arrays.iter().map(|array| array.sbatch_arguments(recipe));
    let commands = submissions.chain([merge_arguments(recipe, "JOBS")]).map(|arguments| {
        let words: Vec<String> = arguments.iter().map(|word| quote(word)).collect();
        format!("\n#   sbatch {}", words.join(" "))
    });
    print(&format!(
        "{text}\n# Without --dry-run, this would be run:{}",
        commands.collect::<String>()
    ))
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        if self.size > MAX_SIZE {
            return Err(Failure::bad(CountError::TooLarge(self.size)));
        }
        let is_several = |name: &OsString| name == "all" || name.as_encoded_bytes().contains(&b',');
        if let Some(names) = cluster::named()
            && is_several(&names)
        {
            return Err(Failure::bad(format_args!(
                "a count's jobs must be on one cluster, but SBATCH_CLUSTERS or SLURM_CLUSTERS is \
                 {names:?}; name only one"
            )));
        }
        self.sbatch_options.iter().try_for_each(|word| reserved::check(word))
    }

    fn program(&self) -> Result<String, Failure> {
        let path = match &self.program {
            // A bare name is for the nodes to look up.
            Some(name) if name.components().count() == 1 => Ok(name.clone()),
            Some(path) => std::path::absolute(path),
            None => std::env::current_exe(),
        };
        let unknown = |error| Failure::bad(format_args!("cannot locate --program: {error}"));
        as_text(&path.map_err(unknown)?)
    }
}

fn parse_shards(text: &str) -> Result<u32, String> {
    crate::options::parse_within(text, 1..=Shard::MAX_COUNT)
}
