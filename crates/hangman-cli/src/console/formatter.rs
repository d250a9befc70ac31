//! The interface between the console loop and the text of one line style.

use std::fmt;

use hangman_core::{Game, Outcome, Phrase, Rules};

/// Formats the text of one line style. Each method appends to `output`.
pub trait OutputFormatter {
    fn write_welcome(&self, output: &mut dyn ConsoleOutput, rules: &Rules);
    fn write_round_start(&self, output: &mut dyn ConsoleOutput, phrase: &Phrase);
    /// Called once per turn. A turn lasts until a hit or a miss.
    fn write_board(&self, output: &mut dyn ConsoleOutput, game: &Game);
    /// Called before each guess prompt. By default it writes nothing.
    fn write_unguessed_letters(&self, _output: &mut dyn ConsoleOutput, _game: &Game) {}
    fn write_guess_prompt(&self, output: &mut dyn ConsoleOutput);
    /// `input_line` is the player's whole line.
    fn write_outcome(
        &self,
        output: &mut dyn ConsoleOutput,
        game: &Game,
        outcome: Outcome,
        input_line: &str,
    );
    fn write_round_result(&self, output: &mut dyn ConsoleOutput, game: &Game);
    fn write_play_again_prompt(&self, output: &mut dyn ConsoleOutput);
}

/// Receives the output together with the template that it was formatted from.
pub trait ConsoleOutput {
    /// Appends `line` and a newline. `template` is the format string of `line`.
    fn append_line(&mut self, template: &'static str, line: fmt::Arguments);
    /// Appends `prompt` with no newline.
    fn append_prompt(&mut self, prompt: &'static str);
}

/// Like `writeln!`, for a `ConsoleOutput`.
macro_rules! append_line {
    ($output:expr) => {
        append_line!($output, "")
    };
    ($output:expr, $template:literal) => {
        $output.append_line($template, format_args!($template))
    };
}
pub(crate) use append_line;
