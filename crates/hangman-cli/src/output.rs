//! Writes to standard output and standard error without panicking on a closed pipe.

use std::io::{self, Write};

use hangman_core::sanitize_text;

use crate::error::Error;

pub fn print_output(text: &str) -> Result<(), Error> {
    write!(io::stdout(), "{text}").map_err(Error::from_write_error)
}

/// Writes `hangman: {message}` as one line on standard error, with control characters replaced.
pub fn print_diagnostic(message: &str) {
    let line = format!("hangman: {}\n", sanitize_text(message));
    // A failure to write to standard error cannot be reported anywhere.
    let _ = io::stderr().write_all(line.as_bytes());
}
