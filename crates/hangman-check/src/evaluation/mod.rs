//! Evaluates the output of one case into its failures.

mod failure;
mod java_output;

use itertools::Itertools;

pub use failure::{Cause, Failure, FailureKind};
pub use java_output::{CompileFailure, CompileFailureKind, is_input_exhausted};

use crate::diff::{DifferenceKind, find_differences, remove_whitespace};
use crate::execution::{ExecutionFailure, ProcessOutput, PromptError};
use crate::test_case::TestCase;
use java_output::Exception;

const STDERR_TAIL_LINE_COUNT: usize = 8;

/// A case has passed exactly if it has no failure.
#[derive(Clone)]
pub struct CaseResult {
    pub failures: Vec<Failure>,
    /// Whether the output is correct except for whitespace, and the run had no other failure.
    is_correct_ignoring_spacing: bool,
}

pub struct CaseExecution<'a> {
    pub case: &'a TestCase,
    pub output: ProcessOutput,
    pub result: CaseResult,
}

pub fn evaluate_process_output(case: &TestCase, output: &ProcessOutput) -> CaseResult {
    let mut result = CaseResult::from_output(case, &output.stdout);
    if let Some(failure) = output.failure {
        result.add_execution_failure(failure, &output.stderr);
    }
    // In other wording, a prompt may be missed, or another line may be mistaken for one.
    let is_reliable = |error: &PromptError| match error {
        PromptError::Println => result.is_correct_ignoring_spacing,
        PromptError::ReadsAfterEnd => result.failures.iter().all(Failure::is_cosmetic),
        PromptError::Late => {
            let prompt_count = case.reference.count_prompts(&output.stdout);
            output.failure.is_none() && prompt_count >= case.expected.input.lines().count()
        }
    };
    if let Some(error) = output.prompt_error.filter(is_reliable) {
        result.add_prompt_error(error);
    }
    result
}

impl CaseResult {
    pub fn from_output(case: &TestCase, output: &str) -> Self {
        let differences = find_differences(&case.expected, output, &case.reference);
        let create_failure = |location| Failure::new(FailureKind::WrongBehavior, Some(location));
        Self {
            failures: differences.into_iter().map(create_failure).collect(),
            is_correct_ignoring_spacing: remove_whitespace(output)
                == remove_whitespace(&case.expected.output),
        }
    }

    pub fn from_failure(failure: Failure) -> Self {
        Self {
            failures: vec![failure],
            is_correct_ignoring_spacing: false,
        }
    }

    fn add_execution_failure(&mut self, failure: ExecutionFailure, stderr: &str) {
        use DifferenceKind::{ControlFlow, EarlyEnd, ExtraLine, TrailingOutput};
        self.is_correct_ignoring_spacing = false;
        // The last difference may only be where the program stopped or began to loop.
        let is_looping = matches!(failure, ExecutionFailure::StdoutLimit);
        let is_termination_location = |last: &mut Failure| match last.get_difference_kind() {
            Some(ControlFlow | ExtraLine | TrailingOutput) => is_looping,
            kind => kind == Some(EarlyEnd),
        };
        let location = self
            .failures
            .pop_if(is_termination_location)
            .and_then(|failure| failure.location);
        let has_diverged =
            location.is_none() && self.failures.iter().any(Failure::is_state_divergence);
        let is_game_complete = location.is_none() && self.failures.iter().all(Failure::is_cosmetic);
        let new_failure = match (failure, Exception::parse(stderr)) {
            // A game that has diverged exhausts its input, which is not a second failure.
            (ExecutionFailure::Exit(_), None) if has_diverged => return,
            (ExecutionFailure::Exit(_), _) if has_diverged && is_input_exhausted(stderr) => return,
            (ExecutionFailure::Exit(_), Some(exception)) => {
                Failure::new(FailureKind::Exception(exception), location)
            }
            (ExecutionFailure::Timeout(_), _) if is_game_complete => {
                Failure::from_root_cause(Cause::NoExit)
            }
            _ => {
                let stderr_lines = stderr.trim_end().lines().map(String::from);
                let stderr_tail = stderr_lines.tail(STDERR_TAIL_LINE_COUNT).collect();
                Failure::new(FailureKind::Execution(failure, stderr_tail), location)
            }
        };
        self.failures.push(new_failure);
    }

    pub fn add_prompt_error(&mut self, error: PromptError) {
        self.is_correct_ignoring_spacing &= error == PromptError::Println;
        let failure = Failure::from_root_cause(Cause::Prompt(error));
        self.failures.push(failure);
    }

    /// Never passes a case that differs in more than spacing.
    pub fn remove_spacing_failures(&mut self) {
        use DifferenceKind::Spacing;
        let is_spacing =
            |failure: &Failure| matches!(failure.get_difference_kind(), Some(Spacing(_)));
        if self.is_correct_ignoring_spacing {
            self.failures.clear();
        } else if !self.failures.iter().all(is_spacing) {
            self.failures.retain(|failure| !is_spacing(failure));
        }
    }
}
