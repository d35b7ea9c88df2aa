//! How much memory this process can take, for [`Counter::memory_limit`](crate::count::Counter::memory_limit)
//! and [`Solver::memory_limit`](crate::solve::Solver::memory_limit).

mod limits;

use std::num::NonZeroUsize;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

/// The addresses that a thread reserves, used or not: its stack, and its part of glibc's heap.
const THREAD_ADDRESSES: u64 = 67 << 20;

/// What this process could take without swapping or passing a limit, if known.
pub fn available() -> Option<u64> {
    let root = Path::new("/");
    [of_machine(), limits::in_cgroups(root), limits::of_addresses(root)].into_iter().flatten().min()
}

fn of_machine() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let bytes = if cfg!(target_os = "macos") {
        // What macOS calls available includes the pages that other programs are working in.
        system.total_memory().saturating_sub(system.used_memory())
    } else {
        system.available_memory()
    };
    // A system that does not tell gives 0.
    if bytes == 0 { None } else { Some(bytes) }
}

/// The memory limit for solving a board of this size.
pub fn for_solving(size: u32) -> u64 {
    // Such a board takes a megabyte, and finding out what is free is not worth its time.
    const SURELY_FITS: u32 = 100_000;
    if size <= SURELY_FITS { u64::MAX } else { available().unwrap_or(u64::MAX) }
}

/// The threads and the bytes to count with. `bytes` stands in for what is free, but not even that
/// can lift a `ulimit`.
pub fn for_counting(threads: NonZeroUsize, bytes: Option<u64>) -> (NonZeroUsize, u64) {
    let (threads, most) = under_ulimit(threads).unwrap_or((threads, u64::MAX));
    let free = bytes.or_else(available).unwrap_or(u64::MAX);
    (threads, free.min(most))
}

/// Under `ulimit -v` or `-d`: how many of these threads to start, and the bytes left for their work.
fn under_ulimit(threads: NonZeroUsize) -> Option<(NonZeroUsize, u64)> {
    let room = limits::of_addresses(Path::new("/"))?;
    // Threads may reserve a third of the room.
    let fitting = usize::try_from(room / 3 / THREAD_ADDRESSES).unwrap_or(usize::MAX);
    let threads = NonZeroUsize::new(fitting).map_or(NonZeroUsize::MIN, |most| most.min(threads));
    let started = if threads.get() == 1 { 0 } else { threads.get() as u64 };
    // A growing list also reserves more than it uses.
    Some((threads, (room - started * THREAD_ADDRESSES) / 4 * 3))
}
