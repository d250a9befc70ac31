use hangman_core::{Game, NoLists, Order, PhraseBank, Rules, TopicList};

use crate::{create_bank, deal_texts};

#[test]
fn matches_java_shuffle_vectors() {
    let vectors: Vec<&str> = include_str!("java-shuffle.tsv").lines().skip(1).collect();
    assert_eq!(vectors.len(), 10);
    for vector in vectors {
        let fields: Vec<&str> = vector.split('\t').collect();
        let (seed, length) = (fields[0].parse().unwrap(), fields[1].parse().unwrap());
        let text: String = (0..length).map(|n: u32| format!("\nn{n}")).collect();
        let expected: Vec<String> = fields[2].split(' ').map(|n| format!("n{n}")).collect();
        let mut bank = create_bank(&format!("Topic{text}"), Order::Shuffled(seed));
        assert_eq!(deal_texts(&mut bank, expected.len()), expected, "{vector}");
    }
}

#[test]
fn deals_lists_in_order_with_topics_and_wraps() {
    let lists = ["Bird\nowl\n\nowl", "Tree\noak"].map(|text| TopicList::parse(text).unwrap());
    let mut bank = PhraseBank::new(lists, Order::File).unwrap();
    let pass = [("Bird", "owl"), ("Bird", "owl"), ("Tree", "oak")];
    for (topic, text) in pass.repeat(3) {
        let phrase = bank.deal();
        assert_eq!((phrase.topic(), phrase.text()), (Some(topic), text));
    }
}

#[test]
fn deals_duplicates_once_per_shuffled_pass() {
    let text = "T\nowl\nOwl\nOWL\twise\nowl\tWise\nΟΔΟΣ\nοδος\nİz\niz\naño\nano\nan\u{303}o";
    for seed in 0..20 {
        let mut bank = create_bank(text, Order::Shuffled(seed));
        let first = deal_texts(&mut bank, 6);
        assert_eq!(deal_texts(&mut bank, 6), first);
        let mut texts: Vec<_> = first
            .iter()
            .map(|t| t.replace('İ', "i").to_lowercase())
            .collect();
        texts.sort();
        assert_eq!(texts, ["ano", "año", "iz", "owl", "owl", "οδος"]);
    }
}

#[test]
fn shuffles_blank_lines_only_in_course_order() {
    // Seed 6 orders eight lines 6 0 7 4 3 2 1 5, and three 2 0 1.
    let text = "T\na\n\n1917\nd\n\n\na\n\n";
    assert_eq!(
        deal_texts(&mut create_bank(text, Order::Course), 4),
        ["a", "a", "d", "a"]
    );
    let text = "T\na\n\n1917\nd\n\n\ng\n\n";
    assert_eq!(
        deal_texts(&mut create_bank(text, Order::Shuffled(6)), 3),
        ["g", "a", "d"]
    );
    assert_eq!(
        deal_texts(&mut create_bank("T\na\nb\n", Order::Course), 2),
        ["a", "b"]
    );
    assert_eq!(
        deal_texts(&mut create_bank("T\n\na\nb\n", Order::Course), 2),
        ["b", "a"]
    );
}

#[test]
fn counts_same_pass_length_after_every_deal() {
    let text = "T\nowl\n\n1917\nOwl\nwren\nowl\twise\nWREN";
    for (order, expected_count) in [
        (Order::File, 5),
        (Order::Course, 5),
        (Order::Shuffled(3), 3),
    ] {
        let mut bank = create_bank(text, order);
        let mut dealt_phrases = Vec::new();
        for _ in 0..2 * expected_count {
            assert_eq!(bank.count_phrases_per_pass(), expected_count, "{order:?}");
            dealt_phrases.push(bank.deal());
        }
        assert_eq!(
            dealt_phrases[..expected_count],
            dealt_phrases[expected_count..]
        );
    }
}

#[test]
fn rejects_bank_without_lists() {
    assert_eq!(PhraseBank::new([], Order::File).unwrap_err(), NoLists);
}

#[test]
fn keeps_alphabet_constant_across_rounds_of_bank() {
    let mut bank = create_bank("T\nмир\nїжак", Order::File);
    let rules = Rules::for_bank(&bank);
    assert_eq!(rules.alphabet.letters().len(), 33);
    for _ in 0..2 {
        assert_eq!(Game::new(bank.deal(), &rules).rules(), &rules);
    }
}
