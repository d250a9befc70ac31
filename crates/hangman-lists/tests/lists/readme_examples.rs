//! The examples in the README.

use crate::*;

/// An example is a table row of a file name, the file's lines and the result.
#[test]
fn parses_each_example_as_documented() {
    let rows = include_str!("../../README.md")
        .lines()
        .filter(|line| line.starts_with("| `"));
    let examples =
        Vec::from_iter(rows.filter_map(|row| row.trim_suffix(" |").split(" | ").collect_tuple()));
    assert!(examples.len() > 20, "only {} examples", examples.len());
    for (name, lines, expected) in examples {
        let content = lines.replace("\\|", "|").replace('⇥', "\t");
        let content = content
            .split("<br>")
            .map(|line| line.trim_matches('`'))
            .join("\n");
        let result = read_content(name.trim_matches(['|', ' ', '`']), content, &DETECT);
        assert_eq!(
            summarize_list(&result.unwrap().list),
            convert_to_summary(expected)
        );
    }
}

/// Converts `**Topic** a *clue*<br>b` to `Topic > a (clue) / b`.
fn convert_to_summary(result: &str) -> String {
    let convert_line = |line: &str| {
        let (topic, phrase) = line.rsplit_once("** ").unwrap_or(("", line));
        let topic = topic.strip_prefix("**").map(|topic| format!("{topic} > "));
        let phrase = match phrase.strip_suffix('*') {
            Some(phrase_and_clue) => phrase_and_clue.replacen(" *", " (", 1) + ")",
            None => phrase.to_owned(),
        };
        topic.unwrap_or_default() + &phrase
    };
    result.split("<br>").map(convert_line).join(" / ")
}
