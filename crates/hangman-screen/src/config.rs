//! The parameters of a session.

use hangman_core::{Game, PhraseBank, Rules};

use crate::lesson::Lesson;

/// Renders a game's picture as rows of equal width. It may return no rows.
pub type PictureRenderer = Box<dyn Fn(&Game) -> Vec<String>>;

/// The parameters of a session, which lasts until the player quits.
pub struct SessionConfig {
    /// Who plays, and where the phrases come from.
    pub mode: GameMode,
    /// The rules of every round.
    pub rules: Rules,
    /// Renders the picture beside the letter grid.
    pub render_picture: PictureRenderer,
}

/// Who plays, and where the phrases come from.
pub enum GameMode {
    /// One player guesses the phrases of this bank, which repeats with no summary.
    Endless(PhraseBank),
    /// One player guesses the phrases of a list, with a summary after the last one.
    Lesson(Lesson),
    /// Each of two players enters a secret for the other.
    TwoPlayers,
}
