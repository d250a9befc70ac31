//! What the views return: the lines to draw, and the measurements that key handling needs.

use ratatui::layout::Size;
use ratatui::text::Line;

/// The part of a frame between the header and the footer.
pub struct Body<'a> {
    /// Each line is centered when it is drawn.
    pub lines: Vec<Line<'a>>,
    pub layout: FrameLayout,
}

impl Body<'_> {
    pub fn fits_within(&self, size: Size) -> bool {
        let fits_width = |line: &Line| line.width() <= size.width.into();
        self.lines.len() <= size.height.into() && self.lines.iter().all(fits_width)
    }
}

/// The properties of a drawn frame that determine what a key does.
#[derive(Clone, Copy, Default)]
pub struct FrameLayout {
    /// The state did not fit, so the frame shows only a request to enlarge the window.
    pub is_window_undersized: bool,
    /// The number of letters in each row of the grid.
    pub grid_column_count: usize,
    /// The number of summary lines that do not fit.
    pub max_scroll_offset: usize,
}
