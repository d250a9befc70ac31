//! Properties that hold for any list.

use hangman_core::{Phrase, TopicList};
use hangman_lists::{format_lists, parse_list};
use proptest::prelude::*;
use proptest::{collection, option, sample};

use crate::*;

const WORD: &str = "x[a-zéñж]{2,6}( [a-z]{2,5})?";
/// Text that resembles comments, markers, quotes, headers, delimiters and markup.
const SYNTAX_LIKE_TEXT: &str = "(# |#|1\\. |a\\) |- |\"|<|<b>|\\*\\*|\\[\"|sep=|#html:)?(word|Clue|[a-cA]{1,3})( - x|: x|,x|;x|,|\"|</b>|\\*\\*|&amp;|:| \\(x\\)|#x|\\{\\{c1::x)?";

/// A file name, the text above the rows, and a row with `N`umber, `P`hrase and `C`lue.
const FORMATS: &[(&str, &str, &str)] = &[
    ("l.txt", "Zoo\n", "P\tC\n"),
    ("l.txt", "Zoo\r", "P\tC\r"),
    ("l.txt", "\u{feff}Zoo\r\n\r\n", " P \t\t C\r\n"),
    ("l.txt", "Zoo\n", "P|C\n"),
    ("l.txt", "Zoo\n", "P; C\n"),
    ("l.txt", "Zoo\n", "P = C\n"),
    ("l.txt", "Zoo\n", "P:C\n"),
    ("l.txt", "Zoo\n", "P\u{a0}: C\n"),
    ("l.txt", "Zoo\n", "P#C\n"),
    ("l.txt", "Zoo\n", "P (C)\n"),
    ("l.txt", "Zoo\n", "P    C\n"),
    ("l.txt", "Zoo\n", "P => C\n"),
    ("l.txt", "Zoo\n", "P — C\n"),
    ("l.txt", "# Zoo\n", "P: C\n"),
    ("l.txt", "# Zoo\n#separator:comma\n", "<i>P</i>,\"C<br>\"\n"),
    ("l.md", "# Zoo\n\n", "N. P - C\n"),
    ("l.md", "# Zoo\n| A | B |\n|-|-|\n", "| P | C |\n"),
    ("l.txt", "Zoo\n", "•\tP\tC\n"),
    ("l.tsv", "Zoo\nNo.\tWord\tClue\n", "N\t\"P\"\t\"C\"\n"),
    ("l.csv", "Zoo,Sound\r\n", "P,C\r\n"),
    ("l.csv", "Zoo;;\n;;\nHint;Unit;Term\n", "\"C\";U1;\"P\"\n"),
    ("l.csv", "sep=|\nZoo|Sound\n", "P|C\n"),
];

fn create_list(topic: Option<&str>, rows: impl IntoIterator<Item = (String, String)>) -> TopicList {
    let create_phrase = |(text, clue): (String, String)| Phrase::new(&text)?.with_clue(&clue);
    TopicList::new(
        topic,
        rows.into_iter().map(|row| create_phrase(row).unwrap()),
    )
    .unwrap()
}

fn generate_list() -> impl Strategy<Value = TopicList> {
    let row = (SYNTAX_LIKE_TEXT, prop_oneof!["", SYNTAX_LIKE_TEXT]);
    (option::of(SYNTAX_LIKE_TEXT), collection::vec(row, 1..5))
        .prop_map(|(topic, rows)| create_list(topic.as_deref(), rows))
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn parses_same_list_from_every_format(
        rows in collection::btree_map(WORD, WORD, 2..12),
        (name, preamble, row) in sample::select(FORMATS),
    ) {
        let mut text = preamble.to_owned();
        for (number, (phrase, clue)) in rows.iter().enumerate() {
            text += &row.replace('N', &number.to_string()).replace('P', phrase).replace('C', clue);
        }
        let list = read_content(name, text, &DETECT).unwrap().list;
        let expected = create_list(Some("Zoo"), rows);
        prop_assert_eq!(Vec::from_iter(list.phrases()), Vec::from_iter(expected.phrases()));
    }

    #[test]
    fn parses_printed_lists_back_in_every_style(lists in collection::vec(generate_list(), 1..4)) {
        let text = format_lists(&lists);
        let expected = Vec::from_iter(lists.iter().flat_map(TopicList::phrases));
        let has_no_topic = expected.iter().all(|phrase| phrase.topic().is_none());
        for options in [DETECT, CS312].into_iter().chain(has_no_topic.then_some(WORDS)) {
            let parsed = parse_list(&text, Path::new("l.txt"), &options).unwrap();
            prop_assert_eq!(&Vec::from_iter(parsed.list.phrases()), &expected, "{}", text);
            prop_assert_eq!(get_skipped_rows(&parsed.report), []);
        }
    }

    #[test]
    fn parses_dictionary_on_fast_path_as_row_parser_does(
        dictionary in "([aAoéжЖ][aoé×ж']{0,4}\r?\n\n?){4,12}(x-ray\n)?",
        irregular_lines in "(([aé×ж'-]{0,3}|word|---)\r?\n){1,3}",
        name in "l\\.(csv|txt)",
        options in sample::select(vec![DETECT, CS312, WORDS]),
    ) {
        let parse = |text: &str| parse_list(text, Path::new(&name), &options).unwrap();
        prop_assert!(parse(&dictionary).used_fast_path);
        for text in [format!("{irregular_lines}{dictionary}"), format!("{dictionary}{irregular_lines}"), dictionary] {
            // A blank line with a space in it disables the fast path.
            let (actual, expected) = (parse(&text), parse(&format!("{text} \n")));
            prop_assert!(!expected.used_fast_path);
            prop_assert_eq!(summarize_list(&actual.list), summarize_list(&expected.list));
            prop_assert_eq!(actual.report, expected.report);
        }
    }

    #[test]
    fn parses_any_standard_csv_field(
        clues in collection::vec("[a\", ;\n#-]{0,8}", 2..6),
        delimiter in sample::select(&[",", ";", "\t"]),
    ) {
        let mut text = format!("word{delimiter}clue\r\n");
        for clue in &clues {
            text += &format!("owl{delimiter}\"{}\"\r\n", clue.replace('"', "\"\""));
        }
        let list = parse_list(&text, Path::new("l.csv"), &DETECT).unwrap().list;
        let rows = clues.into_iter().map(|clue| ("owl".to_owned(), clue));
        let expected = create_list(Some("word"), rows);
        prop_assert_eq!(Vec::from_iter(list.phrases()), Vec::from_iter(expected.phrases()));
    }

    #[test]
    fn returns_no_control_character_and_never_panics(
        text in "([\",;\t\r\n|:#•é()&<>-] ?|---|1\\.|a\\)|word|sep=|#html:|\u{feff}|\u{200b}|ס){0,30}",
        name in "l\\.(csv|tsv|txt)",
        options in sample::select(vec![DETECT, WORDS, add_separator(DETECT, "é"), add_columns(DETECT, 2, None)]),
    ) {
        let summary = summarize_result(read_content(&name, text, &options));
        prop_assert!(!summary.contains(char::is_control), "{:?}", summary);
    }
}
