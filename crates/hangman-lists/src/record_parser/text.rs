//! Parses typed text and Markdown, line by line.

use super::{HeadingStyle, Record};
use crate::dialect::{Dialect, Format};
use crate::syntax::Delimiter::{self, Inline, Tabular, UnspacedSymbol};
use crate::syntax::{self, LineKind, ListMarkerStyle, TAB, classify_line, ends_with_colon};

/// Parses the record that starts at `offset` in the text.
pub fn parse_record<'a>(dialect: &'a Dialect, offset: usize, record: &mut Record<'a>) {
    let (preceding_text, text) = dialect.text.split_at(offset);
    let (line, following_text) = syntax::split_first_line(text);
    record.text = line;
    match classify_line(line) {
        _ if dialect.format == Format::Verbatim => record.fields.push_field(line),
        LineKind::Row => {
            split_fields(dialect, text, record);
            record.heading_style = if is_underlined(preceding_text, following_text) {
                Some(HeadingStyle::Underlined)
            } else {
                detect_heading(dialect, record)
            };
        }
        LineKind::HashHeading { level } => record.set_hash_heading(level, line),
        LineKind::HorizontalRule | LineKind::Ignored => {}
    }
}

/// `text` starts with the line in `record.text`, and extends to the end of the file.
fn split_fields<'a>(dialect: &Dialect, text: &'a str, record: &mut Record<'a>) {
    let line = dialect.marker_style.strip_marker(record.text);
    let (marker, content) = text.split_at(record.text.len() - line.len());
    record.marker = marker;
    if dialect.format == Format::MarkdownTable {
        record.fields.extend(syntax::split_table_row(line));
    } else if let Some(delimiter) = dialect.delimiter {
        let (delimiter, max_count) = select_delimiter(line, delimiter, dialect.field_count.max(2));
        let length = syntax::split_row(content, delimiter, max_count, &mut record.fields);
        record.text = &text[..marker.len() + length];
    } else {
        record.fields.push_field(line);
    }
}

/// Returns the list's `delimiter`, or an alternative if `line` lacks it, and the field limit.
fn select_delimiter<'a>(
    line: &str,
    delimiter: Delimiter<'a>,
    max_count: usize,
) -> (Delimiter<'a>, usize) {
    match delimiter {
        Tabular(_) => (delimiter, usize::MAX),
        _ if line.trim().contains('\t') && !delimiter.occurs_in(line) => (TAB, 2),
        UnspacedSymbol(text) if delimiter.count_occurrences(line) + 1 < max_count => {
            (Inline(text), max_count)
        }
        _ => (delimiter, max_count),
    }
}

fn detect_heading(dialect: &Dialect, record: &Record) -> Option<HeadingStyle> {
    let has_colon = ends_with_colon(record.text) || record.fields.iter().any(ends_with_colon);
    if has_colon && !record.has_multiple_non_blank_fields() {
        return Some(HeadingStyle::Colon);
    }
    let is_outside_list =
        dialect.marker_style != ListMarkerStyle::Unmarked && record.marker.is_empty();
    let is_outside_table = dialect.format == Format::MarkdownTable && !record.text.contains('|');
    let is_bold =
        dialect.is_mostly_delimited && record.fields.len() == 1 && record.text.starts_with("**");
    (is_outside_list || is_outside_table || is_bold).then_some(HeadingStyle::Implicit)
}

/// A rule that ends a run of rows, or that recurs after the next row, is only a divider.
fn is_underlined(preceding_text: &str, following_text: &str) -> bool {
    let is_rule = |line: &str| classify_line(line) == LineKind::HorizontalRule;
    let (next_line, rest) = syntax::split_first_line(following_text);
    if !is_rule(next_line) {
        return false;
    }
    let previous_line = preceding_text.lines().next_back().unwrap_or_default();
    let ends_run = classify_line(previous_line) == LineKind::Row || is_rule(previous_line);
    let recurs = rest.lines().nth(1).is_some_and(is_rule);
    next_line.contains('|') || !(ends_run || recurs)
}
