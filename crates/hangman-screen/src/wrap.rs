//! Word wrapping and padding.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// Wraps `text` into lines of at most `max_width` columns.
pub fn wrap_text(text: &Span, max_width: usize) -> Vec<Line<'static>> {
    let cells: Vec<Span> = text
        .styled_graphemes(Style::new())
        .map(|grapheme| Span::raw(grapheme.symbol.to_owned()))
        .collect();
    wrap_cells(&cells, max_width, 0)
        .into_iter()
        .map(|row| Line::from(row).style(text.style))
        .collect()
}

/// Wraps `cells`, of one character each, into rows of at most `max_width` columns, reserving `gap`
/// columns between cells. A word is split only if it is longer than a row.
pub fn wrap_cells<'a>(cells: &[Span<'a>], max_width: usize, gap: usize) -> Vec<Vec<Span<'a>>> {
    let mut builder = RowBuilder {
        finished_rows: Vec::new(),
        current_row: Vec::new(),
        current_width: 0,
        max_width,
        gap,
    };
    for word in cells.split(|cell| cell.content == " ") {
        if !word.is_empty() {
            builder.add_word(word);
        }
    }
    builder.end_row();
    builder.finished_rows
}

/// Appends spaces to each line, up to the width of the widest.
pub fn pad_to_equal_width(lines: &mut [Line]) {
    let max_width = lines.iter().map(Line::width).max().unwrap_or(0);
    for line in lines {
        line.push_span(" ".repeat(max_width - line.width()));
    }
}

struct RowBuilder<'a> {
    finished_rows: Vec<Vec<Span<'a>>>,
    current_row: Vec<Span<'a>>,
    /// The width of `current_row`, including the gap after each cell.
    current_width: usize,
    max_width: usize,
    gap: usize,
}

impl<'a> RowBuilder<'a> {
    fn add_word(&mut self, word: &[Span<'a>]) {
        if self.current_width > 0 {
            let word_width: usize = word.iter().map(|cell| cell.width() + self.gap).sum();
            if self.current_width + word_width < self.max_width {
                self.add_cell(Span::raw(" "));
            } else {
                self.end_row();
            }
        }
        for cell in word {
            self.add_cell(cell.clone());
        }
    }

    fn add_cell(&mut self, cell: Span<'a>) {
        if self.current_width + cell.width() > self.max_width {
            self.end_row();
        }
        self.current_width += cell.width() + self.gap;
        self.current_row.push(cell);
    }

    fn end_row(&mut self) {
        self.finished_rows
            .push(std::mem::take(&mut self.current_row));
        self.current_width = 0;
    }
}
