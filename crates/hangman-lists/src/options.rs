//! The options that override detection.

/// The options that override detection.
#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// Whether the first line is the topic.
    pub first_line: FirstLineOption,
    /// Where rows are split into fields.
    pub delimiter: DelimiterOption,
    /// The columns to play, or `None` to detect them.
    pub columns: Option<Columns>,
}

/// Whether the first line of a file is its topic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FirstLineOption {
    /// It is played if it resembles the lines below it.
    #[default]
    Detect,
    /// As `Detect`, except that it is always the topic of a one-column list with no list markers.
    /// CS 312 defines that format.
    CourseTopic,
    /// No line is a topic.
    NoTopic,
}

/// Where rows are split into fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DelimiterOption {
    /// At the detected delimiter.
    #[default]
    Detect,
    /// At this text, which must not be empty.
    Text(String),
    /// Nowhere. Each line is played verbatim.
    None,
}

/// The 0-based indexes of the columns that are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// The column of phrases.
    pub phrase: usize,
    /// The column of clues, if there is one.
    pub clue: Option<usize>,
}

impl Columns {
    pub(crate) fn get_required_field_count(self) -> usize {
        1 + self.phrase.max(self.clue.unwrap_or(0))
    }
}
