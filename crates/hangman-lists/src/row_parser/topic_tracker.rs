//! Tracks which heading gives the topic of the current row.

use hangman_core::Phrase;
use itertools::Itertools;

use crate::Error;
use crate::record_parser::HeadingStyle::{self, Hash};
use crate::record_parser::Record;
use crate::syntax::{LineKind, classify_line};
use crate::table_layout::TableLayout;

#[derive(Default)]
pub struct TopicTracker {
    topic: String,
    topic_line_number: usize,
    /// The style of the headings that set the topic. For `#` headings, the deepest such level.
    section_style: Option<HeadingStyle>,
    section_has_rows: bool,
    /// The style and line number of the latest heading.
    previous_heading: Option<(HeadingStyle, usize)>,
}

impl TopicTracker {
    pub fn new(title: &Record, text: &str) -> Self {
        let mut tracker = Self::default();
        tracker.start_section(title.get_heading_text(), title);
        tracker.section_style = match title.heading_style {
            Some(Hash(level)) => Some(Hash(find_section_level(text).max(level))),
            style => style,
        };
        tracker
    }

    pub fn add_record(&mut self, record: &Record) {
        let Some(style) = record.heading_style else {
            return;
        };
        let previous = self.previous_heading.replace((style, record.line_number));
        let sets_topic = match (style, self.section_style) {
            // A `#` line directly below another of the same level is a comment.
            (Hash(level), Some(Hash(max_level))) => {
                level <= max_level && previous != Some((style, record.line_number - 1))
            }
            // Any other heading that follows one with no rows is a subtitle.
            (style, title_style) => Some(style) == title_style && self.section_has_rows,
        };
        let is_header = style == HeadingStyle::Underlined && record.has_multiple_non_blank_fields();
        if sets_topic && !is_header {
            self.start_section(record.get_heading_text(), record);
        }
    }

    /// Gives `phrase` the topic in its `row`, or else that of the current section.
    pub fn set_topic(
        &mut self,
        phrase: Phrase,
        row: &Record,
        layout: &TableLayout,
    ) -> Result<Phrase, Error> {
        let field = row.get_optional_field(layout.topic_column_index);
        // A spreadsheet exports a leading column of merged cells with each topic only once.
        if !field.is_empty() && layout.topic_column_index < Some(layout.columns.phrase) {
            self.start_section(field, row);
        }
        self.section_has_rows = true;
        let (topic, line_number) = match field {
            "" => (self.topic.as_str(), self.topic_line_number),
            _ => (field, row.line_number),
        };
        let result = phrase.with_topic(topic);
        result.map_err(|cause| Error::from_phrase_error(line_number, cause))
    }

    fn start_section(&mut self, topic: &str, record: &Record) {
        topic.clone_into(&mut self.topic);
        self.topic_line_number = record.line_number;
        self.section_has_rows = false;
    }
}

/// Returns the shallowest level that several headings have, or else 0. A single `## Harder` below
/// `# Spelling` is therefore not a section, but `## Food` and `## Town` are.
fn find_section_level(text: &str) -> usize {
    let levels = text.lines().map(|line| match classify_line(line) {
        LineKind::HashHeading { level } => Some(level),
        _ => None,
    });
    levels.dedup().flatten().duplicates().min().unwrap_or(0)
}
