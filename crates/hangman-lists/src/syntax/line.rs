//! Classifies a line of typed text.

use hangman_core::first_character;
use memchr::memchr;

use crate::limits::SAMPLE_SIZE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Row,
    /// A heading or comment such as `## Week 2`. Its level is the number of leading `#` characters.
    HashHeading {
        level: usize,
    },
    /// A Markdown underline, divider or table delimiter row, such as `---` or `| --- | :-: |`.
    HorizontalRule,
    /// A blank line, a code fence or a line such as `#####`.
    Ignored,
}

pub fn classify_line(line: &str) -> LineKind {
    if line.starts_with(char::is_alphanumeric) {
        return LineKind::Row;
    }
    let after_hashes = line.trim_start_matches('#');
    match line.len() - after_hashes.len() {
        // A bare `#` is a heading that means "no topic".
        1 if is_blank(after_hashes) => LineKind::HashHeading { level: 1 },
        _ if is_blank(after_hashes) || is_code_fence(line) => LineKind::Ignored,
        0 if is_horizontal_rule(line) => LineKind::HorizontalRule,
        0 => LineKind::Row,
        // `#Alive` is a phrase.
        1 if !after_hashes.starts_with(' ') => LineKind::Row,
        level => LineKind::HashHeading { level },
    }
}

/// Returns true if `text` has only whitespace and invisible characters.
pub fn is_blank(text: &str) -> bool {
    // Fast path: most fields start with a letter, and skip the slower normalization.
    !text.starts_with(char::is_alphanumeric) && first_character(text).is_none()
}

pub fn ends_with_colon(text: &str) -> bool {
    text.trim_end().ends_with(':')
}

/// Returns the column count of the widest Markdown table that starts in the first lines of `text`.
pub fn count_table_columns(text: &str) -> Option<usize> {
    let lines = text.lines().take(SAMPLE_SIZE);
    let rules = lines.filter(|line| is_horizontal_rule(line) && line.contains('|'));
    rules.map(|line| split_table_row(line).len()).max()
}

/// Returns the cells of a Markdown table row. `\|` is a literal `|`.
pub fn split_table_row(line: &str) -> Vec<String> {
    // The decoder has rejected any text that contains NUL.
    let line = line.trim().replace("\\|", "\0");
    let cells = line.trim_prefix('|').trim_suffix('|').split('|');
    cells.map(|cell| cell.replace('\0', "|")).collect()
}

/// Returns the first line of `text` without its line ending, and the lines after it.
pub fn split_first_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(memchr(b'\n', text.as_bytes()).unwrap_or(text.len()));
    (line.trim_suffix("\r"), rest.trim_prefix("\n"))
}

/// `~~~Animals~~~` is a title, not a fence.
pub fn is_code_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    (line.starts_with("```") || line.starts_with("~~~"))
        && !language.contains(['`', '~', ' ', '\t'])
}

fn is_horizontal_rule(line: &str) -> bool {
    let parts = ["---", "===", "-|", "- |"];
    line.chars().all(|c| "-=|:+ \t".contains(c)) && parts.iter().any(|part| line.contains(part))
}
