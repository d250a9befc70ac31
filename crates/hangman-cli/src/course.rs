//! The game as the CS 312 program plays it, for `--grader` and for `check`.

use std::path::Path;

use hangman_core::{Order, PhraseBank, Skipped};
use hangman_lists::{CourseTopicFile, DEFAULT_TOPIC_FILE_NAME};

use crate::built_in::MOVIES;
use crate::console::Cs312;
use crate::error::Error;

pub struct CourseGame {
    pub formatter: Cs312,
    pub bank: PhraseBank,
    /// Reports the lines that were skipped because of their script, if there are any.
    pub diagnostic: Option<String>,
}

impl CourseGame {
    /// Returns the file that the course's program reads when it has no argument, if it exists.
    pub fn find_default_topic_file() -> Option<&'static Path> {
        Some(Path::new(DEFAULT_TOPIC_FILE_NAME)).filter(|path| path.exists())
    }

    /// Deals `topic_file` in the course's order, or else the built-in movies in file order.
    pub fn open(topic_file: Option<&Path>) -> Result<Self, Error> {
        let Some(path) = topic_file else {
            return Ok(Self {
                formatter: Cs312::default(),
                bank: PhraseBank::new([MOVIES.parse_phrases()], Order::File)?,
                diagnostic: None,
            });
        };
        let file =
            hangman_lists::read_course_topic_file(path).map_err(|cause| Error::ListFile {
                path: path.to_owned(),
                cause,
                suggestion: "",
            })?;
        let skipped_lines = file.list.skipped_for_script();
        Ok(Self {
            diagnostic: skipped_lines.map(|lines| format_skipped_lines(path, lines)),
            ..Self::from_topic_file(file)?
        })
    }

    pub fn from_topic_file(
        CourseTopicFile { topic, list }: CourseTopicFile,
    ) -> Result<Self, Error> {
        Ok(Self {
            formatter: Cs312 { topic: Some(topic) },
            bank: PhraseBank::new([list], Order::Course)?,
            diagnostic: None,
        })
    }
}

fn format_skipped_lines(path: &Path, Skipped { first_line, count }: Skipped) -> String {
    let path = path.display();
    format!(
        "{path}: lines that are not in Latin, Greek or Cyrillic letters are not played \
         ({count}, from line {first_line})"
    )
}
