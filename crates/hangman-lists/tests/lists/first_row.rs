//! Whether the first row is the topic, a header or an entry.

use crate::*;

#[test]
fn compares_first_line_with_later_lines() {
    let cases = [
        (
            "'tis\n1984\ntwas",
            "'tis / twas; line 2 has no letters to guess",
        ),
        ("Birds\nowl\nwren", "Birds > owl / wren"),
        ("birds\nOwl\nwren", "birds > Owl / wren"),
        ("BIRDS\nOWL\nwren", "BIRDS > OWL / wren"),
        ("birds\n\nowl\nwren", "birds > owl / wren"),
        ("owl\n\nwren\n\nemu", "owl / wren / emu"),
        ("# birds\nowl\nwren", "birds > owl / wren"),
        ("birds\nowl\thoots\nwren", "birds > owl (hoots) / wren"),
        ("birds\n- owl\n- wren", "birds > owl / wren"),
        ("word\nowl\nwren", "word > owl / wren"),
        ("back\nleg\narm", "back / leg / arm"),
        ("2024\nOWL\nWREN", "2024 > OWL / WREN"),
    ];
    assert_summaries("l.txt", &DETECT, &cases);
    assert_summaries("My-Birds.txt", &DETECT, &[("bird\nowl", "bird > owl")]);
    assert_summaries("birds.txt", &WORDS, &[("bird\nowl", "bird / owl")]);
}

#[test]
fn plays_first_of_ten_sorted_lines() {
    for (lines, has_topic) in [
        ("Aa,Åland,Ab Ba,Abc,ac,Ad,Ae,Af,Ag,Ah", true),
        ("Aa,Åb,Ab Ba,Abc,ac,Ad,Ae,Af,Ag,Ah", false),
        ("A,AMD,AOL,Aachen,Ab,Zoe,ant,bee,cat,dog", false),
        ("Animal,ant,bee,cat,dog,eel,fox,gnu,hen,owl", true),
        ("Aa,Ab,Ac,Ad,Ae,Af,Ag,Ah,Ai", true),
    ] {
        let report = read_report(&lines.replace(',', "\n"), &DETECT);
        assert_eq!(!report.topics.is_empty(), has_topic, "{lines}");
    }
}

#[test]
fn distinguishes_header_from_entry() {
    let cases = [
        (
            "Animal,Sound\nowl,hoots\ncat,purrs",
            "Animal > owl (hoots) / cat (purrs)",
        ),
        (
            "Film,Hint\nJaws,A shark\nUp,Balloons",
            "Film > Jaws (A shark) / Up (Balloons)",
        ),
        (
            "category,animal\nbird,owl\npet,cat",
            "bird > owl / pet > cat",
        ),
        (
            "eläin,jalat\npöllö,2\nkissa,4",
            "eläin > pöllö (2) / kissa (4)",
        ),
        ("uno,1\ndos,2\ntres,3", "uno (1) / dos (2) / tres (3)"),
        (
            "Paris,a city\nriver,flows\nlake,is still",
            "Paris (a city) / river (flows) / lake (is still)",
        ),
        ("Owl,Hoots\nCat,Purrs", "Owl (Hoots) / Cat (Purrs)"),
        (
            "owl,hoots\n\ncat,purrs\ndog,barks",
            "owl (hoots) / cat (purrs) / dog (barks)",
        ),
    ];
    assert_summaries("l.csv", &DETECT, &cases);
    let cases = [
        ("Animal\tSound\nowl\thoots", "Animal > owl (hoots)"),
        ("word - stress\nowl - first", "word > owl (first)"),
        (
            "Hello - Hola\nthanks - gracias",
            "Hello (Hola) / thanks (gracias)",
        ),
    ];
    assert_summaries("l.txt", &DETECT, &cases);
    let played = [("Animal,Sound\nowl,hoots", "Animal (Sound) / owl (hoots)")];
    assert_summaries("l.csv", &WORDS, &played);
}

#[test]
fn distinguishes_padded_title_from_entry_without_clue() {
    let cases = [
        (
            "Birds,\nowl,hoots\nemu,runs",
            "Birds > owl (hoots) / emu (runs)",
        ),
        (
            "wren,\nowl,hoots\nemu,runs",
            "wren / owl (hoots) / emu (runs)",
        ),
        (
            "Birds, week 2\nowl,hoots,x\nemu,runs,y",
            "Birds, week 2 > owl (hoots) / emu (runs)",
        ),
        ("Birds,\nAnimal,Sound\nowl,hoots", "Birds > owl (hoots)"),
    ];
    assert_summaries("l.csv", &CS312, &cases);
}
