//! Compares a transcript, a program or a class's submissions with the CS 312 game.
//! The README is the manual. This is a part of the `hangman` command, not a stable API.
//!
//! A check is a pipeline: `input`, `test_case`, `execution`, `diff`, `evaluation`, `root_cause`,
//! `grade` and `report`. No stage imports from a later one, and `runner` calls them in order.
//! Only errors have their messages outside `report`.

mod diff;
mod error;
mod evaluation;
mod execution;
mod file;
mod grade;
mod input;
mod options;
mod report;
mod root_cause;
mod runner;
mod test_case;
mod transcript;

use std::io::{ErrorKind, Write};
use std::sync::mpsc;
use std::thread;

pub use error::{Error, Result};
pub use options::{CheckOptions, ReportFormat};
pub use transcript::{LineKind, LineTemplate, ReferenceGame, Transcript};

/// Writes the report to `output`, and returns whether every case passed.
/// `print_diagnostic` receives each message for standard error.
/// If the check cannot run, a JSON report is still written, and contains the returned error.
pub fn run_check(
    options: &CheckOptions,
    reference_game: &'static dyn ReferenceGame,
    output: impl Write,
    print_diagnostic: fn(&str),
) -> Result<bool> {
    // The check has its own thread, so that a blocked write cannot delay a termination signal.
    let (sender, events) = mpsc::channel();
    let reporter = report::Reporter { options, sender };
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let result = runner::grade_inputs(reference_game, &reporter);
            result.inspect_err(|error| reporter.report_error(error))
        });
        let print_result =
            report::print_events(events, output, print_diagnostic, options.shows_progress);
        if print_result.is_err() {
            execution::signals::cancel();
        }
        let check_result = worker.join().expect("the check does not panic");
        match print_result {
            Ok(()) => check_result,
            // A closed pipe is not an error, but a cancelled check has not passed.
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => {
                Ok(matches!(check_result, Ok(true)))
            }
            Err(cause) => Err(Error::from_io("write the report")(cause)),
        }
    })
}
