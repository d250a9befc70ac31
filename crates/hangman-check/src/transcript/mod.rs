//! A game as the console shows it, and the reference game that produces the correct one.
//!
//! This module is below the stages, because most of them need it.

mod template;

use std::ops::Range;

use hangman_core::Status;

pub use template::{LineKind, LineTemplate, Reference, has_kind, parse_round_result, split_words};

/// The game that is known to be correct.
pub trait ReferenceGame: Sync {
    /// Plays the lines of `input` until the game or the input ends. `topic_file_text` is dealt
    /// in the course's order. `None` deals the phrases of the course's samples.
    /// Returns an error message if the file has no phrase that can be played.
    fn play(&self, topic_file_text: Option<&str>, input: &str) -> Result<Transcript, String>;
}

/// The lines that a console shows: a program's output, and the input after each prompt.
#[derive(Clone, Default)]
pub struct Transcript {
    /// What the program prints into a pipe, with LF line endings.
    pub(crate) output: String,
    /// The input lines, each terminated by LF.
    pub(crate) input: String,
    lines: Vec<TranscriptLine>,
}

#[derive(Clone)]
struct TranscriptLine {
    /// The range in `Transcript::output`, without a line ending.
    range: Range<usize>,
    /// `None` for a blank or unrecognized line.
    template: Option<LineTemplate>,
    /// The line that the player entered here.
    input: Option<String>,
}

impl Transcript {
    /// Appends `text` and a newline. `template` is `None` for a blank line.
    pub fn push_line(&mut self, text: &str, template: Option<LineTemplate>) {
        self.push_text(text, template);
        self.output.push('\n');
    }

    /// Appends `text` with no newline, as for a prompt.
    pub fn push_text(&mut self, text: &str, template: Option<LineTemplate>) {
        let start = self.output.len();
        self.output.push_str(text);
        self.lines.push(TranscriptLine {
            range: start..self.output.len(),
            template,
            input: None,
        });
    }

    /// Appends a line that the player entered after the last text.
    pub fn push_input(&mut self, input_line: &str) {
        self.input.extend([input_line, "\n"]);
        if let Some(line) = self.lines.last_mut() {
            line.input = Some(input_line.to_owned());
        }
    }

    /// Parses a copy of a console. `text` has LF line endings, of which the last is optional.
    pub(crate) fn parse(text: &str, reference: &Reference) -> Self {
        // A single letter is classified as the unguessed letters, which never follow a prompt.
        let is_input = |line: &&str| {
            let kind = reference.classify_line(line).map(|template| template.kind);
            !line.trim().is_empty() && matches!(kind, None | Some(LineKind::Letters))
        };
        let mut transcript = Self::default();
        let mut lines = text.lines().peekable();
        while let Some(line) = lines.next() {
            let Some((template, input)) = parse_prompt_line(line, reference) else {
                transcript.push_line(line, reference.classify_line(line));
                continue;
            };
            if let Some(input) = lines.next_if(|line| input.is_empty() && is_input(line)) {
                // The prompt was printed with `println`.
                transcript.push_line(line, Some(template));
                transcript.push_text("", None);
                transcript.push_input(input);
                continue;
            }
            transcript.push_text(line.trim_suffix(input), Some(template));
            if !input.is_empty() || lines.peek().is_some() || text.ends_with('\n') {
                transcript.push_input(input);
            }
        }
        transcript
    }

    /// Returns the index of the console line on which output byte `offset` is printed.
    pub(crate) fn get_line_index(&self, offset: usize) -> usize {
        // The player's input ends a line that has no newline in the output.
        let get_end = |line: &TranscriptLine| line.range.end + usize::from(line.input.is_none());
        self.lines.partition_point(|line| get_end(line) <= offset)
    }

    /// Returns the template of the line that contains output byte `offset`.
    pub(crate) fn get_template_at(&self, offset: usize) -> Option<LineTemplate> {
        self.lines.get(self.get_line_index(offset))?.template
    }

    /// Returns the result of a round that ends within two lines of output byte `offset`.
    pub(crate) fn find_round_result_near(&self, offset: usize) -> Option<Status> {
        let first_index = self.get_line_index(offset).saturating_sub(2);
        let lines = self.lines.iter().skip(first_index).take(5);
        let mut result_lines =
            lines.skip_while(|line| !has_kind(line.template, LineKind::SecretPhrase));
        result_lines.find_map(|line| parse_round_result(&self.output[line.range.clone()]))
    }

    /// Returns the output and the input of the line at `index`, as the console shows them.
    pub(crate) fn format_console_line(&self, index: usize) -> String {
        let line = &self.lines[index];
        let text = &self.output[line.range.clone()];
        [text, line.input.as_deref().unwrap_or_default()].concat()
    }

    /// Returns the input lines that were entered above the line at `index`.
    pub(crate) fn get_input_before(&self, index: usize) -> Vec<&str> {
        let lines = self.lines[..index].iter();
        lines.filter_map(|line| line.input.as_deref()).collect()
    }

    pub(crate) fn has_input_below_prompt(&self) -> bool {
        let mut lines = self.lines.iter();
        lines.any(|line| line.range.is_empty() && line.input.is_some())
    }

    /// Returns the template and the output text of each recognized line.
    pub(crate) fn iter_classified_lines(&self) -> impl Iterator<Item = (LineTemplate, &str)> {
        let lines = self.lines.iter();
        lines.filter_map(|line| Some((line.template?, &self.output[line.range.clone()])))
    }

    /// Returns the phrase that is revealed at the end of each round.
    pub(crate) fn get_secret_phrases(&self) -> Vec<&str> {
        let lines = self.iter_classified_lines();
        Vec::from_iter(lines.filter_map(|(template, text)| template.get_secret_phrase(text)))
    }
}

/// Returns the prompt that `line` starts with, in any similar wording, and the input after it.
/// Every space after the colon is output, so that a wrong number of them is a difference.
fn parse_prompt_line<'a>(line: &'a str, reference: &Reference) -> Option<(LineTemplate, &'a str)> {
    let (prompt, input) = line.split_once(':')?;
    let template = reference.classify_line(&format!("{prompt}: "))?;
    (template.kind == LineKind::Prompt).then_some((template, input.trim_start_matches(' ')))
}
