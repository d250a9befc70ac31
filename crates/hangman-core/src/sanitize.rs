//! Makes untrusted text safe to print on a terminal.

use std::borrow::Cow;

/// Returns whether printing `character` could move the cursor, start an escape sequence or
/// reorder the text: any control character except the tab, and Unicode's bidirectional controls.
///
/// ```
/// use hangman_core::is_unsafe_to_display;
///
/// assert!(is_unsafe_to_display('\u{1B}') && is_unsafe_to_display('\u{202E}'));
/// assert!(!is_unsafe_to_display('\t'));
/// ```
pub fn is_unsafe_to_display(character: char) -> bool {
    let is_bidi_control = matches!(
        character,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    is_bidi_control || (character.is_control() && character != '\t')
}

/// Replaces each character that [`is_unsafe_to_display`] with U+FFFD. Use it to print a player's
/// input back. The text, clue and topic of a [`Phrase`](crate::Phrase) never need it.
///
/// ```
/// assert_eq!(hangman_core::sanitize_text("a\u{1B}[2J"), "a\u{FFFD}[2J");
/// ```
pub fn sanitize_text(text: &str) -> Cow<'_, str> {
    if text.contains(is_unsafe_to_display) {
        text.replace(is_unsafe_to_display, "\u{FFFD}").into()
    } else {
        text.into()
    }
}
