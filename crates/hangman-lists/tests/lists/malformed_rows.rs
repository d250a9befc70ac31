//! One damaged row is played whole, skipped or rejected, and changes no other row.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::*;

/// A file name, the list marker, and the delimiter.
const FORMATS: &[(&str, &str, &str)] = &[
    ("l.txt", "", "\t"),
    ("l.txt", "", "|"),
    ("l.txt", "", "#"),
    ("l.txt", "", ";"),
    ("l.txt", "", ","),
    ("l.txt", "", ": "),
    ("l.txt", "", " = "),
    ("l.txt", "", " - "),
    ("l.md", "- ", " - "),
    ("l.md", "1. ", ": "),
    ("l.tsv", "", "\t"),
    ("l.csv", "", ","),
    ("l.csv", "", ";"),
];

/// A damaged row, with its `M`arker, `P`hrase, `S`eparator and `C`lue. The second value is the only
/// phrase that it may produce, or `None` if it must not be played.
const DAMAGED_ROWS: &[(&str, Option<&str>)] = &[
    ("MP:", None),
    ("MSC", None),
    ("M1917SC", None),
    ("MסוסSC", None),
    ("M<b>P</b>SC", None),
    ("MP&nbsp;SC", None),
    ("MP&#39;sSC", None),
    ("M{{c1::P}}SC", None),
    ("MP [sound:a.mp3]SC", None),
    ("PSC", Some("P")),
    ("MP", Some("P")),
    ("MP\tC", Some("P")),
    ("MP|C", Some("P")),
    ("MP;C", Some("P")),
    ("MP - C", Some("P")),
    ("MP -C", Some("P")),
    ("MPS\"", Some("P")),
    ("MPS\"C", Some("P")),
    ("MPSCSmore", Some("P")),
    ("MP, the secondSC", Some("P, the second")),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..create_seeded_config() })]

    #[test]
    fn plays_whole_skips_or_rejects_one_damaged_row(
        phrases in prop::collection::btree_set("x[a-z]{3,6}", 7..12),
        (name, marker, separator) in select(FORMATS),
        (damaged_row, allowed_phrase) in select(DAMAGED_ROWS),
        damaged_index: Index,
        is_delimiter_explicit: bool,
    ) {
        // CSV has no headings.
        prop_assume!(damaged_row != "MP:" || !name.ends_with("sv"));
        let phrases = Vec::from_iter(phrases);
        let damaged = damaged_index.index(phrases.len());
        let mut text = String::new();
        for (index, phrase) in phrases.iter().enumerate() {
            let row = if index == damaged { damaged_row } else { "MPSC" };
            let row = row.replace('M', marker).replace('S', separator).replace('P', phrase);
            text += &(row.replace('C', &format!("y{phrase}")) + "\n");
        }
        let options = if is_delimiter_explicit { add_separator(WORDS, separator) } else { WORDS };

        let line = damaged + 1;
        let parsed = match hangman_lists::parse_list(&text, Path::new(name), &options) {
            Ok(parsed) => parsed,
            Err(error) => {
                prop_assert!(error.to_string().starts_with(&format!("line {line}")), "{error}\n{text}");
                return Ok(());
            }
        };
        let skipped = Vec::from_iter(get_skipped_rows(&parsed.report).into_iter().map(|(line_number, _)| line_number));
        let mut expected = phrases.clone();
        match allowed_phrase {
            Some(allowed_phrase) if skipped.is_empty() => expected[damaged] = allowed_phrase.replace('P', &phrases[damaged]),
            _ => {
                prop_assert_eq!(skipped, [line], "{}", text);
                expected.remove(damaged);
            }
        }
        let actual = Vec::from_iter(parsed.list.phrases().map(|phrase| phrase.to_string()));
        prop_assert_eq!(actual, expected, "{}", text);
    }
}
