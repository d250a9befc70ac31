//! The contents of the parse report.

use hangman_lists::{Delimiter, RowGroup, SampleLine};

use crate::*;

#[test]
fn reports_layout_and_skipped_rows_with_line_numbers() {
    let create_skipped_row = |reason, line_number, text: &str| RowGroup {
        issue: RowIssue::Skipped(reason),
        count: 1,
        sample_lines: vec![SampleLine {
            line_number,
            text: text.into(),
        }],
    };
    let text = "sep=;\r\n猫\r\nWord;Clue\r\na;\"x\r\ny\"\r\n# note\r\n\r\n;x\r\nקט;x\r\nb;猫";
    let expected = ParseReport {
        clue_count: 2,
        topics: ["猫".into()].into(),
        header_line_number: Some(3),
        delimiter: Some("\";\"".into()),
        columns: Some(Columns {
            phrase: 0,
            clue: Some(1),
        }),
        comment_line_count: 1,
        row_groups: vec![
            create_skipped_row(SkipReason::NoLetters, 8, ";x"),
            create_skipped_row(SkipReason::UnsupportedScript("Hebrew"), 9, "קט;x"),
        ],
        ..ParseReport::default()
    };
    assert_eq!(read_report(text, &DETECT), expected);

    let rows = &read_report("T\nowl\n1\n2\n3\n4\n5\n6\n7", &DETECT).row_groups[0];
    assert_eq!((rows.count, rows.sample_lines.len()), (7, 5));
}

#[test]
fn flags_ambiguous_topic_header_and_columns() {
    for (text, expected_flags) in [
        ("Otter\nheron", "topic"),
        ("otter\nheron", ""),
        ("otter\nheron\twades\nbadger", "topic"),
        ("Animal\tSound\nheron\tcroaks", "header"),
        ("Animal\tHint\nowl\thoots", "header"),
        ("T\nowl\thoots\tbird\nemu\truns\tbird", "columns"),
        ("Clue\tWord\nhoots\towl", "columns"),
        ("otter\tswims\nheron\twades", ""),
        ("Animal\nheron\twades", ""),
        ("Word\tClue\nheron\twades", ""),
        ("Animal\n- heron\n- otter", ""),
        ("# Animal\nheron", ""),
        ("T\n1\towl\thoots\n2\temu\truns", ""),
    ] {
        let report = read_report(text, &DETECT);
        let flags = [
            report.is_topic_ambiguous.then_some("topic"),
            report.is_header_ambiguous.then_some("header"),
            report.are_columns_ambiguous.then_some("columns"),
        ];
        assert_eq!(
            flags.into_iter().flatten().join(" "),
            expected_flags,
            "{text:?}"
        );
    }
}

#[test]
fn reports_delimiter_only_if_rows_were_split() {
    for (text, options, expected) in [
        ("a - x\nb - y", WORDS, Some("\" - \"")),
        ("a (x)\nb (y)", WORDS, Some("final brackets")),
        ("a b\nc d", add_separator(WORDS, "|"), None),
    ] {
        assert_eq!(
            read_report(text, &options).delimiter.as_deref(),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn counts_unsplit_rows_that_contain_delimiter() {
    let append_to_words = |word_count, rows: &str| "owl\n".repeat(word_count) + rows;
    for (text, expected) in [
        ("Film\nA: b\nC: d".to_owned(), Some((":", 2, 2))),
        ("T\ngłowa-head\nręka-hand".to_owned(), Some(("-", 2, 2))),
        ("T\na / x\nb / y".to_owned(), Some(("/", 2, 2))),
        ("T\nSpider-Man\nI, Robot\nUp\nJaws".to_owned(), None),
        (
            append_to_words(250, "a - x\nemu\nb - y"),
            Some((" - ", 251, 2)),
        ),
        (append_to_words(250, "a;x"), Some((";", 251, 1))),
        (
            append_to_words(190, &"a = x\n".repeat(50)),
            Some(("=", 191, 50)),
        ),
        (append_to_words(250, "x-ray"), None),
        ("a - x\n".repeat(250) + "b: y", Some((":", 251, 1))),
    ] {
        assert_eq!(find_unsplit_rows(&text), expected, "{text:?}");
    }
}

#[test]
fn reports_each_delimiter_that_first_appears_after_sample() {
    let text = "owl\n".repeat(250) + "emu - runs\nhen = lays";
    let groups = read_report(&text, &DETECT).row_groups;
    assert_eq!(
        Vec::from_iter(groups.iter().map(|group| group.issue)),
        [Delimiter::Dash, Delimiter::Inline("=")].map(RowIssue::Unsplit)
    );
}

#[test]
fn reports_any_delimiter_in_row_after_sample() {
    let symbols = ["|", "=>", "::", ";", "=", "#", ",", ":", " - ", "- "];
    for delimiter in symbols.into_iter().chain(["....", "  "]) {
        let text = format!("{}emu{delimiter}runs", "owl\n".repeat(250));
        let expected = Some((delimiter, 251, 1));
        assert_eq!(find_unsplit_rows(&text), expected, "{delimiter:?}");
    }
    let abbreviation = "owl\n".repeat(250) + "St. Bernard";
    assert_eq!(find_unsplit_rows(&abbreviation), None);
}

#[test]
fn splits_rows_after_sample_at_suggested_separator() {
    let text = "owl\n".repeat(250) + "emu - runs";
    let parsed = read_content("l.txt", text, &add_separator(DETECT, " - ")).unwrap();
    assert!(summarize_list(&parsed.list).ends_with("owl / emu (runs)"));
    let text = "owl\n".repeat(250) + "emu – runs";
    let parsed = read_content("l.txt", text, &add_separator(DETECT, " - ")).unwrap();
    assert!(summarize_list(&parsed.list).ends_with("owl / emu (runs)"));
}

#[test]
fn reports_counts_that_follow_nearly_every_word() {
    assert_eq!(
        find_unsplit_rows("que 9000\nde 8287\nno 77"),
        Some((" ", 1, 3))
    );
    assert_eq!(
        find_unsplit_rows("Film\nApollo 13\nRocky 2\nJaws\nUp"),
        None
    );
}

/// Returns the delimiter, the first line number and the count of the reported rows.
fn find_unsplit_rows(text: &str) -> Option<(&'static str, usize, usize)> {
    let groups = read_report(text, &DETECT).row_groups;
    let group = groups.iter().at_most_one().unwrap()?;
    let RowIssue::Unsplit(delimiter) = group.issue else {
        panic!("unexpected issue: {}", group.issue);
    };
    let line_number = group.sample_lines[0].line_number;
    Some((delimiter.get_text().unwrap(), line_number, group.count))
}
