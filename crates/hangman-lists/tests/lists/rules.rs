//! Each parsing rule, and similar lists that it must not change.

use crate::*;

#[test]
fn keeps_titles_with_punctuation_whole() {
    for titles in [
        "1. FC Köln\nBayern\nHertha",
        "A. Lincoln\nB. Obama\nT. Jefferson",
        "A. Lincoln\nB. Obama\nC. Coolidge\nG. Ford",
        "1 Giant Leap\n2 Guns\n4 Lions",
        "A. Ant\nB. Bee\nC. Cat\nDog\nEmu\nFox",
        "1x\n2x\n3x",
        "A.x\nB.x\nC.x",
        "2.5 Men\n1.21 Gigawatts",
        "(500) Days of Summer\n*batteries not included\n-ing",
        "\"Crocodile\" Dundee\n\"Heroes\"\n12\" single",
        "Yours, Mine and Ours\nI, Robot",
        "Kill Bill - Vol. 1\nUp\nRocky - II\nJaws",
        "Face/Off\nE=mc²",
        "#Alive\n#1 Fan",
        "word\nclue",
        "1. FC Köln",
        "o sole mio\no canada",
    ] {
        let expected = format!("[Films] > {}", titles.replace('\n', " / "));
        assert_summaries(
            "l.txt",
            &CS312,
            &[(&format!("[Films]\n{titles}"), &expected)],
        );
    }
}

#[test]
fn removes_comments_and_list_markers() {
    let cases = [
        (
            "\n## Pets \n## note\ncat\n### note\ndog",
            "Pets > cat / dog",
        ),
        ("#\ncat\ndog", "cat / dog"),
        (
            "Pets\n- cat\n  * dog\n•owl\nemu",
            "Pets > cat / dog / owl; line 5 is a heading",
        ),
        (
            "Pets\n• cat\ndog\nowl\n1. FC",
            "Pets > cat / dog / owl / 1. FC",
        ),
        (
            "3. Klasse\n1.cat\n(2) dog\n3.) owl\niv) emu\nб) кот",
            "3. Klasse > cat / dog / owl / emu / кот",
        ),
        (
            "Teams\n1. 1. FC Köln\n2. Hertha\nder) x",
            "Teams > 1. FC Köln / Hertha; line 4 is a heading",
        ),
        (
            "Pets\nA. cat\nB. dog\nC. owl\na. emu",
            "Pets > cat / dog / owl / emu",
        ),
        (
            "Pets\n1 cat\n2 dog\n3 owl\nemu\nfox",
            "Pets > cat / dog / owl; line 5 is a heading; line 6 is a heading",
        ),
        ("20 Pets\n1 cat\n2 dog\n3 owl", "20 Pets > cat / dog / owl"),
        ("Pets\n1 cat\n2 dog\n3 owl", "Pets > cat / dog / owl"),
        (
            "Pets\na.\tcat\tpurrs\nb.\tdog\nc.\towl",
            "Pets > cat (purrs) / dog / owl",
        ),
        (
            "Pets\n1.\tcat - purrs\n2.\tdog – barks",
            "Pets > cat (purrs) / dog (barks)",
        ),
        (
            "Spanish\no\tor\ny\tand\npero\tbut",
            "Spanish > o (or) / y (and) / pero (but)",
        ),
    ];
    assert_summaries("l.txt", &CS312, &cases);
}

#[test]
fn detects_inline_delimiters() {
    let pets = "Pets > cat (purrs) / dog (barks)";
    let cases = [
        ("Pets\ncat:purrs\ndog:barks", pets),
        ("Pets\ncat,purrs\ndog,barks", pets),
        ("Pets\ncat = purrs\ndog = barks", pets),
        ("Pets\n- cat: purrs\n- dog: barks", pets),
        ("# Pets\ncat: purrs\ndog: barks", pets),
        ("Pets\ncat\t\t\tpurrs\n\tdog\tbarks", pets),
        ("Pets\n\tcat\t\tpurrs\n\tdog\tbarks", pets),
        ("Pets\n  cat   purrs\n  dog   barks", pets),
        ("Pets\n- **cat:** purrs\n- **dog**: barks", pets),
        ("Pets\n1|cat|purrs\n2|dog|barks", pets),
        (
            "# Pets\n| Word | Clue |\n|---|---|\n| cat | purrs |\n| dog | barks |",
            pets,
        ),
        (
            "Pets\ncat: purrs\ndog: barks",
            "Pets > cat: purrs / dog: barks",
        ),
        ("Pets\ncat;purrs", "Pets > cat;purrs"),
        ("Pets\ncat:\tx\ndog: y", "Pets > cat: (x) / dog: y"),
        (
            "T\na;x\nb;x\nc;x\nd;x\ne",
            "T > a (x) / b (x) / c (x) / d (x) / e",
        ),
        ("T\na;x\nb;x\nc;x\nd", "T > a;x / b;x / c;x / d"),
        ("T\na, b - x\nc, d - y", "T > a, b (x) / c, d (y)"),
        ("T\na,b - x\nc,d - y", "T > a,b (x) / c,d (y)"),
        ("T\na:x\nb:x\nc: x", "T > a (x) / b (x) / c (x)"),
        (
            "T\na:x\nb:x\nc:x\nd: x\ne: x",
            "T > a (x) / b (x) / c (x) / d (x) / e (x)",
        ),
        ("T\na:b|x\nc:d|y", "T > a:b (x) / c:d (y)"),
        ("T\na:b;x\nc:d;y", "T > a:b (x) / c:d (y)"),
        ("T\na=says \"x\"=y\nb=z", "T > a (says \"x\"=y) / b (z)"),
        ("T\n\"otter\",\n\"heron\",", "T > otter / heron"),
        (
            "T\n\"Crocodile\" Dundee\t\"G'day\" he says\nb\t\"x\r\ny\"\r\nc",
            "T > \"Crocodile\" Dundee (\"G'day\" he says) / b (x y) / c",
        ),
    ];
    assert_summaries("l.txt", &CS312, &cases);
    let late_tab = format!("T\n{}owl\thoots", "a\n".repeat(500));
    assert!(summarize_result(read_content("l.txt", late_tab, &CS312)).ends_with("owl (hoots)"));
    assert_summaries(
        "l.txt",
        &add_separator(CS312, "none"),
        &[("T\na\tb", "T > a b")],
    );
    assert_summaries(
        "l.tsv",
        &CS312,
        &[
            ("T\n\"a, b\"\nc", "T > a, b / c"),
            ("T;C\na;b", "T > a (b)"),
        ],
    );
}

#[test]
fn keeps_empty_fields_in_wide_tables() {
    let notes = "T\nowl\t\tseen\nemu\truns\tseen";
    assert_summaries("l.txt", &CS312, &[(notes, "T > owl / emu (runs)")]);
    assert_summaries(
        "l.txt",
        &add_columns(CS312, 1, Some(2)),
        &[("T\nowl\t\tx\nemu\ty", "T > owl / emu (y)")],
    );
    assert_summaries(
        "l.csv",
        &CS312,
        &[("T,,\nowl,,x\nemu,y,", "T > owl / emu (y)")],
    );
    let anki = "#tags column:3\nowl\t\tbirds\nemu\ty\t";
    assert_summaries(
        "l.txt",
        &WORDS,
        &[
            (anki, "owl / emu (y)"),
            ("#tags column:2\nowl\tbirds", "owl"),
        ],
    );
}

#[test]
fn ignores_invisible_fields_and_lines() {
    let cases = [
        ("T\nowl\t\u{200B}\thoots", "T > owl (hoots)"),
        ("\u{200B}\n# T\nowl", "T > owl"),
    ];
    assert_summaries("l.txt", &CS312, &cases);
}

#[test]
fn keeps_text_that_resembles_numbering_markup_or_column_directive() {
    let cases = [
        (
            "1. T\tx\n1. owl\ty\n2. emu\tz\n3. tit\tz",
            "1. T x > owl (y) / emu (z) / tit (z)",
        ),
        ("#html:true\nowl\tR&B hits; 1990", "owl (R&B hits; 1990)"),
        (
            "#tags column:0\nowl\thoots\nemu\truns",
            "owl (hoots) / emu (runs)",
        ),
    ];
    assert_summaries("l.txt", &CS312, &cases);
}

#[test]
fn rejects_column_beyond_quoted_fields() {
    let quoted = (
        "\"T\",\"x\"\n\"owl\",\"y\"\n",
        "--columns value 3 exceeds the column count (2)",
    );
    assert_summaries("l.csv", &add_columns(CS312, 3, None), &[quoted]);
}

#[test]
fn splits_at_explicit_delimiter_up_to_required_column() {
    let cases = [("T\na/x/y\nb/z", "T > a (x/y) / b (z)")];
    assert_summaries("l.txt", &add_separator(CS312, "/"), &cases);
    let options = add_separator(add_columns(CS312, 1, Some(3)), "/");
    assert_summaries("l.txt", &options, &[("T\na/x/y\nb/z", "T > a (y) / b")]);
    let options = add_columns(options, 1, Some(2));
    assert_summaries("l.txt", &options, &cases);
    let cases = [("T\na\tx\ty\nb\tz\ty", "T > a (x) / b (z)")];
    assert_summaries("l.txt", &add_separator(CS312, "\t"), &cases);
}

#[test]
fn splits_single_line_lists() {
    let saying = "a bird in the hand is worth two in the bush";
    let long = "a b c d e f g h i j k l m n o";
    let cases = [
        (saying, saying),
        (long, &long.replace(' ', " / ")),
        ("\"cat\", \"dog\",\n\n", "cat / dog"),
        ("# a, b", "the list has no phrases"),
        ("a;b;c", "a / b / c"),
        ("a,x;b,y;c,z", "a (x) / b (y) / c (z)"),
        ("1. a, 2. b", "a / b"),
        ("cat\tpurrs, naps", "cat (purrs, naps)"),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
    assert_summaries(
        "l.csv",
        &WORDS,
        &[("cat,purrs", "cat (purrs)"), ("a,b,c", "a / b / c")],
    );
    assert_summaries("l.csv", &CS312, &[("cat,dog", "cat (dog)")]);
}

#[test]
fn parses_spreadsheet_exports() {
    let films = "Film > I, Robot (sci-fi) / Up";
    let cases = [
        ("Film,Clue\n\"I, Robot\",sci-fi\nUp,\n", films),
        ("Film;Clue\r\nI, Robot;sci-fi\r\nUp\r\n;\r\n", films),
        ("Film,Clue\n\"I, Robot\",sci-fi\nUp\n, \n", films),
        ("Film\tClue\rI, Robot\tsci-fi\rUp", films),
        (
            "\n,,\nFilm,,Notes\n\"I, Robot\",sci-fi,seen\nUp,,seen\n",
            films,
        ),
        ("\"sep=;\"\nFilm;Clue\nI, Robot;sci-fi\nUp;\n", films),
        (
            "Film\n\"I,Robot\"\n10,000 BC\nUp",
            "Film > I,Robot / 10,000 BC / Up",
        ),
        (
            "Film;Clue\nUp;high\nI, Robot\n",
            "Film > Up (high) / I, Robot",
        ),
        (
            "Films, old\nRocky\nI, Robot\n",
            "Films, old > Rocky / I, Robot",
        ),
        (
            "Pets, small;Clue\ncat;purrs, naps\n",
            "Pets, small > cat (purrs, naps)",
        ),
        (
            "Pet,Clue\ncat,\"says\n\"\"mew\"\"\"",
            "Pet > cat (says \"mew\")",
        ),
        ("Pet, Clue\ncat, \"purrs, naps\"", "Pet > cat (purrs, naps)"),
        ("Pet,Clue\nc\tat,x\n", "Pet > c at (x)"),
        (
            "Pets\ncat|purrs\ndog|barks",
            "Pets > cat (purrs) / dog (barks)",
        ),
        (
            "Pets\nClass 4\nWord,Clue\ncat,purrs\ndog,x\nowl,x",
            "Pets > cat (purrs) / dog (x) / owl (x); line 2 is a heading",
        ),
    ];
    assert_summaries("l.CSV", &CS312, &cases);
    let cases = [(
        "Film,Clue\nUp,high,x\nElf,low",
        "Film > Elf (low); line 2 has too many columns",
    )];
    assert_summaries("l.csv", &add_separator(CS312, ","), &cases);
}

#[test]
fn accepts_line_breaks_in_first_csv_field() {
    let owls = "Night birds > barn owl (hoots)";
    let cases = [
        ("\"Night\nbirds\",Clue\nbarn owl,hoots\n", owls),
        (
            "\"Night\r\nbirds\";\"Clue\"\r\n\"barn\nowl\";\"hoots\"",
            owls,
        ),
        ("\"Night\nbirds\"\tClue\nbarn owl\thoots", owls),
        ("\"Night\nbirds\"\n\"owl, barn\"", "Night birds > owl, barn"),
    ];
    assert_summaries("l.csv", &CS312, &cases);
    assert_summaries("l.tsv", &CS312, &cases[2..]);
}

#[test]
fn selects_columns_by_header_and_content() {
    let cases = [
        ("Question,Answer\nhoots,owl", "Answer > owl (hoots)"),
        (
            "Word,Example,Definition\nowl,an owl,a bird",
            "Word > owl (a bird)",
        ),
        (
            "Category,Animal,Sound\nbird,owl,hoots",
            "bird > owl (hoots)",
        ),
        ("Unit 3,English\nuno,one", "Unit 3 > uno (one)"),
        (
            "X,Y\na,a\nb,b\nc,c\nd,d\na,e\nb,f",
            "X > a (a) / b (b) / c (c) / d (d) / a (e) / b (f)",
        ),
        ("Hint,Animal\nhoots,owl", "Animal > owl (hoots)"),
        (
            "Film,,Year\nUp,,2009\nElf,,2003",
            "Film > Up (2009) / Elf (2003)",
        ),
        (
            "Film,Clue\n1917,war\n300,Sparta\nUp,balloons",
            "Film > Up (balloons); line 2 has no letters to guess; line 3 has no letters to guess",
        ),
        (
            "X,Y\nQ1,a\nQ2,b\nQ3,c\nQ4,d\nQ5,e\nQ6,f",
            "Y > a / b / c / d / e / f",
        ),
        (
            "X,Y\nder,a\ndie,b\ndas,c\nder,d\ndie,e\ndas,f",
            "Y > a (der) / b (die) / c (das) / d (der) / e (die) / f (das)",
        ),
        (
            "X,Y\nder,a\nder,b\nder,c\nder,d\nder,e",
            "X > der (a) / der (b) / der (c) / der (d) / der (e)",
        ),
        (
            "Tongues,\nEnglish,inglés\nFrench,francés",
            "Tongues > English (inglés) / French (francés)",
        ),
        (
            "Unit,\nword,a unit of a language\nowl,x",
            "Unit > word (a unit of a language) / owl (x)",
        ),
        ("Unit,\nNo.,Word\n1,owl", "Unit > owl"),
        (
            "Unit,\nTerm,Hint\n",
            "the file has a header (line 2) and no rows",
        ),
        ("Unit,\nSpanish,Clue\nespañol,x", "Unit > español (x)"),
        ("Unit,,\n#,Spanish,English\n1,uno,one", "Unit > uno (one)"),
        (
            "A\nB\nC\nWord,Clue\nowl,x\nemu,x\ncat,x\ndog,x\nfox,x\nelk,x\nant,x",
            "A > owl (x) / emu (x) / cat (x) / dog (x) / fox (x) / elk (x) / ant (x); line 2 is a heading; line 3 is a heading",
        ),
        ("Unit,,\n#,Word,Clue\n1,owl,x", "Unit > owl (x)"),
        ("Unit,,\nWord,Clue,Said by\nowl,x,", "Unit > owl (x)"),
    ];
    assert_summaries("l.csv", &CS312, &cases);
    let cases = [
        ("Animal\tHint\nowl\tx", "owl (x)"),
        ("Back\tFront\nx\towl", "owl (x)"),
        (
            "back\tespalda\nleg\tpierna",
            "back (espalda) / leg (pierna)",
        ),
        (
            "respuesta\tanswer\nlibro\tbook",
            "respuesta (answer) / libro (book)",
        ),
        ("no\tno\nsí\tyes", "no (no) / sí (yes)"),
        ("Word\tHow it sounds\nowl\tx", "owl (x)"),
        (
            "term\ta period of time\nowl\tx",
            "term (a period of time) / owl (x)",
        ),
        ("#separator:Semicolon\n#tags:a\nword;clue", "word (clue)"),
        ("#separator:|\n#html:true\nR & B|x; y", "R & B (x; y)"),
        ("#html:false\na<b\tx", "a<b (x)"),
        ("#Alive: again\nUp", "#Alive: again / Up"),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
    for (name, delimiter) in [
        ("comma", ','),
        ("space", ' '),
        ("pipe", '|'),
        ("colon", ':'),
    ] {
        assert_summaries(
            "l.txt",
            &WORDS,
            &[(&format!("#separator:{name}\nowl{delimiter}x"), "owl (x)")],
        );
    }
}

#[test]
fn splits_at_dot_leaders_and_double_colons() {
    let cases = [
        (
            "der Hund ........ dog\ndie Katze .... cat",
            "der Hund (dog) / die Katze (cat)",
        ),
        (
            "el perro::dog\nel gato::cat",
            "el perro (dog) / el gato (cat)",
        ),
        (
            "Film\nAnd Then... There\nSay... Anything",
            "Film > And Then... There / Say... Anything",
        ),
    ];
    assert_summaries("l.txt", &DETECT, &cases);
}

#[test]
fn counts_markdown_columns_from_delimiter_row() {
    let table = "| Word | Clue |\n|---|---|\n| pipe | a \\| b |\n| grey | seal | swims |";
    assert_summaries(
        "l.md",
        &DETECT,
        &[(table, "Word > pipe (a | b); line 4 has too many columns")],
    );
}

#[test]
fn applies_anki_separator_after_space() {
    assert_summaries(
        "l.txt",
        &DETECT,
        &[("#separator: |\nbarn owl|hoots", "barn owl (hoots)")],
    );
}

#[test]
fn reports_emphasis_that_covers_part_of_phrase_or_unsplit_line() {
    let cases = [
        (
            "# T\n**owl** hoots at night\nemu",
            "T > emu; line 2 has HTML or other markup",
        ),
        (
            "# T\n**Birds**\nowl - hoots\nemu - runs\nhen - lays",
            "T > owl (hoots) / emu (runs) / hen (lays); line 2 is a heading",
        ),
    ];
    assert_summaries("l.md", &DETECT, &cases);
}
