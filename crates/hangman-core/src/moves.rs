//! The moves of a round, and their text form.

use std::fmt;
use std::str::FromStr;

/// A player action that changed a [`Game`](crate::Game).
///
/// Its text form is one line: `guess e`, `solve bossy` or `hint`.
/// [`Game::replay`](crate::Game::replay) shows how to save and restore a game.
///
/// ```
/// use hangman_core::Move;
///
/// assert_eq!(Move::Guess('e').to_string(), "guess e");
/// assert_eq!("solve bossy".parse(), Ok(Move::Solve("bossy".into())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A letter that hit or missed.
    Guess(char),
    /// The letters of an answer that was right or wrong.
    Solve(String),
    /// A hint that was given.
    Hint,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(letter) => write!(f, "guess {letter}"),
            Self::Solve(answer) => write!(f, "solve {answer}"),
            Self::Hint => write!(f, "hint"),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let parsed = match text.split_once(' ') {
            Some(("guess", letter)) => letter.parse().ok().map(Self::Guess),
            Some(("solve", answer)) => Some(Self::Solve(answer.to_owned())),
            _ => (text == "hint").then_some(Self::Hint),
        };
        parsed.ok_or_else(|| NotAMove(text.to_owned()))
    }
}

/// The error of parsing a [`Move`]: this text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0:?} is not a move; expected \"guess LETTER\", \"solve ANSWER\" or \"hint\"")]
pub struct NotAMove(pub String);

/// The error of [`Game::replay`](crate::Game::replay): this move did not change the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the move {:?} is not valid in this game", .0.to_string())]
pub struct RefusedMove(pub Move);

/// The moves so far, with capacity for every possible move, so that a guess never allocates.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MoveHistory(pub(crate) Vec<Move>);

impl Clone for MoveHistory {
    /// `Vec::clone` would drop the spare capacity.
    fn clone(&self) -> Self {
        let mut moves = Vec::with_capacity(self.0.capacity());
        moves.extend_from_slice(&self.0);
        Self(moves)
    }
}
