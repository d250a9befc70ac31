//! Bullets and numbering at the start of a line.

use super::ends_with_colon;

/// The last three are Word's bullets, as pasted into plain text.
const BULLETS: &str = "•◦▪▫‣⁃∙·●○■□◆➢➤►✓✔☐\u{F0B7}\u{F0A7}\u{F0D8}";
/// Bullets only if whitespace follows: `-ing` and `*batteries not included` are phrases.
const SPACED_BULLETS: [char; 5] = ['-', '*', '+', '–', '—'];
const TASK_BOXES: [&str; 3] = [" [ ] ", " [x] ", " [X] "];

/// The markers that a list uses. One line cannot determine them: `1. FC Köln` is a phrase in a
/// list of teams.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ListMarkerStyle {
    /// Most lines have no marker, but any may have a bullet.
    #[default]
    Unmarked,
    /// Most lines have a bullet, or a label such as `1.`, `a)` or Word's `o`.
    Marked,
    /// Most lines have a label such as `A.` or a bare number, and the labels are consecutive.
    Sequence,
}

impl ListMarkerStyle {
    pub fn detect_style(lines: &[&str]) -> Self {
        if Self::Marked.marks_most_lines(lines) {
            Self::Marked
        } else if Self::Sequence.marks_most_lines(lines) && has_consecutive_labels(lines) {
            Self::Sequence
        } else {
            Self::Unmarked
        }
    }

    /// The first line may be a title, and a line that ends in a colon is a heading.
    fn marks_most_lines(self, lines: &[&str]) -> bool {
        let marked_count = lines.iter().filter(|line| self.has_marker(line)).count();
        let is_unmarked = |line: &&&str| !self.has_marker(line) && !ends_with_colon(line);
        marked_count > lines.iter().skip(1).filter(is_unmarked).count().max(1)
    }

    pub fn has_marker(self, line: &str) -> bool {
        self.strip_marker(line).len() < line.len()
    }

    /// Returns the rest of `line` after its marker, if any. A tab or comma after the marker is
    /// kept, so that the columns keep their numbers.
    pub fn strip_marker(self, line: &str) -> &str {
        let text = line.trim_start();
        let rest = match self {
            Self::Unmarked => strip_bullet(text),
            Self::Marked => strip_numbering(text).or_else(|| strip_bullet(text)),
            Self::Sequence => parse_ordinal(text).map(|(_, rest)| rest),
        };
        rest.map_or(line, |rest| rest.trim_start_matches(' '))
    }
}

fn strip_bullet(text: &str) -> Option<&str> {
    let Some(rest) = text.strip_prefix(SPACED_BULLETS) else {
        return text.strip_prefix(|c: char| !c.is_ascii() && BULLETS.contains(c));
    };
    let after_task_box = TASK_BOXES.iter().find_map(|text| rest.strip_prefix(text));
    after_task_box.or(rest.starts_with(char::is_whitespace).then_some(rest))
}

fn strip_numbering(text: &str) -> Option<&str> {
    let (label, rest) = split_label(text.trim_prefix('('));
    if label.starts_with(|c: char| c.is_ascii_digit()) {
        // A number ends in `.`, `)`, `.)` or `.-`. `2.5 Men` is a phrase.
        let rest = rest.strip_prefix(['.', ')'])?.trim_prefix([')', '-']);
        return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest);
    }
    // Word's hollow bullet is pasted as a letter.
    if label == "o" && rest.starts_with('\t') {
        return Some(rest);
    }
    let is_roman_numeral = !label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c));
    rest.strip_prefix(')')
        .filter(|_| is_roman_numeral || label.chars().count() == 1)
}

/// Returns the 1-based value of a label such as `C.` or `3`, and the text after it.
fn parse_ordinal(text: &str) -> Option<(u32, &str)> {
    let (label, rest) = split_label(text);
    if let Ok(number) = label.parse() {
        // A number before a tab is a column, not a marker.
        return rest.starts_with(' ').then_some((number, rest));
    }
    let letter = label.parse().ok().filter(char::is_ascii_alphabetic)?;
    let ordinal = u32::from(letter.to_ascii_lowercase()) - u32::from('a') + 1;
    let rest = rest.strip_prefix('.')?;
    rest.starts_with([' ', '\t']).then_some((ordinal, rest))
}

/// Returns true if the labels count from 1 to at least 3. They may restart at 1, and may follow a
/// title such as `20 Words`.
fn has_consecutive_labels(lines: &[&str]) -> bool {
    let ordinals = lines
        .iter()
        .filter_map(|line| Some(parse_ordinal(line.trim())?.0));
    let ordinals = Vec::from_iter(ordinals.skip_while(|&ordinal| ordinal != 1));
    let is_consecutive = |&[previous, next]: &[u32; 2]| next == 1 || next == previous + 1;
    ordinals.starts_with(&[1, 2, 3]) && ordinals.array_windows().all(is_consecutive)
}

/// Splits `text` after its leading digits, or else after its leading letters.
fn split_label(text: &str) -> (&str, &str) {
    let mut rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == text.len() {
        rest = text.trim_start_matches(char::is_alphabetic);
    }
    text.split_at(text.len() - rest.len())
}
