//! Integration tests of the list parser.

mod boundary_cases;
mod context_rules;
mod course;
mod defaults;
mod first_row;
mod format_fixtures;
mod irregular_rows;
mod malformed_rows;
mod print;
mod properties;
mod readme_examples;
mod rejections;
mod report;
mod rules;
mod topics;

use std::fs;
use std::path::Path;

use hangman_core::{Phrase, TopicList};
use hangman_lists::{
    Columns, DelimiterOption, Error, FirstLineOption, ParseOptions, ParseReport, ParsedList,
    RowIssue, SkipReason, read_list,
};
use itertools::Itertools;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// The options of `--style screen` with no other flag.
const DETECT: ParseOptions = ParseOptions {
    first_line: FirstLineOption::Detect,
    delimiter: DelimiterOption::Detect,
    columns: None,
};
/// `--style cs312`
const CS312: ParseOptions = create_first_line_options(FirstLineOption::CourseTopic);
/// `--words`
const WORDS: ParseOptions = create_first_line_options(FirstLineOption::NoTopic);

const fn create_first_line_options(first_line: FirstLineOption) -> ParseOptions {
    let mut options = DETECT;
    options.first_line = first_line;
    options
}

/// Adds `--separator`, whose value may be `none`.
fn add_separator(options: ParseOptions, separator: &str) -> ParseOptions {
    let delimiter = match separator {
        "none" => DelimiterOption::None,
        text => DelimiterOption::Text(text.to_owned()),
    };
    ParseOptions {
        delimiter,
        ..options
    }
}

/// Adds `--columns`, whose numbers are 1-based.
fn add_columns(options: ParseOptions, phrase: usize, clue: Option<usize>) -> ParseOptions {
    let columns = Some(Columns {
        phrase: phrase - 1,
        clue: clue.map(|clue| clue - 1),
    });
    ParseOptions { columns, ..options }
}

fn run_on_file<T>(name: &str, content: impl AsRef<[u8]>, read: impl Fn(&Path) -> T) -> T {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(name);
    fs::write(&path, content).unwrap();
    read(&path)
}

fn read_content(
    name: &str,
    content: impl AsRef<[u8]>,
    options: &ParseOptions,
) -> Result<ParsedList, Error> {
    run_on_file(name, content, |path| read_list(path, options))
}

fn read_report(content: &str, options: &ParseOptions) -> ParseReport {
    read_content("l.txt", content, options).unwrap().report
}

/// Returns `Topic > phrase (clue) / phrase; line 3 is a heading`, or the error message.
fn summarize_result(result: Result<ParsedList, Error>) -> String {
    let ParsedList { list, report, .. } = match result {
        Ok(parsed) => parsed,
        Err(error) => return error.to_string(),
    };
    let mut summary = summarize_list(&list);
    for (line_number, reason) in get_skipped_rows(&report) {
        summary += &format!("; line {line_number} {reason}");
    }
    summary
}

/// Returns the line number and the reason of each skipped row that `report` samples.
fn get_skipped_rows(report: &ParseReport) -> Vec<(usize, SkipReason)> {
    let mut rows = Vec::new();
    for group in &report.row_groups {
        if let RowIssue::Skipped(reason) = group.issue {
            rows.extend(
                group
                    .sample_lines
                    .iter()
                    .map(|line| (line.line_number, reason)),
            );
        }
    }
    rows
}

/// Names each topic before the first of its consecutive phrases.
fn summarize_list(list: &TopicList) -> String {
    let mut previous_topic = None;
    let summarize_phrase = |phrase: Phrase| {
        let topic = phrase.topic().map(str::to_owned);
        let mut summary = phrase.to_string();
        if topic != previous_topic {
            summary = format!("{} > {summary}", topic.as_deref().unwrap_or("(none)"));
        }
        previous_topic = topic;
        summary
            + &phrase
                .clue()
                .map(|clue| format!(" ({clue})"))
                .unwrap_or_default()
    };
    list.phrases().map(summarize_phrase).join(" / ")
}

/// Each case is the content of the file `name`, and its expected summary.
#[track_caller]
fn assert_summaries(name: &str, options: &ParseOptions, cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for (content, expected) in cases {
        let actual = summarize_result(read_content(name, content, options));
        if actual != *expected {
            failures.push(format!(
                "{content:?}\n  expected {expected}\n    actual {actual}"
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Summarizes the file `tests/{directory}/{name}`.
fn summarize_fixture(directory: &str, name: &str, options: &ParseOptions) -> String {
    summarize_result(read_list(
        &Path::new("tests").join(directory).join(name),
        options,
    ))
}

fn create_seeded_config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(312),
        failure_persistence: None,
        cases: 128,
        ..ProptestConfig::default()
    }
}
