//! A list whose items are all on one line.

use csv::StringRecord;
use itertools::Itertools;

use crate::limits::MAX_LINE_COUNT;
use crate::syntax::{Delimiter, are_mostly_column_names, split_row};
use crate::{DelimiterOption, Error, ParseOptions};

/// A line of fewer space-separated words is one phrase.
const MIN_WORD_COUNT: usize = 15;

/// Returns `None` unless all of `text` is one line, and that line is a list.
pub fn detect_item_delimiter<'a>(
    text: &str,
    is_spreadsheet: bool,
    options: &'a ParseOptions,
) -> Option<&'a str> {
    let line = text.trim();
    if line.contains('\n') || line.starts_with("# ") {
        return None;
    }
    let split_at = |delimiter, min_item_count| {
        let items = split_items(line, delimiter, MIN_WORD_COUNT);
        (items.len() >= min_item_count && !are_mostly_column_names(&items)).then_some(delimiter)
    };
    // Quizlet can put a tab in each card, and `;` between cards: `otter⇥swims;heron⇥wades`.
    let mut between_tabs = line.split('\t').dropping(1).dropping_back(1).peekable();
    match &options.delimiter {
        _ if between_tabs.peek().is_some() => {
            between_tabs.all(|part| part.contains(';')).then_some(";")
        }
        _ if line.contains('\t') || options.columns.is_some() => None,
        DelimiterOption::Text(delimiter) => split_at(delimiter, 3),
        // Two cells of a spreadsheet are a phrase and its clue.
        _ if is_spreadsheet => split_at(";", 3).or(split_at(",", 3)),
        _ => split_at(";", 3)
            .or(split_at(",", 2))
            .or(split_at(" ", MIN_WORD_COUNT)),
    }
}

/// Returns the items of `line`, one per line.
pub fn convert_to_lines(line: &str, delimiter: &str) -> Result<String, Error> {
    if line.matches(delimiter).count() >= MAX_LINE_COUNT {
        return Err(Error::TooManyLines);
    }
    if !line.contains('\t') {
        let items = split_items(line, delimiter, usize::MAX);
        return Ok(items.iter().map(str::trim).join("\n"));
    }
    // A clue may contain `;`, so only a part that has a tab starts a Quizlet card.
    let mut text = String::new();
    for part in line.trim_end_matches(';').split(';') {
        let starts_card = part.contains('\t') && text.contains('\t');
        text.extend([if starts_card { "\n" } else { ";" }, part]);
    }
    Ok(text.split_off(1))
}

fn split_items(line: &str, delimiter: &str, max_count: usize) -> StringRecord {
    let mut items = StringRecord::new();
    split_row(line, Delimiter::Inline(delimiter), max_count, &mut items);
    items
}
