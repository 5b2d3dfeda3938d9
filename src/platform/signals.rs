//! The signals that tell a program to end, as at logging out or when its terminal closes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::Context;

#[cfg(windows)]
use super::windows::on_sign_out as on_each;

pub(super) struct EndSignals(Arc<AtomicBool>);

impl EndSignals {
    /// From now on each of them brings a frame, in place of ending the process.
    pub(super) fn catch(ctx: &Context) -> Self {
        let (caught, ctx) = (Arc::<AtomicBool>::default(), ctx.clone());
        let flag = caught.clone();
        on_each(move || {
            flag.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        });
        Self(caught)
    }

    /// Whether one has come since the last call.
    pub(super) fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

#[cfg(unix)]
fn on_each(act: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&it| !is_ignored(&status, it));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| act()));
    }
}

/// Whether Linux's `status` of a process has it ignore `signal`, as `nohup` does with SIGHUP.
#[cfg(unix)]
pub(super) fn is_ignored(status: &str, signal: i32) -> bool {
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
