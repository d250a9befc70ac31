//! Escapes, truncates and colors text.

use anstyle::{AnsiColor, Style};
use hangman_core::is_unsafe_to_display;
use unicode_width::UnicodeWidthChar;

pub const PASS_STYLE: Style = AnsiColor::Green.on_default();
pub const FAIL_STYLE: Style = AnsiColor::Red.on_default().bold();
/// The limit on each part of an excerpt's line: before a difference, in it, and after it.
pub const MAX_EXCERPT_CHARS: usize = 80;
const MAX_LINE_CHARS: usize = 300;

/// Escapes control characters, and truncates a long `line`.
pub fn escape_line(line: &str) -> String {
    escape_chars(line, MAX_LINE_CHARS, is_unsafe_to_display)
}

/// Escapes control characters.
pub fn escape_text(text: &str) -> String {
    escape_chars(text, usize::MAX, is_unsafe_to_display)
}

/// Starts each of `lines` on a new, indented line.
pub fn indent_lines<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let lines = lines.into_iter().map(|line| escape_line(line));
    lines.map(|line| format!("\n  {line}")).collect()
}

pub fn colorize_text(text: &str, is_success: bool) -> String {
    let style = if is_success { PASS_STYLE } else { FAIL_STYLE };
    format!("{style}{text}{style:#}")
}

/// Shows a space as `·`, and escapes a real `·` and every other invisible character.
pub fn show_whitespace(text: &str) -> String {
    let needs_escape = |c: char| {
        let is_invisible = c.is_whitespace() || c.width().unwrap_or(0) == 0;
        c != ' ' && (c == '·' || is_invisible || is_unsafe_to_display(c))
    };
    escape_chars(text, MAX_EXCERPT_CHARS, needs_escape).replace(' ', "·")
}

pub fn quote_first_line(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    format!("\"{}\"", escape_line(line))
}

fn escape_chars(text: &str, max_char_count: usize, needs_escape: fn(char) -> bool) -> String {
    let mut escaped_text = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(max_char_count) {
        if needs_escape(c) {
            escaped_text.extend(c.escape_default());
        } else {
            escaped_text.push(c);
        }
    }
    if chars.next().is_some() {
        escaped_text.push('…');
    }
    escaped_text
}
