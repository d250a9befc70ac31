use hangman_core::{ListError, Order, Phrase, PhraseBank, PhraseError, Skipped, TopicList};

use crate::create_bank;

fn deal_first_phrases(text: &str) -> Vec<Phrase> {
    let mut bank = create_bank(text, Order::File);
    (0..3).map(|_| bank.deal()).collect()
}

#[test]
fn normalizes_line_terminators_whitespace_and_accents() {
    let expected_phrases = deal_first_phrases("Palabra\nun año\ta year\nsí\n");
    assert_eq!(expected_phrases[0].clue(), Some("a year"));
    for text in [
        "Palabra\r\nun año\ta year\r\nsí",
        "Palabra\run año\ta year\rsí\r",
        "Palabra\u{2028}un año\ta year\u{85}sí\u{2029}",
        "\n \n Palabra\tClue\n\n\tun año \t\t a year\tnotes\n\t\nsí\t\n\n",
        "\u{feff}Palabra\nun\u{a0}an\u{303}\u{ad}o\ta\u{a0}year\n\u{200b}\n\u{a0}si\u{301}\n",
    ] {
        assert_eq!(deal_first_phrases(text), expected_phrases, "{text:?}");
    }
}

#[test]
fn counts_skipped_lines_without_letters() {
    let list = TopicList::parse("Movie\r\n\r\n1917\r\nUp\r\n300\tSparta\r\n").unwrap();
    let skipped = Skipped {
        first_line: 3,
        count: 2,
    };
    assert_eq!(list.skipped(), Some(skipped));
}

#[test]
fn rejects_invalid_list_with_line_number() {
    let parse_error = |text: &str| TopicList::parse(text).unwrap_err();
    let create_line_error = |line, cause| ListError::Line { line, cause };
    assert_eq!(parse_error(" \n"), ListError::Empty);
    assert_eq!(
        parse_error("Movie\n1917"),
        ListError::OnlyTopic("Movie".into())
    );
    assert_eq!(
        parse_error("\nT\x1b\na"),
        create_line_error(2, PhraseError::Control('\x1b'))
    );
    assert_eq!(
        parse_error("T\na\na\u{9b}\n"),
        create_line_error(3, PhraseError::Control('\u{9b}'))
    );
    assert_eq!(
        parse_error("T\na\na\t\x07\n"),
        create_line_error(3, PhraseError::Control('\x07'))
    );
    let long = format!("T\na\n{}\n", "a".repeat(1001));
    assert_eq!(
        parse_error(&long),
        create_line_error(3, PhraseError::TooLong)
    );
}

#[test]
fn applies_length_limit_after_composition() {
    assert!(Phrase::new(&"e\u{301}".repeat(1000)).is_ok());
    assert_eq!(Phrase::new(&"é".repeat(1001)), Err(PhraseError::TooLong));
}

#[test]
fn builds_list_from_phrases() {
    let phrase = Phrase::new("a\tb")
        .unwrap()
        .with_clue("two\nlines")
        .unwrap();
    let list = TopicList::new(Some("Pair"), [phrase]).unwrap();
    let dealt = PhraseBank::new([list], Order::File).unwrap().deal();
    assert_eq!(
        (dealt.topic(), dealt.text(), dealt.clue()),
        (Some("Pair"), "a b", Some("two lines"))
    );
    assert_eq!(TopicList::new(None, []).unwrap_err(), ListError::Empty);
}

#[test]
fn collects_letter_composed_from_earlier_characters() {
    let bank = create_bank("T\nи\nо\u{306}\nи\u{306}\n", Order::File);
    assert_eq!(bank.letters().collect::<String>(), "ийо");
}

#[test]
fn treats_leading_tab_as_empty_field_only_in_list_with_clues() {
    let parse_texts = |text: &str| {
        let list = TopicList::parse_words(text).unwrap();
        Vec::from_iter(list.phrases().map(|phrase| phrase.to_string()))
    };
    assert_eq!(
        parse_texts("\tlives on ice\ncat\tpurrs\nowl"),
        ["cat", "owl"]
    );
    assert_eq!(parse_texts("Up\n\tRocky"), ["Up", "Rocky"]);
    assert_eq!(parse_texts("\tUp\thigh\n\tRocky"), ["Up", "Rocky"]);
}

#[test]
fn omits_phrases_from_debug_output() {
    assert_eq!(
        format!("{:?}", create_bank("Bird\nowl\n\n1917\nwren", Order::File)),
        r#"PhraseBank { lists: [TopicList { topic: Some("Bird"), len: 2, .. }], .. }"#
    );
}

#[test]
fn returns_topic_and_phrases_of_list() {
    let list = TopicList::parse("Bird\nowl\nowl\thoots\r\nlow\n").unwrap();
    let create_bird = |text: &str| Phrase::new(text).unwrap().with_topic(" Bird ").unwrap();
    let phrases = [
        create_bird("owl"),
        create_bird("owl").with_clue("hoots").unwrap(),
        create_bird("low"),
    ];
    assert_eq!(list.topic(), Some("Bird"));
    assert_eq!(Vec::from_iter(list.phrases()), phrases);
}

#[test]
fn replaces_only_unrecognized_line_terminators() {
    for (text, expected) in [
        ("a\rb\rc\r\n", "a\nb\nc\n"),
        ("a\r", "a\n"),
        ("a\r\nb", "a\r\nb"),
        ("", ""),
    ] {
        assert_eq!(hangman_core::with_plain_line_ends(text.into()), expected);
    }
}

#[test]
fn skips_line_without_letters_in_bulk_validation() {
    let list = TopicList::parse_words("a-1\n-1\n1-a\n").unwrap();
    assert_eq!(list.len(), 2);
}

#[test]
fn rejects_unsupported_script_in_phrase_and_skips_it_in_list() {
    let cause = PhraseError::UnsupportedScript("Hebrew");
    assert_eq!(Phrase::new("שלום"), Err(cause));
    assert_eq!(Phrase::new("say שלום"), Err(cause));

    let list = TopicList::parse("חיה\n1917\nסוס\nhorse\tסוס\nסוס\n").unwrap();
    assert_eq!(
        Vec::from_iter(list.phrases().map(|phrase| phrase.to_string())),
        ["horse"]
    );
    assert_eq!(
        list.skipped(),
        Some(Skipped {
            first_line: 2,
            count: 3
        })
    );
    assert_eq!(
        list.skipped_for_script(),
        Some(Skipped {
            first_line: 3,
            count: 2
        })
    );

    let parse_error = TopicList::parse("Animal\n1917\nסוס\n猫").unwrap_err();
    assert_eq!(parse_error, ListError::Line { line: 3, cause });
}

#[test]
fn keeps_phrase_topics_unless_list_has_topic() {
    let phrases = [
        Phrase::new("owl").unwrap().with_topic("Bird").unwrap(),
        Phrase::new("red").unwrap(),
        Phrase::new("oak")
            .unwrap()
            .with_topic("Tree")
            .unwrap()
            .with_clue("acorns")
            .unwrap(),
    ];
    let mixed = TopicList::new(None, phrases.clone()).unwrap();
    assert_eq!(Vec::from_iter(mixed.phrases()), phrases);

    let named = TopicList::new(Some("Nature"), phrases).unwrap();
    assert!(
        named
            .phrases()
            .all(|phrase| phrase.topic() == Some("Nature"))
    );
}
