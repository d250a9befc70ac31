use std::assert_matches;

use hangman_core::{
    Game, Hint, LetterState, Move, NotAMove, Outcome, RefusedMove, Rules, Status, Verdict,
};

use crate::{create_game, guess_all, render_board};

#[test]
fn reveals_every_occurrence_on_hit() {
    let mut game = create_game("Apollo 13");
    assert_eq!(game.letters_left(), 6);
    assert_matches!(game.guess('L'), Outcome::Hit { count: 2, .. });
    assert_eq!(
        (render_board(&game).as_str(), game.letters_left()),
        ("___ll_ 13", 4)
    );
}

#[test]
fn loses_round_on_fifth_miss() {
    let mut game = create_game("owl");
    guess_all(&mut game, "abcd");
    assert_eq!((game.status(), game.lives_left()), (Status::Playing, 1));
    assert_matches!(game.guess('e'), Outcome::Miss(_));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.guess('o'), Outcome::Over);
    assert_eq!(game.solve("owl"), Verdict::Over);
}

#[test]
fn records_state_of_each_letter() {
    let mut game = create_game("cat");
    guess_all(&mut game, "ab");
    let states: Vec<_> = game.letters().map(|(_, state)| state).take(3).collect();
    assert_eq!(
        states,
        [LetterState::Hit, LetterState::Miss, LetterState::Unguessed]
    );
}

#[test]
fn ignores_non_letters_case_and_accents_in_answer() {
    for (secret, answer) in [
        ("¿Qué tal?", "QUE-TAL"),
        ("Apollo 13", "apollo"),
        ("Größe", "grose"),
        ("Größe", "GRÖSSE"),
        ("ex æquo", "ex aequo"),
        ("чай", "ЧАИ\u{306}"),
    ] {
        let mut game = create_game(secret);
        assert_eq!(game.solve(answer), Verdict::Right, "{answer}");
        assert_eq!(
            (game.status(), render_board(&game).as_str()),
            (Status::Won, secret)
        );
    }
}

#[test]
fn charges_life_only_for_new_consistent_answer() {
    let mut game = create_game("cart");
    guess_all(&mut game, "ad");
    let (expected, found) = (4, 3);
    assert_eq!(game.solve("cat"), Verdict::WrongLength { expected, found });
    for answer in ["curt", "card", "cara", "carж"] {
        assert_eq!(game.solve(answer), Verdict::Contradiction, "{answer}");
    }
    assert_eq!(game.wrong_guesses(), 1);
    assert_eq!(game.solve("part"), Verdict::Wrong);
    assert_eq!(game.solve("Part!"), Verdict::Repeat);
    assert_eq!(
        (game.wrong_guesses(), render_board(&game).as_str()),
        (2, "_a__")
    );
}

#[test]
fn charges_life_for_hint_except_last_life() {
    let mut game = create_game("otters");
    guess_all(&mut game, "oxy");
    assert_matches!(game.hint(), Hint::Given(letter) if letter.to_string() == "t");
    assert_eq!(
        (render_board(&game).as_str(), game.lives_left()),
        ("ott___", 2)
    );
    game.guess('z');
    let before = game.clone();
    assert_eq!((game.hint(), &game), (Hint::LastLife, &before));
    let (mut won, mut lost) = (game.clone(), game);
    won.solve("otters");
    lost.guess('q');
    assert_eq!((won.hint(), lost.hint()), (Hint::Over, Hint::Over));
}

#[test]
fn replays_wrong_answers_and_rejects_ineffective_move() {
    let mut game = create_game("rocky");
    guess_all(&mut game, "zOe7z");
    game.solve("bossy");
    game.solve("lorry");
    let replay = |text: &str| Game::replay(text.parse().unwrap(), &Rules::default(), game.moves());
    assert_eq!(replay("rocky").unwrap().lives_left(), 1);
    assert_eq!(replay("up"), Err(RefusedMove(Move::Solve("bossy".into()))));
}

#[test]
fn replays_guesses_saved_with_different_phrase() {
    let mut game = create_game("rocky");
    guess_all(&mut game, "ro");
    let other = Game::replay("owl".parse().unwrap(), &Rules::default(), game.moves()).unwrap();
    assert_eq!(
        (render_board(&other).as_str(), other.lives_left()),
        ("o__", 4)
    );
}

#[test]
fn avoids_allocation_in_guess() {
    let new_game = crate::create_game_with_distinct("año, чайник, οδός", "ñ");
    for mut game in [new_game.clone(), new_game] {
        let allocations =
            allocation_counter::measure(|| guess_all(&mut game, "aAÑéЙёςﬁ7\u{344}\u{958}中xyzq"));
        assert_eq!((allocations.count_total, game.status()), (0, Status::Lost));
    }
}

#[test]
fn avoids_allocation_at_maximum_move_count() {
    let mut game = create_game("abcdefghijklmnopqrstuvwxyz");
    for wrong in ["a", "b", "c", "d"] {
        assert_eq!(game.solve(&wrong.repeat(26)), Verdict::Wrong);
    }
    let allocations =
        allocation_counter::measure(|| guess_all(&mut game, "abcdefghijklmnopqrstuvwxyz"));
    assert_eq!((allocations.count_total, game.moves().len()), (0, 30));
}

#[test]
fn stores_only_letters_of_answer_in_move() {
    let mut game = create_game("rocky");
    let non_letters = "\x1b\n7 ".repeat(10_000);
    game.solve(&format!("{non_letters}Bo{non_letters}ssy"));
    game.solve(&format!("ro\u{301}cky{non_letters}"));
    assert_eq!(
        game.moves(),
        [Move::Solve("Bossy".into()), Move::Solve("rócky".into())]
    );
}

#[test]
fn rejects_invalid_move_text() {
    for text in ["", "guess", "guess ", "guess ab", "solve", "hint e", "e"] {
        assert_eq!(text.parse::<Move>(), Err(NotAMove(text.into())));
    }
}
