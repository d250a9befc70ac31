//! Finds the row of column names.

use super::{RecordSample, collect_column};
use crate::dialect::Format;
use crate::record_parser::{HeadingStyle, Record};
use crate::syntax::ColumnKind::{Clue, Language, Phrase, Topic};
use crate::syntax::{self, Delimiter, are_mostly_column_names, parse_column_names};
use crate::{FirstLineOption, ParseReport};

/// A title and subtitles may precede the header.
const MAX_TITLE_ROW_COUNT: usize = 3;
/// A longer field is a clue, not a column name.
const MAX_NAME_WORD_COUNT: usize = 3;

impl<'a> RecordSample<'a> {
    /// Only the first row with several fields can be the header. If few of its fields are known
    /// names, `report` flags it as ambiguous.
    pub fn find_header(&self, report: &mut ParseReport) -> Option<&Record<'a>> {
        let mut rows = self.rows.iter();
        let index = rows.position(Record::has_multiple_non_blank_fields)?;
        let (row, below) = self.rows[index..].split_first()?;
        let is_underlined = row.heading_style == Some(HeadingStyle::Underlined);
        let is_near_top = index <= MAX_TITLE_ROW_COUNT && !self.has_only_data_rows();
        if is_underlined || (is_near_top && has_known_names(row, below)) {
            return Some(row);
        }
        // In typed text, the row below a topic line or a bare `#` is likelier to be a data row.
        let has_bare_hash = matches!(&self.heading, Some(title) if title.get_field(0).is_empty());
        let is_top_row = index == 0 && !has_bare_hash && !self.has_separated_title();
        let is_candidate = is_near_top && (is_top_row || self.dialect.format == Format::Csv);
        report.is_header_ambiguous = is_candidate && self.differs_from_data_rows(row, below);
        report.is_header_ambiguous.then_some(row)
    }

    /// Matches `word,stress`, `Film,Hint`, `Pet,Sound` above `owl,hoots`, and text above numbers.
    fn differs_from_data_rows(&self, row: &Record, below: &[Record]) -> bool {
        let is_long = |field| syntax::split_words(field).count() > MAX_NAME_WORD_COUNT;
        if row.fields.iter().any(is_long) {
            return false;
        }
        let kinds = parse_column_names(&row.fields);
        let has_kind = |kind| kinds.contains(&Some(kind));
        if has_kind(Clue) || (kinds[0].is_some() && (has_kind(Phrase) || has_kind(Topic))) {
            return true;
        }
        let is_word = |field: &str| field.contains(char::is_alphabetic);
        let is_capitalized = |field: &str| field.starts_with(char::is_uppercase);
        let is_lowercase = |field: &&&str| field.starts_with(char::is_lowercase);
        // Typed rows may be capitalized by accident, and `--words` plays an unknown first row.
        let allows_unknown_names = matches!(self.dialect.delimiter, Some(Delimiter::Tabular(_)))
            && self.first_line_option != FirstLineOption::NoTopic
            && row.get_non_blank_fields().all(is_capitalized);
        kinds.iter().enumerate().any(|(index, kind)| {
            let name = row.get_field(index);
            let column = collect_column(below.iter(), index);
            let is_above_lowercase =
                5 * column.iter().filter(is_lowercase).count() > 4 * column.len();
            let is_above_numbers = syntax::matches_nearly_all(&column, |field| !is_word(field));
            let is_name = is_capitalized(name) && (allows_unknown_names || kind.is_some());
            (is_name && is_above_lowercase) || (is_word(name) && is_above_numbers)
        })
    }
}

/// Matches `word,url,added,meaning` and `spanish,english,added`, but not `la palabra,word`.
fn has_known_names(row: &Record, below: &[Record]) -> bool {
    let has_kind = |row: &Record, kind| parse_column_names(&row.fields).contains(&Some(kind));
    let (has_phrase, has_clue) = (has_kind(row, Phrase), has_kind(row, Clue));
    // In a list of languages, the next row names one too.
    let has_language =
        has_kind(row, Language) && below.first().is_some_and(|next| !has_kind(next, Language));
    let is_mostly_names = are_mostly_column_names(&row.fields);
    (has_phrase && has_clue) || (is_mostly_names && (has_phrase || has_clue || has_language))
}
