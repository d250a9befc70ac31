//! The built-in lists.

use std::collections::HashSet;
use std::fs;

use crate::support::run_hangman;

/// Returns the name and the text of each list in `data`.
fn read_data_files() -> impl Iterator<Item = (String, String)> {
    fs::read_dir("data").unwrap().filter_map(|entry| {
        let path = entry.unwrap().path();
        let name = path.file_name()?.to_str()?.strip_suffix(".txt")?.to_owned();
        Some((name, fs::read_to_string(path).unwrap()))
    })
}

#[test]
fn embeds_each_data_file_as_ascii_list_without_duplicates() {
    for (name, text) in read_data_files() {
        let distinct_lines: HashSet<String> = text.lines().map(str::to_lowercase).collect();
        assert_eq!(text.lines().count(), distinct_lines.len(), "{name}");
        // The CS 312 style would drop a digit from a title.
        assert!(
            text.is_ascii() && !text.contains(char::is_numeric),
            "{name}"
        );
        let printed = run_hangman(&["--list", &name, "--print"], "").stdout;
        assert_eq!(
            printed,
            if name == "words" {
                format!("#\n{text}")
            } else {
                text
            }
        );
    }
}

#[test]
fn has_documented_size_for_each_list() {
    for (name, text) in read_data_files() {
        let (expected_line_counts, min_phrase_length) = match name.as_str() {
            "movies" => (201..=201, 1),
            "sports" => (151..=151, 1),
            "words" => (1500..=1500, 4),
            _ => (81..=121, 5),
        };
        assert!(
            expected_line_counts.contains(&text.lines().count()),
            "{name}"
        );
        assert!(
            text.lines()
                .skip(1)
                .all(|line| line.len() >= min_phrase_length),
            "{name}"
        );
    }
}

#[test]
fn selects_default_list_and_no_picture_for_each_line_style() {
    for (style, list) in [("cs312", "movies"), ("cs161", "words")] {
        let args = [
            "--style",
            style,
            "--seed=1",
            "--list",
            list,
            "--picture=none",
        ];
        assert_eq!(run_hangman(&args[..3], "e\n"), run_hangman(&args, "e\n"));
    }
}

#[test]
fn uses_singular_topic_that_starts_with_consonant() {
    for (name, _) in read_data_files() {
        let output = run_hangman(&["--list", &name], "");
        let topic = output.get_lines_after("I am thinking of a ")[0];
        assert!(!topic.starts_with(['A', 'E', 'I', 'O', 'U']), "{topic}");
        assert!(!topic.ends_with("s ..."), "{topic}");
    }
}
