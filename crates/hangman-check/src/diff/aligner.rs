//! Aligns expected and actual output line by line, until a second state divergence.
//!
//! A game repeats a dozen lines, so a diff of the whole text could match one turn with another.
//! The aligner advances through both outputs together, and diffs only the next few lines.

use std::cmp::Ordering;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::cursor::{Cursor, Span};
use super::{DeduplicationKey as Key, Difference, DifferenceKind as Kind, Spacing};
use super::{compute_inline_diff, remove_whitespace};
use crate::transcript::{
    LineKind, LineTemplate, Reference, Transcript, has_kind, parse_round_result, split_words,
};

/// A turn has seven non-blank lines.
const LOOKAHEAD_LINE_COUNT: usize = 8;
/// The longest sequence of unrecognized lines, such as a drawing, that can be skipped.
const MAX_EXTRA_LINE_COUNT: usize = 40;
/// The number of characters that identify the start of a line.
const LINE_PREFIX_LENGTH: usize = 8;
const MAX_DIFFERENCE_COUNT: usize = 20;

/// Returns the distinct differences, of which at most one is a state divergence. The result is
/// empty only if the outputs are equal.
pub fn find_differences(
    expected: &Transcript,
    actual_output: &str,
    reference: &Reference,
) -> Vec<Difference> {
    let mut aligner = LineAligner {
        transcript: expected,
        reference,
        expected: Cursor::new(&expected.output),
        actual: Cursor::new(actual_output),
        differences: Vec::new(),
        follows_aligned_pair: true,
        is_finished: expected.output == actual_output,
    };
    while !aligner.is_finished {
        aligner.align_next_line();
    }
    aligner.differences
}

struct LineAligner<'a> {
    transcript: &'a Transcript,
    reference: &'a Reference,
    expected: Cursor<'a>,
    actual: Cursor<'a>,
    differences: Vec<Difference>,
    /// False after a missing or extra line, whose blank lines are part of that difference.
    follows_aligned_pair: bool,
    is_finished: bool,
}

impl<'a> LineAligner<'a> {
    fn align_next_line(&mut self) {
        let expected = self.expected.peek_line(0);
        let actual = self.actual.peek_line(0);
        let template = self.get_expected_template(expected);
        if expected.text == actual.text {
            self.is_finished = expected.text.is_empty();
            self.align_pair(expected, actual);
        } else if actual.text.is_empty() {
            let key = Key::Line(Kind::EarlyEnd, template);
            self.record_difference(Kind::EarlyEnd, expected, actual, vec![key]);
            self.is_finished = true;
        } else if expected.text.is_empty() {
            let trailing_lines = self.actual.skip_lines(LOOKAHEAD_LINE_COUNT);
            let key = Key::Line(Kind::TrailingOutput, None);
            self.record_difference(Kind::TrailingOutput, expected, trailing_lines, vec![key]);
            self.is_finished = true;
        } else if let Some(actual_part) = self.match_line_prefix(expected, actual) {
            self.align_pair(expected, actual_part);
        } else if let Some(actual_lines) = self.match_wrapped_line(expected, actual) {
            self.align_pair(expected, actual_lines);
        } else if template == self.reference.classify_line(actual.text)
            || self.is_reworded_prompt(template, actual)
        {
            self.align_pair(expected, actual);
        } else {
            self.realign_lines(expected, actual);
        }
    }

    fn get_expected_template(&self, line: Span) -> Option<LineTemplate> {
        let template = self.transcript.get_template_at(line.start);
        template.filter(|_| !line.text.is_empty())
    }

    /// A prompt in other words still ends in a colon, but may share its words with another line.
    fn is_reworded_prompt(&self, template: Option<LineTemplate>, actual: Span) -> bool {
        let ends_with_colon = |text: &str| text.trim_end().ends_with(':');
        let actual_template = self.reference.classify_line(actual.text);
        has_kind(template, LineKind::Prompt)
            && ends_with_colon(actual.text)
            && actual_template.is_some_and(|other| !ends_with_colon(other.prefix))
    }

    /// Returns the part of `actual` that matches `expected`, if another line follows it unbroken.
    fn match_line_prefix(&self, expected: Span, actual: Span) -> Option<Span<'a>> {
        let template = self.get_expected_template(expected);
        let next_line = self.expected.peek_line(1).text;
        let next_prefix = String::from_iter(next_line.chars().take(LINE_PREFIX_LENGTH));
        let length = match actual.text.find(&next_prefix) {
            Some(offset) if !expected.text.contains(&next_prefix) => offset,
            _ if has_kind(template, LineKind::Prompt) => {
                find_output_after_prompt(expected, actual)?
            }
            _ => return None,
        };
        let part = self.actual.get_span(actual.start, actual.start + length);
        (length > 0 && self.reference.classify_line(part.text) == template).then_some(part)
    }

    /// Returns the lines from `actual` on that together equal `expected`, ignoring whitespace.
    fn match_wrapped_line(&self, expected: Span, actual: Span) -> Option<Span<'a>> {
        let mut unmatched_text = &remove_whitespace(expected.text)[..];
        for line in self.actual.iter_lines() {
            unmatched_text = unmatched_text.strip_prefix(&remove_whitespace(line.text))?;
            if unmatched_text.is_empty() {
                return Some(self.actual.get_span(actual.start, line.get_end()));
            }
        }
        None
    }

    /// Decides whether lines with different templates mean a missing, extra or reworded line.
    fn realign_lines(&mut self, expected: Span<'a>, actual: Span<'a>) {
        let expected_ahead =
            peek_templates(&self.expected, |line| self.get_expected_template(line));
        let actual_ahead =
            peek_templates(&self.actual, |line| self.reference.classify_line(line.text));
        let expected_template = expected_ahead[0];
        let actual_template = actual_ahead[0];
        let change = capture_diff_slices(Algorithm::Myers, &expected_ahead, &actual_ahead)[0];
        let deleted = &expected_ahead[change.old_range()];
        let inserted = &actual_ahead[change.new_range()];
        let is_unrecognized = actual_template.is_none() && inserted.len() < MAX_EXTRA_LINE_COUNT;
        let is_reworded = is_unrecognized || (deleted.len() == 1 && inserted.len() == 1);
        match change.tag() {
            DiffTag::Delete if is_within_turn(deleted) => {
                let kind =
                    detect_move(expected_template, &actual_ahead).unwrap_or(Kind::MissingLine);
                let missing_lines = self.expected.skip_lines(deleted.len());
                let key = Key::Misplaced(expected_template);
                self.record_difference(kind, missing_lines, actual, vec![key]);
            }
            DiffTag::Insert if is_within_turn(inserted) => {
                let kind = detect_move(actual_template, &expected_ahead).unwrap_or(Kind::ExtraLine);
                let first_word = split_words(actual.text).into_iter().next();
                let line_key = match actual_template {
                    Some(_) => Key::Misplaced(actual_template),
                    None => Key::Text(first_word.unwrap_or_default()),
                };
                let keys = vec![line_key, Key::Line(Kind::ExtraLine, expected_template)];
                let extra_lines = self.actual.skip_lines(inserted.len());
                self.record_difference(kind, expected, extra_lines, keys);
            }
            DiffTag::Replace if is_reworded => return self.align_pair(expected, actual),
            _ => {
                let key = Key::ControlFlow(expected_template, actual_template);
                self.record_difference(Kind::ControlFlow, expected, actual, vec![key]);
                self.is_finished = true;
            }
        }
        self.follows_aligned_pair = false;
    }

    /// Compares two versions of a line, and advances past both.
    fn align_pair(&mut self, expected: Span<'a>, actual: Span<'a>) {
        if self.follows_aligned_pair {
            self.compare_gaps(expected, actual);
        }
        // A space between two joined lines is part of the missing line break.
        let rest_of_line = self.actual.get_rest_of_line(actual.get_end()).text;
        let is_joined = !rest_of_line.trim().is_empty();
        if expected.text != actual.text && !(is_joined && expected.text == actual.text.trim_end()) {
            let template = self.get_expected_template(expected);
            let kind = Kind::classify_lines(expected.text, actual.text, template);
            let mut keys = vec![Key::Line(kind, template)];
            // One statement or two may print the hit and the miss.
            if has_kind(template, LineKind::Presence) && !kind.is_state_divergence() {
                let diff = compute_inline_diff(expected.text, actual.text);
                let edit = [diff.deleted_text, diff.inserted_text].join("\n");
                keys = vec![Key::Text(expected.text.to_owned()), Key::Text(edit)];
            }
            self.record_difference(kind, expected, actual, keys);
        }
        self.expected.previous_line = expected;
        self.actual.previous_line = actual;
        self.follows_aligned_pair = true;
    }

    /// Compares the line breaks and blank lines before two aligned lines.
    fn compare_gaps(&mut self, expected: Span, actual: Span) {
        let expected_gap = self.expected.get_gap_before(expected);
        let actual_gap = self.actual.get_gap_before(actual);
        if expected_gap == actual_gap {
            return;
        }
        let previous_template = self.get_expected_template(self.expected.previous_line);
        let count_newlines = |gap: &str| gap.matches('\n').count();
        let ordering = count_newlines(actual_gap).cmp(&count_newlines(expected_gap));
        // After a prompt, the player's input ends the line.
        let is_joined = actual_gap.is_empty() && !has_kind(previous_template, LineKind::Prompt);
        let spacing = match ordering {
            Ordering::Less if is_joined => Spacing::MissingLineBreak,
            Ordering::Less => Spacing::MissingBlankLine,
            Ordering::Equal => Spacing::SpacesOnBlankLine,
            Ordering::Greater if expected.text.is_empty() => Spacing::ExtraFinalNewline,
            Ordering::Greater => Spacing::ExtraBlankLine,
        };
        // The line break may be printed with the previous line or with the next.
        let keys = vec![
            Key::GapAfter(ordering, previous_template),
            Key::GapBefore(ordering, self.get_expected_template(expected)),
        ];
        let common_gap = compute_inline_diff(expected_gap, actual_gap).common_prefix;
        let common_length = common_gap.rfind('\n').map_or(0, |index| index + 1);
        let [expected, actual] = [&self.expected, &self.actual].map(|cursor| {
            let line = cursor.previous_line;
            let gap_start = line.get_end() + common_length;
            cursor.get_rest_of_line(if is_joined { line.start } else { gap_start })
        });
        self.record_difference(Kind::Spacing(spacing), expected, actual, keys);
    }

    fn record_difference(&mut self, kind: Kind, expected: Span, actual: Span, keys: Vec<Key>) {
        let difference = Difference {
            kind,
            expected: expected.text.to_owned(),
            actual: actual.text.to_owned(),
            expected_offset: expected.start,
            actual_offset: actual.start,
            is_cosmetic: self.is_cosmetic(kind, expected, actual),
            keys,
        };
        let mut diverges_again = false;
        for other in &self.differences {
            // A moved line is found twice: where it is missing, and where it is extra.
            let is_same_move = other.kind == Kind::MovedLine && other.keys[0] == difference.keys[0];
            if is_same_move || other.is_duplicate_of(&difference) {
                return;
            }
            diverges_again |= other.kind.is_state_divergence() && kind.is_state_divergence();
        }
        if diverges_again || self.differences.len() == MAX_DIFFERENCE_COUNT {
            self.is_finished = true;
        } else {
            self.differences.push(difference);
        }
    }

    /// A missing line is cosmetic if it has no value. An extra line is cosmetic unless it reports
    /// an event, such as a rejected guess, or reads input. No line may contradict a win or a loss.
    fn is_cosmetic(&self, kind: Kind, expected: Span, actual: Span) -> bool {
        use LineKind::{Fixed, InvalidGuess, Presence, Prompt, SecretPhrase};
        let classify = |line| self.reference.classify_line(line);
        let mut missing_lines = expected.text.lines().filter_map(classify);
        let mut extra_lines = actual.text.lines().filter_map(classify);
        let expected_result = self.transcript.find_round_result_near(expected.start);
        let results = expected_result.zip(parse_round_result(actual.text));
        match kind {
            Kind::MissingLine => missing_lines.all(|line| matches!(line.kind, Fixed | Prompt)),
            _ if results.is_some_and(|(expected, actual)| expected != actual) => false,
            Kind::ExtraLine | Kind::TrailingOutput => !extra_lines
                .any(|line| matches!(line.kind, InvalidGuess | Presence | Prompt | SecretPhrase)),
            _ => !kind.is_state_divergence(),
        }
    }
}

/// Returns `MovedLine` if `line` is among the next three of `other_side`.
fn detect_move(line: Option<LineTemplate>, other_side: &[Option<LineTemplate>]) -> Option<Kind> {
    let is_moved = line.is_some() && other_side.iter().take(3).any(|&other| other == line);
    is_moved.then_some(Kind::MovedLine)
}

/// Returns the offset of output that follows `prompt` on the same line of `actual`.
fn find_output_after_prompt(prompt: Span, actual: Span) -> Option<usize> {
    let following_output = actual.text.strip_prefix(prompt.text.trim_end())?;
    let has_following_output = following_output.ends_with(|c| c != ' ' && c != ':');
    has_following_output.then_some(actual.text.len() - following_output.trim_start().len())
}

/// Returns the templates of one turn's lines, with `None` for each unrecognized line among them.
fn peek_templates(
    cursor: &Cursor,
    get_template: impl Fn(Span) -> Option<LineTemplate>,
) -> Vec<Option<LineTemplate>> {
    let lines = cursor.iter_lines().take_while(|line| !line.text.is_empty());
    let lines = lines.take(LOOKAHEAD_LINE_COUNT + MAX_EXTRA_LINE_COUNT);
    let mut recognized_count = 0;
    Vec::from_iter(lines.map(get_template).take_while(|template| {
        recognized_count += usize::from(template.is_some());
        recognized_count <= LOOKAHEAD_LINE_COUNT
    }))
}

/// Skipping a prompt and other lines would put the two games a turn apart.
fn is_within_turn(templates: &[Option<LineTemplate>]) -> bool {
    let is_prompt = |&template| has_kind(template, LineKind::Prompt);
    templates.len() == 1 || !templates.iter().any(is_prompt)
}
