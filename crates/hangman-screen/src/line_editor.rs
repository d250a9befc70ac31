//! Edits the line of text that is being typed.

use hangman_core::{Phrase, is_unsafe_to_display};
use itertools::Itertools;

use crate::keyboard::Key;

/// Larger than any valid phrase, so that an overlong secret is rejected, and not truncated.
const MAX_BYTES: usize = 16 * Phrase::MAX_CHARS;

/// Applies `key` to `input_buffer`. Returns false if `key` is not an editing key.
pub fn apply_edit_key(input_buffer: &mut String, key: Key) -> bool {
    match key {
        Key::Char(c) => input_buffer.push(c),
        Key::Paste(text) => {
            input_buffer.push_str(&join_lines(&text).replace(is_unsafe_to_display, ""))
        }
        Key::Backspace => _ = input_buffer.pop(),
        Key::EraseWord => input_buffer.truncate(strip_last_word(input_buffer).len()),
        Key::EraseLine => input_buffer.clear(),
        _ => return false,
    }
    input_buffer.truncate(input_buffer.floor_char_boundary(MAX_BYTES));
    true
}

fn strip_last_word(text: &str) -> &str {
    text.trim_end()
        .trim_end_matches(|c: char| !c.is_whitespace())
}

fn join_lines(text: &str) -> String {
    text.split(char::is_control)
        .filter(|line| !line.is_empty())
        .join(" ")
}
