//! The errors that end the process. Each message is one line.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command line is invalid.
    #[error("{0}")]
    Usage(String),
    #[error("{reason}; use --style cs312 or --style cs161")]
    ScreenUnavailable { reason: String },
    #[error("{}: {cause}{suggestion}", path.display())]
    ListFile {
        path: PathBuf,
        cause: hangman_lists::Error,
        /// The flag that would fix the error, in parentheses. Empty if no flag would.
        suggestion: &'static str,
    },
    #[error(transparent)]
    NoLists(#[from] hangman_core::NoLists),
    /// `check` could not run. A failed test case is not an error.
    #[error(transparent)]
    Check(#[from] hangman_check::Error),
    #[error("the input ended in the middle of a round")]
    InputEnded,
    #[error("an input line exceeds the limit of {max_kib} KiB")]
    LineTooLong { max_kib: usize },
    /// Standard output is a closed pipe.
    #[error("the output was closed")]
    OutputClosed,
    /// This signal was received, and cleanup is complete.
    #[error("stopped by signal {0}")]
    #[cfg_attr(not(feature = "screen"), expect(dead_code))]
    Signal(i32),
    #[error("cannot {action}: {cause}")]
    Io {
        action: &'static str,
        cause: io::Error,
    },
}

impl Error {
    /// Converts a failed write to standard output.
    pub fn from_write_error(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Io {
                action: "write the output",
                cause,
            },
        }
    }
}
