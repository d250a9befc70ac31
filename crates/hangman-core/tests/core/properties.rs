use std::num::NonZeroU8;

use hangman_core::{
    Alphabet, Cell, Game, Move, Order, Outcome, Phrase, PhraseBank, Rules, Status, TopicList,
    Verdict,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

use crate::{get_unguessed_letters, render_board};

/// Mostly the supported scripts, with marks, joiners and a few arbitrary characters.
const LINE_PATTERN: &str =
    "([a-zA-Z]|[À-ɏ]|[Ά-ώЀ-ӿ]|[\u{300}-\u{30c} 1'\u{200d}\u{ad}]|[^\\pC\\p{Zl}\\p{Zp}]){1,12}";

fn create_seeded_config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(312),
        failure_persistence: None,
        cases: 96,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn wins_any_phrase_with_available_letters(
        lines in prop::collection::vec(LINE_PATTERN, 1..8),
        distinct in "[ñäßıёςơ]{0,3}",
    ) {
        let list = TopicList::parse_words(lines.join("\n"));
        prop_assume!(list.is_ok());
        let mut bank = PhraseBank::new(list, Order::File)?;
        let alphabet = Alphabet::with_distinct(&distinct)?;
        let rules = Rules { alphabet, ..Rules::default() }.covering(&bank);
        for phrase in lines.iter().filter_map(|line| Phrase::new(line).ok()) {
            let mut game = Game::new(bank.deal(), &rules);
            prop_assert_eq!(game.phrase(), &phrase);
            prop_assert_eq!(game.rules().alphabet.letters(), rules.alphabet.letters());
            prop_assert_eq!(game.clone().solve(phrase.text()), Verdict::Right);
            for letter in rules.alphabet.letters() {
                if let Outcome::Hit { .. } = game.clone().guess(letter.as_char()) {
                    game.guess(letter.as_char());
                }
            }
            prop_assert_eq!((game.status(), game.wrong_guesses()), (Status::Won, 0));
            // NFKC expands every ligature except `œ`.
            let expand = |text: &str| String::from_iter(text.nfkc()).replace('œ', "oe").replace('Œ', "OE");
            prop_assert_eq!(expand(&render_board(&game)), expand(phrase.text()));
        }
    }

    #[test]
    fn changes_state_as_each_outcome_reports(
        secret in "[a-fA-Fé][a-fA-Fé 1-]{0,9}",
        lives in 1..=26u8,
        guesses in "([a-lA-Lé]|(?s:.)){0,40}",
    ) {
        let rules = Rules { lives: NonZeroU8::new(lives).unwrap(), ..Rules::default() };
        let mut game = Game::new(Phrase::new(&secret)?, &rules);
        let get_state = |game: &Game| (game.letters_left(), game.lives_left(), get_unguessed_letters(game));
        for guess in guesses.chars() {
            let (letters_left, lives_left, available_letters) = get_state(&game);
            let was_over = game.status() != Status::Playing;
            let outcome = game.guess(guess);
            let expected = match outcome {
                Outcome::Hit { letter, count } => {
                    (letters_left - count, lives_left, available_letters.replace(letter.as_char(), ""))
                }
                Outcome::Miss(letter) => (letters_left, lives_left - 1, available_letters.replace(letter.as_char(), "")),
                _ => (letters_left, lives_left, available_letters),
            };
            prop_assert_eq!(get_state(&game), expected);
            prop_assert_eq!(outcome == Outcome::Over, was_over);
            prop_assert_eq!(game.wrong_guesses() + game.lives_left(), lives);
            let hidden = game.cells().filter(|cell| matches!(cell, Cell::Hidden(_))).count();
            prop_assert_eq!(hidden, game.letters_left());
            prop_assert_eq!(game.status() == Status::Won, hidden == 0);
        }
    }

    #[test]
    fn restores_equal_game_from_saved_text(
        secret in "[a-dßéйςœ]{3}",
        distinct in "[éςİ]{0,2}",
        steps in prop::collection::vec("[a-fA-FßÉЙΣς7?]|([a-dé][ \n\u{301}!]?){3}", 0..20),
    ) {
        let rules = Rules { alphabet: Alphabet::with_distinct(&distinct)?, ..Rules::default() };
        let mut game = Game::new(secret.parse()?, &rules);
        for step in &steps {
            match step.parse() {
                Ok('?') => _ = game.hint(),
                Ok(letter) => _ = game.guess(letter),
                Err(_) => _ = game.solve(step),
            }
            let saved: String = game.moves().iter().map(|saved_move| format!("{saved_move}\n")).collect();
            let moves: Vec<Move> = saved.lines().map(str::parse).collect::<Result<_, _>>()?;
            let saved_distinct: String = game.rules().alphabet.iter_distinct_letters().collect();
            let restored_rules = Rules { alphabet: Alphabet::with_distinct(&saved_distinct)?, ..Rules::default() };
            prop_assert_eq!(&Game::replay(secret.parse()?, &restored_rules, &moves)?, &game);
        }
    }

    #[test]
    fn round_trips_any_move_through_text(letter: char, answer in "(?s:.){0,8}") {
        for saved_move in [Move::Guess(letter), Move::Solve(answer), Move::Hint] {
            prop_assert_eq!(saved_move.to_string().parse(), Ok(saved_move));
        }
    }

    #[test]
    fn deals_every_phrase_once_per_shuffled_pass(seed: i64, length in 1..60usize) {
        let mut words: Vec<String> = (0..length).map(|n| format!("w{n}")).collect();
        let mut bank = crate::create_bank(&format!("T\n{}", words.join("\n")), Order::Shuffled(seed));
        let mut dealt = crate::deal_texts(&mut bank, length);
        dealt.sort();
        words.sort();
        prop_assert_eq!(dealt, words);
    }
}
