//! Cancels the check, and defers termination signals until the child processes are killed and the
//! temporary directories are removed. The terminal's signals do not reach the children, which
//! have their own process groups.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use signal_hook::{consts, flag, low_level};

const HANGUP_SIGNALS: &[i32] = cfg_select! {
    unix => &[consts::SIGHUP],
    _ => &[],
};

static RECEIVED_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Defers termination signals. On drop, a received signal takes effect.
pub struct SignalGuard {
    is_dropped: Arc<AtomicBool>,
}

impl SignalGuard {
    pub fn install() -> io::Result<Self> {
        let is_dropped = Arc::new(AtomicBool::new(false));
        let signals = consts::TERM_SIGNALS.iter().chain(HANGUP_SIGNALS);
        for &signal in signals.filter(|&&signal| !is_ignored(signal)) {
            flag::register_usize(signal, Arc::clone(&RECEIVED_SIGNAL), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_dropped))?;
        }
        Ok(Self { is_dropped })
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::SeqCst);
        if let signal @ 1.. = RECEIVED_SIGNAL.load(Ordering::SeqCst) {
            // Terminating by the signal also stops a calling shell loop.
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}

/// Makes `check_cancellation` fail, so that each waiting thread kills its child and starts no other.
pub fn cancel() {
    IS_CANCELLED.store(true, Ordering::SeqCst);
}

/// Returns `Interrupted` after a signal or a call to `cancel`.
pub fn check_cancellation() -> io::Result<()> {
    if IS_CANCELLED.load(Ordering::SeqCst) || RECEIVED_SIGNAL.load(Ordering::SeqCst) != 0 {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

/// `nohup` starts a process with SIGHUP ignored, which a handler would undo. Safe code can query
/// that only on Linux.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
