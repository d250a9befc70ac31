//! Why a file is rejected. The caller adds the path, and may add a suggestion.

use std::io;

use hangman_core::{ListError, PhraseError};

use crate::limits::{MAX_MILLION_LINES, MAX_ROW_KIB};
use crate::report::SkipReason;

/// Why a file is rejected. Line and column numbers are 1-based.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file exceeds the limit of {MAX_MILLION_LINES} million lines or items")]
    TooManyLines,
    #[error("line {line_number} exceeds the limit of {MAX_ROW_KIB} KiB")]
    RowTooLong { line_number: usize },
    #[error("this is {format}, not a list; {conversion}")]
    UnsupportedFormat {
        format: &'static str,
        conversion: &'static str,
    },
    #[error(
        "line {line_number} is not valid UTF-8; save the file as UTF-8 \
         (Notepad: Save As, Encoding, UTF-8. Excel: Save As, CSV UTF-8)"
    )]
    InvalidUtf8 { line_number: usize },
    #[error("line {line_number} has a damaged character (\u{FFFD}); retype it")]
    ReplacementCharacter { line_number: usize },
    #[error(
        "line {line_number}: a quote is not closed; close or remove it, \
         or replace a ditto mark with the text that it repeats"
    )]
    UnclosedQuote { line_number: usize },
    #[error(
        "line {line_number} has more columns than the other rows; \
         put \"quotes\" around a cell that contains a comma or a semicolon"
    )]
    ExtraFields { line_number: usize },
    #[error("the rows could be split at commas or at semicolons")]
    AmbiguousDelimiter,
    #[error("--columns value {column_number} exceeds the column count ({column_count})")]
    NoSuchColumn {
        column_number: usize,
        column_count: usize,
    },
    #[error("the file has a header (line {line_number}) and no rows")]
    OnlyHeader { line_number: usize },
    /// The only line was read as the topic, and could be a phrase.
    #[error("the list has a topic (\"{topic:.80}\") and no phrases")]
    OnlyTopic { topic: String },
    /// Every row was skipped, most often for `reason`.
    #[error("the list has no phrases to play: line {line_number} {reason}")]
    AllRowsSkipped {
        line_number: usize,
        reason: SkipReason,
    },
    #[error("the {script} script cannot be played, only Latin, Greek and Cyrillic")]
    UnsupportedScript {
        script: &'static str,
        /// Whether another column is in a supported script.
        has_playable_column: bool,
    },
    #[error(transparent)]
    List(#[from] ListError),
}

impl Error {
    pub(crate) fn from_phrase_error(line: usize, cause: PhraseError) -> Self {
        Self::List(ListError::Line { line, cause })
    }
}
