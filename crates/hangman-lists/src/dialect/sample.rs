//! Detects the delimiter and the column count from the first rows.

use itertools::Itertools;

use crate::limits::SAMPLE_SIZE;
use crate::syntax::Delimiter::{self, Brackets, Dash, Inline, Run, Tabular, UnspacedSymbol};
use crate::syntax::{
    ListMarkerStyle, TAB, TEXT_DELIMITERS, ends_with_colon, is_blank, matches_nearly_all,
};
use crate::{Error, ParseOptions};

/// The first rows, without the text whose punctuation is not a delimiter.
pub struct LineSample {
    lines: Vec<String>,
}

impl LineSample {
    /// Masks quoted fields, which may span lines, and omits comments.
    pub fn from_csv_text(text: &str) -> Self {
        let non_blank_lines = text.lines().filter(|line| !is_blank(line));
        let prefix = non_blank_lines.take(SAMPLE_SIZE).join("\n");
        let mut lines = Vec::from_iter(mask_quoted_text(&prefix).lines().map(String::from));
        lines.retain(|line| !line.starts_with("# "));
        Self { lines }
    }

    /// Masks markers, quotes, final brackets, indents and the `#` of `#Alive`, and omits headings.
    pub fn from_text_rows(rows: &[&str], style: ListMarkerStyle) -> Self {
        let mut lines = Vec::new();
        for row in rows {
            let is_heading = ends_with_colon(row) && !row.contains([',', ';', '\t']);
            if is_heading || (style != ListMarkerStyle::Unmarked && !style.has_marker(row)) {
                continue;
            }
            let line = mask_quoted_text(style.strip_marker(row).trim().trim_start_matches('#'));
            lines.push(match Brackets.find_first(&line) {
                Some(range) => format!("{} (x)", line[..range.start].trim_end_matches(' ')),
                None => line,
            });
        }
        Self { lines }
    }

    /// A comma before a space, as in `I, Robot`, counts only if nearly all lines have a comma.
    /// Returns a tab for a one-column file.
    pub fn detect_csv_delimiter(&self) -> Result<Delimiter<'static>, Error> {
        let first_line = self.lines.first().map_or("", String::as_str);
        let is_candidate = |&text: &&str| {
            UnspacedSymbol(text).occurs_in(first_line)
                || 2 * self.count_lines(UnspacedSymbol(text)) > self.lines.len()
                || self.is_in_nearly_all_lines(Inline(text))
        };
        let candidates = ["\t", ";", ",", "|"].into_iter().filter(is_candidate);
        let best = candidates.max_set_by_key(|text| self.count_lines(UnspacedSymbol(text)));
        match best[..] {
            [";", ",", ..] => Err(Error::AmbiguousDelimiter),
            [text, ..] => Ok(Tabular(text)),
            [] => Ok(TAB),
        }
    }

    /// Returns `None` if no candidate matches, or if nothing is `declared` and most lines have
    /// tabs. `topic_line` starts a file that may be in the CS 312 format, whose
    /// titles have punctuation such as `Mission: Impossible` and `I, Robot`.
    pub fn detect_text_delimiter<'a>(
        &self,
        declared: Option<&'a str>,
        topic_line: Option<&str>,
    ) -> Option<Delimiter<'a>> {
        let is_title_punctuation = |candidate: &Delimiter| {
            matches!(candidate, Inline(":" | ","))
                && topic_line.is_some_and(|line| !candidate.occurs_in(line))
        };
        let mut candidates = TEXT_DELIMITERS
            .into_iter()
            .filter(|&candidate| self.is_in_nearly_all_lines(candidate));
        match declared {
            Some("\t") => Some(TAB),
            Some(" - ") => Some(Dash),
            // A detected candidate with the same text is preferred: it matches the file's spacing.
            Some(text) => candidates
                .find(|candidate| candidate.get_text() == declared)
                .or(Some(Inline(text))),
            None if 2 * self.count_lines(TAB) > self.lines.len() => None,
            None => candidates.find(|candidate| !is_title_punctuation(candidate)),
        }
    }

    /// Searches all of `text`, because only a few rows may have clues. Repeated tabs between just
    /// two fields only align them, unless the columns are numbered.
    pub fn detect_tabs(&self, text: &str, options: &ParseOptions) -> Option<Delimiter<'static>> {
        if memchr::memchr(b'\t', text.as_bytes()).is_none()
            || !text.lines().any(|line| line.trim().contains('\t'))
        {
            return None;
        }
        let has_two_fields = |line: &String| Run("\t").count_occurrences(line) <= 1;
        let is_aligned = options.columns.is_none()
            && self.count_lines(Inline("\t\t")) > 0
            && self.lines.iter().all(has_two_fields);
        Some(if is_aligned { Run("\t") } else { TAB })
    }

    /// Returns the field count of a typical row that has `delimiter`, or 1 if no row has it.
    pub fn count_columns(&self, delimiter: Delimiter) -> usize {
        let count_occurrences = |line: &String| delimiter.count_occurrences(line);
        let mut counts = Vec::from_iter(self.lines.iter().map(count_occurrences).sorted());
        counts.retain(|&count| count > 0);
        let index = match delimiter {
            // Rows may omit their last fields, so any column that two rows have is valid.
            TAB => counts.len().saturating_sub(2),
            Tabular(_) => counts.len().saturating_sub(1) / 2,
            // A clue may contain an inline delimiter, so 80% of the rows must have the column.
            _ => counts.len() / 5,
        };
        1 + counts.get(index).unwrap_or(&0)
    }

    pub fn is_in_half_of_lines(&self, delimiter: Delimiter) -> bool {
        2 * self.count_lines(delimiter) >= self.lines.len().max(1)
    }

    fn is_in_nearly_all_lines(&self, delimiter: Delimiter) -> bool {
        match delimiter {
            // A minority of the lines may space a symbol as punctuation.
            UnspacedSymbol(text) if self.is_in_half_of_lines(delimiter) => {
                self.is_in_nearly_all_lines(Inline(text))
            }
            _ => matches_nearly_all(&self.lines, |line| delimiter.occurs_in(line)),
        }
    }

    fn count_lines(&self, delimiter: Delimiter) -> usize {
        let lines = self.lines.iter();
        lines.filter(|line| delimiter.occurs_in(line)).count()
    }
}

fn mask_quoted_text(text: &str) -> String {
    text.split('"').step_by(2).join("\"\"")
}
