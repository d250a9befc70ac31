//! Many short strings in one allocation.

use std::collections::BTreeSet;
use std::ops::Range;

/// One past the last code point of the Latin, Greek and Cyrillic blocks that most lists use.
const LOOKUP_TABLE_SIZE: usize = 0x530;

/// An append-only `Vec<String>` that needs no allocation per string.
#[derive(Clone, Default)]
pub(crate) struct PackedStrings {
    /// The strings, with a line feed after each.
    text: String,
    /// The byte offset of each line feed in `text`.
    end_offsets: Vec<u32>,
}

/// The strings would total 4 GiB or more, which exceeds the `u32` offsets.
pub(crate) struct CapacityError;

impl PackedStrings {
    /// Splits `text` at each LF, without copying it.
    pub(crate) fn from_lines(mut text: String) -> Result<Self, CapacityError> {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        u32::try_from(text.len()).map_err(|_| CapacityError)?;
        let end_offsets = memchr::memchr_iter(b'\n', text.as_bytes())
            .map(|end| end as u32)
            .collect();
        Ok(Self { text, end_offsets })
    }

    pub(crate) fn push(&mut self, string: &str) -> Result<(), CapacityError> {
        let end = u32::try_from(self.text.len() + string.len()).map_err(|_| CapacityError)?;
        self.text.push_str(string);
        self.text.push('\n');
        self.end_offsets.push(end);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.end_offsets.len()
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        &self.text[self.get_byte_range(index)]
    }

    pub(crate) fn is_empty_at(&self, index: usize) -> bool {
        self.get_byte_range(index).is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the distinct characters of all strings.
    pub(crate) fn collect_characters(&self) -> BTreeSet<char> {
        // Setting a flag in a table is ten times as fast as inserting into the set.
        let mut is_used = [false; LOOKUP_TABLE_SIZE];
        let mut characters = BTreeSet::new();
        for c in self.text.chars() {
            match is_used.get_mut(c as usize) {
                Some(is_used) => *is_used = true,
                None => _ = characters.insert(c),
            }
        }
        characters.extend(
            ('\0'..)
                .zip(is_used)
                .filter_map(|(c, is_used)| is_used.then_some(c)),
        );
        characters.remove(&'\n');
        characters
    }

    fn get_byte_range(&self, index: usize) -> Range<usize> {
        let start = match index {
            0 => 0,
            _ => self.end_offsets[index - 1] as usize + 1,
        };
        start..self.end_offsets[index] as usize
    }
}
