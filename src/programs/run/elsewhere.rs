//! Systems other than Linux, where a program is stopped at its limits of time and output, but is
//! not confined. This file has never been run.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use super::launch::{Launch, Usage};

/// Whether this system can keep a program from writing outside its folder and from opening
/// connections.
pub fn can_confine() -> bool {
    false
}

/// A process and those that it starts. They end when this is dropped.
pub struct Group {
    leader: Child,
    status: Option<ExitStatus>,
}

impl Group {
    pub fn start(mut command: Command, _: &Launch) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { leader: command.spawn()?, status: None })
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    pub fn has_leader_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    pub(super) fn usage(&self) -> Usage {
        Usage::default()
    }

    pub fn time_in_queue(&self) -> Duration {
        Duration::ZERO
    }

    pub fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        self.kill_all();
        drop(self.leader.kill());
        Ok(*self.status.insert(self.leader.wait()?))
    }

    #[cfg(unix)]
    fn kill_all(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
    }

    #[cfg(not(unix))]
    fn kill_all(&mut self) {
        if let Ok(None) = self.leader.try_wait() {
            let leader = self.leader.id().to_string();
            drop(Command::new("taskkill").args(["/F", "/T", "/PID", &leader]).output());
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        drop(self.end());
    }
}
