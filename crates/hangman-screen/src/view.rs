//! Draws a frame: a header with the score, the body, and a footer with the available keys.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::{App, ScreenState};
use crate::footer::render_footer;
use crate::input_field::render_input_field;
use crate::layout::{Body, FrameLayout};
use crate::round_view::render_round;
use crate::summary_view::render_summary;
use crate::wrap::wrap_text;

const MIN_WINDOW_WIDTH: u16 = 44;

pub fn draw_frame(frame: &mut Frame, app: &App) -> FrameLayout {
    let window = frame.area();
    let body_area = window.inner(Margin::new(1, 1));
    let body_size = body_area.as_size();
    let Some(Body { lines, layout }) = render_body(app, body_size)
        .filter(|body| window.width >= MIN_WINDOW_WIDTH && body.fits_within(body_size))
    else {
        return draw_undersized_window_message(frame, &app.state);
    };

    let mut rows = window.inner(Margin::new(1, 0)).rows();
    let header_row = rows.next().unwrap_or_default();
    let footer_row = rows.next_back().unwrap_or_default();
    let score = Line::from(app.score.to_string());
    let footer = render_footer(app, layout, footer_row.width.into());
    frame.render_widget("HANGMAN".bold(), header_row);
    frame.render_widget(score.right_aligned(), header_row);
    draw_centered(frame, body_area, lines);
    frame.render_widget(footer.centered(), footer_row);
    layout
}

fn draw_undersized_window_message(frame: &mut Frame, state: &ScreenState) -> FrameLayout {
    let message = if state.can_be_skipped() {
        "The window is too small. Enlarge it, press Enter to skip this screen, or Esc to quit."
    } else {
        "The window is too small. Enlarge it, or press Esc."
    };
    let window = frame.area();
    draw_centered(
        frame,
        window,
        wrap_text(&message.into(), window.width.into()),
    );
    FrameLayout {
        is_window_undersized: true,
        ..FrameLayout::default()
    }
}

fn draw_centered(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    let top_padding = usize::from(area.height).saturating_sub(lines.len()) / 2;
    for (line, row) in lines.into_iter().zip(area.rows().skip(top_padding)) {
        frame.render_widget(line.centered(), row);
    }
}

fn render_body(app: &App, size: Size) -> Option<Body<'_>> {
    match &app.state {
        ScreenState::EnteringSecret | ScreenState::EnteringClue(_) => {
            Some(render_input_form(app, size.width.into()))
        }
        ScreenState::Guessing(game) | ScreenState::Solving(game) | ScreenState::RoundOver(game) => {
            render_round(app, game, size)
        }
        ScreenState::Summary(summary) => Some(render_summary(summary, app.scroll_offset, size)),
    }
}

/// Renders the form in which a player types the secret or its clue.
fn render_input_form(app: &App, width: usize) -> Body<'static> {
    let guesser = app.guesser;
    let setter = guesser.get_opponent();
    let is_secret = matches!(app.state, ScreenState::EnteringSecret);
    let (request, explanation) = if is_secret {
        (
            "a secret word or phrase",
            format!("Keep it hidden from {guesser}."),
        )
    } else {
        ("a clue, if you like", format!("{guesser} will see it."))
    };
    let displayed_text = if is_secret && !app.is_secret_visible {
        &"•".repeat(app.input_buffer.chars().count())
    } else {
        &app.input_buffer
    };
    let mut lines = vec![
        format!("{setter}, type {request}.").bold().into(),
        explanation.into(),
        Line::default(),
        render_input_field("", displayed_text, width),
        Line::default(),
    ];
    lines.extend(wrap_text(&app.message, width));
    let layout = FrameLayout::default();
    Body { lines, layout }
}
