//! Stage 5: converts each record to a phrase, or counts it in the report.

mod topic_tracker;
mod unsplit_rows;

use std::iter;

use hangman_core::{ListError, Phrase, PhraseError, TopicList};
use itertools::Itertools;

use self::topic_tracker::TopicTracker;
use self::unsplit_rows::{find_unused_delimiter, has_other_delimiter, is_significant};
use crate::dialect::{Dialect, Format};
use crate::record_parser::{Record, RecordParser};
use crate::syntax::{Delimiter, TAB, contains_cloze, contains_markup, split_words, strip_emphasis};
use crate::table_layout::TableLayout;
use crate::{Error, ParseReport, RowIssue, SkipReason};

struct RowParser<'a> {
    dialect: &'a Dialect<'a>,
    layout: &'a TableLayout<'a>,
    report: &'a mut ParseReport,
    topics: TopicTracker,
    /// If false, no row is searched for markup.
    file_has_markup: bool,
}

pub fn parse_rows(
    dialect: &Dialect,
    layout: &TableLayout,
    report: &mut ParseReport,
) -> Result<TopicList, Error> {
    let (mut record_parser, mut record) = (RecordParser::new(dialect), Record::default());
    let mut row_parser = RowParser {
        dialect,
        layout,
        report,
        topics: TopicTracker::new(&layout.title, &dialect.text),
        file_has_markup: contains_markup(&dialect.text),
    };
    let mut read_phrase = || -> Result<_, Error> {
        while record_parser.read_record(&mut record)? {
            if let Some(phrase) = row_parser.parse_record(&record)? {
                return Ok(Some(phrase));
            }
        }
        Ok(None)
    };
    let topic = (!layout.has_row_topics()).then_some(layout.title.get_heading_text());
    // The list packs each phrase as it is parsed, so no vector of phrases is allocated.
    let phrases = iter::from_fn(|| read_phrase().transpose());
    let list = phrases.process_results(|phrases| TopicList::new(topic, phrases))?;
    reject_fatal_issues(report, dialect)?;
    let list = list.map_err(|cause| explain_list_error(cause, layout, report))?;
    let groups = &mut report.row_groups;
    groups.retain(|group| is_significant(group, list.len()));
    Ok(list)
}

impl RowParser<'_> {
    /// Returns `None` if `record` is not played.
    fn parse_record(&mut self, record: &Record) -> Result<Option<Phrase>, Error> {
        let (layout, line_number) = (self.layout, record.line_number);
        self.topics.add_record(record);
        self.report.comment_line_count += usize::from(record.is_hash_heading());
        self.report.has_list_markers |= !record.marker.is_empty();
        if record.has_ambiguous_quote {
            self.report_row(record, RowIssue::AmbiguousQuote);
        }
        let is_header = self.report.header_line_number == Some(line_number);
        if record.is_hash_heading() || is_header || layout.title.line_number == line_number {
            return Ok(None);
        }

        let clue = record.get_optional_field(layout.columns.clue);
        let mut fields = [record.get_field(layout.columns.phrase), clue];
        let mut skip_reason = None;
        if !layout.is_verbatim {
            fields = strip_emphasis(fields);
            skip_reason = self.find_skip_reason(record, fields);
        }
        let reason = match skip_reason {
            Some(reason) => reason,
            None => match Phrase::new(fields[0]).and_then(|phrase| phrase.with_clue(fields[1])) {
                Ok(phrase) => return self.accept_row(record, phrase).map(Some),
                Err(PhraseError::NoLetters) => SkipReason::NoLetters,
                Err(PhraseError::UnsupportedScript(name)) => SkipReason::UnsupportedScript(name),
                Err(cause) => return Err(Error::from_phrase_error(line_number, cause)),
            },
        };
        self.report_row(record, RowIssue::Skipped(reason));
        Ok(None)
    }

    /// Gives `phrase` a topic only if the layout allows several.
    fn accept_row(&mut self, record: &Record, mut phrase: Phrase) -> Result<Phrase, Error> {
        if self.layout.has_row_topics() {
            phrase = self.topics.set_topic(phrase, record, self.layout)?;
        }
        if let Some(delimiter) = find_unused_delimiter(record, self.dialect) {
            self.report_row(record, RowIssue::Unsplit(delimiter));
        }
        self.report.add_phrase(&phrase);
        Ok(phrase)
    }

    fn report_row(&mut self, record: &Record, issue: RowIssue) {
        self.report.add_row(issue, record.line_number, record.text);
    }

    fn find_skip_reason(&self, record: &Record, played_fields: [&str; 2]) -> Option<SkipReason> {
        let header = self.layout.header.as_ref();
        let is_subtitle_or_header = |header: &Record| {
            record.line_number < header.line_number || record.fields == header.fields
        };
        if record.heading_style.is_some() || header.is_some_and(is_subtitle_or_header) {
            Some(SkipReason::Heading)
        } else if self.file_has_markup && played_fields.into_iter().any(contains_cloze) {
            Some(SkipReason::Cloze)
        } else if self.has_markup(record, played_fields) {
            Some(SkipReason::Markup)
        } else if has_other_delimiter(record, self.dialect) {
            Some(SkipReason::OtherDelimiter)
        } else if record.has_extra_field(self.dialect, header) {
            Some(SkipReason::ExtraFields)
        } else {
            None
        }
    }

    /// Ignores the columns of a table that are not played.
    fn has_markup(&self, record: &Record, played_fields: [&str; 2]) -> bool {
        match self.dialect.delimiter {
            // Emphasis that remains covers only a part of the phrase: `**owl** hoots at night`.
            _ if played_fields[0].starts_with("**") => true,
            // Anki's HTML is already converted, so any remaining `<b>` was escaped text.
            _ if !self.file_has_markup || self.dialect.has_html_fields() => false,
            Some(Delimiter::Tabular(text)) if text != ";" || record.text.contains('"') => {
                played_fields.into_iter().any(contains_markup)
            }
            // The delimiter may have split the markup, as `;` splits `&nbsp;`.
            _ => contains_markup(record.text),
        }
    }
}

fn reject_fatal_issues(report: &ParseReport, dialect: &Dialect) -> Result<(), Error> {
    let is_csv = dialect.format == Format::Csv;
    let is_detected = dialect.declared_delimiter.is_none() && dialect.delimiter != Some(TAB);
    for group in &report.row_groups {
        let line_number = group.sample_lines[0].line_number;
        match group.issue {
            // A wrongly detected CSV delimiter would split the other rows incorrectly too.
            RowIssue::Skipped(SkipReason::ExtraFields) if is_csv && is_detected => {
                return Err(Error::ExtraFields { line_number });
            }
            // Outside CSV, quotes that span rows are more likely ditto marks than one field.
            RowIssue::AmbiguousQuote if !is_csv => {
                return Err(Error::UnclosedQuote { line_number });
            }
            _ => {}
        }
    }
    Ok(())
}

fn explain_list_error(cause: ListError, layout: &TableLayout, report: &ParseReport) -> Error {
    // The phrases are already validated, so an invalid line is the title.
    if let ListError::Line { cause, .. } = cause {
        return Error::from_phrase_error(layout.title.line_number, cause);
    }
    if let Some(group) = report.row_groups.iter().max_by_key(|group| group.count)
        && let RowIssue::Skipped(reason) = group.issue
    {
        let line = &group.sample_lines[0];
        let has_playable_word = split_words(&line.text).any(|word| Phrase::new(word).is_ok());
        return match reason {
            SkipReason::UnsupportedScript(script) => Error::UnsupportedScript {
                script,
                has_playable_column: report.columns.is_some() && has_playable_word,
            },
            _ => Error::AllRowsSkipped {
                line_number: line.line_number,
                reason,
            },
        };
    }
    match (cause, report.header_line_number) {
        (_, Some(line_number)) => Error::OnlyHeader { line_number },
        (ListError::OnlyTopic(topic), _) if report.is_topic_ambiguous => Error::OnlyTopic { topic },
        (cause, _) => cause.into(),
    }
}
