//! Starts the full-screen game.

use hangman_core::{PhraseBank, Rules};
use hangman_screen::{GameMode, Lesson, SessionConfig};

use crate::error::Error;
use crate::output::print_output;
use crate::settings::Settings;
use crate::source::{ListSource, PhraseSource};

pub fn play_one_player(bank: PhraseBank, rules: Rules, settings: &Settings) -> Result<(), Error> {
    let mode = if has_list_file(&settings.source) {
        GameMode::Lesson(Lesson::new(bank))
    } else {
        GameMode::Endless(bank)
    };
    play_session(mode, rules, settings)
}

pub fn play_two_players(settings: &Settings) -> Result<(), Error> {
    play_session(GameMode::TwoPlayers, settings.rules.clone(), settings)
}

fn has_list_file(source: &PhraseSource) -> bool {
    let is_file = |list: &ListSource| matches!(list, ListSource::File { .. });
    matches!(source, PhraseSource::Lists(lists) if lists.iter().any(is_file))
}

fn play_session(mode: GameMode, rules: Rules, settings: &Settings) -> Result<(), Error> {
    let picture = settings.picture;
    let config = SessionConfig {
        mode,
        rules,
        render_picture: Box::new(move |game| picture.render_rows(game)),
    };
    let result = hangman_screen::play_session(config).map_err(|error| match error {
        hangman_screen::Error::NoTerminal => Error::ScreenUnavailable {
            reason: error.to_string(),
        },
        hangman_screen::Error::Terminal(cause) => Error::Io {
            action: "use the terminal",
            cause,
        },
    })?;
    let print_result = print_output(&format!("{}\n", result.closing_line));
    match result.signal {
        Some(signal) => Err(Error::Signal(signal)),
        None => print_result,
    }
}
