//! Finds and classifies the differences between expected and actual output.

mod aligner;
mod cursor;

use std::cmp::Ordering;

pub use aligner::find_differences;

use crate::test_case::TestCase;
use crate::transcript::{LineKind, LineTemplate, split_words};

#[derive(Clone)]
pub struct Difference {
    pub kind: DifferenceKind,
    /// The lines that differ. One is empty if its output has ended.
    pub expected: String,
    pub actual: String,
    /// The byte offsets of those lines in their outputs.
    pub expected_offset: usize,
    pub actual_offset: usize,
    /// Whether only wording or spacing differs, and no value, turn or ending.
    pub is_cosmetic: bool,
    pub keys: Vec<DeduplicationKey>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DifferenceKind {
    Spacing(Spacing),
    LetterCase,
    Wording,
    MissingLine,
    ExtraLine,
    MovedLine,
    /// The variable part of a line is wrong.
    Value(LineKind),
    /// The game continues with other lines.
    ControlFlow,
    EarlyEnd,
    TrailingOutput,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    MissingTrailingSpace,
    ExtraTrailingSpace,
    MissingLineBreak,
    ExtraLineBreak,
    MissingBlankLine,
    ExtraBlankLine,
    SpacesOnBlankLine,
    ExtraFinalNewline,
    WithinLine,
}

/// Differences that share a key come from one error in the program, in whichever turn or case they
/// occur. A template is `None` if the line is not recognized.
#[derive(Clone, PartialEq, Eq)]
pub enum DeduplicationKey {
    /// A difference of this kind at a line with this template.
    Line(DifferenceKind, Option<LineTemplate>),
    /// The expected text, an edit to it, or the first word of an extra line.
    Text(String),
    /// The line is missing, extra or moved.
    Misplaced(Option<LineTemplate>),
    /// There are more or fewer line breaks next to the line.
    GapAfter(Ordering, Option<LineTemplate>),
    GapBefore(Ordering, Option<LineTemplate>),
    /// The expected and the actual line.
    ControlFlow(Option<LineTemplate>, Option<LineTemplate>),
}

impl Difference {
    pub fn is_duplicate_of(&self, other: &Self) -> bool {
        self.is_cosmetic == other.is_cosmetic
            && self.keys.iter().any(|key| other.keys.contains(key))
    }

    /// Returns the index of the differing line on the console of `case`.
    pub fn get_line_index(&self, case: &TestCase) -> usize {
        match &case.recording {
            Some(recording) => recording.get_line_index(self.actual_offset),
            None => case.expected.get_line_index(self.expected_offset),
        }
    }

    /// Returns `None` unless the texts are two versions of one line.
    pub fn get_inline_diff(&self) -> Option<InlineDiff<'_>> {
        use DifferenceKind::{LetterCase, Value, Wording};
        use Spacing::{ExtraBlankLine, MissingBlankLine, SpacesOnBlankLine};
        let is_inline = match self.kind {
            DifferenceKind::Spacing(MissingBlankLine | ExtraBlankLine | SpacesOnBlankLine) => false,
            DifferenceKind::Spacing(_) => !self.expected.is_empty(),
            kind => matches!(kind, LetterCase | Wording | Value(_)),
        };
        is_inline.then(|| compute_inline_diff(&self.expected, &self.actual))
    }
}

impl DifferenceKind {
    /// Classifies two unequal versions of a line with `template`.
    pub fn classify_lines(expected: &str, actual: &str, template: Option<LineTemplate>) -> Self {
        if expected.trim_end_matches(' ') == actual.trim_end_matches(' ') {
            Self::Spacing(if actual.len() < expected.len() {
                Spacing::MissingTrailingSpace
            } else {
                Spacing::ExtraTrailingSpace
            })
        } else if actual.contains('\n') {
            Self::Spacing(Spacing::ExtraLineBreak)
        } else if remove_whitespace(expected) == remove_whitespace(actual) {
            Self::Spacing(Spacing::WithinLine)
        } else if expected.to_lowercase() == actual.to_lowercase() {
            Self::LetterCase
        } else if let Some(template) = template
            && !has_same_value(expected, actual, template)
        {
            Self::Value(template.kind)
        } else {
            Self::Wording
        }
    }

    /// Returns whether the game's state differs, so that later differences follow from this one.
    pub fn is_state_divergence(self) -> bool {
        matches!(self, Self::Value(_) | Self::ControlFlow | Self::EarlyEnd)
    }
}

/// Returns whether `actual` has the value of `expected`, in any wording.
fn has_same_value(expected: &str, actual: &str, template: LineTemplate) -> bool {
    let value = template.get_value(expected).unwrap_or_default();
    let value_words = split_words(value);
    let actual_words = split_words(actual);
    match template.kind {
        LineKind::Fixed => true,
        LineKind::Topic | LineKind::InvalidGuess if template.get_value(actual).is_some() => false,
        LineKind::InvalidGuess => actual.contains(value),
        LineKind::Letters => value_words.concat() == actual_words.concat(),
        // A reply such as `Sorry, wrong letter.` cannot be compared. The next lines have values too.
        LineKind::Presence if !actual.contains("present") => true,
        LineKind::Presence => {
            let has_not = |words: &[String]| words.iter().any(|word| word == "not");
            has_not(&value_words) == (has_not(&actual_words) || actual.contains("n't"))
        }
        _ => value_words.iter().all(|word| actual_words.contains(word)),
    }
}

pub fn remove_whitespace(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

/// For `You win!!` and `You won!!`, the fields are `You w`, `i` and `o`.
#[derive(Clone, Copy, Default)]
pub struct InlineDiff<'a> {
    pub common_prefix: &'a str,
    pub deleted_text: &'a str,
    pub inserted_text: &'a str,
}

pub fn compute_inline_diff<'a>(expected: &'a str, actual: &'a str) -> InlineDiff<'a> {
    let prefix_length = count_common_bytes(expected.chars(), actual.chars());
    let (common_prefix, expected) = expected.split_at(prefix_length);
    let actual = &actual[prefix_length..];
    let suffix_length = count_common_bytes(expected.chars().rev(), actual.chars().rev());
    InlineDiff {
        common_prefix,
        deleted_text: &expected[..expected.len() - suffix_length],
        inserted_text: &actual[..actual.len() - suffix_length],
    }
}

fn count_common_bytes<I: Iterator<Item = char>>(left: I, right: I) -> usize {
    let equal_pairs = left.zip(right).take_while(|(a, b)| a == b);
    equal_pairs.map(|(c, _)| c.len_utf8()).sum()
}
