//! Renders a round, omitting as little as the window requires.

use hangman_core::Game;
use ratatui::layout::Size;
use ratatui::text::Line;

use crate::app::{App, ScreenState};
use crate::config::GameMode;
use crate::input_field::render_input_field;
use crate::layout::{Body, FrameLayout};
use crate::letter_panel::LetterPanel;
use crate::phrase_view::{render_caption, render_phrase};
use crate::wrap::wrap_text;

/// What a round omits to fit the window. Each level includes the omissions of those above it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum CompactionLevel {
    Uncompacted,
    NoBlankLines,
    NoPicture,
    NoLetterGaps,
    SingleMessageLine,
}

/// The order in which the levels are tried.
const COMPACTION_LEVELS: [CompactionLevel; 5] = [
    CompactionLevel::Uncompacted,
    CompactionLevel::NoBlankLines,
    CompactionLevel::NoPicture,
    CompactionLevel::NoLetterGaps,
    CompactionLevel::SingleMessageLine,
];

/// Uses the first compaction level that fits `size`. Returns `None` if no level fits.
pub fn render_round<'a>(app: &App, game: &'a Game, size: Size) -> Option<Body<'a>> {
    COMPACTION_LEVELS
        .into_iter()
        .map(|compaction| render_compacted_round(app, game, size.width.into(), compaction))
        .find(|body| body.fits_within(size))
}

fn render_compacted_round<'a>(
    app: &App,
    game: &'a Game,
    width: usize,
    compaction: CompactionLevel,
) -> Body<'a> {
    let blank_line = (compaction < CompactionLevel::NoBlankLines).then(Line::default);
    let has_picture = compaction < CompactionLevel::NoPicture;
    // These also take rows, and are omitted along with the picture.
    let has_spaced_grid = has_picture;
    let has_caret_rows = has_picture;
    let picture = has_picture.then(|| (app.config.render_picture)(game));
    let letter_gap = usize::from(compaction < CompactionLevel::NoLetterGaps);

    let panel = LetterPanel {
        game,
        picture_rows: picture.unwrap_or_default(),
        max_width: width,
        has_blank_lines: has_spaced_grid,
        cursor_index: app
            .letter_cursor
            .filter(|_| matches!(app.state, ScreenState::Guessing(_))),
    };
    let mut lines = panel.render_lines();
    lines.extend(blank_line.clone());
    if let GameMode::TwoPlayers = app.config.mode {
        lines.push(format!("{} guesses", app.guesser).into());
    }
    lines.extend(render_caption("Topic", game.phrase().topic(), width));
    lines.extend(render_caption("Clue", game.phrase().clue(), width));
    lines.extend(blank_line.clone());
    lines.extend(render_phrase(game, width, letter_gap, has_caret_rows));
    lines.extend(blank_line);
    lines.extend(render_answer_and_message(app, width, compaction));
    let layout = FrameLayout {
        grid_column_count: panel.count_grid_columns(),
        ..FrameLayout::default()
    };
    Body { lines, layout }
}

fn render_answer_and_message(
    app: &App,
    width: usize,
    compaction: CompactionLevel,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let has_message = !app.message.content.is_empty();
    // With room for one line, a message hides the answer until the next key clears it.
    let has_room_for_answer = compaction < CompactionLevel::SingleMessageLine || !has_message;
    if matches!(app.state, ScreenState::Solving(_)) && has_room_for_answer {
        lines.push(render_input_field(
            "Your answer: ",
            &app.input_buffer,
            width,
        ));
    }
    // With no answer, an empty message still takes its line, so that the board does not move.
    if lines.is_empty() || has_message {
        lines.extend(wrap_text(&app.message, width));
    }
    if compaction == CompactionLevel::SingleMessageLine {
        lines.truncate(1);
    }
    lines
}
