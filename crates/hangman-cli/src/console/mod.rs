//! The line-by-line game. The loop is here; a style supplies only its `OutputFormatter`.

mod cs161;
mod cs312;
mod formatter;
mod stream_io;

use hangman_core::{Game, Outcome, PhraseBank, Rules, Status, first_character};

use crate::error::Error;
use crate::picture::Picture;

pub use self::formatter::{ConsoleOutput, OutputFormatter};
pub use self::{cs161::Cs161, cs312::Cs312, stream_io::StreamIo};

/// The input and output of the console loop.
pub trait ConsoleIo: ConsoleOutput {
    /// Returns the next line without its terminator, or `None` at the end of the input.
    fn read_line(&mut self) -> Result<Option<String>, Error>;
    fn flush(&mut self) -> Result<(), Error>;
}

pub struct Console<'a> {
    pub formatter: &'a dyn OutputFormatter,
    pub picture: Picture,
    pub io: &'a mut dyn ConsoleIo,
}

struct Guess {
    /// The first character of the line, which is the guess.
    character: char,
    line: String,
}

impl Console<'_> {
    /// Plays rounds until the player declines another.
    pub fn play_rounds(&mut self, mut bank: PhraseBank, rules: &Rules) -> Result<(), Error> {
        self.formatter.write_welcome(self.io, rules);
        loop {
            self.play_round(Game::new(bank.deal(), rules))?;
            if !self.prompt_play_again()? {
                return self.io.flush();
            }
        }
    }

    fn play_round(&mut self, mut game: Game) -> Result<(), Error> {
        self.formatter.write_round_start(self.io, game.phrase());
        while game.status() == Status::Playing {
            self.play_turn(&mut game)?;
        }
        if game.status() == Status::Lost {
            self.draw_picture(&game);
        }
        self.formatter.write_round_result(self.io, &game);
        Ok(())
    }

    /// Writes the board, then prompts until a guess hits or misses.
    fn play_turn(&mut self, game: &mut Game) -> Result<(), Error> {
        self.draw_picture(game);
        self.formatter.write_board(self.io, game);
        loop {
            self.formatter.write_unguessed_letters(self.io, game);
            let guess = self.read_guess()?;
            let outcome = game.guess(guess.character);
            self.formatter
                .write_outcome(self.io, game, outcome, &guess.line);
            if let Outcome::Hit { .. } | Outcome::Miss(_) = outcome {
                return Ok(());
            }
        }
    }

    /// Prompts until the line is not blank.
    fn read_guess(&mut self) -> Result<Guess, Error> {
        loop {
            self.formatter.write_guess_prompt(self.io);
            let line = self.io.read_line()?.ok_or(Error::InputEnded)?;
            if let Some(character) = first_character(&line) {
                return Ok(Guess { character, line });
            }
        }
    }

    fn prompt_play_again(&mut self) -> Result<bool, Error> {
        self.formatter.write_play_again_prompt(self.io);
        let answer = self.io.read_line()?.unwrap_or_default();
        Ok(matches!(first_character(&answer), Some('y' | 'Y')))
    }

    fn draw_picture(&mut self, game: &Game) {
        for row in self.picture.render_rows(game) {
            let row = row.trim_end();
            formatter::append_line!(self.io, "{row}");
        }
    }
}
