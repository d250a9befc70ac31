//! Renders the phrase, its topic and its clue.

use hangman_core::{Cell, Game, Status};
use itertools::Itertools;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::colors::{FAILURE_STYLE, SUCCESS_STYLE};
use crate::wrap::{wrap_cells, wrap_text};

const MISSED_LETTER_STYLE: Style = FAILURE_STYLE.underlined();
/// A longer topic or clue is truncated.
const MAX_CAPTION_CHARS: usize = 300;

/// Renders `label: text`, or no lines if `text` is `None`.
pub fn render_caption(label: &str, text: Option<&str>, max_width: usize) -> Vec<Line<'static>> {
    let Some(text) = text else { return Vec::new() };
    let is_truncated = text.chars().count() > MAX_CAPTION_CHARS;
    let ellipsis = if is_truncated { "…" } else { "" };
    let caption = format!("{label}: {text:.MAX_CAPTION_CHARS$}{ellipsis}");
    wrap_text(&caption.into(), max_width)
}

/// Renders the cells with `gap` columns between them. After a loss the missed letters are
/// underlined and, if `has_caret_rows`, marked with `^` on the next line.
pub fn render_phrase(
    game: &Game,
    max_width: usize,
    gap: usize,
    has_caret_rows: bool,
) -> Vec<Line<'_>> {
    let status = game.status();
    let cells: Vec<Span> = game.cells().map(|cell| render_cell(cell, status)).collect();
    let mut lines = Vec::new();
    for row in wrap_cells(&cells, max_width, gap) {
        let carets: Vec<Span> = row.iter().map(render_caret).collect();
        lines.push(join_cells(row, gap));
        if has_caret_rows {
            lines.push(join_cells(carets, gap));
        }
    }
    lines
}

fn render_cell(cell: Cell<'_>, status: Status) -> Span<'_> {
    match (cell, status) {
        (Cell::Hidden(text), Status::Lost) => Span::styled(text, MISSED_LETTER_STYLE),
        (Cell::Hidden(_), _) => "_".bold(),
        (Cell::Revealed(text) | Cell::Fixed(text), Status::Won) => {
            Span::styled(text, SUCCESS_STYLE)
        }
        (Cell::Revealed(text) | Cell::Fixed(text), _) => text.bold(),
    }
}

fn render_caret(cell: &Span) -> Span<'static> {
    let symbol = if cell.style == MISSED_LETTER_STYLE {
        "^"
    } else {
        " "
    };
    Span::styled(symbol.repeat(cell.width()), FAILURE_STYLE)
}

fn join_cells(cells: Vec<Span<'_>>, gap: usize) -> Line<'_> {
    Itertools::intersperse(cells.into_iter(), Span::raw(" ".repeat(gap))).collect()
}
