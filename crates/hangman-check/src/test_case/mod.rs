//! The test cases: the built-in ones, and those that samples define.

mod built_in;
mod sample;
mod topic;

pub use built_in::create_built_in_cases;
pub use sample::{create_sample_case, create_transcript_cases};
pub use topic::{DEFAULT_TOPIC, FILLER_PREFIX, Topic};

use crate::error::{Error, Result};
use crate::file::TextFile;
use crate::transcript::{Reference, Transcript};

#[derive(Clone)]
pub struct TestCase {
    pub name: String,
    pub expected: Transcript,
    /// The user's transcript, if that is checked in place of a program.
    pub recording: Option<Transcript>,
    pub phrase_source: PhraseSource,
    /// If true, the topic file is the last argument. If false, the program reads `HangmanMovies.txt`.
    pub has_argument: bool,
    /// Whether the program receives each input line only after it has printed the prompt.
    pub is_lock_step: bool,
    pub reference: Reference,
}

/// The topic file that supplies a case's phrases.
#[derive(Clone)]
pub enum PhraseSource {
    Generated(Topic),
    User(TextFile),
    /// The phrases of the course's samples, which the reference game has built in.
    SampleMovies,
}

impl TestCase {
    /// Expects the game that `reference` plays with `input`.
    pub fn new(name: &str, source: PhraseSource, input: &str, reference: &Reference) -> Self {
        Self {
            name: name.to_owned(),
            expected: source.play(input, reference),
            recording: None,
            phrase_source: source,
            has_argument: true,
            is_lock_step: false,
            reference: reference.clone(),
        }
    }

    /// Returns the transcript that a report quotes, and takes its line numbers from.
    pub fn get_displayed_transcript(&self) -> &Transcript {
        self.recording.as_ref().unwrap_or(&self.expected)
    }
}

impl PhraseSource {
    /// Parses `TOPIC / PHRASE / ...`.
    pub fn parse_topic(text: &'static str) -> Self {
        Self::Generated(Topic::parse(text))
    }

    /// Rejects a file that the reference game cannot play, since that is no student's error.
    pub fn from_file(file: TextFile, reference: &Reference) -> Result<Self> {
        let is_invalid = |line: &str| line.contains(['\0', '\u{FFFD}']);
        if let Some(index) = file.text.lines().position(is_invalid) {
            let message = format!("line {} is not UTF-8; save the file as UTF-8", index + 1);
            return Err(Error::File(file.path, message));
        }
        let transcript = reference.game.play(Some(&file.text), "");
        transcript.map_err(Error::from_file(&file.path))?;
        Ok(Self::User(file))
    }

    pub fn play(&self, input: &str, reference: &Reference) -> Transcript {
        let transcript = reference.game.play(self.get_file_text(), input);
        transcript.expect("`from_file` accepts only a file that can be played")
    }

    pub fn get_file_text(&self) -> Option<&str> {
        match self {
            Self::Generated(topic) => Some(&topic.file_text),
            Self::User(file) => Some(&file.text),
            Self::SampleMovies => None,
        }
    }

    /// Returns the phrase of a generated file that has no other, so that its order cannot be wrong.
    pub fn get_only_phrase(&self) -> Option<&str> {
        match self {
            Self::Generated(topic) if topic.phrases.len() == 1 => Some(topic.phrases[0]),
            _ => None,
        }
    }
}
