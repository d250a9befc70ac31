//! The full-screen game: a view of `Game` that contains no game rules.
//! The README is the manual. This is a part of the `hangman` command, not a stable API.

mod app;
mod colors;
mod config;
mod enter_debouncer;
mod footer;
#[cfg(test)]
#[path = "../tests/frames.rs"]
mod frames;
mod input_field;
mod keyboard;
mod layout;
mod lesson;
mod letter_cursor;
mod letter_panel;
mod line_editor;
mod message;
mod phrase_view;
mod round_view;
mod score;
mod summary_view;
mod terminal;
mod view;
mod wrap;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Instant;

use crate::app::App;
use crate::terminal::{Input, Terminal};

pub use crate::config::{GameMode, PictureRenderer, SessionConfig};
pub use crate::lesson::Lesson;

/// How a session ended.
pub struct SessionResult {
    /// The line to print afterwards: the score, and the answer to an unfinished round.
    pub closing_line: String,
    /// The signal that ended the session, or `None` if the player quit.
    pub signal: Option<i32>,
}

/// Why the session cannot start or continue.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input or output is not a terminal, or is one that cannot move its cursor.
    #[error("the full-screen game needs a terminal")]
    NoTerminal,
    /// Terminal I/O failed, or the terminal was closed.
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

/// Plays until the player quits or a signal arrives, and then restores the terminal.
///
/// # Errors
///
/// If there is no terminal, or terminal I/O fails.
pub fn play_session(config: SessionConfig) -> Result<SessionResult, Error> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let mut app = App::new(config);
    let mut terminal = Terminal::open()?;
    let mut signal = None;
    while !app.has_quit && signal.is_none() {
        match draw_and_read_input(&mut terminal, &mut app)? {
            Input::Key(key) => app.handle_key(key, Instant::now()),
            Input::Signal(number) => signal = Some(number),
            Input::Redraw => app.is_layout_stale = true,
        }
    }
    Ok(SessionResult {
        closing_line: app.format_closing_line(),
        signal,
    })
}

/// Returns queued input without drawing, so that a burst of keys costs one frame and not one each.
fn draw_and_read_input(terminal: &mut Terminal, app: &mut App) -> io::Result<Input> {
    if !app.is_layout_stale
        && let Some(input) = terminal.poll_input()?
    {
        return Ok(input);
    }
    terminal.draw_frame(|frame| app.layout = view::draw_frame(frame, app))?;
    app.is_layout_stale = false;
    terminal.wait_for_input()
}
