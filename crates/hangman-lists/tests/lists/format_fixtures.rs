//! The files in `tests/shapes`.

use crate::*;

#[test]
fn parses_each_fixture_in_cs312_style() {
    for (name, expected) in [
        ("plain.txt", "otter > heron / badger"),
        (
            "titles.txt",
            "Movie > I, Robot / Up / Mission: Impossible / Spider-Man / #Alive / 12 Monkeys / A.I.",
        ),
        (
            "number-titles.txt",
            "Movie > 12 Monkeys / 101 Dalmatians / 28 Days",
        ),
        (
            "initials.txt",
            "President > A. Lincoln / G. Washington / T. Jefferson",
        ),
        (
            "languages.txt",
            "Language > English (spoken in London) / French (spoken in Paris)",
        ),
        ("stray-tab.txt", "Movie > Up / Rocky / Jaws"),
        (
            "all-colons.txt",
            "Movie > Mission: Impossible / Star Trek: Nemesis / Thor: Ragnarok",
        ),
        (
            "dash.txt",
            "Tiere > der Hund (dog) / die Katze (cat) / der Ara (macaw - a parrot)",
        ),
        ("one-line.txt", "otter / heron / grey seal / badger"),
        ("numbered.md", "Spelling > otter / heron / badger"),
        ("word-bullets.txt", "Animales > perro / gato / araña"),
        (
            "lettered.txt",
            "Animales > perro (dog) / gato (cat) / araña (spider)",
        ),
        (
            "empty-cell.txt",
            "Animal > cat (purrs) / owl (hoots); line 2 has no letters to guess",
        ),
        ("anki.txt", "el perro (dog) / el gato (cat)"),
        (
            "quoted.tsv",
            "Spanish > el banco (a bank or a bench) / el león (the \"king\")",
        ),
        (
            "title-and-header.csv",
            "Unidad 3 > la araña (spider) / alto, alta (tall)",
        ),
        (
            "numbered.csv",
            "Spanish > la araña (spider) / el león (lion)",
        ),
        ("clue-first.csv", "Word > owl (hoots) / cat (purrs)"),
        (
            "unit-first.csv",
            "Spanish > uno (one) / dos (two) / tres (three) / cuatro (four) / cinco (five) / seis (six)",
        ),
        ("one-column.csv", "Movie > I, Robot / Up / Jaws"),
        ("padded.csv", "Word > owl (hoots) / cat (purrs)"),
        ("anki-html.txt", "el perro (dog) / el gato (cat)"),
        ("sep-line.csv", "Word > el gato (cat)"),
        ("ukrainian.txt", "Тварина > їжак / кіт"),
    ] {
        assert_eq!(
            summarize_fixture("shapes", name, &CS312),
            expected,
            "{name}"
        );
    }
}

#[test]
fn parses_fixtures_with_words_flag() {
    for (name, expected) in [
        ("plain.txt", "otter / heron / badger"),
        (
            "colon.txt",
            "otter (swims) / heron (waits, then strikes) / badger (digs)",
        ),
        (
            "pipe.txt",
            "otter (swims, mostly) / heron (waits, mostly) / badger (digs, mostly)",
        ),
        ("one-line.txt", "otter / heron / grey seal / badger"),
        ("anki.txt", "el perro (dog) / el gato (cat)"),
        ("clue-first.csv", "owl (hoots) / cat (purrs)"),
        ("numbered.csv", "la araña (spider) / el león (lion)"),
        ("numbered.md", "otter / heron / badger"),
        (
            "title-and-header.csv",
            "la araña (spider) / alto, alta (tall); line 1 is a heading",
        ),
    ] {
        assert_eq!(
            summarize_fixture("shapes", name, &WORDS),
            expected,
            "{name}"
        );
    }
}

#[test]
fn prefers_explicit_options_to_detected_layout() {
    for (name, options, expected) in [
        (
            "dash.txt",
            add_separator(CS312, "none"),
            "Tiere > der Hund - dog / die Katze - cat / der Ara - macaw - a parrot",
        ),
        (
            "numbered.md",
            add_separator(CS312, "none"),
            "# Spelling > 1. otter / 2. heron / ## Harder / 10. badger",
        ),
        (
            "hebrew.txt",
            add_separator(CS312, "o"),
            "the Hebrew script cannot be played, only Latin, Greek and Cyrillic",
        ),
        (
            "all-colons.txt",
            add_separator(CS312, ": "),
            "Movie > Mission (Impossible) / Star Trek (Nemesis) / Thor (Ragnarok)",
        ),
        (
            "all-colons.txt",
            add_columns(CS312, 2, None),
            "Movie > Impossible / Nemesis / Ragnarok",
        ),
        (
            "one-line.txt",
            add_separator(CS312, " "),
            "otter, / heron, / grey / seal, / badger",
        ),
        (
            "numbered.csv",
            add_columns(CS312, 3, Some(2)),
            "English > spider (la araña) / lion (el león)",
        ),
        (
            "numbered.csv",
            add_columns(CS312, 2, Some(4)),
            "--columns value 4 exceeds the column count (3)",
        ),
        (
            "plain.txt",
            add_columns(CS312, 2, None),
            "--columns value 2 exceeds the column count (1)",
        ),
        (
            "hebrew.txt",
            add_columns(CS312, 2, Some(1)),
            "Animal > horse (סוס) / dog (כלב)",
        ),
    ] {
        assert_eq!(
            summarize_fixture("shapes", name, &options),
            expected,
            "{name}"
        );
    }
}

#[test]
fn rejects_unsupported_fixtures() {
    for (name, expected) in [
        ("stray-quotes.csv", "line 2: a quote is not closed"),
        (
            "list.json",
            "this is JSON, not a list; put one phrase on each line",
        ),
        (
            "list.xml",
            "this is XML, not a list; put one phrase on each line",
        ),
        ("hebrew.txt", "the Hebrew script cannot"),
        ("damaged.txt", "line 3 has a damaged character"),
    ] {
        let message = summarize_fixture("shapes", name, &CS312);
        assert!(message.starts_with(expected), "{name}: {message}");
    }
}
