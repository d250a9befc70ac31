//! The [`Letter`] type, and the test for which characters are letters.

use std::fmt;

use any_ascii::any_ascii_char;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

/// A letter that can be guessed. It displays, sorts and compares as its lowercase `char`.
/// [`Alphabet::find_letter`](crate::Alphabet::find_letter) maps any other `char` to its letter.
///
/// ```
/// let alphabet = hangman_core::Alphabet::default().covering("été".chars());
/// let letter = alphabet.find_letter('É').unwrap();
/// assert!(letter == 'e' && letter != 'E');
/// assert_eq!((char::from(letter), letter.capital()), ('e', 'E'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter {
    pub(crate) lowercase: char,
    pub(crate) uppercase: char,
}

impl Letter {
    /// Returns the letter in lower case.
    pub fn as_char(self) -> char {
        self.lowercase
    }

    /// Returns the letter in upper case, or unchanged if it has no uppercase character of its own.
    pub fn capital(self) -> char {
        self.uppercase
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.lowercase
    }
}

impl PartialEq<char> for Letter {
    fn eq(&self, other: &char) -> bool {
        self.lowercase == *other
    }
}

impl PartialEq<Letter> for char {
    fn eq(&self, other: &Letter) -> bool {
        other == self
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lowercase.fmt(f)
    }
}

/// Returns whether `character` must be guessed. All other characters are shown from the start.
pub(crate) fn is_letter(character: char) -> bool {
    use GeneralCategory::{LowercaseLetter, OtherLetter, TitlecaseLetter, UppercaseLetter};

    if character.is_ascii() {
        return character.is_ascii_alphabetic();
    }
    let has_letter_category = matches!(
        character.general_category(),
        LowercaseLetter | UppercaseLetter | TitlecaseLetter | OtherLetter
    );
    // Unicode also classifies ordinal indicators and glottal stops as letters, but they are not guessable.
    has_letter_category
        && !matches!(character, 'º' | 'ª')
        && (character.script() != Script::Latin
            || transliterate_to_ascii(character).next().is_some())
}

/// Spells a Latin letter in lowercase ASCII letters: `l` for `ł`, `ss` for `ß`.
pub(crate) fn transliterate_to_ascii(letter: char) -> impl Iterator<Item = char> {
    letter
        .to_lowercase()
        .flat_map(|lowercase| any_ascii_char(lowercase).chars())
        .filter(char::is_ascii_alphabetic)
        .map(|ascii| ascii.to_ascii_lowercase())
}
