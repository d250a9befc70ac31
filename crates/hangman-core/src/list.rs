//! A non-empty list of phrases.

use std::fmt;

use crate::list_error::{ListError, Skipped};
use crate::phrase::{Phrase, parse_topic};
use crate::phrase_lines::PhraseLines;
use crate::topic_file::{FirstLineKind, ListContents};

/// One or more phrases in order, with an optional topic.
///
/// ```
/// let birds = hangman_core::TopicList::parse("Bird\nowl\thoots\nwren")?;
/// assert_eq!((birds.topic(), birds.len()), (Some("Bird"), 2));
/// assert_eq!(birds.phrases().next().unwrap().clue(), Some("hoots"));
/// # Ok::<(), hangman_core::ListError>(())
/// ```
#[derive(Clone)]
pub struct TopicList {
    contents: ListContents,
}

impl TopicList {
    /// Parses a topic file: the topic on the first line, then one phrase per line.
    ///
    /// A clue may follow a phrase after a tab; further columns are ignored. Any line
    /// terminator is accepted. Blank lines and the spaces around a line are ignored,
    /// and lines that cannot be played are [`skipped`](Self::skipped).
    ///
    /// # Errors
    ///
    /// If no phrase is left, a line is too long or contains a control character, or `text` is
    /// 4 GiB or more.
    pub fn parse(text: impl Into<String>) -> Result<Self, ListError> {
        let contents = ListContents::parse(text.into(), FirstLineKind::Topic)?;
        Ok(Self { contents })
    }

    /// Like [`parse`](Self::parse), for a plain list with no topic line.
    ///
    /// # Errors
    ///
    /// As for `parse`.
    pub fn parse_words(text: impl Into<String>) -> Result<Self, ListError> {
        let contents = ListContents::parse(text.into(), FirstLineKind::Phrase)?;
        Ok(Self { contents })
    }

    /// Creates a list from `phrases`. `topic` overrides the topic of each phrase, unless it is
    /// `None` or blank.
    ///
    /// ```
    /// use hangman_core::{Phrase, TopicList};
    ///
    /// let owl = Phrase::new("owl")?.with_topic("Bird")?;
    /// let mixed = TopicList::new(None, [owl.clone()])?;
    /// assert_eq!(mixed.phrases().next(), Some(owl));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `phrases` is empty or totals 4 GiB or more, or `topic` (reported as line 1) contains a
    /// control character.
    pub fn new(
        topic: Option<&str>,
        phrases: impl IntoIterator<Item = Phrase>,
    ) -> Result<Self, ListError> {
        let topic = parse_topic(topic.unwrap_or_default())
            .map_err(|cause| ListError::Line { line: 1, cause })?;
        let mut lines = PhraseLines::default();
        for phrase in phrases {
            lines.push_phrase(&phrase)?;
        }
        if lines.len() == 0 {
            return Err(ListError::from_empty_list(topic.as_deref()));
        }
        let contents = ListContents {
            topic,
            letters: lines.collect_letters(),
            lines,
            ..ListContents::default()
        };
        Ok(Self { contents })
    }

    /// Returns the topic of the whole list, if there is one.
    pub fn topic(&self) -> Option<&str> {
        self.contents.topic.as_deref()
    }

    /// Returns the number of phrases, duplicates included.
    #[expect(clippy::len_without_is_empty, reason = "a list is never empty")]
    pub fn len(&self) -> usize {
        self.iter_phrase_line_indexes().count()
    }

    /// Returns the phrases in order, each with the list's topic if it has one.
    pub fn phrases(&self) -> impl Iterator<Item = Phrase> {
        self.iter_phrase_line_indexes()
            .map(|line_index| self.get_phrase(line_index))
    }

    /// Returns the lines that were skipped, if any: those with no letters, with only a clue, or in
    /// an unsupported script. Blank lines are not counted.
    ///
    /// ```
    /// let films = hangman_core::TopicList::parse("Film\n1917\nUp\n羅生門")?;
    /// assert_eq!(films.len(), 1);
    /// assert_eq!(films.skipped().map(|lines| lines.count), Some(2));
    /// assert_eq!(films.skipped_for_script().map(|lines| lines.first_line), Some(4));
    /// # Ok::<(), hangman_core::ListError>(())
    /// ```
    pub fn skipped(&self) -> Option<Skipped> {
        self.contents.skipped
    }

    /// Returns the [`skipped`](Self::skipped) lines that are in an unsupported script.
    pub fn skipped_for_script(&self) -> Option<Skipped> {
        self.contents.skipped_for_script
    }

    pub(crate) fn iter_letters(&self) -> impl Iterator<Item = char> {
        self.contents.letters.iter().copied()
    }

    pub(crate) fn get_lines(&self) -> &PhraseLines {
        &self.contents.lines
    }

    pub(crate) fn get_phrase(&self, line_index: usize) -> Phrase {
        self.contents
            .lines
            .get_phrase(line_index, self.contents.topic.as_ref())
    }

    fn iter_phrase_line_indexes(&self) -> impl Iterator<Item = usize> {
        (0..self.contents.lines.len())
            .filter(|&line_index| self.contents.lines.has_phrase(line_index))
    }
}

impl fmt::Debug for TopicList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TopicList")
            .field("topic", &self.contents.topic)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
