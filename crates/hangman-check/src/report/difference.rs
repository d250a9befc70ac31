//! Formats a difference in the output.

use anstyle::Style;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::escape::{FAIL_STYLE, MAX_EXCERPT_CHARS, PASS_STYLE};
use super::escape::{colorize_text, escape_line, quote_first_line, show_whitespace};
use crate::diff::{Difference, DifferenceKind, InlineDiff, Spacing};
use crate::test_case::TestCase;
use crate::transcript::LineKind;

/// Longer missing or extra text is shown only in the excerpt.
const MAX_QUOTED_BYTES: usize = 20;
const CONTEXT_LINE_COUNT: usize = 3;
/// No built-in case has more, so each can be reproduced from its report.
const MAX_INPUT_LINE_COUNT: usize = 80;

/// Returns the headline, the context, both versions of the line, and the input up to it.
pub fn format_difference(difference: &Difference, case: &TestCase) -> String {
    let line_index = difference.get_line_index(case);
    let mut text = format_headline(difference, case);
    let mut push_row = |label: &str, line: &str| {
        text += format!("\n{label:>10} | {line}").trim_end();
    };
    for index in line_index.saturating_sub(CONTEXT_LINE_COUNT)..line_index {
        let line = case.get_displayed_transcript().format_console_line(index);
        push_row(&(index + 1).to_string(), &escape_line(&line));
    }
    let expected = &difference.expected;
    let actual = &difference.actual;
    let inline_diff = difference.get_inline_diff();
    let diff = inline_diff.unwrap_or_default();
    let prefix = diff.common_prefix;
    let expected_row = highlight_difference(expected, prefix, diff.deleted_text, PASS_STYLE);
    push_row("expected", &expected_row);
    let actual_row = highlight_difference(actual, prefix, diff.inserted_text, FAIL_STYLE);
    push_row("actual", &actual_row);
    if inline_diff.is_some() {
        let width = show_whitespace(diff.deleted_text).width();
        let width = width.max(show_whitespace(diff.inserted_text).width());
        let carets = colorize_text(&"^".repeat(width), false);
        push_row("", &(" ".repeat(format_prefix(prefix).width()) + &carets));
    }
    let input_lines = case.get_displayed_transcript().get_input_before(line_index);
    if !input_lines.is_empty() {
        text += &format!("\nInput so far: {}", format_input(&input_lines));
    }
    text
}

/// Returns one line that needs no excerpt.
pub fn summarize_difference(difference: &Difference, case: &TestCase) -> String {
    let headline = format_headline(difference, case);
    let expected = difference.expected.trim();
    if expected.is_empty() || difference.kind == DifferenceKind::MissingLine {
        return headline;
    }
    format!("{headline} Expected: {}", escape_line(expected))
}

/// Formats the last of `input_lines`, as in `K S "12 ab" n`.
pub fn format_input(input_lines: &[&str]) -> String {
    let format_line = |line: &&str| match line.chars().count() {
        1 => escape_line(line),
        _ => quote_first_line(line),
    };
    let omitted_count = input_lines.len().saturating_sub(MAX_INPUT_LINE_COUNT);
    let mut last_lines = input_lines[omitted_count..].iter().map(format_line);
    match omitted_count {
        0 => last_lines.join(" "),
        _ => format!("({omitted_count} earlier lines) {}", last_lines.join(" ")),
    }
}

/// `line` starts with `prefix` and then `changed_text`, which is shown in `style`.
fn highlight_difference(line: &str, prefix: &str, changed_text: &str, style: Style) -> String {
    let suffix = line[prefix.len() + changed_text.len()..].trim_end_matches('\n');
    let style = style.invert();
    let changed_text = format!("{style}{}{style:#}", show_whitespace(changed_text));
    match line {
        "" => "(end of output)".to_owned(),
        "\n" => "(blank line)".to_owned(),
        _ => format_prefix(prefix) + &changed_text + &show_whitespace(suffix),
    }
}

/// Truncates at the start, to keep the text next to the difference.
fn format_prefix(prefix: &str) -> String {
    match prefix.char_indices().nth_back(MAX_EXCERPT_CHARS - 1) {
        Some((start @ 1.., _)) => format!("…{}", show_whitespace(&prefix[start..])),
        _ => show_whitespace(prefix),
    }
}

fn format_headline(difference: &Difference, case: &TestCase) -> String {
    let inline_diff = difference.get_inline_diff().unwrap_or_default();
    let line_number = difference.get_line_index(case) + 1;
    let column = inline_diff.common_prefix.chars().count() + 1;
    let description = describe_difference(difference, inline_diff);
    format!("Line {line_number}, column {column}: {description}.")
}

fn describe_difference(difference: &Difference, inline_diff: InlineDiff) -> String {
    let expected = quote_first_line(&difference.expected);
    let actual = quote_first_line(&difference.actual);
    match difference.kind {
        DifferenceKind::Spacing(spacing) => describe_spacing(spacing).to_owned(),
        DifferenceKind::LetterCase => "the letter case differs".to_owned(),
        DifferenceKind::Wording => describe_wording(inline_diff),
        DifferenceKind::MissingLine => format!("a line is missing: {expected}"),
        DifferenceKind::ExtraLine => format!("there is an extra line: {actual}"),
        DifferenceKind::MovedLine => "a line is out of order".to_owned(),
        DifferenceKind::Value(kind) => format!("{} differs", describe_value(kind)),
        DifferenceKind::ControlFlow => "the game continues differently".to_owned(),
        DifferenceKind::EarlyEnd => "the output ends early".to_owned(),
        DifferenceKind::TrailingOutput => format!("the output continues past the end: {actual}"),
    }
}

fn describe_wording(diff: InlineDiff) -> String {
    let is_short = diff.deleted_text.len() + diff.inserted_text.len() <= MAX_QUOTED_BYTES;
    if is_short && diff.inserted_text.is_empty() {
        format!("{} is missing", quote_first_line(diff.deleted_text))
    } else if is_short && diff.deleted_text.is_empty() {
        format!("{} is extra", quote_first_line(diff.inserted_text))
    } else {
        "the text differs".to_owned()
    }
}

fn describe_spacing(spacing: Spacing) -> &'static str {
    match spacing {
        Spacing::MissingTrailingSpace => "a trailing space is missing",
        Spacing::ExtraTrailingSpace => "there is an extra trailing space",
        Spacing::MissingLineBreak => "a line break is missing",
        Spacing::ExtraLineBreak => "there is an extra line break",
        Spacing::MissingBlankLine => "a blank line is missing",
        Spacing::ExtraBlankLine => "there is an extra blank line",
        Spacing::SpacesOnBlankLine => "a blank line has spaces on it",
        Spacing::ExtraFinalNewline => "there is an extra newline at the end",
        Spacing::WithinLine => "the spacing differs",
    }
}

fn describe_value(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Fixed | LineKind::Prompt => "the text",
        LineKind::Topic => "the topic",
        LineKind::Board => "the phrase so far",
        LineKind::Letters => "the row of letters not yet guessed",
        LineKind::Guess => "the letter that was guessed",
        LineKind::Presence => "whether the letter is in the phrase",
        LineKind::WrongGuessCount => "the number of wrong guesses",
        LineKind::InvalidGuess => "the guess that is printed back",
        LineKind::SecretPhrase => "the secret phrase",
    }
}
