//! Parses CSV files and Anki exports with the `csv` crate.

use csv::{Reader, ReaderBuilder, StringRecord};
use memchr::memchr;

use super::Record;
use crate::Error;
use crate::dialect::Dialect;
use crate::syntax::{Delimiter, LineKind, classify_line, convert_html_to_text, split_row};

pub fn create_reader<'a>(dialect: &'a Dialect) -> Reader<&'a [u8]> {
    ReaderBuilder::new()
        .delimiter(dialect.get_delimiter_text().as_bytes()[0])
        .has_headers(false)
        .flexible(true)
        .from_reader(dialect.text.as_bytes())
}

/// Reads the next record of `reader`, which starts at `offset` in the text.
pub fn parse_record<'a>(
    reader: &mut Reader<&[u8]>,
    dialect: &'a Dialect,
    offset: usize,
    record: &mut Record<'a>,
) -> Result<(), Error> {
    let result = reader.read_record(&mut record.fields);
    result.expect("a flexible reader of valid UTF-8 in memory cannot fail");
    let text = &dialect.text[offset..reader.position().byte() as usize];
    record.text = text.trim_suffix("\n").trim_suffix("\r");

    let delimiter = dialect.get_delimiter_text();
    if !has_standard_quoting(record.text, &record.fields) {
        split_with_lenient_quotes(record, delimiter)?;
    }
    if text.starts_with('#') {
        // A `#` record is a heading if its field count differs from the table's. In a file that
        // starts with a heading, a spreadsheet may have padded it with blank fields.
        let is_padded = (offset == 0 || dialect.text.starts_with("# "))
            && !record.has_multiple_non_blank_fields();
        let line = record.text.trim_end_matches(delimiter);
        if let LineKind::HashHeading { level } = classify_line(line)
            && (is_padded || record.fields.len() != dialect.field_count)
        {
            record.set_hash_heading(level, line);
        }
    }
    if dialect.has_html_fields() {
        record.fields = record.fields.iter().map(convert_html_to_text).collect();
    }
    Ok(())
}

/// The `csv` crate accepts any quoting, so a record that violates RFC 4180 is split again as typed
/// text. That keeps the quotes of `"Crocodile" Dundee`, and reveals a quote that is never closed.
fn split_with_lenient_quotes(record: &mut Record, delimiter: &str) -> Result<(), Error> {
    let (text, line_number, fields) = (record.text, record.line_number, &mut record.fields);
    fields.clear();
    let length = split_row(text, Delimiter::Tabular(delimiter), usize::MAX, fields);
    let has_lone_quote = |field: &str| field.trim_start().rfind('"') == Some(0);
    let is_closed = length == text.len() && !fields.iter().any(has_lone_quote);
    is_closed.ok_or(Error::UnclosedQuote { line_number })
}

/// Returns true if `text` is an RFC 4180 encoding of `fields`.
fn has_standard_quoting(text: &str, fields: &StringRecord) -> bool {
    let mut rest = text.as_bytes();
    let has_inner_quote = memchr(b'"', fields.as_slice().as_bytes()).is_some();
    fields.as_byte_record().iter().all(|field| {
        let quotes = field.iter().filter(|&&byte| byte == b'"');
        let quote_count = if has_inner_quote { quotes.count() } else { 0 };
        let is_quoted = rest.starts_with(b"\"");
        let length = field.len() + quote_count + 2 * usize::from(is_quoted);
        let is_closed = is_quoted && rest.get(length - 1) == Some(&b'"');
        rest = rest.get(length + 1..).unwrap_or_default();
        is_closed || (!is_quoted && quote_count == 0)
    })
}
