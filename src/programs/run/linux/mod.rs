//! A confined process and all that it starts. None of them can leave the leader's process group,
//! so one signal ends them all.

mod confine;

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};

use super::launch::{Launch, Usage};
use confine::Confinement;
pub use confine::can_confine;

/// How often to try an executable that is still open for writing.
const BUSY_TRIES: u32 = 300;
const BUSY_PAUSE: Duration = Duration::from_millis(10);
/// How long to wait for killed processes to go.
const DYING_TIME: Duration = Duration::from_millis(100);

/// The processes end when this is dropped.
pub struct Group {
    leader: Child,
    status: Option<ExitStatus>,
}

impl Group {
    pub fn start(mut command: Command, launch: &Launch) -> io::Result<Self> {
        let mut confinement = Confinement::new(launch)?;
        // SAFETY: between fork and exec, `enter` only makes system calls with what `new` prepared.
        // It takes no lock and allocates nothing.
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(move || confinement.enter());
        }
        // While a script is copied, a child that another thread has just forked holds it open too,
        // and Linux runs no file that is open for writing. That passes once the child has started.
        for _ in 0..BUSY_TRIES {
            match command.spawn() {
                Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                    thread::sleep(BUSY_PAUSE);
                }
                leader => return Ok(Self { leader: leader?, status: None }),
            }
        }
        Err(io::ErrorKind::ExecutableFileBusy.into())
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    /// The leader is not reaped yet, so that no other group can get its number before `end`.
    pub fn has_leader_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.id()), options)?.is_some())
    }

    pub fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        let _ = process::kill_process_group(self.id(), Signal::KILL);
        let status = *self.status.insert(self.leader.wait()?);
        // The others take a moment to go. One that nobody reaps would stay on the list for ever.
        let began = Instant::now();
        while process::test_kill_process_group(self.id()).is_ok() && began.elapsed() < DYING_TIME {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(status)
    }

    pub(super) fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        for member in self.members() {
            let status = fs::read(format!("/proc/{member}/status")).unwrap_or_default();
            let status = String::from_utf8_lossy(&status);
            usage.tasks += field(&status, "Threads:");
            // Pages of libraries are left out, since every process would count them again.
            for name in ["RssAnon:", "RssShmem:", "VmSwap:"] {
                usage.memory_bytes += field(&status, name) * 1024;
            }
        }
        usage
    }

    /// The longest that one of its threads has waited for a core, all told.
    pub fn time_in_queue(&self) -> Duration {
        let mut longest = 0;
        for member in self.members() {
            let Ok(threads) = fs::read_dir(format!("/proc/{member}/task")) else { continue };
            for thread in threads.flatten() {
                let times = fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
                let waited = times.split(' ').nth(1).and_then(|number| number.parse().ok());
                longest = longest.max(waited.unwrap_or(0));
            }
        }
        Duration::from_nanos(longest)
    }

    fn members(&self) -> Vec<i32> {
        let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
        let numbers = entries.flatten().filter_map(|it| it.file_name().to_str()?.parse().ok());
        numbers.filter(|&number| group_of(number) == self.id().as_raw_pid()).collect()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        drop(self.end());
    }
}

/// The kernel's own threads are in group 0, which rustix cannot express.
fn group_of(process: i32) -> i32 {
    // SAFETY: `getpgid` takes a number, and touches no memory.
    #[allow(unsafe_code)]
    unsafe {
        libc::getpgid(process)
    }
}

/// The number on a line of `/proc/*/status`, or 0.
fn field(status: &str, name: &str) -> u64 {
    let rest = status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    rest.split_whitespace().next().and_then(|number| number.parse().ok()).unwrap_or(0)
}
