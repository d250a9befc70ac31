//! The settings that every round shares.

use std::num::NonZeroU8;

use crate::alphabet::Alphabet;
use crate::bank::PhraseBank;

/// The settings that every round shares. To play from a bank, start with
/// [`for_bank`](Self::for_bank).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number of wrong guesses that loses the round.
    pub lives: NonZeroU8,
    /// The letters that can be guessed. A game adds any that its phrase needs.
    pub alphabet: Alphabet,
}

impl Rules {
    /// The default value of [`lives`](Self::lives).
    pub const DEFAULT_LIVES: NonZeroU8 = NonZeroU8::new(5).unwrap();

    /// Returns the default rules, with an alphabet that covers every phrase in `bank`. Every round
    /// then has the same available letters, so they reveal nothing about its phrase.
    pub fn for_bank(bank: &PhraseBank) -> Self {
        Self::default().covering(bank)
    }

    /// Like [`for_bank`](Self::for_bank), but keeps the lives and distinct letters of `self`.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Order, PhraseBank, Rules, TopicList};
    ///
    /// let bank = PhraseBank::new([TopicList::parse_words("año")?], Order::File)?;
    /// let alphabet = Alphabet::with_distinct("ñ")?;
    /// let rules = Rules { alphabet, ..Rules::default() }.covering(&bank);
    /// assert_eq!(rules.alphabet.letters().len(), 27);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn covering(self, bank: &PhraseBank) -> Self {
        let alphabet = self.alphabet.covering(bank.letters());
        Self { alphabet, ..self }
    }
}

/// Five lives and an empty alphabet, which each round extends to cover its own phrase.
impl Default for Rules {
    fn default() -> Self {
        Self {
            lives: Self::DEFAULT_LIVES,
            alphabet: Alphabet::default(),
        }
    }
}
