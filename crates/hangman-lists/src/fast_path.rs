//! Replaces the row parser for a plain dictionary, which `hangman-core` validates in bulk.

use hangman_core::TopicList;
use memchr::memchr_iter;

use crate::dialect::Dialect;
use crate::table_layout::TableLayout;

/// Returns `None` unless each line is one word, and the row parser would report nothing.
pub fn parse_word_list(dialect: &Dialect, layout: &TableLayout) -> Option<TopicList> {
    let text = &*dialect.text;
    if dialect.declared_delimiter.is_some() || layout.has_row_topics() || !has_only_words(text) {
        return None;
    }
    let list = match layout.title.text {
        "" => TopicList::parse_words(text).ok()?,
        _ => TopicList::parse(text).ok()?,
    };
    // The row parser ignores `---`, and reports skipped lines and frequent hyphens.
    let has_rule_as_topic = list.topic().is_some_and(|topic| topic.starts_with('-'));
    let hyphen_count = memchr_iter(b'-', text.as_bytes()).count();
    let has_frequent_hyphens = hyphen_count > 1 && 2 * hyphen_count >= list.len();
    (list.skipped().is_none() && !has_rule_as_topic && !has_frequent_hyphens).then_some(list)
}

fn has_only_words(text: &str) -> bool {
    // With no early exit, the compiler vectorizes each chunk.
    let is_word_chunk = |chunk: &[u8]| {
        chunk
            .iter()
            .fold(true, |all, &byte| all & is_word_byte(byte))
    };
    text.as_bytes().chunks(4096).all(is_word_chunk)
}

fn is_word_byte(byte: u8) -> bool {
    // In UTF-8, the letters from Latin `À` to the end of Cyrillic have these leading bytes.
    let is_leading_byte = matches!(byte, 0xC3..=0xD3);
    let is_continuation_byte = matches!(byte, 0x80..=0xBF);
    let is_punctuation = (byte == b'\'') | (byte == b'-');
    let is_line_ending = (byte == b'\r') | (byte == b'\n');
    byte.is_ascii_alphabetic()
        | is_leading_byte
        | is_continuation_byte
        | is_punctuation
        | is_line_ending
}
