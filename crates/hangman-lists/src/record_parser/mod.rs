//! Stage 3: parses text into records, by the rules of one dialect.

mod csv;
mod text;

use ::csv::{Reader, StringRecord};
use memchr::memchr;

use crate::Error;
use crate::dialect::{Dialect, Format};
use crate::syntax::{TAB, is_blank};

/// One row or heading, split into fields.
#[derive(Clone, Default)]
pub struct Record<'a> {
    /// The 1-based number of its first line, or of its item in a single-line list.
    pub line_number: usize,
    /// The unparsed text, without the final line ending.
    pub text: &'a str,
    /// Without quotes or the list marker. The only field of a `#` heading is its text.
    pub fields: StringRecord,
    pub heading_style: Option<HeadingStyle>,
    /// The bullet or number, with the spaces around it. Empty if there is none.
    pub marker: &'a str,
    /// Whether a quoted field spans lines that could be rows.
    pub has_ambiguous_quote: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeadingStyle {
    /// `# Nouns`, with this many `#` characters. It may be a comment.
    Hash(usize),
    /// `Nouns`, above `---`. If it has several fields, it is a header.
    Underlined,
    /// `Nouns:`
    Colon,
    /// A line that is outside the bulleted list or the Markdown table, or is bold and has no clue.
    Implicit,
}

pub struct RecordParser<'a> {
    dialect: &'a Dialect<'a>,
    /// `None` for typed text.
    csv_reader: Option<Reader<&'a [u8]>>,
    /// The byte offset of the next line.
    offset: usize,
    consumed_line_count: usize,
}

impl<'a> RecordParser<'a> {
    pub fn new(dialect: &'a Dialect<'a>) -> Self {
        Self {
            dialect,
            csv_reader: (dialect.format == Format::Csv).then(|| csv::create_reader(dialect)),
            offset: 0,
            consumed_line_count: 0,
        }
    }

    /// Overwrites `record` with the next one that is not blank, which reuses its allocation.
    /// Returns false at the end of the text.
    pub fn read_record(&mut self, record: &mut Record<'a>) -> Result<bool, Error> {
        let (dialect, text) = (self.dialect, &*self.dialect.text);
        while self.offset < text.len() {
            record.reset(self.consumed_line_count + 1);
            match &mut self.csv_reader {
                // The CSV reader would skip an empty line without counting it.
                _ if text[self.offset..].starts_with(['\r', '\n']) => {}
                Some(reader) => csv::parse_record(reader, dialect, self.offset, record)?,
                None => text::parse_record(dialect, self.offset, record),
            }
            self.consumed_line_count += 1;
            if memchr(b'\n', record.text.as_bytes()).is_some() {
                self.consumed_line_count += record.text.matches('\n').count();
                record.finish_multiline_fields(dialect.get_delimiter_text());
            }
            let line_end = &text[self.offset + record.text.len()..];
            self.offset = text.len() - line_end.trim_prefix("\r").trim_prefix("\n").len();
            // A spreadsheet writes an empty row as delimiters alone.
            if record.is_hash_heading() || !record.fields.iter().all(is_blank) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Record<'_> {
    /// Returns the trimmed field, or an empty string if it is blank or missing.
    pub fn get_field(&self, index: usize) -> &str {
        let field = self.fields.get(index).filter(|field| !is_blank(field));
        field.map_or("", str::trim_ascii)
    }

    pub fn get_optional_field(&self, index: Option<usize>) -> &str {
        index.map_or("", |index| self.get_field(index))
    }

    /// Returns the trimmed fields that are not blank.
    pub fn get_non_blank_fields(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter();
        fields.filter(|field| !is_blank(field)).map(str::trim)
    }

    pub fn has_multiple_non_blank_fields(&self) -> bool {
        self.get_non_blank_fields().nth(1).is_some()
    }

    /// Returns true if the row is wider than the table, so its phrase may have been split.
    pub fn has_extra_field(&self, dialect: &Dialect, header: Option<&Record>) -> bool {
        let header_field_count = header.map_or(0, |header| header.fields.len());
        let max_count = dialect.field_count.max(header_field_count).max(2);
        match dialect.delimiter {
            _ if self.fields.len() <= max_count => false,
            // People add tabs to align their columns.
            Some(TAB) => self.get_non_blank_fields().count() > max_count,
            _ => !self.fields.iter().skip(max_count).all(is_blank),
        }
    }

    /// Returns the text of a title or heading, with any numbering or inner delimiters.
    pub fn get_heading_text(&self) -> &str {
        if !self.marker.is_empty() || self.has_multiple_non_blank_fields() {
            return self.text;
        }
        self.get_non_blank_fields().next().unwrap_or_default()
    }

    pub fn is_hash_heading(&self) -> bool {
        matches!(self.heading_style, Some(HeadingStyle::Hash(_)))
    }

    fn reset(&mut self, line_number: usize) {
        self.line_number = line_number;
        self.text = "";
        self.fields.clear();
        self.heading_style = None;
        self.marker = "";
        self.has_ambiguous_quote = false;
    }

    fn set_hash_heading(&mut self, level: usize, line: &str) {
        self.heading_style = Some(HeadingStyle::Hash(level));
        self.fields = StringRecord::from_iter([&line[level..]]);
    }

    /// Converts CRLF to LF, so that each line break is played as one space, and tests whether the
    /// quotes could be ditto marks. Prose has a space after its commas, and may have an indent.
    fn finish_multiline_fields(&mut self, delimiter: &str) {
        let is_row = |line: &str| {
            let parts = line.trim_start().trim_end_matches(' ').split(delimiter);
            parts.skip(1).any(|part| !part.starts_with(' '))
        };
        let fields = self.fields.iter().map(|field| field.replace("\r\n", "\n"));
        self.fields = fields.collect();
        let mut fields = self.fields.iter().filter(|field| field.contains('\n'));
        self.has_ambiguous_quote =
            fields.any(|field| field.starts_with(delimiter) || field.lines().skip(1).any(is_row));
    }
}
