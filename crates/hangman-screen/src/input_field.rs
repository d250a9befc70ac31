//! Renders the line of text that is being typed.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

/// Renders `label`, as much of the end of `text` as fits, and a cursor.
pub fn render_input_field(label: &'static str, text: &str, max_width: usize) -> Line<'static> {
    let cursor = Span::raw("█");
    let available_width = max_width.saturating_sub(label.len() + cursor.width());
    let visible_text = get_fitting_suffix(text, available_width).to_owned();
    Line::from(vec![label.into(), visible_text.bold(), cursor])
}

fn get_fitting_suffix(text: &str, max_width: usize) -> &str {
    let mut suffix_width = 0;
    for (start, c) in text.char_indices().rev() {
        suffix_width += c.width().unwrap_or(0);
        if suffix_width > max_width {
            return &text[start + c.len_utf8()..];
        }
    }
    text
}
