//! The errors and skipped lines of a [`TopicList`](crate::TopicList).

use crate::packed_strings::CapacityError;
use crate::phrase::PhraseError;

/// A summary of the lines that were skipped because they cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skipped {
    /// The line number of the first skipped line, counted from 1.
    pub first_line: usize,
    /// The number of skipped lines.
    pub count: usize,
}

/// Why a list cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ListError {
    /// The list has no phrase with a letter in it.
    #[error("the list has no phrases")]
    Empty,
    /// The list has this topic, and no phrase with a letter in it.
    #[error("the list has a topic (\"{0:.80}\") and no phrases")]
    OnlyTopic(String),
    /// One line is invalid. If every phrase is in an unsupported script, this reports the first.
    #[error("line {line}: {cause}")]
    Line {
        /// The line number, counted from 1.
        line: usize,
        /// Why the line is invalid.
        cause: PhraseError,
    },
    /// The text totals 4 GiB or more.
    #[error("the list exceeds the limit of 4 GiB")]
    TooLarge,
}

impl ListError {
    pub(crate) fn from_empty_list(topic: Option<&str>) -> Self {
        match topic {
            Some(topic) => Self::OnlyTopic(topic.to_owned()),
            None => Self::Empty,
        }
    }
}

impl From<CapacityError> for ListError {
    fn from(_: CapacityError) -> Self {
        Self::TooLarge
    }
}
