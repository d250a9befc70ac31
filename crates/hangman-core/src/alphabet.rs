//! The letters that can be guessed.

use std::collections::BTreeSet;
use std::sync::Arc;

use unicode_script::UnicodeScript;

use crate::folding::LetterFolding;
use crate::letter::{Letter, is_letter};
use crate::script::select_complete_alphabets;
use crate::text::normalize_text;

/// The letters that can be guessed, and the characters that each one reveals.
///
/// Case is ignored. Every Latin letter folds to one from A to Z, so `e` reveals `é` and `s`
/// reveals `ß`. Greek accents, final sigma and `ё` fold too. Any other letter reveals only itself.
/// A ligature, such as `œ`, `ĳ` or `ﬁ`, is played as its separate letters unless it is distinct.
///
/// A new alphabet has no letters. [`covering`](Self::covering) adds those that a text needs, and
/// a [`Game`](crate::Game) adds those of its own phrase. Cloning is cheap.
///
/// ```
/// use hangman_core::Alphabet;
///
/// let spanish = Alphabet::with_distinct("ñ")?.covering("canción".chars());
/// let letters: String = spanish.letters().iter().map(|letter| letter.as_char()).collect();
/// assert_eq!(letters, "abcdefghijklmnopqrstuvwxyzñ");
/// # Ok::<(), hangman_core::NotALetter>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    folding: Arc<LetterFolding>,
    letters: Arc<[Letter]>,
}

/// The error of [`Alphabet::with_distinct`]: this character is not a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0:?} is not a letter")]
pub struct NotALetter(pub char);

impl Alphabet {
    /// Creates an alphabet in which `distinct_letters` are not folded, so that each needs its own
    /// guess. Spaces and commas between them are ignored. Including `ı` or `İ` selects Turkish
    /// casing: `I` is then the upper case of `ı`, and `İ` of `i`.
    ///
    /// # Errors
    ///
    /// If `distinct_letters` contains any other character that is not a letter.
    pub fn with_distinct(distinct_letters: &str) -> Result<Self, NotALetter> {
        let characters = Vec::from_iter(
            normalize_text(distinct_letters)
                .replace([' ', ','], "")
                .chars(),
        );
        match characters.iter().find(|&&c| !is_letter(c)) {
            Some(&character) => Err(NotALetter(character)),
            None => Ok(Self {
                folding: Arc::new(LetterFolding::new(&characters)),
                letters: Arc::default(),
            }),
        }
    }

    /// Returns a copy that is extended to reveal every letter of `text`, which must be in Unicode
    /// normalization form C, as the text of a [`Phrase`](crate::Phrase) is.
    ///
    /// One Latin, Greek or Cyrillic letter adds the complete alphabet and the distinct letters of
    /// its script, so that the available letters reveal nothing about `text`. For Cyrillic, that
    /// is the first of Russian, Ukrainian, Belarusian, Serbian and Macedonian that has all the
    /// letters of `text`, or else the one that has the most.
    #[must_use]
    pub fn covering(&self, text: impl IntoIterator<Item = char>) -> Self {
        let mut required: BTreeSet<char> = text
            .into_iter()
            .filter_map(|c| self.folding.fold_char(c))
            .collect();
        if required
            .iter()
            .all(|&c| self.find_folded_letter_index(c).is_some())
        {
            return self.clone();
        }
        required.extend(self.letters.iter().map(|letter| letter.as_char()));

        let mut available = select_complete_alphabets(&required);
        // A letter that folds to another, as `ё` does to `е`, is not listed itself.
        available.retain(|&c| self.folding.fold_char(c) == Some(c));
        let mut letters_outside_alphabets =
            &required | &self.find_distinct_letters_in_same_scripts(&required);
        letters_outside_alphabets.retain(|c| !available.contains(c));
        available.extend(letters_outside_alphabets);
        Self {
            folding: Arc::clone(&self.folding),
            letters: available
                .iter()
                .map(|&c| self.folding.create_letter(c))
                .collect(),
        }
    }

    /// Returns the available letters: the complete alphabets, each in its own order, and then any
    /// additional letters.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// Returns the distinct letters in lower case. [`with_distinct`](Self::with_distinct) accepts
    /// them as `distinct_letters`.
    pub fn iter_distinct_letters(&self) -> impl Iterator<Item = char> {
        self.folding.get_distinct_letters().iter().copied()
    }

    /// Returns the letter that typing `character` guesses. Returns `None` if there is none, where
    /// [`Game::guess`](crate::Game::guess) returns [`Outcome::Invalid`](crate::Outcome::Invalid).
    ///
    /// ```
    /// use hangman_core::{Game, Phrase, Rules};
    ///
    /// let game = Game::new(Phrase::new("año")?, &Rules::default());
    /// let alphabet = &game.rules().alphabet;
    /// assert_eq!(alphabet.find_letter('Ñ').map(char::from), Some('n'));
    /// assert_eq!(alphabet.find_letter('ж'), None);
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn find_letter(&self, character: char) -> Option<Letter> {
        Some(self.letters[self.find_letter_index(character)?])
    }

    /// Returns `character` in upper case, with its accents. A character whose upper case is not a
    /// single character, such as `ß`, is unchanged.
    pub fn capital(&self, character: char) -> char {
        self.folding.to_uppercase(character)
    }

    /// Returns `text` in lower case, with its accents and the same number of characters.
    pub fn lowercase(&self, text: &str) -> String {
        // `Σ` is left to `str::to_lowercase`, which selects `ς` at the end of a word.
        let lowercase_except_sigma: String = text
            .chars()
            .map(|c| {
                if c == 'Σ' {
                    c
                } else {
                    self.folding.to_lowercase(c)
                }
            })
            .collect();
        lowercase_except_sigma.to_lowercase()
    }

    pub(crate) fn get_folding(&self) -> &LetterFolding {
        &self.folding
    }

    /// Returns the index in `letters` of the letter that reveals `character`.
    pub(crate) fn find_letter_index(&self, character: char) -> Option<usize> {
        self.find_folded_letter_index(self.folding.fold_char(character)?)
    }

    fn find_folded_letter_index(&self, folded: char) -> Option<usize> {
        self.letters.iter().position(|&letter| letter == folded)
    }

    fn find_distinct_letters_in_same_scripts(&self, letters: &BTreeSet<char>) -> BTreeSet<char> {
        let mut distinct_letters = self.folding.get_distinct_letters().clone();
        distinct_letters.retain(|distinct| letters.iter().any(|c| c.script() == distinct.script()));
        distinct_letters
    }
}
