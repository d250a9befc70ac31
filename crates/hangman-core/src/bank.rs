//! Deals phrases from lists, in a deterministic order.

use std::collections::{HashSet, VecDeque};
use std::{fmt, mem};

use crate::list::TopicList;
use crate::phrase::Phrase;
use crate::shuffle::shuffle_like_java;

/// The seed of the CS 312 `PhraseBank`.
const COURSE_SEED: i64 = 6;

/// The order in which a [`PhraseBank`] deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// Each list in turn, in the order of its lines.
    File,
    /// All phrases, shuffled as Java's `Collections.shuffle` would with
    /// `new Random(seed)`. A phrase with the text and clue of one already dealt,
    /// ignoring case, is skipped.
    Shuffled(i64),
    /// As UT Austin's CS 312 deals: Java's shuffle with seed 6 of every line after
    /// the topic, duplicates and blank lines included. Lines that cannot be played
    /// are then skipped.
    Course,
}

/// An endless, deterministic supply of phrases. One *pass* deals all phrases in the given
/// [`Order`], and every later pass repeats it.
///
/// ```
/// use hangman_core::{Order, PhraseBank, TopicList};
///
/// let birds = TopicList::parse("Bird\nowl\nwren")?;
/// let trees = TopicList::parse("Tree\noak")?;
/// let mut bank = PhraseBank::new([birds, trees], Order::File)?;
/// for text in ["owl", "wren", "oak", "owl"] {
///     assert_eq!(bank.deal().text(), text);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PhraseBank {
    lists: Vec<TopicList>,
    /// The rest of the current pass, as indexes into the concatenated lines of `lists`.
    remaining_line_indexes: VecDeque<u32>,
    /// The lines dealt in the current pass. They become the next pass.
    dealt_line_indexes: VecDeque<u32>,
    /// The deduplication key of each dealt phrase, during the first pass of [`Order::Shuffled`]
    /// only. Duplicates are removed lazily, so that a long list starts without delay.
    dealt_keys: Option<HashSet<String>>,
}

/// The error of [`PhraseBank::new`]: `lists` is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a phrase bank needs at least one list")]
pub struct NoLists;

impl PhraseBank {
    /// Creates a bank that deals the phrases of all `lists`.
    ///
    /// # Errors
    ///
    /// If there are no lists.
    pub fn new(lists: impl IntoIterator<Item = TopicList>, order: Order) -> Result<Self, NoLists> {
        let lists: Vec<TopicList> = lists.into_iter().collect();
        if lists.is_empty() {
            return Err(NoLists);
        }
        Ok(Self {
            remaining_line_indexes: order_lines(&lists, order).into(),
            dealt_line_indexes: VecDeque::new(),
            dealt_keys: matches!(order, Order::Shuffled(_)).then(HashSet::new),
            lists,
        })
    }

    /// Returns the next phrase.
    pub fn deal(&mut self) -> Phrase {
        loop {
            let line_index = self.pop_next_line();
            let phrase = self.get_phrase(line_index);
            let is_duplicate = match &mut self.dealt_keys {
                Some(dealt_keys) => !dealt_keys.insert(compute_deduplication_key(&phrase)),
                None => false,
            };
            if !is_duplicate {
                self.dealt_line_indexes.push_back(line_index);
                return phrase;
            }
        }
    }

    /// Returns the number of phrases that [`deal`](Self::deal) returns before the order repeats.
    /// The result does not change as phrases are dealt. With [`Order::Shuffled`] it excludes
    /// duplicates, so it may have to read every phrase.
    ///
    /// ```
    /// use hangman_core::{Order, PhraseBank, TopicList};
    ///
    /// let birds = TopicList::parse("Bird\nowl\nwren\nOwl")?;
    /// assert_eq!(PhraseBank::new([birds.clone()], Order::File)?.count_phrases_per_pass(), 3);
    /// assert_eq!(PhraseBank::new([birds], Order::Shuffled(1))?.count_phrases_per_pass(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_phrases_per_pass(&self) -> usize {
        let Some(dealt_keys) = &self.dealt_keys else {
            return self.dealt_line_indexes.len() + self.remaining_line_indexes.len();
        };
        let mut distinct_keys = dealt_keys.clone();
        for &line_index in &self.remaining_line_indexes {
            distinct_keys.insert(compute_deduplication_key(&self.get_phrase(line_index)));
        }
        distinct_keys.len()
    }

    /// Returns the letters that the phrases use, with their case and accents.
    /// [`Rules::for_bank`](crate::Rules::for_bank) builds its alphabet from them.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.lists.iter().flat_map(TopicList::iter_letters)
    }

    /// Pops the next line index, starting a new pass if the current one is complete.
    fn pop_next_line(&mut self) -> u32 {
        if self.remaining_line_indexes.is_empty() {
            self.remaining_line_indexes = mem::take(&mut self.dealt_line_indexes);
            self.dealt_keys = None;
        }
        self.remaining_line_indexes
            .pop_front()
            .expect("every list has a phrase")
    }

    fn get_phrase(&self, line_index: u32) -> Phrase {
        let (list, index_in_list) = locate_line(&self.lists, line_index);
        list.get_phrase(index_in_list)
    }
}

/// Returns the indexes of the lines that have a phrase, in `order`.
fn order_lines(lists: &[TopicList], order: Order) -> Vec<u32> {
    let line_count: usize = lists.iter().map(|list| list.get_lines().len()).sum();
    let mut line_indexes: Vec<u32> = (0..line_count as u32).collect();
    // The course shuffles before it removes blank lines, which changes the permutation.
    if order == Order::Course {
        shuffle_like_java(&mut line_indexes, COURSE_SEED);
    }
    line_indexes.retain(|&line_index| {
        let (list, index_in_list) = locate_line(lists, line_index);
        list.get_lines().has_phrase(index_in_list)
    });
    if let Order::Shuffled(seed) = order {
        shuffle_like_java(&mut line_indexes, seed);
    }
    line_indexes
}

/// Converts an index into the concatenated `lists` to one list and an index within it.
fn locate_line(lists: &[TopicList], line_index: u32) -> (&TopicList, usize) {
    let mut index_in_list = line_index as usize;
    for list in lists {
        if index_in_list < list.get_lines().len() {
            return (list, index_in_list);
        }
        index_in_list -= list.get_lines().len();
    }
    unreachable!("line_index is less than the total line count")
}

/// Two phrases have the same key if their text and clue are equal, ignoring case.
fn compute_deduplication_key(phrase: &Phrase) -> String {
    let text_and_clue = format!("{phrase}\t{}", phrase.clue().unwrap_or_default());
    // `to_lowercase` would turn `İ` into `i` and a combining dot.
    text_and_clue.replace('İ', "i").to_lowercase()
}

impl fmt::Debug for PhraseBank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PhraseBank")
            .field("lists", &self.lists)
            .finish_non_exhaustive()
    }
}
