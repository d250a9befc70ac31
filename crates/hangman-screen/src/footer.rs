//! Renders the footer, which lists the keys of the current state.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::{App, ScreenState};
use crate::layout::FrameLayout;

/// The name of a key, and its action.
type KeyBinding = (&'static str, &'static str);

const QUIT: KeyBinding = ("Esc", "quit");

/// Omits bindings from the start of the list until the line fits `max_width`.
pub fn render_footer(app: &App, layout: FrameLayout, max_width: usize) -> Line<'static> {
    let bindings = list_key_bindings(app, layout);
    (0..bindings.len())
        .map(|omitted_count| join_key_bindings(&bindings[omitted_count..]))
        .find(|line| line.width() <= max_width)
        .unwrap_or_default()
}

fn list_key_bindings(app: &App, layout: FrameLayout) -> Vec<KeyBinding> {
    match &app.state {
        ScreenState::EnteringSecret => {
            let tab_action = if app.is_secret_visible {
                "hide"
            } else {
                "show"
            };
            vec![("Enter", "done"), ("Tab", tab_action), QUIT]
        }
        ScreenState::EnteringClue(_) => {
            vec![("Enter", "done"), ("Esc", "back"), ("Ctrl-C", "quit")]
        }
        ScreenState::Guessing(game) => {
            let mut bindings = vec![("Arrows", "select")];
            bindings.extend(app.letter_cursor.map(|_| ("Space", "guess")));
            bindings.extend(game.has_hint().then_some(("?", "hint (-1 life)")));
            bindings.extend([("Enter", "solve"), QUIT]);
            bindings
        }
        ScreenState::Solving(_) => vec![("Enter", "answer"), ("Ctrl-U", "clear"), ("Esc", "back")],
        ScreenState::RoundOver(_) if app.is_lesson_pass_complete() => {
            vec![("Enter", "summary"), QUIT]
        }
        ScreenState::RoundOver(_) => vec![("Enter", "next round"), QUIT],
        ScreenState::Summary(summary) if summary.missed_phrases.is_empty() => {
            vec![("Enter", "play the whole list"), QUIT]
        }
        ScreenState::Summary(_) if layout.max_scroll_offset > 0 => {
            vec![("↑↓", "scroll"), ("Enter", "replay missed"), QUIT]
        }
        ScreenState::Summary(_) => vec![("Enter", "replay missed"), QUIT],
    }
}

fn join_key_bindings(bindings: &[KeyBinding]) -> Line<'static> {
    let mut line = Line::default();
    for &(key, action) in bindings {
        if !line.spans.is_empty() {
            line.push_span("   ");
        }
        line.push_span(key.bold());
        line.push_span(format!(" {action}"));
    }
    line
}
