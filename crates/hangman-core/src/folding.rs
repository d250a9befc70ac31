//! Maps each character to the letter that reveals it, by removing case and accents.

use std::collections::BTreeSet;
use std::iter;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, decompose_compatible};
use unicode_script::{Script, UnicodeScript};

use crate::letter::{Letter, is_letter, transliterate_to_ascii};

/// Folds case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterFolding {
    /// Lowercase letters that fold to themselves, so that each needs its own guess.
    distinct_letters: BTreeSet<char>,
    /// Turkish pairs `ı` with `I`, and `i` with `İ`. True if `ı` is distinct.
    uses_turkish_casing: bool,
}

impl LetterFolding {
    pub(crate) fn new(distinct_letters: &[char]) -> Self {
        let mut folding = Self {
            distinct_letters: BTreeSet::new(),
            uses_turkish_casing: distinct_letters.iter().any(|c| matches!(c, 'ı' | 'İ')),
        };
        let dotless_i = folding.uses_turkish_casing.then_some('ı');
        let lowercase_letters = distinct_letters.iter().map(|&c| folding.to_lowercase(c));
        folding.distinct_letters = lowercase_letters.chain(dotless_i).collect();
        folding
    }

    pub(crate) fn get_distinct_letters(&self) -> &BTreeSet<char> {
        &self.distinct_letters
    }

    pub(crate) fn create_letter(&self, lowercase: char) -> Letter {
        let uppercase = self.to_uppercase(lowercase);
        Letter {
            lowercase,
            uppercase,
        }
    }

    pub(crate) fn to_lowercase(&self, character: char) -> char {
        if character == 'I' && self.uses_turkish_casing {
            return 'ı';
        }
        character.to_lowercase().next().unwrap_or(character)
    }

    pub(crate) fn to_uppercase(&self, character: char) -> char {
        if character == 'i' && self.uses_turkish_casing {
            return 'İ';
        }
        let mut uppercase_chars = character.to_uppercase();
        let (Some(uppercase), None) = (uppercase_chars.next(), uppercase_chars.next()) else {
            // The upper case of `ß` is two characters.
            return character;
        };
        // A distinct `ς` cannot be shown as `Σ`, because typing `Σ` guesses `σ`.
        let is_ambiguous =
            self.distinct_letters.contains(&character) && self.to_lowercase(uppercase) != character;
        if is_ambiguous { character } else { uppercase }
    }

    /// Returns the lowercase letter that reveals `character`, or `None` if it is not a letter.
    pub(crate) fn fold_char(&self, character: char) -> Option<char> {
        let lowercase = self.to_lowercase(character);
        // Fast path for unaccented letters. The Greek ranges exclude `ς`.
        if matches!(lowercase, 'a'..='z' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я') {
            return Some(lowercase);
        }
        if !is_letter(character) {
            return None;
        }
        if self.distinct_letters.contains(&lowercase) {
            return Some(lowercase);
        }
        let base_letter = self.strip_accents(lowercase);
        if self.distinct_letters.contains(&base_letter) {
            return Some(base_letter);
        }
        if lowercase == 'ё' {
            return Some('е');
        }
        match base_letter.script() {
            // A few base letters have no ASCII spelling, although the original character has one.
            Script::Latin => transliterate_to_ascii(base_letter)
                .chain(transliterate_to_ascii(character))
                .next(),
            Script::Greek => Some(self.normalize_case_variant(base_letter)),
            // In Cyrillic an accent makes a different letter, as in `й`, so it is kept.
            _ => iter::once(self.normalize_case_variant(lowercase))
                .nfc()
                .next(),
        }
    }

    /// Replaces each ligature in `text` that is not a distinct letter with its separate letters.
    /// `æ` and `ß` are letters of their alphabets, and not ligatures.
    pub(crate) fn expand_ligatures(&self, text: &str) -> String {
        let mut expanded = String::with_capacity(text.len());
        for character in text.chars() {
            if character.is_ascii()
                || self
                    .distinct_letters
                    .contains(&self.to_lowercase(character))
            {
                expanded.push(character);
                continue;
            }
            match character {
                // `œ` has no compatibility decomposition, so it is expanded explicitly.
                'œ' => expanded.push_str("oe"),
                'Œ' => expanded.push_str("OE"),
                _ if is_compatibility_ligature(character) => expanded.extend(character.nfkc()),
                _ => expanded.push(character),
            }
        }
        expanded
    }

    /// Folds each letter of `text` to one character, and drops all other characters.
    pub(crate) fn fold_text(&self, text: &str) -> String {
        text.chars().filter_map(|c| self.fold_char(c)).collect()
    }

    /// Like [`fold_text`](Self::fold_text), but keeps the whole ASCII spelling: `ss` for `ß`.
    pub(crate) fn transliterate_text(&self, text: &str) -> String {
        let mut spelling = String::new();
        for character in text.chars() {
            let Some(folded) = self.fold_char(character) else {
                continue;
            };
            spelling.push(folded);
            if folded.is_ascii() {
                spelling.extend(transliterate_to_ascii(character).skip(1));
            }
        }
        spelling
    }

    /// Maps lowercase letters that share an uppercase form to one of them: `ς` to `σ`.
    fn normalize_case_variant(&self, lowercase: char) -> char {
        self.to_lowercase(self.to_uppercase(lowercase))
    }

    /// Removes the accents of `letter`, except those that form a distinct letter: `ǘ` gives `u`,
    /// or `ü` if `ü` is distinct.
    fn strip_accents(&self, letter: char) -> char {
        let mut result = None;
        // The decomposition is the base letter, followed by each of its accents.
        decompose_compatible(letter, |component| match result {
            None => result = is_letter(component).then(|| self.to_lowercase(component)),
            Some(base_letter) => {
                if let Some(accented) = compose(base_letter, component)
                    && self.distinct_letters.contains(&accented)
                {
                    result = Some(accented);
                }
            }
        });
        result.unwrap_or(letter)
    }
}

fn is_compatibility_ligature(character: char) -> bool {
    character.nfkc().filter(|&c| is_letter(c)).count() > 1 && is_letter(character)
}
