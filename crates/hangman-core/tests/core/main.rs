//! Tests of the public API, a module for each part of it.

mod bank;
mod letters;
mod lists;
mod properties;
mod rounds;

use hangman_core::{Alphabet, Cell, Game, Order, Phrase, PhraseBank, Rules, TopicList};

fn create_game(secret: &str) -> Game {
    create_game_with_distinct(secret, "")
}

fn create_game_with_distinct(secret: &str, distinct: &str) -> Game {
    let rules = Rules {
        alphabet: Alphabet::with_distinct(distinct).unwrap(),
        ..Rules::default()
    };
    Game::new(Phrase::new(secret).unwrap(), &rules)
}

fn guess_all(game: &mut Game, guesses: &str) {
    for guess_char in guesses.chars() {
        game.guess(guess_char);
    }
}

fn render_board(game: &Game) -> String {
    game.cells()
        .map(|cell| match cell {
            Cell::Hidden(_) => "_",
            Cell::Revealed(text) | Cell::Fixed(text) => text,
        })
        .collect()
}

fn get_unguessed_letters(game: &Game) -> String {
    game.unguessed().map(|letter| letter.as_char()).collect()
}

fn create_bank(text: &str, order: Order) -> PhraseBank {
    PhraseBank::new([TopicList::parse(text).unwrap()], order).unwrap()
}

fn deal_texts(bank: &mut PhraseBank, count: usize) -> Vec<String> {
    (0..count).map(|_| bank.deal().text().to_owned()).collect()
}
