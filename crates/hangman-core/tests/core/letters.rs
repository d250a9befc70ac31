use std::assert_matches;

use hangman_core::{Alphabet, NotALetter, Outcome, Phrase, Status, Verdict, unsupported_script};
use unicode_script::{Script, UnicodeScript};

use crate::{
    create_game, create_game_with_distinct, get_unguessed_letters, guess_all, render_board,
};

const ENGLISH: &str = "abcdefghijklmnopqrstuvwxyz";
const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
const RUSSIAN: &str = "абвгдежзийклмнопрстуфхцчшщъыьэюя";

#[test]
fn reveals_accented_letters_with_folded_guesses() {
    for (secret, distinct, guesses) in [
        ("Größe", "", "grose"),
        ("Łódź, Søren, æg", "", "lodzsrenag"),
        ("ışık İz", "", "İSKZ"),
        ("Hawaiʻi 1º", "", "hawi"),
        ("əl þú", "", "eltu"),
        ("Œuf, sœur, ĳs", "œĳ", "œufsrĳ"),
        ("ΟΔΌΣ οδός", "", "οδς"),
        ("Ёлка еда", "", "елкад"),
        ("ẹ\u{300}kọ\u{301}", "", "eko"),
        ("año", "Ñ", "añO"),
        ("Größe", "ä, ö, ß", "grÖẞe"),
        ("ớt ậu", "ơâ", "ơtâu"),
        ("Işık İz", "ı", "ıskiz"),
    ] {
        let mut game = create_game_with_distinct(secret, distinct);
        for guess_char in guesses.chars() {
            assert_matches!(
                game.guess(guess_char),
                Outcome::Hit { .. },
                "{secret}: {guess_char}"
            );
        }
        assert_eq!(
            (game.status(), render_board(&game).as_str()),
            (Status::Won, secret)
        );
    }
}

#[test]
fn plays_ligature_as_separate_cells() {
    for (secret, guess, expected_board) in [
        ("la sœur", 'e', "__ __e__"),
        ("ŒUF", 'e', "_E__"),
        ("ﬁn", 'i', "_i_"),
        ("oﬃce", 'f', "_ff___"),
        ("ĳs", 'j', "_j_"),
        ("ǆep", 'z', "_ž__"),
        ("ax™", 'x', "_x™"),
    ] {
        let mut game = create_game(secret);
        assert_matches!(game.guess(guess), Outcome::Hit { .. }, "{secret}");
        assert_eq!(render_board(&game), expected_board);
        assert_eq!(game.phrase().text(), secret);
        assert_eq!(game.solve(secret), Verdict::Right);
    }
    assert_eq!(create_game("sœur").solve("cœur"), Verdict::Wrong);
    assert_matches!(
        create_game_with_distinct("sœur", "œ").guess('e'),
        Outcome::Miss(_)
    );
}

#[test]
fn finds_same_letter_as_guess() {
    let game = create_game_with_distinct("año, οδός", "ñ");
    for character in "aÁñÑnςΣж7 ".chars() {
        let expected = match game.clone().guess(character) {
            Outcome::Hit { letter, .. } | Outcome::Miss(letter) => Some(letter),
            _ => None,
        };
        assert_eq!(game.rules().alphabet.find_letter(character), expected);
    }
}

#[test]
fn keeps_distinct_and_cyrillic_letters_unfolded() {
    for (secret, distinct, guesses, expected_board) in [
        ("чайник", "", "и", "____и_"),
        ("їжі", "", "і", "__і"),
        ("niño", "ñ", "n", "n___"),
        ("ёлке", "ё", "е", "___е"),
    ] {
        let mut game = create_game_with_distinct(secret, distinct);
        guess_all(&mut game, guesses);
        assert_eq!(render_board(&game), expected_board);
    }
}

#[test]
fn provides_complete_alphabet_for_each_script() {
    assert_eq!(get_unguessed_letters(&create_game("été")), ENGLISH);
    assert_eq!(get_unguessed_letters(&create_game("ναι")), GREEK);
    assert_eq!(
        get_unguessed_letters(&create_game("мир peace")),
        format!("{ENGLISH}{RUSSIAN}")
    );
    let german = create_game_with_distinct("ja", "üäöё");
    assert_eq!(get_unguessed_letters(&german), format!("{ENGLISH}äöü"));
    assert_eq!(create_game("мир").guess('m'), Outcome::Invalid('m'));
}

#[test]
fn selects_first_covering_cyrillic_alphabet() {
    for (secret, alphabet) in [
        ("ёлка", RUSSIAN),
        ("кіт", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("їжак", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("воўк", "абвгдежзійклмнопрстуўфхцчшыьэюя"),
        ("јеж", "абвгдђежзијклљмнњопрстћуфхцчџш"),
        ("ѕвезда", "абвгдѓежзѕијклљмнњопрстќуфхцчџш"),
        ("қыс", &format!("{RUSSIAN}қ")),
    ] {
        assert_eq!(
            get_unguessed_letters(&create_game(secret)),
            alphabet,
            "{secret}"
        );
    }
    assert!(get_unguessed_letters(&create_game_with_distinct("мир", "ё")).starts_with("абвгдеёж"));
}

#[test]
fn keeps_existing_letters_when_alphabet_is_extended() {
    let alphabet = Alphabet::default().covering(['a']).covering(['α']);
    let letters = alphabet.letters().iter().map(|letter| letter.as_char());
    assert_eq!(String::from_iter(letters), format!("{ENGLISH}{GREEK}"));
    assert!(alphabet.letters().is_sorted());
}

#[test]
fn reveals_any_distinct_letter_with_displayed_letter() {
    let letters = ('\u{80}'..'\u{2200}').filter(|&c| c.is_lowercase() || c.is_uppercase());
    for text in letters.map(String::from).filter(|c| Phrase::new(c).is_ok()) {
        let new_game = create_game_with_distinct(&text, &text);
        let is_hit = |c: char| matches!(new_game.clone().guess(c), Outcome::Hit { .. });
        let mut available_letters = new_game.unguessed();
        let has_letter_that_hits_in_both_cases =
            available_letters.any(|letter| is_hit(letter.capital()) && is_hit(letter.as_char()));
        assert!(has_letter_that_hits_in_both_cases, "{text}");
    }
}

#[test]
fn names_unsupported_scripts() {
    for (text, script) in [
        ("ok Ա", "Armenian"),
        ("“猫”", "Han"),
        ("قط", "Arabic"),
        ("ϣ", "Coptic"),
        ("ℵ", "Hebrew"),
    ] {
        assert_eq!(unsupported_script(text), Some(script));
    }
    for text in ["", "“Việt” ἵππος ӑ µ ℓ 🐴", "5 ٥"] {
        assert_eq!(unsupported_script(text), None, "{text}");
    }
}

#[test]
fn rejects_non_letter_as_distinct_letter() {
    assert_eq!(Alphabet::with_distinct("ñ3").unwrap_err(), NotALetter('3'));
}

#[test]
fn preserves_spelling_in_case_conversion() {
    let alphabet = Alphabet::default();
    assert_eq!(
        "Größe"
            .chars()
            .map(|c| alphabet.capital(c))
            .collect::<String>(),
        "GRÖßE"
    );
    assert_eq!(alphabet.lowercase("İZ ΣΟΦΌΣ"), "iz σοφός");
    let turkish = Alphabet::with_distinct("ı").unwrap();
    assert_eq!(
        (turkish.capital('i'), turkish.lowercase("Iİ")),
        ('İ', "ıi".into())
    );
}

#[test]
fn reveals_every_cased_or_latin_letter_in_either_case() {
    let is_latin = |c: char| c.script() == Script::Latin;
    let candidates =
        ('\0'..'\u{20000}').filter(|&c| c.is_lowercase() || c.is_uppercase() || is_latin(c));
    let mut checked_count = 0;
    for c in candidates.filter(|c| Phrase::new(&c.to_string()).is_ok()) {
        let new_game = create_game(&c.to_string());
        let Outcome::Hit { letter, count } = new_game.clone().guess(c) else {
            panic!("{c:?} does not reveal itself");
        };
        assert!(
            !is_latin(c) || letter.as_char().is_ascii_lowercase(),
            "{c:?}"
        );
        let capital = new_game.rules().alphabet.capital(c);
        for guess_char in [letter.as_char(), letter.capital(), capital] {
            let hit = Outcome::Hit { letter, count };
            assert_eq!(
                new_game.clone().guess(guess_char),
                hit,
                "{guess_char:?} for {c:?}"
            );
        }
        checked_count += 1;
    }
    assert!(checked_count > 2800, "only {checked_count} letters");
}

#[test]
fn distinguishes_dotless_i_only_with_turkish_casing() {
    assert_eq!(Alphabet::default().lowercase("Iİ"), "ii");
    assert_eq!(Alphabet::with_distinct("ı").unwrap().lowercase("I"), "ı");
    assert_eq!(
        create_game_with_distinct("año", "ñ").solve("ano"),
        Verdict::Wrong
    );
}

#[test]
fn joins_combining_mark_to_preceding_cell() {
    let game = create_game("q\u{301}b\u{1dc4}c\u{200d}d");
    assert_eq!(render_board(&game), "____");
}

#[test]
fn provides_at_least_24_letters_for_any_phrase() {
    for c in ('\0'..'\u{20000}').filter(|c| c.is_alphabetic()) {
        if Phrase::new(&c.to_string()).is_ok() {
            assert!(
                create_game(&c.to_string()).unguessed().count() >= 24,
                "{c:?}"
            );
        }
    }
}
