//! Decides whether the first row is the topic.

use hangman_core::Alphabet;

use super::RecordSample;
use crate::FirstLineOption::{Detect, NoTopic};
use crate::ParseReport;
use crate::dialect::Format;
use crate::record_parser::Record;
use crate::syntax::{ColumnKind::Metadata, parse_isolated_column_name, split_words};

/// Fewer lines may be in alphabetical order by chance.
const MIN_SORTED_LINE_COUNT: usize = 10;

impl<'a> RecordSample<'a> {
    /// Returns the first row if it is a title, or a header whose phrase column names the topic.
    /// If it could be a data row, `report` flags it as ambiguous.
    pub fn find_title_row(&self, file_stem: &str, report: &mut ParseReport) -> Option<&Record<'a>> {
        let (first, rest) = self.rows.split_first()?;
        if self.first_line_option == NoTopic || self.heading.is_some() || self.has_only_data_rows()
        {
            return None;
        }
        if report.header_line_number.is_none() && first.heading_style.is_none() {
            if self.is_data_row(first, rest, file_stem) {
                return None;
            }
            let is_only_unsplit_row = first.fields.len() == 1 && is_narrower(first, rest);
            report.is_topic_ambiguous = !(is_only_unsplit_row && has_clues(rest));
        }
        Some(first)
    }

    fn is_data_row(&self, first: &Record, rest: &[Record], file_stem: &str) -> bool {
        let mut markers = Vec::from_iter(rest.iter().map(|row| row.marker));
        markers.retain(|marker| !marker.is_empty());
        if !first.marker.is_empty() && !markers.is_empty() {
            return belongs_to_list(first.marker, &markers);
        }
        let is_csv_title = self.dialect.format == Format::Csv && is_narrower(first, rest);
        if is_csv_title || self.has_separated_title() {
            return false;
        }
        if first.has_multiple_non_blank_fields() {
            return true;
        }
        let has_same_shape = if has_clues(rest) {
            // A row with empty fields is a padded title, or a data row with no clue.
            first.fields.len() > 1
        } else {
            markers.is_empty() && self.first_line_option == Detect
        };
        has_same_shape && resembles_data_row(&self.rows, file_stem)
    }
}

fn has_clues(rows: &[Record]) -> bool {
    rows.iter().any(Record::has_multiple_non_blank_fields)
}

fn is_narrower(first: &Record, rest: &[Record]) -> bool {
    !rest.is_empty() && rest.iter().all(|row| row.fields.len() > first.fields.len())
}

/// Returns false for the marker of the title `3. Klasse`, which precedes item 1 or a bullet.
fn belongs_to_list(first_marker: &str, later_markers: &[&str]) -> bool {
    let is_number = |marker: &str| marker.contains(char::is_numeric);
    let label = later_markers[0].trim_matches(|c: char| !c.is_alphanumeric());
    // Markdown allows `1.` on every line.
    let counts_up = later_markers.len() > 1 && later_markers[0] != later_markers[1];
    let restarts = counts_up && matches!(label, "1" | "01" | "a" | "A");
    is_number(first_marker) == is_number(label) && !restarts
}

/// Tests whether the first of `rows` is like the others, and names neither the file nor a column.
fn resembles_data_row(rows: &[Record], file_stem: &str) -> bool {
    let first_line = rows[0].get_heading_text();
    let mut lines = Vec::from_iter(rows.iter().map(Record::get_heading_text));
    lines.retain(|line| line.contains(char::is_alphabetic));
    let get_initial = |line: &&str| line.chars().find(|c| c.is_alphabetic());
    let is_uniform = lines.iter().filter_map(get_initial).all(char::is_lowercase)
        || !lines.iter().any(|line| line.contains(char::is_lowercase))
        || lines.first_chunk().is_some_and(is_sorted_alphabetically);
    let has_case = first_line.to_lowercase() != first_line.to_uppercase();
    let names_column = parse_isolated_column_name(first_line).is_some_and(|kind| kind != Metadata);
    let names_file = have_common_word(&first_line.to_lowercase(), &file_stem.to_lowercase());
    lines.len() > 1 && has_case && is_uniform && !names_column && !names_file
}

/// Accepts code point order, and dictionary order, which ignores case, accents and spaces.
fn is_sorted_alphabetically(lines: &[&str; MIN_SORTED_LINE_COUNT]) -> bool {
    let alphabet = Alphabet::default().covering(lines.concat().chars());
    let get_key = |line: &str| Vec::from_iter(line.chars().filter_map(|c| alphabet.find_letter(c)));
    let is_ordered = |&[line, next]: &[&str; 2]| line <= next || get_key(line) <= get_key(next);
    // In code point order, any capitalized title precedes words in lower case.
    let is_capitalized = |line: &&str| line.starts_with(char::is_uppercase);
    lines.array_windows().all(is_ordered)
        && (!is_capitalized(&lines[0]) || lines[1..].iter().any(is_capitalized))
}

/// Ignores a plural `s`.
fn have_common_word(line: &str, file_stem: &str) -> bool {
    let stem_words = Vec::from_iter(split_words(file_stem).map(|word| word.trim_suffix('s')));
    split_words(line).any(|word| stem_words.contains(&word.trim_suffix('s')))
}
