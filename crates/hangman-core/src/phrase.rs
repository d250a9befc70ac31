//! A validated secret, with its clue and topic.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::letter::is_letter;
use crate::script::unsupported_script;
use crate::text::{is_printable_ascii, iter_visible_chars, normalize_text};

/// A word or phrase to guess, with its clue and topic. It has at least one letter, and
/// all its letters are Latin, Greek or Cyrillic.
///
/// The text is trimmed and normalized: accents are composed (NFC), each whitespace character
/// becomes a space, and invisible format characters are removed.
///
/// ```
/// let phrase: hangman_core::Phrase = " owl ".parse()?;
/// let phrase = phrase.with_topic("Bird")?.with_clue("hoots")?;
/// assert_eq!((phrase.to_string().as_str(), phrase.topic()), ("owl", Some("Bird")));
/// # Ok::<(), hangman_core::PhraseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    text: String,
    clue: String,
    topic: Option<Arc<str>>,
}

/// Why text is not a valid phrase, clue or topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PhraseError {
    /// The text has no letter to guess.
    #[error("the phrase has no letters")]
    NoLetters,
    /// The text has more than [`Phrase::MAX_CHARS`] characters.
    #[error("the phrase exceeds the limit of {} characters", Phrase::MAX_CHARS)]
    TooLong,
    /// The text contains this control character.
    #[error("the text has a control character (U+{:04X}); remove it", u32::from(*.0))]
    Control(char),
    /// The text has a letter of this script. The crate has no complete alphabet for it, so the
    /// available letters would reveal the phrase.
    #[error("the {0} script cannot be played, only Latin, Greek and Cyrillic")]
    UnsupportedScript(&'static str),
}

impl Phrase {
    /// The maximum number of characters in a phrase, after normalization.
    pub const MAX_CHARS: usize = 1000;

    /// Creates a phrase with no clue and no topic.
    ///
    /// # Errors
    ///
    /// If `text` has no letter, exceeds [`MAX_CHARS`](Self::MAX_CHARS), contains a control
    /// character, or uses an unsupported script.
    pub fn new(text: &str) -> Result<Self, PhraseError> {
        if exceeds_limit_before_normalization(text) {
            return Err(PhraseError::TooLong);
        }
        let text = validate_and_normalize(text)?;
        if text.len() > Self::MAX_CHARS && text.chars().count() > Self::MAX_CHARS {
            return Err(PhraseError::TooLong);
        }
        if !text.chars().any(is_letter) {
            return Err(PhraseError::NoLetters);
        }
        if let Some(script) = unsupported_script(&text) {
            return Err(PhraseError::UnsupportedScript(script));
        }
        Ok(Self {
            text,
            clue: String::new(),
            topic: None,
        })
    }

    /// Sets the clue. A blank `clue` removes it.
    ///
    /// # Errors
    ///
    /// If `clue` contains a control character.
    pub fn with_clue(self, clue: &str) -> Result<Self, PhraseError> {
        let clue = validate_and_normalize(clue)?;
        Ok(Self { clue, ..self })
    }

    /// Sets the topic. A blank `topic` removes it.
    ///
    /// # Errors
    ///
    /// If `topic` contains a control character.
    pub fn with_topic(self, topic: &str) -> Result<Self, PhraseError> {
        let topic = parse_topic(topic)?;
        Ok(Self { topic, ..self })
    }

    pub(crate) fn from_validated_parts(text: &str, clue: &str, topic: Option<Arc<str>>) -> Self {
        Self {
            text: normalize_text(text),
            clue: normalize_text(clue),
            topic,
        }
    }

    /// Returns the secret.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the clue, if there is one.
    pub fn clue(&self) -> Option<&str> {
        (!self.clue.is_empty()).then_some(&self.clue)
    }

    /// Returns the phrase's own topic, or that of the list that it came from.
    pub fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }
}

/// Writes the secret.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl FromStr for Phrase {
    type Err = PhraseError;

    fn from_str(text: &str) -> Result<Self, PhraseError> {
        Self::new(text)
    }
}

/// NFC composes at most four characters into one, so text with more than `4 * MAX_CHARS` visible
/// characters can be rejected without being normalized.
fn exceeds_limit_before_normalization(text: &str) -> bool {
    let limit = 4 * Phrase::MAX_CHARS;
    text.len() > limit && iter_visible_chars(text.trim()).nth(limit).is_some()
}

/// Validates and normalizes `topic`. Returns `None` if it is blank.
pub(crate) fn parse_topic(topic: &str) -> Result<Option<Arc<str>>, PhraseError> {
    let topic = validate_and_normalize(topic)?;
    Ok((!topic.is_empty()).then(|| topic.into()))
}

/// Tabs and line breaks are accepted, because `normalize_text` maps them to spaces.
pub(crate) fn reject_control_characters(text: &str) -> Result<(), PhraseError> {
    match text.chars().find(|c| c.is_control() && !c.is_whitespace()) {
        Some(control) => Err(PhraseError::Control(control)),
        None => Ok(()),
    }
}

fn validate_and_normalize(text: &str) -> Result<String, PhraseError> {
    // Printable ASCII is the common case, and one pass over its bytes validates it.
    if is_printable_ascii(text) {
        return Ok(text.trim_ascii().to_owned());
    }
    reject_control_characters(text)?;
    Ok(normalize_text(text))
}
