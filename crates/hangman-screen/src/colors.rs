//! The two colored styles. Color never carries information that the text lacks.

use ratatui::style::{Color, Style};

// Mid tones are legible on dark and light backgrounds. The standard green is too bright on white.
pub const SUCCESS_STYLE: Style = Style::new().fg(Color::Indexed(28)).bold();
pub const FAILURE_STYLE: Style = Style::new().fg(Color::Indexed(160)).bold();
