//! A topic file as the `PhraseBank` of CS 312 reads it.

use std::path::Path;

use hangman_core::{ListError, TopicList};

use crate::decoder::read_text;
use crate::error::Error;

/// The file that the course's `PhraseBank` reads when it is given no argument.
pub const DEFAULT_TOPIC_FILE_NAME: &str = "HangmanMovies.txt";

/// A topic file as the course reads it.
#[derive(Debug)]
pub struct CourseTopicFile {
    /// The first line exactly as written, even if it is blank.
    pub topic: String,
    /// Each other line as one phrase. A character that the course removes is replaced by a hyphen,
    /// which the CS 312 style does not show, and which preserves the adjacent spaces.
    pub list: TopicList,
}

/// Reads a file with no comments, columns, clues or quotes, whatever its name.
///
/// # Errors
///
/// If the file is not text, exceeds a limit or has no phrase.
pub fn read_course_topic_file(path: &Path) -> Result<CourseTopicFile, Error> {
    parse_course_topic_file(&read_text(path)?)
}

/// Parses `text`: the topic on line 1, and one phrase on each other line.
///
/// # Errors
///
/// If `text` has no phrase.
pub fn parse_course_topic_file(text: &str) -> Result<CourseTopicFile, Error> {
    let mut lines = text.lines();
    let topic = lines.next().ok_or(ListError::Empty)?.to_owned();
    // `TopicList::parse` skips a blank first line, so the topic is a placeholder.
    let mut normalized = String::from("Topic\n");
    for line in lines {
        // Java trims spaces and control characters, and nothing else.
        let line = line.trim_matches(|c| c <= ' ');
        normalized.push_str(&line.replace(|c: char| c != ' ' && !c.is_alphabetic(), "-"));
        normalized.push('\n');
    }
    match TopicList::parse(normalized) {
        Ok(list) => Ok(CourseTopicFile { topic, list }),
        Err(ListError::OnlyTopic(_)) => Err(ListError::OnlyTopic(topic).into()),
        Err(cause) => Err(cause.into()),
    }
}
