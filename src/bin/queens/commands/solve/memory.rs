//! How much memory the process can use without being killed for it.

use std::fs::read_to_string;
use std::path::Path;

/// In bytes. Only Linux says, and it is also the system that promises more than it has.
pub fn available() -> Option<u64> {
    let free = free_in(&read_to_string("/proc/meminfo").ok()?)?;
    Some(free.min(control_group_limit().unwrap_or(u64::MAX)))
}

fn free_in(meminfo: &str) -> Option<u64> {
    let kibibytes = |name| {
        let value = meminfo.lines().find_map(|line| line.strip_prefix(name))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    Some(1024 * (kibibytes("MemAvailable:")? + kibibytes("SwapFree:").unwrap_or(0)))
}

/// The limit that a container or a batch job sets.
fn control_group_limit() -> Option<u64> {
    let groups = read_to_string("/proc/self/cgroup").ok()?;
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/"))?;
    let limit = |group: &Path| {
        let file = Path::new("/sys/fs/cgroup").join(group).join("memory.max");
        read_to_string(file).ok()?.trim().parse().ok()
    };
    Path::new(own).ancestors().filter_map(limit).min()
}

#[test]
fn free_memory_includes_swap() {
    let meminfo = "MemTotal:  900 kB\nMemAvailable:     30 kB\nSwapFree:   2 kB\n";
    assert_eq!(free_in(meminfo), Some(32 * 1024));
    assert_eq!(free_in("MemTotal:  900 kB\n"), None);
}
