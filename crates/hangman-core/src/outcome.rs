//! The values that a [`Game`](crate::Game) returns.

use crate::letter::Letter;

/// The result of [`Game::guess`](crate::Game::guess). Only a hit or a miss changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The letter is in the phrase.
    Hit {
        /// The letter that was guessed.
        letter: Letter,
        /// The number of cells that it revealed.
        count: usize,
    },
    /// The letter is not in the phrase, and cost a life.
    Miss(Letter),
    /// The letter had been guessed before.
    Repeat(Letter),
    /// The character does not fold to a letter of the game's alphabet.
    Invalid(char),
    /// The round had already ended.
    Over,
}

/// The result of [`Game::solve`](crate::Game::solve). Only `Right` and `Wrong` change the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The answer is the phrase, so the round is won.
    Right,
    /// The answer is consistent with the board but is not the phrase, and cost a life.
    Wrong,
    /// The same wrong answer had been given before.
    Repeat,
    /// The answer has too many or too few letters.
    WrongLength {
        /// The number of letters in the phrase.
        expected: usize,
        /// The number of letters in the answer.
        found: usize,
    },
    /// The answer contradicts a hit or a miss, or has a letter outside the game's alphabet.
    Contradiction,
    /// The round had already ended.
    Over,
}

/// The result of [`Game::hint`](crate::Game::hint). Only `Given` changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// Every occurrence of this letter is now revealed, for one life.
    Given(Letter),
    /// Only one life is left, so nothing changed.
    LastLife,
    /// The round had already ended.
    Over,
}

/// Whether a round is in progress, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// At least one letter is hidden, and at least one life is left.
    Playing,
    /// Every letter is revealed.
    Won,
    /// No life is left.
    Lost,
}

/// One position on the board: a character of the phrase, with its combining marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell<'a> {
    /// A letter that is not yet revealed. The text is part of the secret: show it only after the
    /// round is lost.
    Hidden(&'a str),
    /// A letter that has been revealed.
    Revealed(&'a str),
    /// A space, a digit or punctuation, which is never guessed.
    Fixed(&'a str),
}

/// Whether an available letter has been guessed, and with what result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LetterState {
    /// The letter has not been guessed.
    Unguessed,
    /// The letter is in the phrase, and has been revealed.
    Hit,
    /// The letter was guessed, and is not in the phrase.
    Miss,
}
