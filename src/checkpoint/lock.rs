//! Keeping a second writer out of a checkpoint file.

use std::fs::{File, TryLockError};
use std::ops::Deref;
use std::path::Path;

use super::CheckpointError;

/// A file that no other count can open until this is dropped.
#[derive(Debug)]
pub(super) struct Locked(File);

impl Locked {
    /// Creates the file if need be.
    pub(super) fn open(path: &Path) -> Result<Self, CheckpointError> {
        let unopened = |error| CheckpointError::Read(path.to_owned(), error);
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(unopened(std::io::Error::other("a checkpoint must be a regular file")));
        }
        let mut options = File::options();
        let file = options.read(true).write(true).create(true).open(path).map_err(unopened)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(CheckpointError::InUse(path.to_owned())),
            Err(TryLockError::Error(error)) => Err(CheckpointError::NoLock(path.to_owned(), error)),
        }
    }
}

impl Deref for Locked {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}

impl Drop for Locked {
    /// Closing is not enough: a child that another thread is just starting shares the lock.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
