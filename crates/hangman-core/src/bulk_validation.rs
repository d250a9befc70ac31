//! Validates a one-column list by its distinct characters. A dictionary has only a few dozen, so
//! this is much faster than constructing a `Phrase` from every line.

use std::collections::BTreeSet;
use std::iter;

use unicode_normalization::{IsNormalized, is_nfc_quick};

use crate::letter::is_letter;
use crate::packed_strings::PackedStrings;
use crate::phrase::Phrase;

/// Returns the letters of `lines` if each line is empty or a valid phrase with no clue, and at
/// least one is a phrase. `None` means that the lines must be validated one at a time.
pub(crate) fn validate_in_bulk(lines: &PackedStrings) -> Option<BTreeSet<char>> {
    let mut characters = lines.collect_characters();
    if !characters.iter().copied().all(is_valid_phrase_character)
        || !lines.iter().all(is_empty_or_has_letter_within_limit)
    {
        return None;
    }
    characters.retain(|&c| is_letter(c));
    (!characters.is_empty()).then_some(characters)
}

/// Returns whether `character` is valid at any position in a phrase. A tab starts a clue, and a
/// combining accent can turn the preceding letter into a different one.
fn is_valid_phrase_character(character: char) -> bool {
    let never_composes = is_nfc_quick(iter::once(character)) == IsNormalized::Yes;
    // The `a` supplies the one letter that a phrase requires.
    character != '\t' && never_composes && Phrase::new(&format!("a{character}")).is_ok()
}

fn is_empty_or_has_letter_within_limit(line: &str) -> bool {
    line.is_empty() || (line.len() <= Phrase::MAX_CHARS && line.chars().any(is_letter))
}
