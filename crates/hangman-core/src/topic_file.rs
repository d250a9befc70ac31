//! Parses a topic file: the topic, then one phrase per line, with an optional clue after a tab.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::bulk_validation::validate_in_bulk;
use crate::list_error::{ListError, Skipped};
use crate::packed_strings::PackedStrings;
use crate::phrase::{Phrase, PhraseError, parse_topic, reject_control_characters};
use crate::phrase_lines::PhraseLines;
use crate::text::{is_blank, with_plain_line_ends};

/// What the first non-blank line of a file contains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstLineKind {
    Topic,
    Phrase,
}

/// The data of a [`TopicList`](crate::TopicList).
#[derive(Clone, Default)]
pub(crate) struct ListContents {
    pub(crate) topic: Option<Arc<str>>,
    pub(crate) lines: PhraseLines,
    /// The letters that the phrases use.
    pub(crate) letters: BTreeSet<char>,
    pub(crate) skipped: Option<Skipped>,
    pub(crate) skipped_for_script: Option<Skipped>,
}

impl ListContents {
    pub(crate) fn parse(text: String, first_line_kind: FirstLineKind) -> Result<Self, ListError> {
        let mut text = with_plain_line_ends(text);
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n");
        }
        let mut contents = Self::default();
        let header_line_count = match first_line_kind {
            FirstLineKind::Topic => contents.extract_topic(&mut text)?,
            FirstLineKind::Phrase => 0,
        };
        let raw_lines = PackedStrings::from_lines(text)?;
        if let Some(letters) = validate_in_bulk(&raw_lines) {
            contents.lines = PhraseLines::from_validated_texts(raw_lines);
            contents.letters = letters;
        } else {
            contents.parse_each_line(&raw_lines, header_line_count + 1)?;
        }
        Ok(contents)
    }

    /// Sets `topic` from the first non-blank line. Removes that line and the blank lines above it
    /// from `text`, and returns how many lines were removed.
    fn extract_topic(&mut self, text: &mut String) -> Result<usize, ListError> {
        let mut byte_count = 0;
        let mut line_count = 0;
        for line in text.split_inclusive('\n') {
            byte_count += line.len();
            line_count += 1;
            if !is_blank(line) {
                let first_field = split_fields(line).next().unwrap_or_default();
                self.topic = parse_topic(first_field).map_err(|cause| ListError::Line {
                    line: line_count,
                    cause,
                })?;
                break;
            }
        }
        text.drain(..byte_count);
        Ok(line_count)
    }

    fn parse_each_line(
        &mut self,
        raw_lines: &PackedStrings,
        first_line_number: usize,
    ) -> Result<(), ListError> {
        let has_clues = raw_lines
            .iter()
            .any(|line| Row::parse(line).has_phrase_and_clue());
        let mut first_script_error = None;
        for (line_number, line) in (first_line_number..).zip(raw_lines.iter()) {
            let row = Row::parse(line);
            match row.to_phrase() {
                // If the list has clues, a single field after a tab is a clue with no phrase.
                Ok(_) if has_clues && row.is_single_indented_field() => {
                    self.skip_line(line_number)?
                }
                Ok(phrase) => self.lines.push_phrase(&phrase)?,
                Err(PhraseError::NoLetters) if is_blank(line) => self.lines.push_empty_line()?,
                Err(PhraseError::NoLetters) => self.skip_line(line_number)?,
                Err(cause @ PhraseError::UnsupportedScript(_)) => {
                    first_script_error.get_or_insert(ListError::Line {
                        line: line_number,
                        cause,
                    });
                    record_skipped_line(&mut self.skipped_for_script, line_number);
                    self.skip_line(line_number)?;
                }
                Err(cause) => {
                    return Err(ListError::Line {
                        line: line_number,
                        cause,
                    });
                }
            }
        }
        self.letters = self.lines.collect_letters();
        if self.letters.is_empty() {
            return Err(
                first_script_error.unwrap_or(ListError::from_empty_list(self.topic.as_deref()))
            );
        }
        Ok(())
    }

    fn skip_line(&mut self, line_number: usize) -> Result<(), ListError> {
        record_skipped_line(&mut self.skipped, line_number);
        Ok(self.lines.push_empty_line()?)
    }
}

fn record_skipped_line(skipped: &mut Option<Skipped>, line_number: usize) {
    skipped
        .get_or_insert(Skipped {
            first_line: line_number,
            count: 0,
        })
        .count += 1;
}

/// Splits `line` at tabs, and skips blank fields.
fn split_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').filter(|field| !is_blank(field))
}

/// The first two non-blank tab-separated fields of a line. A missing field is empty.
struct Row<'a> {
    phrase: &'a str,
    clue: &'a str,
    starts_with_tab: bool,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Self {
        let mut fields = split_fields(line);
        Self {
            phrase: fields.next().unwrap_or_default(),
            clue: fields.next().unwrap_or_default(),
            starts_with_tab: line.starts_with('\t'),
        }
    }

    fn has_phrase_and_clue(&self) -> bool {
        !self.starts_with_tab && !self.clue.is_empty()
    }

    fn is_single_indented_field(&self) -> bool {
        self.starts_with_tab && self.clue.is_empty()
    }

    fn to_phrase(&self) -> Result<Phrase, PhraseError> {
        // An invalid clue is an error even on a line that would be skipped.
        reject_control_characters(self.clue)?;
        Phrase::new(self.phrase)?.with_clue(self.clue)
    }
}
