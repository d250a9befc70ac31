//! Inputs at a rule's threshold.

use crate::*;

#[test]
fn accepts_each_delimiter_spelling() {
    let cases = [
        ("a => x\nb => y", "a (x) / b (y)"),
        ("a     x\nb     y  z", "a (x) / b (y  z)"),
        ("a    n.  x\nb      n.  y", "a (x) / b (y)"),
        ("a\tx\n\u{200b}\t\u{200b}\nb\ty", "a (x) / b (y)"),
        ("a  b = x\nc  d = y", "a  b (x) / c  d (y)"),
        ("\"a\" - x\n\"b\" - y", "\"a\" (x) / \"b\" (y)"),
        (
            "a - x\nb - y\nc - z\nd - w\ne\tv\tu",
            "a (x) / b (y) / c (z) / d (w) / e (v u)",
        ),
        ("a\n--\nb", "a / b; line 2 has no letters to guess"),
        ("a---b\nc d", "a---b / c d"),
        ("sep=word\nowl", "sep=word / owl"),
        ("#separator:tab\na - x\nb - y", "a - x / b - y"),
        ("a\t\u{200b}\tx\nb\t\ty", "a (x) / b (y)"),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
}

#[test]
fn applies_delimiter_and_marker_thresholds() {
    let cases = [
        (
            "a - x\tp\nb - y\tq\nc - z\nd - w",
            "a (x p) / b (y q) / c (z) / d (w)",
        ),
        (
            "a = x\tp\nb = y\tq\nc = z\tr\nd = w\ne",
            "a = x (p) / b = y (q) / c = z (r) / e; line 4 has a different separator",
        ),
        ("a - x\tp\nb - y\nc - z", "a (x p) / b (y) / c (z)"),
        (
            "a - x\tp\nb - y\tq\nc - z\tr\nd - w\te\nf\tg",
            "a - x (p) / b - y (q) / c - z (r) / d - w (e) / f (g)",
        ),
        (
            "a, b,x\nc, y\nd, z\ne, w",
            "a (b,x) / c (y) / d (z) / e (w)",
        ),
        (
            "a, b,x\nc,y\ng,v\nd, z\ne,u",
            "a, b (x) / c (y) / g (v) / d (z) / e (u)",
        ),
        (
            "a, b,x\nc,y\ng,v\nd, z\ne, u",
            "a, b (x) / c (y) / g (v) / d (z) / e (u)",
        ),
        ("- a = x\n- b = y\nc\nd", "a = x / b = y / c / d"),
        (
            "- a = x\n- b = y\n- e = z\nc\nd",
            "a (x) / b (y) / e (z); line 4 is a heading; line 5 is a heading",
        ),
    ];
    assert_summaries("l.txt", &WORDS, &cases);
    let cases = [
        (
            "Pet\ncat\ndog,barks\nI, Robot",
            "Pet / cat / I, Robot; line 3 has a different separator",
        ),
        (
            "a, x\nb, y\nf, v\nc,z\nd,w\ne",
            "a (x) / b (y) / f (v) / c (z) / d (w) / e",
        ),
    ];
    assert_summaries("l.csv", &WORDS, &cases);
}

#[test]
fn skips_row_with_other_delimiter() {
    for row in ["b -y", "b- y", "b:y", "b,y", "- y"] {
        let expected = "a (x) / c (z); line 2 has a different separator";
        assert_summaries(
            "l.txt",
            &WORDS,
            &[(&format!("a\tx\n{row}\nc\tz"), expected)],
        );
    }
    assert_summaries(
        "l.txt",
        &WORDS,
        &[("- a\tx\n- b\n- c\tz", "a (x) / b / c (z)")],
    );
}

#[test]
fn detects_markup_split_by_delimiter() {
    let skipped = "a (x) / c (z); line 2 has HTML or other markup";
    assert_summaries("l.txt", &WORDS, &[("a;x\nb&nbsp;y\nc;z", skipped)]);
    let cases = [
        ("a;x\nb&nbsp;y\nc;z", skipped),
        ("a;x;n\n\"b\";y;<br>", "a (x) / b (y)"),
    ];
    assert_summaries("l.csv", &WORDS, &cases);
}

#[test]
fn distinguishes_headers_from_similar_entries() {
    let cases = [
        (
            "Deck\nword,url,added,by,meaning\na,p,q,r,x",
            "a (x); line 1 is a heading",
        ),
        (
            "word,a unit of language in use\nowl,hoots",
            "word (a unit of language in use) / owl (hoots)",
        ),
        ("part of speech,word\nnoun,owl", "owl"),
        ("#,word\nx,owl", "owl"),
        ("secret,hidden\nowl,hoots", "secret (hidden) / owl (hoots)"),
    ];
    assert_summaries("l.csv", &WORDS, &cases);
}

#[test]
fn prefers_explicit_delimiter() {
    assert_summaries(
        "l.txt",
        &add_separator(CS312, "none"),
        &[("A - b\nc - d", "A - b > c - d")],
    );
    assert_summaries(
        "l.txt",
        &add_separator(WORDS, ";"),
        &[("a = x;b = y;c = z", "a (x) / b (y) / c (z)")],
    );
    assert_summaries(
        "l.txt",
        &add_separator(WORDS, "-"),
        &[("a-x\nb-y", "a (x) / b (y)")],
    );
}

#[test]
fn distinguishes_ambiguous_topic_in_empty_list_error() {
    let error = |content| read_content("l.txt", content, &CS312).unwrap_err();
    assert!(matches!(error("otter"), Error::OnlyTopic { .. }));
    assert!(matches!(error("# Pets"), Error::List(_)));
}
