//! The built-in cases, which test the rules that the handout or its samples specify.
//!
//! Every correct program must pass, so they avoid what is unspecified: no input line is empty or
//! starts with a space, each answer is one letter, and each phrase has a letter.

use std::path::Path;

use hangman_lists::DEFAULT_TOPIC_FILE_NAME;

use super::{DEFAULT_TOPIC, PhraseSource, TestCase};
use crate::file::TextFile;
use crate::transcript::Reference;

/// The columns are the name, the topic with its phrases, the input lines, and an optional
/// `lock-step` marker.
const CASE_TABLE: &str = include_str!("built_in.tsv");
const NO_ARGUMENT_CASE_NAME: &str = "with no argument, HangmanMovies.txt is dealt in a fixed order";
/// Rare letters are first, to keep a round short. Y is used before "play again" is asked, and the
/// second N ensures that a letter remains for that prompt.
const GUESS_ORDER: &str = "YQZXJVKWBFGPMHDCLUSRNTIOAEN";

/// A command may be a pipeline that buffers its output, so only a submission runs in lock step.
pub fn create_built_in_cases(is_submission: bool, reference: &Reference) -> Vec<TestCase> {
    let mut cases = Vec::new();
    for row in CASE_TABLE.lines() {
        let cells = Vec::from_iter(row.split('\t'));
        let source = PhraseSource::parse_topic(cells[1]);
        let input = cells[2].replace(" / ", "\n") + "\n";
        let case = cases.push_mut(TestCase::new(cells[0], source, &input, reference));
        case.is_lock_step = is_submission && cells.get(3) == Some(&"lock-step");
    }
    if let Some(source) = find_default_source(is_submission, reference) {
        let input = create_three_round_input(&source, reference);
        let case = TestCase::new(NO_ARGUMENT_CASE_NAME, source, &input, reference);
        cases.push_mut(case).has_argument = false;
    }
    cases
}

/// A command reads the default topic file in the working directory. That is usable only if the
/// course's `PhraseBank` deals it as the reference game does.
fn find_default_source(is_submission: bool, reference: &Reference) -> Option<PhraseSource> {
    if is_submission {
        return Some(PhraseSource::parse_topic(DEFAULT_TOPIC));
    }
    let file = TextFile::read(Path::new(DEFAULT_TOPIC_FILE_NAME)).ok()?;
    let is_ascii_phrase = |line: &str| line.is_ascii() && line.contains(char::is_alphabetic);
    if !file.text.lines().all(is_ascii_phrase) || file.has_byte_order_mark() {
        return None;
    }
    PhraseSource::from_file(file, reference).ok()
}

/// Works for any phrases in Latin letters.
fn create_three_round_input(source: &PhraseSource, reference: &Reference) -> String {
    let guesses = String::from_iter(GUESS_ORDER.chars().flat_map(|letter| [letter, '\n']));
    let mut input = String::new();
    for answer in ["y\n", "Y\n", "n\n"] {
        // The first letter after the round is read as the answer to "play again", and ends the
        // game. `answer` replaces it.
        input = source.play(&(input + &guesses), reference).input;
        input.replace_range(input.len() - answer.len().., answer);
    }
    input
}
