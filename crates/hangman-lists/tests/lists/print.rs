//! The output of `--print`, in this release and in 0.2.0.

use hangman_lists::format_lists;

use crate::*;

#[test]
fn selects_simplest_format_that_round_trips() {
    for (topic_files, expected) in [
        (&["Bird\nowl\thoots\nwren"][..], "Bird\nowl\thoots\nwren\n"),
        (&["bird\nowl\nwren"], "# bird\nowl\nwren\n"),
        (&["Bird\nowl", "Tree\noak"], "# Bird\nowl\n\n# Tree\noak\n"),
        (
            &["Tag\n<b>owl</b>\t\"x\""],
            "# Tag\nNo.\tPhrase\tClue\n1\t<b>owl</b>\t\"\"\"x\"\"\"\n",
        ),
    ] {
        let lists = topic_files
            .iter()
            .map(|&text| TopicList::parse(text).unwrap());
        assert_eq!(format_lists(&Vec::from_iter(lists)), expected);
    }
}

/// Version 0.2.0 printed each of these texts for the list in its summary.
#[test]
fn parses_each_format_of_previous_release() {
    let cases = [
        ("Bird\nowl\thoots\nwren\n", "Bird > owl (hoots) / wren"),
        (
            "spanish\ngato\tcat\ncasa\thouse\n",
            "spanish > gato (cat) / casa (house)",
        ),
        ("Verbs:\ncomer\nbeber\n", "Verbs: > comer / beber"),
        (
            "Movie\nAlien: Covenant\nThor: Ragnarok\n",
            "Movie > Alien: Covenant / Thor: Ragnarok",
        ),
        ("#\ntema\tword\nowl\tx\n", "tema (word) / owl (x)"),
        ("#\nowl\nwren\n", "owl / wren"),
        (
            "#\nword\tsana\nowl\t\"pöllö\n",
            "word (sana) / owl (\"pöllö)",
        ),
        (
            "Numbers\nzero\tnull\none\t1\ntwo\t2\n",
            "Numbers > zero (null) / one (1) / two (2)",
        ),
        (
            "# Tiere\nNo.\tPhrase\tClue\n1\t1. Hund - dog\t\n2\t2. Katze - cat\t\n",
            "Tiere > 1. Hund - dog / 2. Katze - cat",
        ),
        (
            "# \nNo.\tPhrase\tClue\n1\tword\tclue\n2\t\"\"\"a\"\" b\"\tx\n",
            "word (clue) / \"a\" b (x)",
        ),
    ];
    for options in [DETECT, CS312] {
        assert_summaries("l.txt", &options, &cases);
    }
    assert_summaries(
        "l.txt",
        &CS312,
        &[("bird\nowl\nwren\n", "bird > owl / wren")],
    );
}
