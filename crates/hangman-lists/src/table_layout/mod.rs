//! Stage 4: infers the title, the header and the columns from the first records.

mod columns;
mod first_row;
mod header;

use self::columns::select_columns;
use crate::dialect::{Dialect, Format};
use crate::limits::SAMPLE_SIZE;
use crate::record_parser::{Record, RecordParser};
use crate::{Columns, Error, FirstLineOption, ParseOptions, ParseReport};

/// The header of the table that `--print` writes.
pub const VERBATIM_TABLE_HEADER: &str = "No.\tPhrase\tClue";

#[derive(Default)]
pub struct TableLayout<'a> {
    /// Empty if there is no topic. If it is a heading, later headings set topics too.
    pub title: Record<'a>,
    pub header: Option<Record<'a>>,
    pub columns: Columns,
    pub topic_column_index: Option<usize>,
    /// Whether fields are played as written, even if they resemble markup.
    pub is_verbatim: bool,
}

/// The first records of a file.
struct RecordSample<'a> {
    dialect: &'a Dialect<'a>,
    first_line_option: FirstLineOption,
    /// The `#` heading before the first row.
    heading: Option<Record<'a>>,
    rows: Vec<Record<'a>>,
}

/// Also describes the layout in `report`.
pub fn detect_layout<'a>(
    dialect: &'a Dialect<'a>,
    file_stem: &str,
    options: &ParseOptions,
    report: &mut ParseReport,
) -> Result<TableLayout<'a>, Error> {
    let sample = RecordSample::read_records(dialect, options.first_line)?;
    let header = sample.find_header(report);
    report.header_line_number = header.map(|header| header.line_number);
    let title_row = sample.find_title_row(file_stem, report);
    let is_printed_table = header.is_some_and(|header| header.text == VERBATIM_TABLE_HEADER);
    let mut layout = TableLayout {
        header: header.cloned(),
        is_verbatim: is_printed_table || dialect.format == Format::Verbatim,
        ..TableLayout::default()
    };

    let body_start = header.or(title_row).map_or(0, |row| row.line_number + 1);
    let mut body = Vec::from_iter(&sample.rows);
    body.retain(|row| row.line_number >= body_start && row.heading_style.is_none());
    select_columns(&mut layout, body, dialect, options.columns, report)?;

    if let Some(title) = sample.heading.as_ref().or(title_row)
        && options.first_line != FirstLineOption::NoTopic
    {
        layout.title = title.clone();
        // If a header is the title, the name of its phrase column is the topic.
        if report.header_line_number == Some(title.line_number) {
            layout.title.fields = [title.get_field(layout.columns.phrase)].iter().collect();
            layout.title.marker = "";
        }
    }
    Ok(layout)
}

/// Returns the fields of one column that are not blank.
fn collect_column<'a>(rows: impl Iterator<Item = &'a Record<'a>>, index: usize) -> Vec<&'a str> {
    let fields = rows.map(|row| row.get_field(index));
    fields.filter(|field| !field.is_empty()).collect()
}

impl TableLayout<'_> {
    /// Returns true if a topic column or later headings can give rows different topics.
    pub fn has_row_topics(&self) -> bool {
        self.title.heading_style.is_some() || self.topic_column_index.is_some()
    }
}

impl<'a> RecordSample<'a> {
    fn read_records(
        dialect: &'a Dialect,
        first_line_option: FirstLineOption,
    ) -> Result<Self, Error> {
        let (mut heading, mut rows) = (None, Vec::new());
        let (mut parser, mut record) = (RecordParser::new(dialect), Record::default());
        while rows.len() < SAMPLE_SIZE && parser.read_record(&mut record)? {
            if !record.is_hash_heading() {
                rows.push(record.clone());
            } else if rows.is_empty() && heading.is_none() {
                heading = Some(record.clone());
            }
        }
        Ok(Self {
            dialect,
            first_line_option,
            heading,
            rows,
        })
    }

    /// An Anki export and a single-line list have neither a title row nor a header.
    fn has_only_data_rows(&self) -> bool {
        self.dialect.directives.is_anki || self.dialect.item_delimiter.is_some()
    }

    /// Returns true if a gap follows the first row and not the second, as below a title. A row of
    /// spreadsheet cells is never such a title.
    fn has_separated_title(&self) -> bool {
        let [first, second, third, ..] = &self.rows[..] else {
            return false;
        };
        let get_next_line = |row: &Record| row.line_number + row.text.lines().count();
        let has_cells = self.dialect.format == Format::Csv || first.text.contains('\t');
        get_next_line(first) < second.line_number
            && get_next_line(second) == third.line_number
            && !(has_cells && first.has_multiple_non_blank_fields())
    }
}
