//! Starts the game in the style that the settings select.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use hangman_core::{PhraseBank, Rules};

use crate::args::Style;
use crate::console::{Console, Cs161, Cs312, OutputFormatter, StreamIo};
use crate::course::CourseGame;
use crate::error::Error;
use crate::output::{print_diagnostic, print_output};
use crate::parse_report::Verbosity;
use crate::screen;
use crate::settings::Settings;
use crate::source::{ListSource, PhraseSource, load_lists};

pub fn play_game(settings: &Settings) -> Result<(), Error> {
    match &settings.source {
        PhraseSource::Lists(sources) => play_lists(sources, settings),
        PhraseSource::CourseTopicFile(path) => play_grader_mode(path.as_deref(), settings),
        PhraseSource::TwoPlayers => screen::play_two_players(settings),
    }
}

fn play_lists(sources: &[ListSource], settings: &Settings) -> Result<(), Error> {
    let bank = PhraseBank::new(load_lists(sources, Verbosity::Summary)?, settings.order)?;
    // Every round shows the same available letters, so that they reveal nothing about the phrase.
    let rules = settings.rules.clone().covering(&bank);
    match settings.style {
        Style::Cs312 => play_in_console(&Cs312::default(), bank, &rules, settings),
        Style::Cs161 => play_in_console(&Cs161, bank, &rules, settings),
        Style::Screen => screen::play_one_player(bank, rules, settings),
    }
}

fn play_grader_mode(topic_file: Option<&Path>, settings: &Settings) -> Result<(), Error> {
    let game = CourseGame::open(topic_file.or(CourseGame::find_default_topic_file()))?;
    if let Some(diagnostic) = &game.diagnostic {
        print_diagnostic(diagnostic);
    }
    // No `Rules::covering` here: one Russian line in the file would add its alphabet to every
    // round, where the course prints A to Z.
    play_in_console(&game.formatter, game.bank, &settings.rules, settings)
}

fn play_in_console(
    formatter: &dyn OutputFormatter,
    bank: PhraseBank,
    rules: &Rules,
    settings: &Settings,
) -> Result<(), Error> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut stream_io = StreamIo::new(&mut input, &mut output).with_echo(settings.echo);
    let mut console = Console {
        formatter,
        picture: settings.picture,
        io: &mut stream_io,
    };
    let result = console.play_rounds(bank, rules);

    let is_interactive = io::stdin().is_terminal() && io::stderr().is_terminal();
    if is_interactive && stream_io.has_input_ended() {
        // Ctrl-D leaves the cursor after the prompt.
        let _ = writeln!(io::stderr());
    }
    let has_no_arguments = env::args_os().len() == 1;
    if is_interactive && result.is_ok() && has_no_arguments {
        print_diagnostic("try --style screen for the full-screen game, and --help for more");
    }
    result
}

/// Implements `--print`.
pub fn print_lists(settings: &Settings) -> Result<(), Error> {
    let PhraseSource::Lists(sources) = &settings.source else {
        unreachable!("clap rejects --print with --grader or --two-player");
    };
    let lists = load_lists(sources, Verbosity::Full)?;
    print_output(&hangman_lists::format_lists(&lists))
}
