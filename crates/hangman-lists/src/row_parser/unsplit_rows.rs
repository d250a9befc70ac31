//! Finds the rows that have one field, but may contain a clue.

use crate::dialect::{Dialect, Format};
use crate::limits::SAMPLE_SIZE;
use crate::record_parser::Record;
use crate::syntax::Delimiter::{self, Inline, SpaceBeforeNumber};
use crate::syntax::{ListMarkerStyle, TEXT_DELIMITERS};
use crate::{RowGroup, RowIssue};

/// These occur within phrases too often to be detected as delimiters: `głowa-head`, `Spider-Man`.
const WEAK_DELIMITERS: [Delimiter; 4] = [SpaceBeforeNumber, Inline("/"), Inline("–"), Inline("-")];

/// Matches `cat = purrs`, `cat -purrs` and `cat:purrs` among split rows, and `cat,purrs` in a
/// one-column CSV file, but not `Spider-Man` or `Thor: Ragnarok`.
pub fn has_other_delimiter(record: &Record, dialect: &Dialect) -> bool {
    let Some(text) = get_unsplit_text(record, dialect) else {
        return false;
    };
    let precedes_letter = |symbols: [char; 2]| {
        let mut later_parts = text.split(symbols).skip(1);
        later_parts.any(|part| part.starts_with(char::is_alphabetic))
    };
    if !dialect.is_mostly_delimited {
        return dialect.format == Format::Csv && precedes_letter([',', ';']);
    }
    // In ` - purrs`, the apparent bullet is the delimiter after a missing phrase.
    let lacks_phrase =
        !record.marker.is_empty() && dialect.marker_style == ListMarkerStyle::Unmarked;
    let symbols = ["|", ";", "=", "\t", "–", "—", " -", "- "];
    lacks_phrase
        || precedes_letter([',', ':'])
        || symbols.iter().any(|symbol| text.contains(symbol))
}

/// Returns the first delimiter that occurs in a row that is played whole.
pub fn find_unused_delimiter(record: &Record, dialect: &Dialect) -> Option<Delimiter<'static>> {
    let text = get_unsplit_text(record, dialect)?.trim_start_matches('#');
    // Fast path: most rows have only word characters, and skip the slower search.
    let is_word_character = |c: char| c.is_alphabetic() || matches!(c, ' ' | '\'');
    if text.chars().all(is_word_character) && !text.contains("  ") {
        return None;
    }
    let mut delimiters = TEXT_DELIMITERS.into_iter().chain(WEAK_DELIMITERS);
    delimiters.find(|delimiter| delimiter.occurs_in(text))
}

/// Returns false for unsplit rows that are rare enough for their delimiter to be punctuation,
/// unless they follow the sample.
pub fn is_significant(group: &RowGroup, phrase_count: usize) -> bool {
    let RowIssue::Unsplit(delimiter) = group.issue else {
        return true;
    };
    if WEAK_DELIMITERS.contains(&delimiter) {
        return group.count > 1 && 5 * group.count >= 4 * phrase_count;
    }
    let first_line_number = group.sample_lines[0].line_number;
    // The group is more than half of the rows from `first_line_number` to the end.
    let is_dense_suffix = group.count > 2 && first_line_number + 2 * group.count > phrase_count;
    2 * group.count >= phrase_count || is_dense_suffix || first_line_number >= SAMPLE_SIZE
}

/// Returns `None` if `record` was split, or its quotes or `--separator none` keep it whole.
fn get_unsplit_text<'a>(record: &'a Record, dialect: &Dialect) -> Option<&'a str> {
    let is_explicitly_whole = record.text.starts_with('"') || dialect.format == Format::Verbatim;
    (record.fields.len() == 1 && !is_explicitly_whole).then(|| record.get_field(0))
}
