//! Renders the panel above the phrase: the picture, the lives and the grid of letters.

use hangman_core::{Game, Letter, LetterState};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::colors::{FAILURE_STYLE, SUCCESS_STYLE};
use crate::wrap::pad_to_equal_width;

/// The width of one letter, such as `[A]`, and the gap after it.
const TILE_WIDTH: usize = 4;
const MAX_TILES_BESIDE_PICTURE: usize = 9;
/// The number of columns between the picture and the grid.
const PICTURE_GAP: usize = 8;
/// A grid with more rows than this has no blank lines between them.
const MAX_SPACED_ROW_COUNT: usize = 4;
/// More lives than this are shown as a number only.
const MAX_HEART_COUNT: u8 = 10;

pub struct LetterPanel<'a> {
    pub game: &'a Game,
    /// Empty if there is no picture.
    pub picture_rows: Vec<String>,
    pub max_width: usize,
    pub has_blank_lines: bool,
    /// The index of the selected letter.
    pub cursor_index: Option<usize>,
}

impl LetterPanel<'_> {
    /// Returns lines of equal width, so that centering keeps them aligned.
    pub fn render_lines(&self) -> Vec<Line<'static>> {
        let mut lines = self.render_lives_and_grid();
        // Center the grid vertically beside the picture.
        let padding_row_count = self.picture_rows.len().saturating_sub(lines.len());
        lines.resize(lines.len() + padding_row_count, Line::default());
        lines.rotate_right(padding_row_count / 2);

        let indent = self.get_grid_indent();
        pad_to_equal_width(&mut lines);
        for (index, line) in lines.iter_mut().enumerate() {
            let picture_row = self.picture_rows.get(index).map_or("", String::as_str);
            line.spans
                .insert(0, format!("{picture_row:indent$}").into());
        }
        lines
    }

    /// Spreads the letters evenly over the fewest rows that fit.
    pub fn count_grid_columns(&self) -> usize {
        let mut max_column_count =
            self.max_width.saturating_sub(self.get_grid_indent()) / TILE_WIDTH;
        if !self.picture_rows.is_empty() {
            max_column_count = max_column_count.min(MAX_TILES_BESIDE_PICTURE);
        }
        let letter_count = self.game.letters().count();
        let row_count = letter_count.div_ceil(max_column_count.max(1));
        letter_count.div_ceil(row_count)
    }

    fn get_grid_indent(&self) -> usize {
        self.picture_rows
            .first()
            .map_or(0, |row| row.len() + PICTURE_GAP)
    }

    fn render_lives_and_grid(&self) -> Vec<Line<'static>> {
        let mut tiles = Vec::new();
        for (index, (letter, state)) in self.game.letters().enumerate() {
            tiles.push(render_tile(letter, state, self.cursor_index == Some(index)));
        }
        let rows = tiles.chunks(self.count_grid_columns());
        let row_count = rows.len();
        let mut lines = vec![render_lives(self.game)];
        for (row_index, row) in rows.enumerate() {
            if self.has_blank_lines && (row_index == 0 || row_count <= MAX_SPACED_ROW_COUNT) {
                lines.push(Line::default());
            }
            lines.push(Line::from(row.concat()));
        }
        lines
    }
}

/// Returns the letter and the gap after it. A selected tile is in reverse video, followed by `<`.
fn render_tile(letter: Letter, state: LetterState, is_selected: bool) -> [Span<'static>; 2] {
    let letter = letter.capital();
    let tile = match state {
        LetterState::Unguessed => Span::raw(format!(" {letter} ")),
        LetterState::Hit => Span::styled(format!("[{letter}]"), SUCCESS_STYLE),
        LetterState::Miss => Span::styled(format!("-{letter}-"), FAILURE_STYLE),
    };
    if is_selected {
        [tile.reversed(), "<".bold()]
    } else {
        [tile, " ".into()]
    }
}

fn render_lives(game: &Game) -> Line<'static> {
    let lives_left = game.lives_left();
    let total_lives = game.rules().lives.get();
    let digit_count = total_lives.to_string().len();
    let mut line = Line::from(format!(
        " Lives {lives_left:digit_count$} of {total_lives}  "
    ));
    if total_lives <= MAX_HEART_COUNT {
        line.push_span(Span::styled("♥ ".repeat(lives_left.into()), FAILURE_STYLE));
        line.push_span("· ".repeat(game.wrong_guesses().into()).dim());
    }
    line
}
