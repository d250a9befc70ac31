//! The supported scripts, and their complete alphabets.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_script::Script::{self, Common, Cyrillic, Greek, Latin};
use unicode_script::UnicodeScript;

use crate::letter::is_letter;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
/// Russian, Ukrainian, Belarusian, Serbian and Macedonian.
const CYRILLIC: [&str; 5] = [
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "абвгдђежзијклљмнњопрстћуфхцчџш",
    "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
];

/// Returns the name of the first script in `text` that is not Latin, Greek or Cyrillic.
/// [`Phrase::new`](crate::Phrase::new) rejects such text.
///
/// ```
/// assert_eq!(hangman_core::unsupported_script("סוס"), Some("Hebrew"));
/// assert_eq!(hangman_core::unsupported_script("їжак, año"), None);
/// ```
pub fn unsupported_script(text: &str) -> Option<&'static str> {
    if text.is_ascii() {
        return None;
    }
    text.chars()
        .filter(|&c| !c.is_ascii() && is_letter(c))
        .map(get_script)
        .find(|script| !matches!(script, Latin | Greek | Cyrillic))
        .map(|script| script.full_name())
}

/// Unicode assigns the script `Common` to letters that are used as symbols, such as `µ` and `ℵ`.
/// For those, this returns the script of the letter that they decompose to.
fn get_script(letter: char) -> Script {
    match letter.script() {
        Common => letter.nfkd().next().map_or(Common, |base| base.script()),
        script => script,
    }
}

/// Concatenates the alphabet of each script that occurs in `letters`.
pub(crate) fn select_complete_alphabets(letters: &BTreeSet<char>) -> Vec<char> {
    let scripts: Vec<Script> = letters.iter().map(UnicodeScript::script).collect();
    let mut alphabets = Vec::new();
    if scripts.contains(&Latin) {
        alphabets.extend(LATIN.chars());
    }
    if scripts.contains(&Greek) {
        alphabets.extend(GREEK.chars());
    }
    if scripts.contains(&Cyrillic) {
        alphabets.extend(select_cyrillic_alphabet(letters).chars());
    }
    alphabets
}

/// Returns the first alphabet that lacks the fewest of `letters`.
fn select_cyrillic_alphabet(letters: &BTreeSet<char>) -> &'static str {
    CYRILLIC
        .into_iter()
        .min_by_key(|alphabet| letters.iter().filter(|&&c| !alphabet.contains(c)).count())
        .expect("CYRILLIC is not empty")
}
