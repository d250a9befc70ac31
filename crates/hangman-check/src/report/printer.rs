//! Prints the report and the progress that the checking thread sends.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A check that finishes sooner shows no progress.
const PROGRESS_DISPLAY_DELAY: Duration = Duration::from_millis(1500);
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

pub enum Event {
    Output(String),
    Diagnostic(String),
    Progress(String),
}

/// Prints `events` until their sender is dropped. Only a write to `output` can fail.
pub fn print_events(
    events: Receiver<Event>,
    mut output: impl Write,
    print_diagnostic: fn(&str),
    shows_progress: bool,
) -> io::Result<()> {
    let start_time = Instant::now();
    let mut progress = None;
    let mut progress_line = String::new();
    loop {
        let event = events.recv_timeout(REDRAW_INTERVAL);
        if let width @ 1.. = std::mem::take(&mut progress_line).len() {
            // Spaces erase the line on every terminal.
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
        match event {
            Ok(Event::Output(text)) => output.write_all(text.as_bytes())?,
            Ok(Event::Diagnostic(message)) => print_diagnostic(&message),
            Ok(Event::Progress(text)) => progress = shows_progress.then_some(text),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return output.flush(),
        }
        if let Some(text) = &progress
            && start_time.elapsed() > PROGRESS_DISPLAY_DELAY
        {
            progress_line = format!("{text} in {} s", start_time.elapsed().as_secs());
            let _ = io::stderr().write_all(progress_line.as_bytes());
        }
    }
}
