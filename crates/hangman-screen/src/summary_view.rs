//! Renders the summary of a lesson's pass: the number solved, and the missed phrases.

use hangman_core::Phrase;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::layout::{Body, FrameLayout};
use crate::lesson::PassSummary;
use crate::wrap::{pad_to_equal_width, wrap_text};

const BULLET: &str = "- ";

pub fn render_summary(summary: &PassSummary, scroll_offset: usize, size: Size) -> Body<'static> {
    let PassSummary {
        phrase_count,
        missed_phrases,
    } = summary;
    let solved_count = phrase_count - missed_phrases.len();
    let mut lines = vec![
        format!("You solved {solved_count} of {phrase_count}.")
            .bold()
            .into(),
    ];
    if !missed_phrases.is_empty() {
        lines.extend([Line::default(), "Missed:".into()]);
    }

    let heading_line_count = lines.len();
    for phrase in missed_phrases {
        lines.extend(render_list_item(phrase, size.width.into()));
    }
    // Lines of equal width stay left-aligned when they are centered.
    pad_to_equal_width(&mut lines);

    // The heading is fixed, and the list below it scrolls. At least one line of the list is kept.
    let visible_line_count = usize::from(size.height).max(heading_line_count + 1);
    let max_scroll_offset = lines.len().saturating_sub(visible_line_count);
    lines.drain(heading_line_count..heading_line_count + scroll_offset.min(max_scroll_offset));
    lines.truncate(visible_line_count);
    let layout = FrameLayout {
        max_scroll_offset,
        ..FrameLayout::default()
    };
    Body { lines, layout }
}

fn render_list_item(phrase: &Phrase, max_width: usize) -> Vec<Line<'static>> {
    let text = match phrase.clue() {
        Some(clue) => format!("{phrase} ({clue})"),
        None => phrase.to_string(),
    };
    let mut lines = wrap_text(&text.into(), max_width.saturating_sub(BULLET.len()));
    for (line_index, line) in lines.iter_mut().enumerate() {
        let prefix = if line_index == 0 { BULLET } else { "  " };
        line.spans.insert(0, prefix.into());
    }
    lines
}
