//! Signals that ask long work to wind up and stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use queens::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

const POLL_TIME: Duration = Duration::from_millis(20);

/// A flag that Ctrl-C and SIGTERM raise. SIGHUP is left as it is, so that `nohup` works.
pub fn on_signal() -> Result<Cancel, Failure> {
    listen().map_err(|error| Failure::bad(format_args!("cannot listen for signals: {error}")))
}

fn listen() -> io::Result<Cancel> {
    let (signalled, cancel) = (Arc::new(AtomicBool::new(false)), Cancel::new());
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, signalled.clone())?;
    }
    // A limit on the size of files should fail the write, as a full disk does, and not kill.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let raised = cancel.clone();
    thread::Builder::new().spawn(move || {
        while !signalled.load(Ordering::Relaxed) {
            thread::sleep(POLL_TIME);
        }
        raised.cancel();
    })?;
    Ok(cancel)
}
