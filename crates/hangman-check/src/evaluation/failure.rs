//! One failure of a case, with its causes.

use std::mem::discriminant;

use super::java_output::{CompileFailure, Exception};
use crate::diff::{Difference, DifferenceKind};
use crate::execution::{ExecutionFailure, PromptError};
use crate::transcript::LineKind;

#[derive(Clone)]
pub struct Failure {
    pub kind: FailureKind,
    /// Where the output differs, stopped or began to loop, if that is known.
    pub location: Option<Difference>,
    /// Confirmed by evidence. Failures with the same root cause are reported once.
    pub root_cause: Option<Cause>,
    /// Unconfirmed, so it is only appended to the explanation.
    pub possible_cause: Option<Cause>,
}

/// What was observed.
#[derive(Clone)]
pub enum FailureKind {
    /// Has a location, or a root cause that needs none.
    WrongBehavior,
    Exception(Exception),
    /// Has the last lines of standard error.
    Execution(ExecutionFailure, Vec<String>),
    Compilation(CompileFailure),
}

/// A common error in a program or its files.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    RandomOrder,
    IgnoredArgument,
    SkippedPhrase,
    NewPhraseBankPerRound,
    /// Another round starts after an answer other than `Y` or `y`.
    ExtraRound,
    /// The program finished the game, and then exceeded its time limit.
    NoExit,
    ReadsTokens,
    /// `nextLine()` returns the line ending that `next()` left.
    LeftoverNewline,
    MultipleScanners,
    Prompt(PromptError),
    PrintedToStderr,
    /// The course's `PhraseBank` cannot play the topic file.
    UnplayableTopicFile,
    TrimmedTranscript,
}

impl Failure {
    pub fn new(kind: FailureKind, location: Option<Difference>) -> Self {
        Self {
            kind,
            location,
            root_cause: None,
            possible_cause: None,
        }
    }

    pub fn from_root_cause(root_cause: Cause) -> Self {
        Self {
            root_cause: Some(root_cause),
            ..Self::new(FailureKind::WrongBehavior, None)
        }
    }

    /// Returns `None` unless the failure is only a difference in the output.
    pub fn get_difference(&self) -> Option<&Difference> {
        let location = self.location.as_ref()?;
        matches!(self.kind, FailureKind::WrongBehavior).then_some(location)
    }

    pub fn get_difference_kind(&self) -> Option<DifferenceKind> {
        Some(self.get_difference()?.kind)
    }

    pub fn is_state_divergence(&self) -> bool {
        let kind = self.get_difference_kind();
        kind.is_some_and(DifferenceKind::is_state_divergence)
    }

    pub fn is_phrase_dependent_divergence(&self) -> bool {
        use DifferenceKind::{ControlFlow, Value};
        use LineKind::{Board, Presence, SecretPhrase, Topic};
        match self.get_difference_kind() {
            Some(Value(kind)) => [Topic, Board, Presence, SecretPhrase].contains(&kind),
            kind => kind == Some(ControlFlow),
        }
    }

    pub fn is_cosmetic(&self) -> bool {
        self.root_cause == Some(Cause::Prompt(PromptError::Println))
            || self.get_difference().is_some_and(|diff| diff.is_cosmetic)
    }

    /// Returns whether one change to the program would fix both failures.
    pub fn is_duplicate_of(&self, other: &Self) -> bool {
        self.root_cause == other.root_cause
            && (self.root_cause.is_some() || self.has_same_symptom(other))
    }

    /// Returns whether the same thing was observed, in any turn or case.
    pub fn has_same_symptom(&self, other: &Self) -> bool {
        use FailureKind::{Exception, Execution};
        if let (Some(left), Some(right)) = (self.get_difference(), other.get_difference()) {
            return left.is_duplicate_of(right);
        }
        match (&self.kind, &other.kind) {
            (Exception(left), Exception(right)) => left.has_same_origin(right),
            (Execution(left, _), Execution(right, _)) => discriminant(left) == discriminant(right),
            (left, right) => discriminant(left) == discriminant(right),
        }
    }
}
