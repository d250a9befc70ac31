//! The files in `tests/defaults`, which must be read correctly with no flag.

use crate::*;

const SECTIONS: &str = "Food > bread / soup / Town > bridge / market";

#[test]
fn parses_each_fixture_identically_in_every_style() {
    for (name, expected) in [
        ("river_animals.txt", "river animal > otter / heron"),
        (
            "headerless.csv",
            "otter (swims) / heron (wades) / badger (digs)",
        ),
        (
            "headerless.tsv",
            "Fischotter (otter) / Reiher (heron) / Dachs (badger)",
        ),
        (
            "numbered-header.csv",
            "sana > saukko (otter) / haikara (heron) / kettu (fox)",
        ),
        (
            "one-known-name.txt",
            "word > otter / heron (It waits, then strikes.) / badger (It digs.)",
        ),
        (
            "header-only.csv",
            "the file has a header (line 1) and no rows",
        ),
        ("one-row.csv", "cat (purrs, naps)"),
        (
            "multiline.csv",
            "word > owl (a bird up to 4,000 g) / cat (a pet, mostly) / dog (barks)",
        ),
        (
            "hash-row.csv",
            "word > slash (leans) / # sign (has four strokes) / comma (pauses)",
        ),
        (
            "topic-column.csv",
            "Food > bread (baked) / soup (hot) / Town > bridge (over a river)",
        ),
        ("sections.md", SECTIONS),
        (
            "dashed-title.txt",
            "Unit 3 - Food > le pain (bread) / le lait (milk) / la pomme (apple)",
        ),
        (
            "spaced-colon.txt",
            "Animaux > le chien (dog) / le chat (cat) / la vache (cow)",
        ),
        (
            "front-matter.md",
            "Verbs > nadar (to swim) / comer (to eat) / vivir (to live)",
        ),
        (
            "anki-html.txt",
            "l'eau (water) / le pain (bread a loaf) / le lait (milk)",
        ),
        (
            "anki-markers.txt",
            "to be (for example:) / 1. Mai (Labour Day) / - ing (a suffix) / Dear Sir: (a greeting)",
        ),
        (
            "anki-cloze.txt",
            "the list has no phrases to play: line 3 is a cloze note (cloze notes are not supported)",
        ),
    ] {
        for options in [DETECT, CS312] {
            assert_eq!(
                summarize_fixture("defaults", name, &options),
                expected,
                "{name}"
            );
        }
    }
}

#[test]
fn plays_uniform_first_line_except_in_cs312_style() {
    for (name, first_line, rest) in [
        ("lowercase.txt", "otter", "heron / badger"),
        ("uppercase.txt", "OTTER", "HERON / BADGER"),
        (
            "sorted.txt",
            "Austria",
            "Belgium / Chile / Denmark / Egypt / Fiji / Ghana / Haiti / India / Japan",
        ),
    ] {
        let summarize = |options| summarize_fixture("defaults", name, options);
        assert_eq!(summarize(&DETECT), format!("{first_line} / {rest}"));
        assert_eq!(summarize(&CS312), format!("{first_line} > {rest}"));
    }
}

#[test]
fn parses_markdown_and_quoted_fields_in_txt_files() {
    let read_as_text =
        |path| summarize_result(read_content("l.txt", fs::read(path).unwrap(), &DETECT));
    assert_eq!(read_as_text("tests/defaults/sections.md"), SECTIONS);
    assert_eq!(
        read_as_text("tests/shapes/quoted.tsv"),
        summarize_fixture("shapes", "quoted.tsv", &DETECT)
    );
}

#[test]
fn numbers_markdown_columns_from_first_visible_column() {
    assert_eq!(
        summarize_fixture(
            "defaults",
            "three-columns.md",
            &add_columns(DETECT, 1, Some(3))
        ),
        "German > der Hund (dog) / die Katze (cat)"
    );
}

#[test]
fn converts_anki_html_to_text() {
    let cases = [
        (
            "#html:true\n<div>a</div><div>b</div>\t<strong>x</strong>y",
            "a b (xy)",
        ),
        (
            "#html:true\n\"<img src=\"\"a.png\"\">\"\ta\tx &lt;b&gt;\n[sound:b.mp3]\tb\t1 < 2",
            "a (x <b>) / b (1 < 2)",
        ),
        (
            "#html:true\na\tx\n{{c1::b}}\t\nc\tz",
            "a (x) / c (z); line 3 is a cloze note (cloze notes are not supported)",
        ),
        (
            "#html:false\nHaus <n>\tx\nb<br>\ty",
            "Haus <n> (x); line 3 has HTML or other markup",
        ),
    ];
    assert_summaries("l.txt", &DETECT, &cases);
}

#[test]
fn skips_front_matter_but_not_title_between_rules() {
    let cases = [
        (
            "\n---\ntags:\n  - a\n---\nPets\ncat\n7",
            "Pets > cat; line 8 has no letters to guess",
        ),
        ("---\nPets\n---\ncat", "Pets > cat"),
    ];
    assert_summaries("l.md", &DETECT, &cases);
}

#[test]
fn treats_markers_and_headings_as_data_in_csv() {
    let cases = [
        (
            "1. a,x\n2. b,y\n- c,z\nd:,",
            "1. a (x) / 2. b (y) / - c (z) / d:",
        ),
        ("word,clue\n# note\n# a,\nb,y", "word > # a / b (y)"),
        ("```csv\na,x\nb,y\n```", "a (x) / b (y)"),
        ("# a,x\nb,y", "# a (x) / b (y)"),
        (
            "# Pets,\ncat,purrs\n# Birds,\nowl,hoots",
            "Pets > cat (purrs) / Birds > owl (hoots)",
        ),
        ("# Pets\ncat\ndog", "Pets > cat / dog"),
        ("\"a\";\"x,y\"\n\"b\";\"z,w\"", "a (x,y) / b (z,w)"),
    ];
    assert_summaries("l.csv", &DETECT, &cases);
}
