//! Headings and columns that set the topic of their rows.

use crate::*;

#[test]
fn sets_topic_from_hash_headings() {
    let cases = [
        (
            "# A\nowl\n#\nemu\n# B\ncat",
            "A > owl / (none) > emu / B > cat",
        ),
        (
            "# Words\n## A\nowl\n### Harder\nemu\n## B\ncat",
            "A > owl / emu / B > cat",
        ),
        (
            "# A\nowl\n## Harder\nemu\n## Hardest\ntit\n# B\ncat",
            "A > owl / emu / tit / B > cat",
        ),
        ("# A\n# a comment\n#\nowl", "A > owl"),
        ("#####\n# A\n#####\nowl", "A > owl"),
        ("# Empty\n\n# A\nowl", "A > owl"),
        (
            "A\nowl\n# a comment\nemu\n# another\ntit",
            "A > owl / emu / tit",
        ),
        (
            "# A\nowl\n# \u{1b}\nemu",
            "line 3: the text has a control character (U+001B); remove it",
        ),
    ];
    assert_summaries("l.md", &DETECT, &cases);
    assert_summaries("l.md", &WORDS, &[("# A\nowl\n# B\ncat", "owl / cat")]);

    let long_sections = format!("# Words\n## A\n{}## B\ncat", "owl\n".repeat(300));
    assert_eq!(
        Vec::from_iter(read_report(&long_sections, &DETECT).topics),
        ["A", "B"]
    );
}

#[test]
fn sets_topic_from_headings_in_style_of_title() {
    let cases = [
        (
            "A\n---\nowl\n\nB\n---\ncat",
            "A > owl / B > cat; line 5 is a heading",
        ),
        (
            "A\n- owl\n- emu\nB\n- cat",
            "A > owl / emu / B > cat; line 4 is a heading",
        ),
        (
            "A\nLearn these\n- owl\n- emu",
            "A > owl / emu; line 2 is a heading",
        ),
        (
            "A\n- owl\nHarder:\n- emu",
            "A > owl / emu; line 3 is a heading",
        ),
    ];
    assert_summaries("l.txt", &DETECT, &cases);
}

#[test]
fn sets_topic_from_column_unless_it_is_played() {
    assert_summaries(
        "l.csv",
        &DETECT,
        &[("Thema;Wort\nTier;Eule", "Tier > Eule")],
    );
    let table = "Word,Clue,Category\nowl,hoots,Bird\ncat,purrs,";
    assert_summaries(
        "l.csv",
        &DETECT,
        &[(table, "Bird > owl (hoots) / Word > cat (purrs)")],
    );
    assert_summaries(
        "l.csv",
        &WORDS,
        &[(table, "Bird > owl (hoots) / (none) > cat (purrs)")],
    );
    assert_summaries(
        "l.csv",
        &add_columns(WORDS, 1, Some(3)),
        &[(table, "owl (Bird) / cat")],
    );
    assert_summaries(
        "l.txt",
        &DETECT,
        &[("Word\tTopic\nowl\tBird", "Bird > owl")],
    );
}

#[test]
fn continues_topic_through_empty_topic_cells() {
    let text = "Topic,Word\nAnimals,cat\n,dog\nFruit,fig\n,plum";
    assert_summaries(
        "l.csv",
        &DETECT,
        &[(text, "Animals > cat / dog / Fruit > fig / plum")],
    );
}
