//! Translates terminal events to the keys that the game handles.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use hangman_core::is_unsafe_to_display;

/// A key that follows Esc within this time is part of the same escape sequence.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(25);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Paste(String),
    Arrow(Direction),
    Backspace,
    EraseWord,
    EraseLine,
    Enter,
    Tab,
    Escape,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

pub struct Keyboard {
    is_windows: bool,
    /// The keys pressed and not yet released. Only Windows reports releases.
    pressed_keys: Vec<KeyCode>,
}

impl Keyboard {
    pub fn new(is_windows: bool) -> Self {
        Self {
            is_windows,
            pressed_keys: Vec::new(),
        }
    }

    /// Returns `None` if `event` is not a [`Key`]. After Esc, it reads the rest of the
    /// escape sequence, if there is one.
    pub fn translate_event(&mut self, event: Event) -> io::Result<Option<Key>> {
        Ok(match event {
            Event::Paste(text) => Some(Key::Paste(text)),
            Event::Key(event) if event.code == KeyCode::Esc && !self.is_windows => {
                read_escape_sequence()?
            }
            Event::Key(event) => self.translate_key_event(event),
            _ => None,
        })
    }

    pub fn translate_key_event(&mut self, event: KeyEvent) -> Option<Key> {
        if event.is_release() {
            // An Alt code such as Alt+0241 arrives as a release with no press.
            return match (self.remove_pressed_key(event.code), event.code) {
                (None, KeyCode::Char(c)) if c.is_alphabetic() && !c.is_ascii() => {
                    Some(Key::Char(c))
                }
                _ => None,
            };
        }
        if self.is_windows && !self.pressed_keys.contains(&event.code) {
            self.pressed_keys.push(event.code);
        }
        let modifiers = event.modifiers - KeyModifiers::SHIFT;
        // Windows reports AltGr, which types letters such as `ł`, as Ctrl and Alt.
        let is_alt_gr = self.is_windows && modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT;
        Some(match (event.code, modifiers) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => Key::Quit,
            (KeyCode::Char('z'), KeyModifiers::CONTROL) => Key::Suspend,
            (KeyCode::Char('w'), KeyModifiers::CONTROL) => Key::EraseWord,
            (KeyCode::Char('u'), KeyModifiers::CONTROL) => Key::EraseLine,
            (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Key::Enter,
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), KeyModifiers::CONTROL) => Key::Backspace,
            (KeyCode::Left, _) => Key::Arrow(Direction::Left),
            (KeyCode::Right, _) => Key::Arrow(Direction::Right),
            (KeyCode::Up, _) => Key::Arrow(Direction::Up),
            (KeyCode::Down, _) => Key::Arrow(Direction::Down),
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::Esc, _) => Key::Escape,
            (KeyCode::Char(c), _)
                if (modifiers.is_empty() || is_alt_gr) && !is_unsafe_to_display(c) =>
            {
                Key::Char(c)
            }
            _ => return None,
        })
    }

    /// A release can have a different code than its press, as `l` has for `ł`. If `released_code`
    /// is not pressed, this removes the most recent press.
    fn remove_pressed_key(&mut self, released_code: KeyCode) -> Option<KeyCode> {
        match self
            .pressed_keys
            .iter()
            .position(|&code| code == released_code)
        {
            Some(index) => Some(self.pressed_keys.remove(index)),
            None => self.pressed_keys.pop(),
        }
    }
}

/// Some terminals send Alt with an arrow as `ESC ESC [ D`, which crossterm reports as
/// Esc, `[` and `D`. This discards such a sequence, and returns `Key::Escape` for a lone Esc.
fn read_escape_sequence() -> io::Result<Option<Key>> {
    match poll_key_code()? {
        None | Some(KeyCode::Esc) => return Ok(Some(Key::Escape)),
        // Skips the parameters, and then the final character of the sequence.
        Some(KeyCode::Char('[' | 'O')) => {
            while let Some(KeyCode::Char('0'..='?' | '[')) = poll_key_code()? {}
        }
        Some(_) => {}
    }
    Ok(None)
}

/// Returns the next key, if it arrives within [`ESCAPE_TIMEOUT`].
fn poll_key_code() -> io::Result<Option<KeyCode>> {
    if !event::poll(ESCAPE_TIMEOUT)? {
        return Ok(None);
    }
    Ok(event::read()?.as_key_event().map(|key| key.code))
}
