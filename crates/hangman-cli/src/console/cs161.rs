//! The text of Puget Sound's CS 161 assignment, exact to the byte, in the order in which it prints.

use hangman_core::{Cell, Game, Outcome, Phrase, Rules, Status, sanitize_text};

use super::formatter::{ConsoleOutput, OutputFormatter, append_line};

pub struct Cs161;

impl OutputFormatter for Cs161 {
    fn write_welcome(&self, output: &mut dyn ConsoleOutput, _rules: &Rules) {
        append_line!(output, "Welcome to Hangman!");
    }

    fn write_round_start(&self, output: &mut dyn ConsoleOutput, phrase: &Phrase) {
        if let Some(topic) = phrase.topic() {
            append_line!(output, "Topic: {topic}");
        }
        if let Some(clue) = phrase.clue() {
            append_line!(output, "Clue: {clue}");
        }
    }

    fn write_board(&self, output: &mut dyn ConsoleOutput, game: &Game) {
        let word = format_masked_word(game);
        append_line!(output, "The word is: {word}");
    }

    fn write_guess_prompt(&self, output: &mut dyn ConsoleOutput) {
        output.append_prompt("Guess a letter: ");
    }

    fn write_outcome(
        &self,
        output: &mut dyn ConsoleOutput,
        game: &Game,
        outcome: Outcome,
        input_line: &str,
    ) {
        let reply = match outcome {
            Outcome::Hit { .. } | Outcome::Over => return,
            Outcome::Miss(letter) => {
                let lives = format_lives_left(game);
                format!("I'm sorry, the word has no '{letter}'. You have {lives} left.")
            }
            Outcome::Repeat(letter) => format!("You have already guessed '{letter}'."),
            Outcome::Invalid(_) => {
                let input_line = sanitize_text(input_line.trim());
                format!("I'm sorry, '{input_line}' is not a letter in this game.")
            }
        };
        append_line!(output, "Computer: {reply}");
    }

    fn write_round_result(&self, output: &mut dyn ConsoleOutput, game: &Game) {
        let word = format_lowercase_word(game);
        if game.status() == Status::Won {
            let lives = format_lives_left(game);
            append_line!(
                output,
                "Congratulations, the word is '{word}'! \
                 You figured out the word with {lives} remaining."
            );
        } else {
            append_line!(output, "No more lives remaining. The word was '{word}'.");
        }
    }

    fn write_play_again_prompt(&self, output: &mut dyn ConsoleOutput) {
        append_line!(output, "Would you like to play again? (Y/N)");
    }
}

/// As in `_ _ a _ _ `: lower case, with a space after each character.
fn format_masked_word(game: &Game) -> String {
    // The board is converted as a whole, because the lower case of a Greek sigma depends on its
    // position in the word.
    let board_text: String = game.cells().map(get_cell_text).collect();
    let lowercase_text = game.rules().alphabet.lowercase(&board_text);
    let mut lowercase_chars = lowercase_text.chars();
    let mut masked_word = String::new();
    for cell in game.cells() {
        let char_count = get_cell_text(cell).chars().count();
        let lowercase_cell: String = lowercase_chars.by_ref().take(char_count).collect();
        match cell {
            Cell::Hidden(_) => masked_word.push('_'),
            Cell::Revealed(_) | Cell::Fixed(_) => masked_word.push_str(&lowercase_cell),
        }
        masked_word.push(' ');
    }
    masked_word
}

fn get_cell_text(cell: Cell<'_>) -> &str {
    let (Cell::Hidden(text) | Cell::Revealed(text) | Cell::Fixed(text)) = cell;
    text
}

fn format_lowercase_word(game: &Game) -> String {
    game.rules().alphabet.lowercase(game.phrase().text())
}

fn format_lives_left(game: &Game) -> String {
    match game.lives_left() {
        1 => "1 life".to_owned(),
        lives => format!("{lives} lives"),
    }
}
