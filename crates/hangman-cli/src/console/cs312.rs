//! The text of UT Austin's CS 312 assignment, exact to the byte, in the order in which it prints.
//!
//! `reference_game` derives the meaning of each line from the name of its placeholder.

use hangman_core::{Cell, Game, Outcome, Phrase, Rules, Status, sanitize_text};

use super::formatter::{ConsoleOutput, OutputFormatter, append_line};

#[derive(Default)]
pub struct Cs312 {
    /// Replaces the list's topic. The course prints a file's first line unchanged.
    pub topic: Option<String>,
}

impl OutputFormatter for Cs312 {
    fn write_welcome(&self, output: &mut dyn ConsoleOutput, rules: &Rules) {
        let lives = rules.lives;
        append_line!(output, "This program plays the game of hangman.");
        append_line!(output);
        append_line!(output, "The computer will pick a random phrase.");
        append_line!(output, "Enter letters for your guess.");
        append_line!(output, "After {lives} wrong guesses you lose.");
    }

    fn write_round_start(&self, output: &mut dyn ConsoleOutput, phrase: &Phrase) {
        let topic = sanitize_text(self.topic.as_deref().or(phrase.topic()).unwrap_or("Word"));
        append_line!(output);
        append_line!(output, "I am thinking of a {topic} ...");
        if let Some(clue) = phrase.clue() {
            append_line!(output, "Clue: {clue}");
        }
        append_line!(output);
    }

    fn write_board(&self, output: &mut dyn ConsoleOutput, game: &Game) {
        let board = format_phrase(game);
        append_line!(output, "The current phrase is {board}");
        append_line!(output);
    }

    fn write_unguessed_letters(&self, output: &mut dyn ConsoleOutput, game: &Game) {
        let letters = format_unguessed_letters(game);
        append_line!(output, "The letters you have not guessed yet are: ");
        append_line!(output, "{letters}");
        append_line!(output);
    }

    fn write_guess_prompt(&self, output: &mut dyn ConsoleOutput) {
        output.append_prompt("Enter your next guess: ");
    }

    fn write_outcome(
        &self,
        output: &mut dyn ConsoleOutput,
        game: &Game,
        outcome: Outcome,
        input_line: &str,
    ) {
        append_line!(output);
        let (Outcome::Hit { letter, .. } | Outcome::Miss(letter)) = outcome else {
            let input_line = sanitize_text(input_line);
            append_line!(output, "{input_line} is not a valid guess.");
            return;
        };
        let letter = letter.capital();
        append_line!(output, "You guessed {letter}.");
        append_line!(output);
        let presence = match outcome {
            Outcome::Hit { .. } => "present",
            _ => "not present",
        };
        append_line!(output, "That is {presence} in the secret phrase.");
        append_line!(output);
        let wrong_guesses = game.wrong_guesses();
        append_line!(output, "Number of wrong guesses so far: {wrong_guesses}");
    }

    fn write_round_result(&self, output: &mut dyn ConsoleOutput, game: &Game) {
        let phrase = format_phrase(game);
        if game.status() == Status::Won {
            append_line!(output, "The phrase is {phrase}.");
            append_line!(output, "You win!!");
        } else {
            append_line!(output, "You lose. The secret phrase was {phrase}");
        }
    }

    fn write_play_again_prompt(&self, output: &mut dyn ConsoleOutput) {
        append_line!(output, "Do you want to play again?");
        output.append_prompt("Enter 'Y' or 'y' to play again: ");
    }
}

/// As in `**_*O****E***A*`: capitals, with `_` for a space and, until the round is over,
/// `*` for a hidden letter. The course drops digits and punctuation.
fn format_phrase(game: &Game) -> String {
    let alphabet = &game.rules().alphabet;
    let is_secret = game.status() == Status::Playing;
    let mut phrase = String::new();
    for cell in game.cells() {
        match cell {
            Cell::Hidden(_) if is_secret => phrase.push('*'),
            Cell::Hidden(text) | Cell::Revealed(text) => {
                phrase.extend(text.chars().map(|c| alphabet.capital(c)));
            }
            Cell::Fixed(" ") => phrase.push('_'),
            Cell::Fixed(_) => {}
        }
    }
    phrase
}

/// As in `B--C--D--F--G`.
fn format_unguessed_letters(game: &Game) -> String {
    let mut row = String::new();
    for letter in game.unguessed() {
        if !row.is_empty() {
            row.push_str("--");
        }
        row.push(letter.capital());
    }
    row
}
