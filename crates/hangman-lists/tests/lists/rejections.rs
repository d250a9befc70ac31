use std::fs::File;

use crate::*;

#[track_caller]
fn assert_rejected(name: &str, content: impl AsRef<[u8]>, expected_message: &str) {
    let result = read_content(name, content, &CS312);
    assert!(
        result.is_err(),
        "{expected_message}: {}",
        summarize_result(result)
    );
    let message = summarize_result(result);
    assert!(message.contains(expected_message), "{message}");
}

#[test]
fn names_unsupported_format_and_its_conversion() {
    let (zip, old_office) = (&b"PK\x03\x04\x14\x00"[..], &b"\xD0\xCF\x11\xE0\x00"[..]);
    for (name, content, expected_message) in [
        (
            "l.xlsx",
            zip,
            "a workbook, not a list; open it and choose Save As, CSV UTF-8",
        ),
        ("l.XLS", old_office, "a workbook"),
        ("l.csv", b"PK\x03\x04 xl/workbook.xml", "a workbook"),
        (
            "l.csv",
            b"PK\x03\x04 opendocument.spreadsheet",
            "a workbook",
        ),
        (
            "l.docx",
            zip,
            "a Word file, not a list; open it and choose Save As, Plain Text",
        ),
        ("l.txt", b"PK\x03\x04 word/document.xml", "a Word file"),
        ("l.odt", zip, "a word processor's file"),
        ("l.apkg", zip, "an Anki package"),
        ("l.zip", zip, "an archive"),
        ("l.txt", b"{\\rtf1\\ansi Bird\\par owl}", "rich text"),
        ("l.pdf", b"%PDF-1.7", "a PDF"),
        ("l.txt", b"\xEF\xBB\xBF {\n\"words\": []}", "JSON"),
        ("l.txt", b"['otter', 'heron']", "JSON"),
        ("l.txt", b"<!DOCTYPE html>\n<p>owl", "is HTML"),
        ("l.txt", b"<html lang='en'>\n<p>owl", "is HTML"),
        ("l.txt", b"<HTML>\n<p>owl", "is HTML"),
        ("l.txt", b"<words>\n<word>owl</word>", "XML or HTML"),
        ("l.txt", b"<words>\n<word text='owl'/>", "XML or HTML"),
        ("l.txt", b"B\x00i\x00", "line 1 is not valid UTF-8"),
        (
            "l.txt",
            b"\xEF\xBB\xBFBird\n\xe9",
            "line 2 is not valid UTF-8",
        ),
        (
            "l.txt",
            b"Bird\rowl\r\xe9",
            "line 3 is not valid UTF-8; save the file as UTF-8 (Notepad: Save As",
        ),
    ] {
        assert_rejected(name, content, expected_message);
    }
    assert_eq!(
        summarize_result(read_content("l.txt", "<Birds>\nowl", &CS312)),
        "<Birds> > owl"
    );
}

#[test]
fn rejects_invalid_csv_with_cause() {
    for (csv, expected_message) in [
        ("Film,Clue\nI, Robot,sci-fi\n", "line 2 has more columns"),
        (
            "Pet\r\n\r\ncat;purrs\r\n",
            "line 3 has a different separator",
        ),
        ("a,b;c\nd,e;f\n", "at commas or at semicolons"),
        (
            "Pet,Clue\n\"cat,purrs\ndog,barks\n",
            "line 2: a quote is not closed",
        ),
        ("Pet,Clue\ncat,\x1b\n", "line 2: the text has a control"),
        ("Pet,Clue\n,\n", "no rows"),
        ("", "no phrases"),
    ] {
        assert_rejected("l.csv", csv, expected_message);
    }
}

#[test]
fn enforces_size_limits() {
    let read_zero_bytes = |bytes| {
        run_on_file("l.txt", "", |path| {
            File::create(path).unwrap().set_len(bytes).unwrap();
            summarize_result(hangman_lists::read_list(path, &CS312))
        })
    };
    assert!(read_zero_bytes(64 << 20).contains("not valid UTF-8"));
    assert!(read_zero_bytes((64 << 20) + 1).contains("exceeds the limit of 64 MiB"));
    assert_rejected("l.txt", "\n".repeat(2_000_000) + "\u{FFFD}", "damaged");
    assert_rejected("l.txt", "\n".repeat(2_000_001), "2 million lines");
    assert_rejected("l.csv", ",".repeat(2_000_001), "2 million lines");
    let create_row = |bytes: usize| format!("T\na\t{}\n", "x".repeat(bytes - 3));
    assert!(read_content("l.txt", create_row(64 << 10), &CS312).is_ok());
    assert_rejected(
        "l.txt",
        create_row((64 << 10) + 1),
        "line 2 exceeds the limit of 64 KiB",
    );
    let unclosed_quote = format!("T\na\t\"{}", "x\n".repeat(40_000));
    assert_rejected("l.csv", unclosed_quote, "line 2: a quote is not closed");
    assert_rejected(
        "l.txt",
        format!("T\n{}", "a".repeat(1001)),
        "line 2: the phrase",
    );
}

#[test]
fn applies_line_limit_without_separator() {
    let result = read_content("l.txt", "a".repeat(70_000), &add_separator(DETECT, "none"));
    assert_eq!(
        summarize_result(result),
        "line 1 exceeds the limit of 64 KiB"
    );
}

#[test]
fn reports_html_rows_of_tab_separated_file_as_markup() {
    assert_rejected(
        "l.txt",
        "<b>owl</b>\thoots<br>\n<b>emu</b>\truns<br>",
        "has HTML or other markup",
    );
}
