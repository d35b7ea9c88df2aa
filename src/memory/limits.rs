//! The room that Linux's limits leave this process. Other systems lack these files, and give `None`.

use std::fs;
use std::path::Path;

/// Where one version of control groups keeps a group's figures.
struct Version {
    /// The folder of its tree of groups.
    tree: &'static str,
    limit_file: &'static str,
    /// The label in `memory.stat`. Cached files are dropped to make room, so they do not count.
    used_label: &'static str,
}

const VERSION_1: Version =
    Version { tree: "memory", limit_file: "memory.limit_in_bytes", used_label: "total_rss " };
const VERSION_2: Version = Version { tree: "", limit_file: "memory.max", used_label: "anon " };

/// The least room in the process's own control group and in all those above it.
pub(super) fn in_cgroups(root: &Path) -> Option<u64> {
    let lines = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
    let room = |line: &str| {
        let (_number, rest) = line.split_once(':')?;
        let (controllers, group) = rest.split_once(':')?;
        let version = match controllers {
            "" => VERSION_2,
            "memory" => VERSION_1,
            _ => return None,
        };
        let tree = root.join("sys/fs/cgroup").join(version.tree);
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        groups.filter_map(|group| in_cgroup(&tree.join(group), &version)).min()
    };
    lines.lines().filter_map(room).min()
}

/// `None` if the group with this folder has no limit.
fn in_cgroup(folder: &Path, version: &Version) -> Option<u64> {
    let limit = number_after("", &folder.join(version.limit_file))?;
    let used = number_after(version.used_label, &folder.join("memory.stat")).unwrap_or(0);
    Some(limit.saturating_sub(used))
}

/// The room under `ulimit -v` and `ulimit -d`, which count memory that is only reserved too.
pub(super) fn of_addresses(root: &Path) -> Option<u64> {
    let room = |limit_label: &str, used_label: &str| {
        let limit = number_after(limit_label, &root.join("proc/self/limits"))?;
        let used_kib = number_after(used_label, &root.join("proc/self/status"))?;
        Some(limit.saturating_sub(1024 * used_kib))
    };
    let in_all = room("Max address space", "VmSize:");
    let for_data = room("Max data size", "VmData:");
    [in_all, for_data].into_iter().flatten().min()
}

/// `None` also for a word such as `max` or `unlimited`.
fn number_after(label: &str, path: &Path) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        in_cgroups(root.path())
    }

    #[test]
    fn the_tightest_group_above_the_process_holds() {
        let version_2 = [
            ("proc/self/cgroup", "0::/slurm/job/task\n"),
            ("sys/fs/cgroup/slurm/job/task/memory.max", "max\n"),
            ("sys/fs/cgroup/slurm/job/memory.max", "5000\n"),
            ("sys/fs/cgroup/slurm/memory.max", "9000\n"),
            ("sys/fs/cgroup/slurm/memory.stat", "anon_thp 1\nanon 6000\nfile 2000\n"),
        ];
        assert_eq!(
            [2, 4, 5].map(|files| room(&version_2[..files])),
            [None, Some(5000), Some(3000)]
        );
        // A container sees its own group as the top, whatever the path says.
        let version_1 = [
            ("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/1f\n0::/\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n"),
            ("sys/fs/cgroup/memory/memory.stat", "rss 1\ntotal_rss 200\n"),
        ];
        assert_eq!(room(&version_1), Some(500));
    }
}
