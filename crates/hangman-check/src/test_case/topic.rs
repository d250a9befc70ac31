//! Generates the topic files of the built-in cases.

use std::iter;

use hangman_core::{Order, PhraseBank, TopicList};
use itertools::Itertools;

/// A submission's `HangmanMovies.txt`. No other case starts with these phrases.
pub const DEFAULT_TOPIC: &str = "Movie / Vertigo / Jaws / Casablanca";
/// Several phrases are padded to this many lines, so that a random order cannot pass by chance.
const PADDED_LINE_COUNT: usize = 100;
/// Each filler phrase is this prefix and a different number of letters.
pub const FILLER_PREFIX: &str = "FILLER NOT TO BE DEALT ";

/// A topic, and its phrases in the order in which they are dealt.
#[derive(Clone)]
pub struct Topic {
    name: &'static str,
    pub phrases: Vec<&'static str>,
    /// Deals `phrases` first, whether it is shuffled as the course does or not at all.
    pub file_text: String,
}

impl Topic {
    /// Parses `TOPIC / PHRASE / ...`.
    pub fn parse(text: &'static str) -> Self {
        let (name, phrases) = text.split_once(" / ").expect("a topic has a phrase");
        let phrases = Vec::from_iter(phrases.split(" / "));
        let mut lines = Vec::from_iter(phrases.iter().map(|phrase| phrase.to_string()));
        if lines.len() > 1 {
            let filler_lengths = lines.len()..PADDED_LINE_COUNT;
            lines.extend(filler_lengths.map(|n| format!("{FILLER_PREFIX}{}", "I".repeat(n))));
            for (phrase, index) in iter::zip(&phrases, compute_deal_order(PADDED_LINE_COUNT)) {
                lines[index] = phrase.to_string();
            }
        }
        Self {
            name,
            phrases,
            file_text: format!("{name}\n{}\n", lines.join("\n")),
        }
    }

    /// Returns the lines of the shortest file that the course deals in the same order.
    pub fn get_minimal_file_lines(&self) -> Vec<&'static str> {
        let lines = iter::zip(compute_deal_order(self.phrases.len()), &self.phrases).sorted();
        Vec::from_iter(iter::once(self.name).chain(lines.map(|(_, &phrase)| phrase)))
    }
}

/// Returns the indexes of `line_count` lines in the order in which the course deals them.
fn compute_deal_order(line_count: usize) -> impl Iterator<Item = usize> {
    // The length of each phrase identifies its line.
    let lines = (1..=line_count).map(|length| "a".repeat(length)).join("\n");
    let list = TopicList::parse_words(lines).expect("each line is a phrase");
    let mut bank = PhraseBank::new([list], Order::Course).expect("there is a list");
    (0..line_count).map(move |_| bank.deal().text().len() - 1)
}
