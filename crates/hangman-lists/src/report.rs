//! The detected layout of a file, and the rows that need attention.

use std::collections::BTreeSet;

use hangman_core::{Phrase, TopicList};

use crate::{Columns, Delimiter};

const MAX_SAMPLE_LINE_COUNT: usize = 5;

/// A list and its parse report.
#[derive(Debug)]
pub struct ParsedList {
    /// The phrases, each with its topic.
    pub list: TopicList,
    /// How the file was read.
    pub report: ParseReport,
    /// Whether the fast path parsed the file. The tests assert it, because the result is the same.
    pub used_fast_path: bool,
}

/// The detected layout of a file, and the rows that need attention. Line numbers are 1-based. In a
/// single-line list, they count items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParseReport {
    /// The number of phrases that have a clue.
    pub clue_count: usize,
    /// The distinct topics of the phrases.
    pub topics: BTreeSet<String>,
    /// Whether the line that gave the topic could be a phrase.
    pub is_topic_ambiguous: bool,
    /// The line of the header row.
    pub header_line_number: Option<usize>,
    /// Whether the header row could be a phrase and its clue.
    pub is_header_ambiguous: bool,
    /// Whether bullets or numbering were removed.
    pub has_list_markers: bool,
    /// The text between the items, if the list is a single line.
    pub item_delimiter: Option<String>,
    /// Where rows were split, if any were.
    pub delimiter: Option<String>,
    /// Whether the delimiter was detected in typed text, and could be a part of the phrases.
    pub is_delimiter_ambiguous: bool,
    /// The columns that are played, if there are several.
    pub columns: Option<Columns>,
    /// Whether the clue precedes the phrase, or a column of text is unused.
    pub are_columns_ambiguous: bool,
    /// The number of `#` headings and comments.
    pub comment_line_count: usize,
    /// The rows that have an issue, grouped in order of first occurrence.
    pub row_groups: Vec<RowGroup>,
}

/// The rows that have the same issue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowGroup {
    /// The issue.
    pub issue: RowIssue,
    /// The number of rows.
    pub count: usize,
    /// The first one to five rows.
    pub sample_lines: Vec<SampleLine>,
}

/// One line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleLine {
    /// Its line number.
    pub line_number: usize,
    /// Its unparsed text.
    pub text: String,
}

/// Why a row is reported. It displays as the end of a sentence that starts "line 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum RowIssue {
    #[error("{0} and is not played")]
    Skipped(SkipReason),
    #[error("contains {0} and is played whole")]
    Unsplit(Delimiter<'static>),
    #[error("has a quoted cell that continues on the next line")]
    AmbiguousQuote,
}

/// Why a row was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum SkipReason {
    #[error("is a heading")]
    Heading,
    #[error("has no letters to guess")]
    NoLetters,
    #[error("is in the {0} script")]
    UnsupportedScript(&'static str),
    #[error("has too many columns")]
    ExtraFields,
    #[error("has a different separator")]
    OtherDelimiter,
    #[error("has HTML or other markup")]
    Markup,
    #[error("is a cloze note (cloze notes are not supported)")]
    Cloze,
}

impl ParseReport {
    pub(crate) fn add_phrase(&mut self, phrase: &Phrase) {
        self.clue_count += usize::from(phrase.clue().is_some());
        if let Some(topic) = phrase.topic().filter(|&topic| !self.topics.contains(topic)) {
            self.topics.insert(topic.to_owned());
        }
    }

    pub(crate) fn add_row(&mut self, issue: RowIssue, line_number: usize, text: &str) {
        let groups = &mut self.row_groups;
        let group = match groups.iter().position(|group| group.issue == issue) {
            Some(index) => &mut groups[index],
            None => groups.push_mut(RowGroup {
                issue,
                count: 0,
                sample_lines: Vec::new(),
            }),
        };
        group.count += 1;
        if group.sample_lines.len() < MAX_SAMPLE_LINE_COUNT {
            let text = text.to_owned();
            group.sample_lines.push(SampleLine { line_number, text });
        }
    }
}
