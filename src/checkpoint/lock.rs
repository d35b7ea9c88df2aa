//! Keeping a second writer out of a file, on every machine that shares it, but not a reader.

use std::fs::{File, TryLockError};
use std::io;
use std::ops::Deref;
use std::path::Path;

use super::error::CheckpointError;

/// A file that nobody else can open in this way until it is dropped. It is public only for the
/// folders of `queens slurm`, and may go in any release.
#[derive(Debug)]
pub struct Locked(File);

impl Locked {
    /// Creates the file if need be.
    pub fn open(path: &Path) -> Result<Self, CheckpointError> {
        let unopened = |error| CheckpointError::Read(path.to_owned(), error);
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(unopened(io::Error::other("it must be a regular file")));
        }
        let mut options = File::options();
        options.read(true).write(true).create(true);
        // A lock on Windows would keep readers out too. This refuses only other writers.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ);
        let file = options.open(path).map_err(|error| match error.raw_os_error() {
            Some(ERROR_SHARING_VIOLATION) if cfg!(windows) => CheckpointError::InUse(path.into()),
            _ => unopened(error),
        })?;
        let file = Self(file);
        match file.lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(CheckpointError::InUse(path.to_owned())),
            Err(TryLockError::Error(error)) => Err(CheckpointError::NoLock(path.to_owned(), error)),
        }
    }

    /// Release 0.1.0 knows only `flock`, and GPFS shows other nodes only `fcntl` locks. So take both.
    fn lock(&self) -> Result<(), TryLockError> {
        #[cfg(not(windows))]
        self.0.try_lock()?;
        #[cfg(target_os = "linux")]
        self.fcntl(libc::F_WRLCK)?;
        Ok(())
    }

    /// This kind of `fcntl` lock belongs to the open file, so closing another handle leaves it be.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    fn fcntl(&self, kind: libc::c_int) -> Result<(), TryLockError> {
        use std::os::fd::AsRawFd;
        // SAFETY: the structure holds only numbers. All 0, they stand for the whole file.
        let mut lock: libc::flock = unsafe { std::mem::zeroed() };
        lock.l_type = kind as libc::c_short;
        // SAFETY: the file is open, and the call only reads the structure.
        if unsafe { libc::fcntl(self.0.as_raw_fd(), libc::F_OFD_SETLK, &raw const lock) } == 0 {
            return Ok(());
        }
        let error = io::Error::last_os_error();
        match error.raw_os_error() {
            Some(libc::EAGAIN | libc::EACCES) => Err(TryLockError::WouldBlock),
            // Linux before 3.15 has no such locks.
            Some(libc::EINVAL) => Ok(()),
            _ => Err(TryLockError::Error(error)),
        }
    }
}

#[cfg(windows)]
const FILE_SHARE_READ: u32 = 1;
const ERROR_SHARING_VIOLATION: i32 = 32;

impl Deref for Locked {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}

impl Drop for Locked {
    /// Closing is not enough: a child that another thread is just starting shares the locks.
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        let _ = self.fcntl(libc::F_UNLCK);
        let _ = self.0.unlock();
    }
}
