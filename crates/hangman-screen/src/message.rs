//! The status message that reports the effect of the last key.

use hangman_core::{Hint, Outcome, PhraseError, Verdict};
use ratatui::text::Span;

use crate::colors::{FAILURE_STYLE, SUCCESS_STYLE};

pub type Message = Span<'static>;

pub fn format_outcome(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Hit { letter, count: 1 } => {
            Span::styled(format!("Yes, one {}.", letter.capital()), SUCCESS_STYLE)
        }
        Outcome::Hit { letter, count } => Span::styled(
            format!("Yes, {} {count} times.", letter.capital()),
            SUCCESS_STYLE,
        ),
        Outcome::Miss(letter) => {
            Span::styled(format!("There is no {}.", letter.capital()), FAILURE_STYLE)
        }
        Outcome::Repeat(letter) => format!("You have already tried {}.", letter.capital()).into(),
        Outcome::Invalid(c) => format!("'{c}' is not one of the letters.").into(),
        Outcome::Over => Message::default(),
    }
}

pub fn format_hint(hint: Hint) -> Message {
    match hint {
        Hint::Given(letter) => format!("A hint, for one life: {}.", letter.capital()).into(),
        Hint::LastLife => "There are no hints on your last life.".into(),
        Hint::Over => Message::default(),
    }
}

pub fn format_verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Right => Span::styled("That's it.", SUCCESS_STYLE),
        Verdict::Wrong => Span::styled("That's not it.", FAILURE_STYLE),
        Verdict::Repeat => "You have already tried that.".into(),
        Verdict::WrongLength { expected, found } => Span::raw(format!(
            "Your answer has {found} letters, but the phrase has {expected}. No life lost."
        )),
        Verdict::Contradiction => "That can't fit the board. No life lost.".into(),
        Verdict::Over => Message::default(),
    }
}

pub fn format_secret_error(error: PhraseError) -> Message {
    Span::styled(format!("Try again: {error}."), FAILURE_STYLE)
}
