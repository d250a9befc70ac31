//! Finds the programming error behind a failure, from the output or by running the program again.

mod input_handling;
mod phrase_order;

use crate::diff::Difference;
use crate::diff::DifferenceKind::{ControlFlow, EarlyEnd, MissingLine, MovedLine, Spacing, Value};
use crate::diff::Spacing::{ExtraTrailingSpace, MissingTrailingSpace};
use crate::error::Result;
use crate::evaluation::{CaseExecution, CaseResult, Cause, Failure};
use crate::execution::{ProcessOutput, PromptError};
use crate::test_case::{PhraseSource, TestCase};
use crate::transcript::{LineKind, has_kind};
use input_handling::{detect_input_error, is_extra_newline, reads_tokens};

/// Runs the program with the files of a case and the given input.
pub type Rerun<'a> = &'a dyn Fn(&TestCase, &str) -> Result<ProcessOutput>;

pub fn detect_program_causes(executions: &mut [CaseExecution], rerun: Rerun) -> Result<()> {
    // Each rerun costs a JVM, so a symptom is examined in its first case only.
    let mut examined_failures: Vec<Failure> = Vec::new();
    for run in executions.iter_mut() {
        let case = run.case;
        for failure in &mut run.result.failures {
            detect_file_causes(failure, case);
            let difference = failure.get_difference();
            if difference.is_some_and(|difference| is_on_stderr(difference, &run.output.stderr)) {
                failure.possible_cause = Some(Cause::PrintedToStderr);
            }
            let mut examined = examined_failures.iter();
            if failure.root_cause.is_some() || !run.output.is_rerun_useful() {
                continue;
            } else if failure.is_state_divergence() && reads_tokens(case, &run.output.stdout) {
                failure.root_cause = Some(Cause::ReadsTokens);
            } else if let Some(other) = examined.find(|other| other.has_same_symptom(failure)) {
                failure.root_cause = other.root_cause;
            } else {
                failure.root_cause = detect_input_error(case, &run.output, failure, rerun)?;
                examined_failures.push(failure.clone());
            }
        }
    }
    phrase_order::detect_wrong_phrases(executions, rerun)
}

/// `result` was evaluated from the recording of `case`.
pub fn detect_transcript_causes(result: &mut CaseResult, case: &TestCase) {
    let actual = case.get_displayed_transcript();
    let has_println = actual.has_input_below_prompt();
    for failure in &mut result.failures {
        detect_file_causes(failure, case);
        if let Some(difference) = failure.get_difference()
            && has_println
            && is_extra_newline(difference)
        {
            let previous_end = actual.output[..difference.actual_offset].trim_end().len();
            let previous_template = actual.get_template_at(previous_end.saturating_sub(1));
            if has_kind(previous_template, LineKind::Prompt) {
                failure.root_cause = Some(Cause::Prompt(PromptError::Println));
            }
        }
    }
    if has_println {
        result.add_prompt_error(PromptError::Println);
    }
}

/// Detects a failure that the topic file or the user's transcript causes, and not the program.
fn detect_file_causes(failure: &mut Failure, case: &TestCase) {
    let Some(difference) = failure.get_difference() else {
        return;
    };
    let mut lines = case.get_displayed_transcript().iter_classified_lines();
    if let Spacing(MissingTrailingSpace | ExtraTrailingSpace) = difference.kind
        && !lines.any(|(template, text)| template.kind != LineKind::Prompt && text.ends_with(' '))
    {
        failure.possible_cause = Some(Cause::TrimmedTranscript);
    } else if failure.is_state_divergence() && is_unplayable_topic_file(case, difference) {
        failure.root_cause = Some(Cause::UnplayableTopicFile);
    }
}

/// Returns whether `divergence` is at a position where the course's `PhraseBank` is broken.
fn is_unplayable_topic_file(case: &TestCase, divergence: &Difference) -> bool {
    let PhraseSource::User(file) = &case.phrase_source else {
        return false;
    };
    let lacks_letters = |text: &str| !text.contains(|c: char| c.is_alphabetic() || c == '*');
    let turn_lines = case.expected.output[divergence.expected_offset..].lines();
    let is_turn_ascii = divergence.actual.is_ascii() && turn_lines.take(4).all(str::is_ascii);
    let topic = file.text.lines().next().unwrap_or_default();
    match divergence.kind {
        // It prints a byte-order mark as part of the topic.
        Value(LineKind::Topic) if file.has_byte_order_mark() => divergence.actual.contains(topic),
        Value(LineKind::WrongGuessCount) => false,
        // It never accepts the `É` of `Café` as a guess.
        _ if !file.text.is_ascii() && !is_turn_ascii => true,
        // It deals a line such as `1917` as an empty phrase.
        ControlFlow | Value(LineKind::Board) => {
            let shown_phrase = divergence.actual.rsplit(' ').next();
            shown_phrase.is_some_and(lacks_letters) && file.text.lines().any(lacks_letters)
        }
        _ => false,
    }
}

/// Returns whether the line that `difference` lacks was printed on standard error.
fn is_on_stderr(difference: &Difference, stderr: &str) -> bool {
    let missing_line = difference.expected.lines().next().unwrap_or("").trim();
    // A prompt has no newline, so other text may follow it.
    let is_prompt = missing_line.ends_with(':');
    let is_match =
        |line: &str| line.trim() == missing_line || (is_prompt && line.starts_with(missing_line));
    [MissingLine, MovedLine, ControlFlow, EarlyEnd].contains(&difference.kind)
        && stderr.lines().any(is_match)
}
