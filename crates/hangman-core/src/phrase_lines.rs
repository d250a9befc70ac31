//! The storage of a list's phrases. It is packed, so that a dictionary loads in milliseconds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::letter::is_letter;
use crate::packed_strings::{CapacityError, PackedStrings};
use crate::phrase::Phrase;

/// The lines after a list's topic line, indexed from 0. A line with no phrase keeps its index,
/// because [`Order::Course`](crate::Order::Course) shuffles those lines too.
#[derive(Clone, Default)]
pub(crate) struct PhraseLines {
    /// One per line. Empty if the line has no phrase.
    texts: PackedStrings,
    /// One per line, up to the last line that has a clue.
    clues: PackedStrings,
    /// The phrases' own topics, keyed by the index of each line at which the topic changes.
    topic_changes: BTreeMap<usize, Option<Arc<str>>>,
}

impl PhraseLines {
    /// Each of `texts` must be empty or a valid phrase.
    pub(crate) fn from_validated_texts(texts: PackedStrings) -> Self {
        Self {
            texts,
            ..Self::default()
        }
    }

    pub(crate) fn push_phrase(&mut self, phrase: &Phrase) -> Result<(), CapacityError> {
        let line_index = self.len();
        if phrase.topic() != self.get_topic(line_index).map(Arc::as_ref) {
            self.topic_changes
                .insert(line_index, phrase.topic().map(Arc::from));
        }
        if let Some(clue) = phrase.clue() {
            while self.clues.len() < line_index {
                self.clues.push("")?;
            }
            self.clues.push(clue)?;
        }
        self.texts.push(phrase.text())
    }

    pub(crate) fn push_empty_line(&mut self) -> Result<(), CapacityError> {
        self.texts.push("")
    }

    pub(crate) fn len(&self) -> usize {
        self.texts.len()
    }

    pub(crate) fn has_phrase(&self, line_index: usize) -> bool {
        !self.texts.is_empty_at(line_index)
    }

    pub(crate) fn collect_letters(&self) -> BTreeSet<char> {
        let mut characters = self.texts.collect_characters();
        characters.retain(|&c| is_letter(c));
        characters
    }

    /// The line at `line_index` must have a phrase. `list_topic` overrides the phrase's own topic.
    pub(crate) fn get_phrase(&self, line_index: usize, list_topic: Option<&Arc<str>>) -> Phrase {
        let has_clue = line_index < self.clues.len();
        let clue = if has_clue {
            self.clues.get(line_index)
        } else {
            ""
        };
        let topic = list_topic.or(self.get_topic(line_index));
        Phrase::from_validated_parts(self.texts.get(line_index), clue, topic.cloned())
    }

    fn get_topic(&self, line_index: usize) -> Option<&Arc<str>> {
        let (_, topic) = self.topic_changes.range(..=line_index).next_back()?;
        topic.as_ref()
    }
}
