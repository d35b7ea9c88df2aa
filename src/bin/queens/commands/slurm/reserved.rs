//! The options of `sbatch` that would hide the jobs from us, or break them.

use crate::failure::Failure;

struct Reserved {
    long: &'static str,
    /// The long name again, if there is no other.
    short: &'static str,
    /// Why it is not needed, or what to do instead.
    why: &'static str,
}

const RESERVED: [Reserved; 4] = [
    Reserved { long: "--array", short: "-a", why: "the array follows from --shards" },
    Reserved { long: "--chdir", short: "-D", why: "the jobs run in --dir" },
    Reserved {
        long: "--clusters",
        short: "-M",
        why: "set SLURM_CLUSTERS instead, which squeue and scontrol also follow",
    },
    Reserved { long: "--wrap", short: "--wrap", why: "the script is written for you" },
];

/// Fails unless this word of the user's can be passed to `sbatch`.
pub fn check(word: &str) -> Result<(), Failure> {
    if word.contains(char::is_control) {
        return Err(Failure::bad(format_args!("{word:?} has a control character")));
    }
    let name = word.split('=').next().unwrap_or_default();
    for Reserved { long, short, why } in RESERVED {
        // sbatch takes any unambiguous start of an option's name.
        let is_long = name.len() > 3 && long.starts_with(name);
        if is_long || word.starts_with(short) {
            return Err(Failure::bad(format_args!("cannot pass {long} to sbatch: {why}")));
        }
    }
    Ok(())
}
