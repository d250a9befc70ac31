//! Keeps a round's result on the screen until the player has seen it.
//!
//! Enter starts the next round, but two kinds of player press it just as a round ends: those who
//! press it after each letter, and those who type a whole word and then Enter.

use std::mem;
use std::time::{Duration, Instant};

/// An Enter that follows another key within this time is ignored.
const DEBOUNCE_INTERVAL: Duration = Duration::from_millis(750);

pub struct EnterDebouncer {
    /// True if the last guess was submitted with Enter. The final guess is then probably followed
    /// by one too, after any delay.
    pub ignores_next_enter: bool,
    last_key_time: Instant,
}

impl EnterDebouncer {
    pub fn new() -> Self {
        Self {
            ignores_next_enter: false,
            last_key_time: Instant::now(),
        }
    }

    /// Restarts the interval. It is not called for an ignored Enter, so the next one is not delayed.
    pub fn record_key_press(&mut self, now: Instant) {
        self.last_key_time = now;
    }

    /// Clears `ignores_next_enter`, and returns whether the Enter pressed at `now` takes effect.
    pub fn try_accept_enter(&mut self, now: Instant) -> bool {
        let is_ignored = mem::take(&mut self.ignores_next_enter);
        !is_ignored && now >= self.last_key_time + DEBOUNCE_INTERVAL
    }
}
