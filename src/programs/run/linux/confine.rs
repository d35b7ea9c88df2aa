//! What a program may not do.
//!
//! Landlock keeps its writes inside the scratch folder, and its signals among its own processes.
//! Seccomp covers what Landlock leaves open: sockets of every kind, the modes and dates of files,
//! and leaving the process group. Reading is not restricted, since tools keep their parts anywhere.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::LazyLock;
use std::{io, thread};

use landlock::{
    ABI, AccessFs, AccessNet, CompatLevel, Compatible, NetPort, PathBeneath, PathFd, Ruleset,
    RulesetAttr, RulesetCreated, RulesetCreatedAttr, Scope,
};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::CapabilitySet;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::programs::run::launch::{Launch, MOST_STRETCH};

const LARGEST_FILE: u64 = 256 << 20;
/// The x32 interface has the same calls as x86-64, with this bit set in their numbers.
const X32_BIT: i64 = 1 << 30;

/// Calls that would take a process out of its group.
const LEAVING: &[i64] = &[libc::SYS_setsid, libc::SYS_setpgid];
/// Calls that change a file without opening it for writing.
const RELABELLING: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr have one number on every processor.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const OLD_RELABELLING: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_RELABELLING: &[i64] = &[];

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;
/// A call with no rules always matches.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// Whether this system can keep a program from writing outside its folder and from opening
/// connections. That takes Linux 6.2 or later, with Landlock and seccomp turned on.
pub fn can_confine() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_landlock =
        strict.handle_access(AccessFs::from_write(ABI::V3)).and_then(Ruleset::create);
    has_landlock.is_ok() && *HAS_SECCOMP
}

static HAS_SECCOMP: LazyLock<bool> = LazyLock::new(|| {
    // A filter binds only the thread that applies it.
    let trial = thread::Builder::new().spawn(|| -> Fallible<()> {
        Ok(seccompiler::apply_filter(&filter(refused_calls(false)?, libc::EACCES)?)?)
    });
    trial.is_ok_and(|trial| matches!(trial.join(), Ok(Ok(()))))
});

/// As much confinement as this system offers.
pub struct Confinement {
    ruleset: Option<RulesetCreated>,
    filters: Vec<BpfProgram>,
    processor_seconds: u64,
}

impl Confinement {
    pub fn new(launch: &Launch) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
        let seconds = launch.limits.time.as_secs().saturating_add(1);
        Ok(Self {
            ruleset: Some(ruleset(launch).map_err(io::Error::other)?),
            filters: filters(launch).map_err(io::Error::other)?,
            // More than it can use while we watch. This ends a loop even if we are killed.
            processor_seconds: seconds.saturating_mul(cores * u64::from(MOST_STRETCH)),
        })
    }

    /// Confines the calling process, for good.
    pub fn enter(&mut self) -> io::Result<()> {
        // A session of its own also takes the terminal out of its reach.
        process::setsid()?;
        lower(Resource::Core, 0)?;
        lower(Resource::Fsize, LARGEST_FILE)?;
        lower(Resource::Cpu, self.processor_seconds.min(u32::MAX.into()))?;
        drop_privileges()?;
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some(ruleset) = self.ruleset.take() {
            ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
        }
        for filter in &self.filters {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn lower(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(process::getrlimit(resource).current.map_or(most, |now| now.min(most)));
    Ok(process::setrlimit(resource, Rlimit { current: most, maximum: most })?)
}

/// Graders often run as root. The program keeps only root's right to read.
fn drop_privileges() -> io::Result<()> {
    rustix::thread::set_no_new_privs(true)?;
    let mut held = rustix::thread::capabilities(None)?;
    held.effective &= CapabilitySet::DAC_READ_SEARCH;
    held.permitted &= CapabilitySet::DAC_READ_SEARCH;
    held.inheritable = CapabilitySet::empty();
    Ok(rustix::thread::set_capabilities(None, held)?)
}

fn ruleset(launch: &Launch) -> Fallible<RulesetCreated> {
    let writing = AccessFs::from_write(ABI::V5);
    let tcp = AccessNet::BindTcp | AccessNet::ConnectTcp;
    let mut ruleset = Ruleset::default()
        .handle_access(writing)?
        .handle_access(tcp)?
        .scope(Scope::Signal | Scope::AbstractUnixSocket)?
        .create()?
        .add_rule(PathBeneath::new(PathFd::new(launch.folder())?, writing))?
        .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile))?;
    if let Some(port) = launch.tcp_port {
        ruleset = ruleset.add_rule(NetPort::new(port, tcp))?;
    }
    Ok(ruleset)
}

fn filters(launch: &Launch) -> Fallible<Vec<BpfProgram>> {
    if !*HAS_SECCOMP {
        return Ok(Vec::new());
    }
    let mut ignored = LEAVING.to_vec();
    if !launch.may_change_modes {
        ignored.extend(RELABELLING.iter().chain(OLD_RELABELLING));
    }
    let ignored = ignored.into_iter().map(|call| (call, Vec::new())).collect();
    let refused = refused_calls(launch.tcp_port.is_some())?;
    // Error 0 makes a call seem to succeed, so a harmless program that makes it goes on.
    Ok(vec![filter(ignored, 0)?, filter(refused, libc::EACCES)?])
}

fn refused_calls(allows_tcp: bool) -> Fallible<Calls> {
    use SeccompCmpOp::{MaskedEq, Ne};
    /// The bits of a socket's type that are not flags.
    const KIND: u64 = 0xf;
    let test = |argument, comparison, value: i32| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)
    };
    let mut not_a_stream = Vec::new();
    for kind in (0..=KIND as i32).filter(|&kind| kind != libc::SOCK_STREAM) {
        not_a_stream.push(SeccompRule::new(vec![test(1, MaskedEq(KIND), kind)?])?);
    }
    let mut sockets = Vec::new();
    if allows_tcp {
        let other_family = vec![test(0, Ne, libc::AF_INET)?, test(0, Ne, libc::AF_INET6)?];
        let other_protocol = vec![test(2, Ne, 0)?, test(2, Ne, libc::IPPROTO_TCP)?];
        sockets = vec![SeccompRule::new(other_family)?, SeccompRule::new(other_protocol)?];
        sockets.extend(not_a_stream.clone());
    }
    Ok(Calls::from([
        (libc::SYS_socket, sockets),
        // A pair of streams is only a pipe, but one of a pair of datagram sockets can send anywhere.
        (libc::SYS_socketpair, not_a_stream),
        // It would make calls that no filter sees.
        (libc::SYS_io_uring_setup, Vec::new()),
        // What these make would outlive the program.
        (libc::SYS_shmget, Vec::new()),
        (libc::SYS_msgget, Vec::new()),
        (libc::SYS_semget, Vec::new()),
    ]))
}

/// A filter that answers these calls with this error number, and lets all others through.
fn filter(mut calls: Calls, error: i32) -> Fallible<BpfProgram> {
    if cfg!(target_arch = "x86_64") {
        calls.extend(calls.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));
    }
    let processor = std::env::consts::ARCH.try_into()?;
    let answer = SeccompAction::Errno(error as u32);
    Ok(SeccompFilter::new(calls, SeccompAction::Allow, answer, processor)?.try_into()?)
}
