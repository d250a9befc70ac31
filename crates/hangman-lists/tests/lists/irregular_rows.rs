//! The files in `tests/irregular_rows`, each of which has a row or a column that is unlike the rest.

use crate::*;

#[test]
fn plays_first_row_of_untitled_fixtures() {
    let with_clues = "otter (swims) / heron (wades) / badger (digs)";
    for (name, expected) in [
        ("first-row.txt", with_clues),
        ("hash.txt", with_clues),
        ("first-bullet.txt", "otter / heron / badger"),
        ("first-number.txt", "otter / heron / badger"),
        (
            "word-first.txt",
            "la palabra (word) / el perro (dog) / el gato (cat)",
        ),
        (
            "grammar.txt",
            "chat (cat) / chien (dog) / manger (to eat) / boire (to drink) / lait (milk) / \
             pain (bread) / dormir (to sleep) / pomme (apple)",
        ),
        (
            "category-first.txt",
            "Alien (Film) / Jaws (Film) / Rocky (Film) / Pizza (Food) / Soup (Food) / \
             Salad (Food) / Vertigo (Film) / Toast (Food)",
        ),
        (
            "brackets.txt",
            "hoy (today) / nunca (never) / rojo (red) / ayer (yesterday)",
        ),
        ("cards.txt", "otter (swims) / badger (digs) / heron (wades)"),
        ("anki-padded.csv", "Hund (dog) / Katze (cat)"),
    ] {
        assert_eq!(
            summarize_fixture("irregular_rows", name, &CS312),
            expected,
            "{name}"
        );
        assert_eq!(
            summarize_fixture("irregular_rows", name, &WORDS),
            expected,
            "{name} --words"
        );
    }
}

#[test]
fn skips_title_or_header_with_and_without_words_flag() {
    for (name, topic, expected) in [
        ("long-header.csv", "spanish", "gato (cat) / casa (house)"),
        (
            "table.md",
            "Wort auf Deutsch",
            "der Hund (le chien) / die Katze (le chat)",
        ),
        (
            "prose.md",
            "Spelling",
            "cake / rain / play / eight / table / whale; line 5 is a heading",
        ),
        (
            "bulleted-colons.md",
            "Animales",
            "el gato (cat) / el perro (dog) / el pez (fish)",
        ),
    ] {
        assert_eq!(
            summarize_fixture("irregular_rows", name, &CS312),
            format!("{topic} > {expected}")
        );
        assert_eq!(
            summarize_fixture("irregular_rows", name, &WORDS),
            expected,
            "{name} --words"
        );
    }
}

#[test]
fn reads_topic_from_first_line() {
    for (name, expected) in [
        ("fenced.md", "Bird > owl / wren"),
        (
            "headings.txt",
            "Verbs: > comer / beber / Nouns: > casa / perro; line 5 is a heading",
        ),
        (
            "one-tab.txt",
            "Tiere > der Hund (dog) / die Katze (cat) / die Maus (mouse) / das Pferd (horse) / \
             die Kuh (cow)",
        ),
    ] {
        assert_eq!(
            summarize_fixture("irregular_rows", name, &CS312),
            expected,
            "{name}"
        );
    }
}

/// A summary cannot tell a clue from brackets that stay in the phrase.
#[test]
fn splits_bracketed_words_but_not_years() {
    for (name, first, clue_count) in [
        ("brackets.txt", "hoy", 4),
        ("years.txt", "Psycho (1960)", 0),
    ] {
        let path = Path::new("tests/irregular_rows").join(name);
        let parsed = hangman_lists::read_list(&path, &CS312).unwrap();
        assert_eq!(parsed.list.phrases().next().unwrap().text(), first);
        assert_eq!(parsed.report.clue_count, clue_count);
    }
}

#[test]
fn counts_headings_and_markup() {
    assert_eq!(
        summarize_fixture("irregular_rows", "headings.txt", &WORDS),
        "comer / beber / casa / perro; line 1 is a heading; line 5 is a heading"
    );
    let markup = [1, 2].map(|line| format!("; line {line} has HTML or other markup"));
    assert_eq!(
        summarize_fixture("irregular_rows", "markup.txt", &WORDS),
        format!(
            "das Pferd (horse){}; line 3 is a cloze note (cloze notes are not supported)",
            markup.concat()
        )
    );
}

#[test]
fn rejects_ditto_marks() {
    assert!(
        summarize_fixture("irregular_rows", "ditto.txt", &CS312)
            .starts_with("line 3: a quote is not closed")
    );
}

#[test]
fn rejects_wide_row_unless_delimiter_is_explicit() {
    assert!(
        summarize_fixture("irregular_rows", "wide-row.csv", &WORDS)
            .starts_with("line 3 has more columns")
    );
    let options = add_separator(WORDS, ",");
    assert_eq!(
        summarize_fixture("irregular_rows", "wide-row.csv", &options),
        "Lost (TV) / Cheers (TV) / Friends (TV) / Jaws (Film) / Alien (Film) / Rocky (Film) / \
         Vertigo (Film); line 3 has too many columns"
    );
}
