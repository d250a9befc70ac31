//! Deals a list in passes: first the whole list, and then the missed phrases until none is left.

use std::cell::OnceCell;
use std::mem;

use hangman_core::{Phrase, PhraseBank};

/// The progress of one player through a list.
pub struct Lesson {
    bank: PhraseBank,
    /// Computed after the first round, because it reads every phrase of a shuffled list.
    bank_pass_length: OnceCell<usize>,
    /// The phrases that the previous pass missed. If empty, the current pass deals from `bank`.
    phrases_to_replay: Vec<Phrase>,
    /// The number of phrases dealt in the current pass.
    dealt_count: usize,
    /// The phrases lost or skipped in the current pass.
    missed_phrases: Vec<Phrase>,
}

/// The result of one pass.
pub struct PassSummary {
    pub phrase_count: usize,
    pub missed_phrases: Vec<Phrase>,
}

impl Lesson {
    /// Starts a lesson on the phrases of `bank`, from which nothing has been dealt yet.
    pub fn new(bank: PhraseBank) -> Self {
        Self {
            bank,
            bank_pass_length: OnceCell::new(),
            phrases_to_replay: Vec::new(),
            dealt_count: 0,
            missed_phrases: Vec::new(),
        }
    }

    /// The current pass must not be complete.
    pub(crate) fn deal_phrase(&mut self) -> Phrase {
        let phrase = match self.phrases_to_replay.get(self.dealt_count) {
            Some(phrase) => phrase.clone(),
            None => self.bank.deal(),
        };
        self.dealt_count += 1;
        phrase
    }

    pub(crate) fn record_miss(&mut self, phrase: &Phrase) {
        self.missed_phrases.push(phrase.clone());
    }

    pub(crate) fn is_pass_complete(&self) -> bool {
        self.dealt_count > 0 && self.dealt_count == self.get_pass_length()
    }

    /// Returns the summary of the current pass, and starts the next pass.
    pub(crate) fn finish_pass(&mut self) -> PassSummary {
        self.phrases_to_replay = mem::take(&mut self.missed_phrases);
        PassSummary {
            phrase_count: mem::take(&mut self.dealt_count),
            missed_phrases: self.phrases_to_replay.clone(),
        }
    }

    fn get_pass_length(&self) -> usize {
        if self.phrases_to_replay.is_empty() {
            *self
                .bank_pass_length
                .get_or_init(|| self.bank.count_phrases_per_pass())
        } else {
            self.phrases_to_replay.len()
        }
    }
}
