//! Errors that mean something else on one system. `os` is a value of [`std::env::consts::OS`].

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

/// Together about a third of a second.
const RETRY_WAITS_MS: [u64; 5] = [10, 20, 40, 80, 160];

/// On Windows a virus scanner or an indexer often holds a new file for a moment.
pub(super) fn retry_while_held<T>(
    os: &str,
    mut operation: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    for wait in RETRY_WAITS_MS {
        let outcome = operation();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        if !matches!((os, code), ("windows", Some(ACCESS_DENIED | SHARING_VIOLATION))) {
            return outcome;
        }
        thread::sleep(Duration::from_millis(wait));
    }
    operation()
}

/// Whether a sync failed only because the disk, such as a network share, has no such thing.
pub(super) fn cannot_sync(os: &str, error: &io::Error) -> bool {
    const ENOTTY: i32 = 25;
    const ENOTSUP: i32 = 45;
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || matches!((os, error.raw_os_error()), ("macos", Some(ENOTTY | ENOTSUP)))
}
