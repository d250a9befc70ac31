//! Unicode normalization, so that text that looks the same compares equal.

use memchr::{memchr_iter, memmem};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// The zero-width non-joiner and joiner. They affect spelling, so they are kept.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// Returns the first character of `line` after any whitespace, composed with its accents.
/// Returns `None` if `line` is blank.
///
/// ```
/// assert_eq!(hangman_core::first_character("  n\u{303}u"), Some('ñ'));
/// ```
pub fn first_character(line: &str) -> Option<char> {
    iter_visible_chars(line)
        .skip_while(|&c| c == ' ')
        .nfc()
        .next()
}

/// Returns whether `text` has only whitespace and invisible characters.
pub(crate) fn is_blank(text: &str) -> bool {
    iter_visible_chars(text).all(|c| c == ' ')
}

/// Replaces the line terminators that [`str::lines`] does not recognize with LF: a lone CR,
/// U+0085, U+2028 and U+2029.
///
/// ```
/// let text = hangman_core::with_plain_line_ends("a\rb\u{2028}c".into());
/// assert_eq!(text, "a\nb\nc");
/// ```
pub fn with_plain_line_ends(mut text: String) -> String {
    for line_end in ["\u{85}", "\u{2028}", "\u{2029}"] {
        if memmem::find(text.as_bytes(), line_end.as_bytes()).is_some() {
            text = text.replace(line_end, "\n");
        }
    }
    if has_lone_cr(text.as_bytes()) {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

fn has_lone_cr(bytes: &[u8]) -> bool {
    memchr_iter(b'\r', bytes).any(|index| bytes.get(index + 1) != Some(&b'\n'))
}

/// Trims `text`, applies NFC, maps whitespace to spaces and removes format characters.
pub(crate) fn normalize_text(text: &str) -> String {
    if is_printable_ascii(text) {
        return text.trim().to_owned();
    }
    String::from_iter(iter_visible_chars(text).nfc())
        .trim()
        .to_owned()
}

pub(crate) fn is_printable_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// Skips format characters, such as soft hyphens and direction marks, and maps whitespace to U+0020.
pub(crate) fn iter_visible_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&c| !is_format_character(c))
        .map(|c| if c.is_whitespace() { ' ' } else { c })
}

fn is_format_character(c: char) -> bool {
    // The category lookup is slow, and U+00AD is the only format character below U+0600.
    match c {
        ..'\u{600}' => c == '\u{AD}',
        _ => !JOINERS.contains(&c) && c.general_category() == GeneralCategory::Format,
    }
}

/// Returns whether `c` attaches to the preceding character, as an accent or a joiner does.
pub(crate) fn is_combining_mark(c: char) -> bool {
    match c {
        ..'\u{300}' => false,
        '\u{300}'..'\u{370}' => true,
        _ => JOINERS.contains(&c) || c.general_category_group() == GeneralCategoryGroup::Mark,
    }
}
