//! Detects errors in how a program prompts for input and reads it.

use itertools::Itertools;

use super::Rerun;
use crate::diff::Spacing::{ExtraBlankLine, ExtraFinalNewline};
use crate::diff::{Difference, DifferenceKind::Spacing, find_differences};
use crate::error::Result;
use crate::evaluation::{Cause, Failure, FailureKind, is_input_exhausted};
use crate::execution::{ExecutionFailure, ProcessOutput, PromptError};
use crate::test_case::TestCase;

pub fn is_extra_newline(difference: &Difference) -> bool {
    matches!(difference.kind, Spacing(ExtraBlankLine | ExtraFinalNewline))
}

/// Returns whether `stdout` follows the reference game further when each input line is split into
/// one line per token.
pub fn reads_tokens(case: &TestCase, stdout: &str) -> bool {
    let tokens = case.expected.input.split_whitespace().join("\n") + "\n";
    if tokens == case.expected.input {
        return false;
    }
    let Some(line_offset) = find_divergence(case, &case.expected.input, stdout) else {
        return false;
    };
    find_divergence(case, &tokens, stdout).is_none_or(|token_offset| {
        // A program that prints back only the first character also agrees, until its next guess.
        let agreeing_text = stdout.get(line_offset..token_offset).unwrap_or_default();
        case.reference.count_prompts(agreeing_text) > 1
    })
}

/// Returns the offset in `stdout` at which its state differs from the correct game for `input`.
fn find_divergence(case: &TestCase, input: &str, stdout: &str) -> Option<usize> {
    let expected = case.phrase_source.play(input, &case.reference);
    let mut differences = find_differences(&expected, stdout, &case.reference).into_iter();
    let divergence = differences.find(|difference| difference.kind.is_state_divergence())?;
    Some(divergence.actual_offset)
}

/// Examines a `failure` that directly follows a prompt, by running the program with other input.
pub fn detect_input_error(
    case: &TestCase,
    output: &ProcessOutput,
    failure: &Failure,
    rerun: Rerun,
) -> Result<Option<Cause>> {
    let is_exception = matches!(failure.kind, FailureKind::Exception(_));
    // One `Scanner` that exhausted its input would read additional lines. A second never sees them.
    if is_exception && is_input_exhausted(&output.stderr) {
        let rerun_output = rerun(case, &(case.expected.input.clone() + &"n\n".repeat(100)))?;
        if rerun_output.stdout == output.stdout && rerun_output.stderr == output.stderr {
            return Ok(Some(Cause::MultipleScanners));
        }
    }
    let mut input_lines = Vec::from_iter(case.expected.input.lines());
    let mut printed_text = output.stdout.trim_end();
    if let Some(location) = &failure.location {
        let line_index = location.get_line_index(case);
        input_lines = case.expected.get_input_before(line_index);
        printed_text = output.stdout[..location.actual_offset].trim_end();
    }
    let last_line = printed_text.lines().next_back().unwrap_or_default();
    if !case.reference.is_prompt(last_line) {
        return Ok(None);
    }
    // With this input, the program fails when it reads the line for that prompt.
    input_lines.pop();
    let earlier_input = String::from_iter(input_lines.iter().flat_map(|line| [line, "\n"]));
    let stops_at_prompt = |output: &ProcessOutput| {
        matches!(output.failure, Some(ExecutionFailure::Exit(_)))
            && output.stdout.trim_end() == printed_text
    };

    if failure.get_difference().is_some_and(is_extra_newline) {
        let output = rerun(case, &earlier_input)?;
        let has_println = stops_at_prompt(&output) && output.stdout.ends_with('\n');
        return Ok(has_println.then_some(Cause::Prompt(PromptError::Println)));
    }
    // After `next()`, `nextLine()` reads the previous line's newline. Such a program exhausts its
    // input at the prompt only if that newline is removed too.
    let exhausts_input = |input: &str| -> Result<bool> {
        let output = rerun(case, input)?;
        Ok(stops_at_prompt(&output) && is_input_exhausted(&output.stderr))
    };
    let has_leftover_newline = (is_exception || failure.is_state_divergence())
        && !earlier_input.is_empty()
        && !exhausts_input(&earlier_input)?
        && exhausts_input(earlier_input.trim_suffix('\n'))?;
    Ok(has_leftover_newline.then_some(Cause::LeftoverNewline))
}
