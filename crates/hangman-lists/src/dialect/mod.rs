//! Stage 2: selects one dialect from the extension, the directives and the first lines.

mod directives;
mod sample;
mod single_line;

use std::borrow::Cow;

use self::directives::Directives;
use self::sample::LineSample;
use self::single_line::{convert_to_lines, detect_item_delimiter};
use crate::decoder::validate_line_lengths;
use crate::limits::SAMPLE_SIZE;
use crate::syntax::{self, Delimiter, LineKind, ListMarkerStyle, classify_line};
use crate::{Columns, DelimiterOption, Error, FirstLineOption, ParseOptions};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// A `.csv` or `.tsv` file, an Anki export, or a file that starts with `sep=`.
    Csv,
    /// Text or Markdown that a person typed or pasted.
    Text,
    MarkdownTable,
    /// `--separator none`: each line that is not blank is one field.
    #[default]
    Verbatim,
}

/// The text of a file, and the rules that parse it.
#[derive(Default)]
pub struct Dialect<'a> {
    /// Directives are replaced by blank lines, and a single-line list by one line per item.
    pub text: Cow<'a, str>,
    pub format: Format,
    pub directives: Directives<'a>,
    /// The text between the items of a single-line list.
    pub item_delimiter: Option<&'a str>,
    /// The delimiter that `--separator` or a directive names.
    pub declared_delimiter: Option<&'a str>,
    /// `None` if typed text has one column.
    pub delimiter: Option<Delimiter<'a>>,
    /// The number of fields in a typical row.
    pub field_count: usize,
    /// Whether at least half of the rows contain the delimiter.
    pub is_mostly_delimited: bool,
    pub marker_style: ListMarkerStyle,
}

pub fn detect_dialect<'a>(
    text: &'a str,
    extension: &str,
    options: &'a ParseOptions,
) -> Result<Dialect<'a>, Error> {
    let mut dialect = Dialect {
        text: text.into(),
        ..Dialect::default()
    };
    let is_spreadsheet = matches!(extension, "csv" | "tsv");
    if options.delimiter == DelimiterOption::None {
        validate_line_lengths(text)?;
        return Ok(dialect);
    }
    dialect.item_delimiter = detect_item_delimiter(text, is_spreadsheet, options);
    dialect.text = match dialect.item_delimiter {
        Some(item_delimiter) => convert_to_lines(text.trim(), item_delimiter)?.into(),
        None => dialect.directives.extract_directives(text),
    };
    validate_line_lengths(&dialect.text)?;
    let declared = match &options.delimiter {
        DelimiterOption::Text(text) if dialect.item_delimiter != Some(text) => Some(text.as_str()),
        _ => dialect.directives.delimiter,
    };
    dialect.declared_delimiter = declared;

    let is_export = dialect.directives.is_anki || dialect.directives.delimiter.is_some();
    // The `csv` crate supports only one-byte delimiters.
    let has_csv_delimiter = declared.is_none_or(|text| text.len() == 1);
    if (is_spreadsheet || is_export) && has_csv_delimiter && dialect.item_delimiter.is_none() {
        let sample = LineSample::from_csv_text(&dialect.text);
        dialect.format = Format::Csv;
        dialect.delimiter = Some(match declared {
            Some(text) => Delimiter::Tabular(text),
            None => sample.detect_csv_delimiter()?,
        });
        dialect.set_delimiter_statistics(&sample, options);
    } else {
        dialect.detect_text_rules(options);
    }
    Ok(dialect)
}

impl<'a> Dialect<'a> {
    /// Returns an empty string if there is no delimiter, or it has no text.
    pub fn get_delimiter_text(&self) -> &'a str {
        self.delimiter.and_then(Delimiter::get_text).unwrap_or("")
    }

    pub fn has_html_fields(&self) -> bool {
        self.format == Format::Csv && self.directives.is_anki && !self.directives.is_plain_text
    }

    /// Sets the format, the list markers and the delimiter of typed text.
    fn detect_text_rules(&mut self, options: &ParseOptions) {
        let is_row = |line: &&str| classify_line(line) == LineKind::Row;
        let rows = Vec::from_iter(self.text.lines().filter(is_row).take(SAMPLE_SIZE));
        self.marker_style = ListMarkerStyle::detect_style(&rows);
        let declared = self.declared_delimiter;
        if let Some(column_count) = syntax::count_table_columns(&self.text)
            && declared.is_none_or(|text| text.trim() == "|")
        {
            self.format = Format::MarkdownTable;
            self.delimiter = Some(Delimiter::Tabular("|"));
            self.field_count = column_count;
            return;
        }
        let may_have_topic_line = options.first_line != FirstLineOption::NoTopic
            && options.columns.is_none()
            && !rows.iter().any(|row| self.marker_style.has_marker(row));
        let first_line = self.text.lines().find(|line| !syntax::is_blank(line));
        let topic_line = first_line.filter(|line| may_have_topic_line && is_row(line));
        let sample = LineSample::from_text_rows(&rows, self.marker_style);
        let delimiter = sample.detect_text_delimiter(declared, topic_line);
        self.format = Format::Text;
        self.delimiter = delimiter.or_else(|| sample.detect_tabs(&self.text, options));
        self.set_delimiter_statistics(&sample, options);
    }

    fn set_delimiter_statistics(&mut self, sample: &LineSample, options: &ParseOptions) {
        if let Some(delimiter) = self.delimiter {
            let required_count = options.columns.map_or(0, Columns::get_required_field_count);
            self.field_count = sample.count_columns(delimiter).max(required_count);
            self.is_mostly_delimited = sample.is_in_half_of_lines(delimiter);
        }
    }
}
