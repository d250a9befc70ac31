//! The checker's reference game: the console loop of `--grader`, recorded in memory.

use std::fmt;
use std::str::Lines;

use hangman_check::{LineKind, LineTemplate, ReferenceGame, Transcript};
use hangman_core::{Rules, sanitize_text};

use crate::console::{Console, ConsoleIo, ConsoleOutput};
use crate::course::CourseGame;
use crate::error::Error;
use crate::picture::Picture;

pub struct CourseReferenceGame;

struct TranscriptRecorder<'a> {
    input_lines: Lines<'a>,
    transcript: Transcript,
}

impl ReferenceGame for CourseReferenceGame {
    fn play(&self, topic_file_text: Option<&str>, input: &str) -> Result<Transcript, String> {
        let game = match topic_file_text.map(hangman_lists::parse_course_topic_file) {
            Some(file) => CourseGame::from_topic_file(file.map_err(|error| error.to_string())?),
            None => CourseGame::open(None),
        };
        let game = game.map_err(|error| error.to_string())?;
        let mut recorder = TranscriptRecorder {
            input_lines: input.lines(),
            transcript: Transcript::default(),
        };
        let mut console = Console {
            formatter: &game.formatter,
            picture: Picture::None,
            io: &mut recorder,
        };
        match console.play_rounds(game.bank, &Rules::default()) {
            Ok(()) | Err(Error::InputEnded) => Ok(recorder.transcript),
            Err(error) => Err(error.to_string()),
        }
    }
}

impl ConsoleOutput for TranscriptRecorder<'_> {
    fn append_line(&mut self, template: &'static str, line: fmt::Arguments) {
        let template = (!template.is_empty()).then(|| parse_template(template));
        self.transcript.push_line(&line.to_string(), template);
    }

    fn append_prompt(&mut self, prompt: &'static str) {
        let template = LineTemplate {
            kind: LineKind::Prompt,
            prefix: prompt,
            suffix: "",
        };
        self.transcript.push_text(prompt, Some(template));
    }
}

impl ConsoleIo for TranscriptRecorder<'_> {
    fn read_line(&mut self) -> Result<Option<String>, Error> {
        let line = self.input_lines.next();
        line.inspect(|line| self.transcript.push_input(&sanitize_text(line)));
        Ok(line.map(String::from))
    }

    fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// Splits a format string of `console::cs312` at its placeholder, if it has one.
fn parse_template(template: &'static str) -> LineTemplate {
    let (prefix, rest) = template.split_once('{').unwrap_or((template, ""));
    let (placeholder, suffix) = rest.split_once('}').unwrap_or_default();
    let kind = match placeholder {
        "" | "lives" => LineKind::Fixed,
        "topic" => LineKind::Topic,
        "board" => LineKind::Board,
        "letters" => LineKind::Letters,
        "letter" => LineKind::Guess,
        "presence" => LineKind::Presence,
        "wrong_guesses" => LineKind::WrongGuessCount,
        "input_line" => LineKind::InvalidGuess,
        "phrase" => LineKind::SecretPhrase,
        _ => unreachable!("the course's game has no placeholder {placeholder}"),
    };
    LineTemplate {
        kind,
        prefix,
        suffix,
    }
}
