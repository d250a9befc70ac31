//! Rules whose result for one row depends on the other rows.

use crate::*;

#[test]
fn plays_first_row_with_same_marker_or_delimiter() {
    let cases = [
        ("• cat\n• dog", "cat / dog"),
        (
            "•\tcat\no\tkitten\n•\tdog\no\tpuppy",
            "cat / kitten / dog / puppy",
        ),
        ("7) cat\n8) dog", "cat / dog"),
        ("1. cat\n1. dog\n1. owl", "cat / dog / owl"),
        ("1 cat\n2 dog\n3 owl", "cat / dog / owl"),
        (
            "a)\tcat\tpurrs\nb)\tdog\tbarks",
            "cat (purrs) / dog (barks)",
        ),
        ("cat: purrs\ndog: barks", "cat (purrs) / dog (barks)"),
        ("- [x] cat\n- [ ] dog", "cat / dog"),
        (
            "bere- to drink\nalto, alta- tall\nUp - high",
            "bere (to drink) / alto, alta (tall) / Up (high)",
        ),
        (
            "Vor- und Nachteil - x\nAn- und Abreise - y",
            "Vor- und Nachteil (x) / An- und Abreise (y)",
        ),
        (
            "Unit 3 - Pets\n\ncat - purrs\ndog - barks",
            "Unit 3 - Pets > cat (purrs) / dog (barks)",
        ),
        ("a - x\n\nb - y\n\nc - z", "a (x) / b (y) / c (z)"),
        ("1. Klasse\n1. cat\n2. dog", "1. Klasse > cat / dog"),
        ("1. Klasse\n- cat\n- dog", "1. Klasse > cat / dog"),
        (
            "Pets - week 2\n1. cat - purrs\n2. dog - barks",
            "Pets - week 2 > cat (purrs) / dog (barks)",
        ),
        (
            "# Pets - week 2\ncat - purrs\ndog - barks",
            "Pets - week 2 > cat (purrs) / dog (barks)",
        ),
        ("cat\tpurrs\ndog\tbarks", "cat (purrs) / dog (barks)"),
    ];
    assert_summaries("l.txt", &CS312, &cases);
    assert_summaries(
        "l.csv",
        &CS312,
        &[("Pet|Noise\ncat|purrs", "Pet > cat (purrs)")],
    );
}

#[test]
fn skips_and_counts_headings() {
    let cases = [
        ("cat\nBirds:\nowl", "cat / owl; line 2 is a heading"),
        (
            "cat: purrs\nBirds:\nowl: hoots",
            "cat (purrs) / owl (hoots); line 2 is a heading",
        ),
        (
            "cat\tpurrs\nBirds:\t\nowl\tit says:",
            "cat (purrs) / owl (it says:); line 2 is a heading",
        ),
        (
            "A:\n1. cat\nB:\n1. owl",
            "cat / owl; line 1 is a heading; line 3 is a heading",
        ),
        (
            "Pets\n----\ncat\n\nBirds\n===\nowl",
            "cat / owl; line 1 is a heading; line 5 is a heading",
        ),
        ("cat\ndog\n---\nowl", "cat / dog / owl"),
        (
            "cat|a\n---\ndog|b\n---\nowl|c",
            "cat (a) / dog (b) / owl (c)",
        ),
        (
            "Word\tClue\ncat\tpurrs\nWord\tClue\nowl\tx",
            "cat (purrs) / owl (x); line 3 is a heading",
        ),
        (
            "Read\nthese\nwith\ncare\n| A | B |\n|-|-|\n| cat | x |\nThen\n| C | D |\n|-|-|\n| owl | y |",
            "cat (x) / owl (y); line 1 is a heading; line 2 is a heading; line 3 is a heading; \
             line 4 is a heading; line 8 is a heading",
        ),
        ("- cat\n- dog\nowl\nemu", "cat / dog / owl / emu"),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
    let bullets_in_a_cell = "cat,\"It\n- purrs\n- naps\n- eats\n- mews\"\ndog,barks";
    let expected = "cat (It - purrs - naps - eats - mews) / dog (barks)";
    assert_summaries("l.csv", &WORDS, &[(bullets_in_a_cell, expected)]);
}

#[test]
fn plays_whole_or_skips_irregular_row() {
    let cases = [
        (
            "a - x\nb - y\nc\tz\nd - w\ne - v",
            "a (x) / b (y) / c (z) / d (w) / e (v)",
        ),
        (
            "a (x)\nb (y)\nc\tz\nd (w)\ne (v)",
            "a (x) / b (y) / c (z) / d (w) / e (v)",
        ),
        (
            "a\tx\nb - y\nc\tz",
            "a (x) / c (z); line 2 has a different separator",
        ),
        (
            "a\tx\nThor: Ragnarok\nc\tz",
            "a (x) / Thor: Ragnarok / c (z)",
        ),
        (
            "a\tx\nKill Bill - Vol. 1\nUp",
            "a (x) / Kill Bill - Vol. 1 / Up",
        ),
        (
            "a\tx\ngrey\tseal\ty\nc\tz",
            "a (x) / c (z); line 2 has too many columns",
        ),
        ("a\tx\nb\ty\tnote\nc\tz\tnote", "a (x) / b (y) / c (z)"),
        ("Word\tClue\tNote\na\tx\nb\ty\tnote", "a (x) / b (y)"),
        (
            "Word\tClue\tNote\na\tx\nb\t\tnote\n\tz\tnote",
            "a (x) / b; line 4 has no letters to guess",
        ),
        (
            "Lost,TV\nI, Robot,film\nUp,high, dry",
            "Lost (TV) / I, Robot (film) / Up (high, dry)",
        ),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
    let cases = [
        ("Film,Clue\nUp\nI, Robot", "Film > Up / I (Robot)"),
        (
            "Pet, Clue\ncat, purrs\ndog, barks\nowl",
            "Pet > cat (purrs) / dog (barks) / owl",
        ),
    ];
    assert_summaries("l.csv", &add_separator(CS312, ","), &cases);
}

#[test]
fn parses_multiline_fields_and_rejects_ditto_marks() {
    let cases = [
        ("a,\"x,\ny, z\"\nb,w", "a (x, y, z) / b (w)"),
        (
            "\"Crocodile\" Dundee,\"a, b\" \nUp,12\" w",
            "\"Crocodile\" Dundee (a, b) / Up (12\" w)",
        ),
    ];
    assert_summaries("l.csv", &WORDS, &cases);
    assert_summaries(
        "l.tsv",
        &WORDS,
        &[("a\t\"x\n\ty\"\nb\tw", "a (x  y) / b (w)")],
    );
    let assert_unclosed = |name, rows| {
        let error =
            read_content(name, format!("a,x\n{rows}\n{}", "e,w\n".repeat(9)), &WORDS).unwrap_err();
        assert!(
            matches!(error, Error::UnclosedQuote { line_number: 2 }),
            "{rows:?}: {error}"
        );
    };
    for invalid_rows in ["b,\"y", "b,\"y\nc,\"z", "b, \"y\nc,z\""] {
        assert_unclosed("l.csv", invalid_rows);
    }
    // These are valid RFC 4180, so a `.csv` file is only reported.
    for rows in ["b,\"\nc,\"", "\",y\n\",z", "b,\"y\nc,z\""] {
        assert_unclosed("l.txt", rows);
        let parsed = read_content("l.csv", format!("a,x\n{rows}\ne,w"), &WORDS).unwrap();
        let group = &parsed.report.row_groups[0];
        assert_eq!(group.issue, RowIssue::AmbiguousQuote, "{rows:?}");
        assert_eq!(group.sample_lines[0].line_number, 2, "{rows:?}");
    }
    assert_summaries(
        "l.txt",
        &WORDS,
        &[("a\t\"x\nb\t\"y\nc\tz", "a (\"x) / b (\"y) / c (z)")],
    );
    let error = read_content("l.csv", "a,x\nb,\"y", &WORDS).unwrap_err();
    assert!(matches!(error, Error::UnclosedQuote { line_number: 2 }));
}

#[test]
fn ranks_clue_columns() {
    let cases = [
        ("a,1,x\nb,2,y", "a (x) / b (y)"),
        ("a,n.,x\nb,n.,y", "a (x) / b (y)"),
        ("a,7,noun\nb,8,noun", "a (noun) / b (noun)"),
        ("uno,1\ndos,2", "uno (1) / dos (2)"),
        ("word,count\na,1\nb,2", "a / b"),
        ("word,ipa,french\na,p,x\nb,q,y", "a (x) / b (y)"),
        ("id,word,stress,added\n1,a,x,\n2,b,y,", "a (x) / b (y)"),
        ("word,url,added,by,meaning\na,p,,,x", "a (x)"),
        ("word,syllables\nowl,1", "owl (1)"),
        (
            "la palabra,word\nel perro,dog",
            "la palabra (word) / el perro (dog)",
        ),
    ];
    assert_summaries("l.csv", &WORDS, &cases);
    let first_row = (
        "la palabra\tword\nel perro\tdog",
        "la palabra (word) / el perro (dog)",
    );
    assert_summaries("l.txt", &CS312, &[first_row]);
}

#[test]
fn splits_at_brackets_only_without_other_delimiter() {
    let get_clues = |content| {
        let list = read_content("l.txt", content, &WORDS).unwrap().list;
        Vec::from_iter(
            list.phrases()
                .map(|phrase| phrase.clue().unwrap_or("").to_owned()),
        )
    };
    assert_eq!(get_clues("a (x, y)\nb (z, (w))"), ["x, y", "z, (w)"]);
    assert_eq!(get_clues("(el) a [x]\n(la) b [y] "), ["x", "y"]);
    assert_eq!(get_clues("a - x (n)\nb - y (v)"), ["x (n)", "y (v)"]);
    assert_eq!(get_clues("amigo(a)\nniño(a)"), ["", ""]);
    assert_eq!(get_clues("a (x)\nb (y)\nc\nd"), ["", "", "", ""]);
}

#[test]
fn skips_markup_and_plays_similar_text() {
    for markup in [
        "x<br>",
        "x<BR />",
        "<img src=\"x\">",
        "x</font>",
        "<font color=red>x",
        "x<wbr/>",
        "caf&eacute;",
        "x&lt;",
        "[x](y)",
    ] {
        for row in [format!("b {markup}\ty"), format!("b\t{markup}")] {
            let expected = "a (x); line 2 has HTML or other markup";
            assert_summaries("l.txt", &WORDS, &[(&format!("a\tx\n{row}"), expected)]);
        }
    }
    let cases = [
        (
            "Haus <n>\nR&B; soul\na < b > c\nI <3 you/>\nrock&roll now; x",
            "Haus <n> / R&B; soul / a < b > c / I <3 you/> / rock&roll now; x",
        ),
        ("lorry <brit.>\ntruck", "lorry <brit.> / truck"),
        ("a\tx\t[sound:a.mp3]\nb\ty\t[sound:b.mp3]", "a (x) / b (y)"),
        (
            "**a** - `x`\n**b** or **c** - y",
            "a (x); line 2 has HTML or other markup",
        ),
        ("~~~a~~~\n```text\nb\n```", "~~~a~~~ / b"),
        ("~~~\na\n~~~\n``` is a fence", "a / ``` is a fence"),
        (
            "a<br>\nb<br>",
            "the list has no phrases to play: line 1 has HTML or other markup",
        ),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
}

#[test]
fn parses_padded_and_quoted_anki_directives() {
    let cases = [
        (
            "#SEPARATOR:Semicolon;;\n#Deck Column:1;;\nDefault;a;x",
            "a (x)",
        ),
        ("\"#separator:Pipe\",\n#html:false,\na|x", "a (x)"),
        (
            "Tags\n#a:x\n#tags: y\n#b:z",
            "Tags > #a (x) / #tags (y) / #b (z)",
        ),
        ("#separator:;;;\na;x", "a (x)"),
        ("# Pets\n#separator:tab\n#html:false\na\tx", "Pets > a (x)"),
        (
            "#separator:tab\na\tx\n#separator:tab\nb\ty",
            "a (x) / b (y)",
        ),
    ];
    assert_summaries("l.txt", &CS312, &cases);
}

#[test]
fn splits_quizlet_cards_on_one_line() {
    let cases = [
        ("a\tx; or y;b\tz;", "a (x; or y) / b (z)"),
        ("\n\na\tx;12\ty", "a (x); line 2 has no letters to guess"),
        ("a\tx; y", "a (x; y)"),
        ("a\tx; y\tnoun\tseen", "a (x; y)"),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
}
