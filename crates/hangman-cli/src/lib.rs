//! The implementation of the `hangman` command. It is not a stable API: programs should use
//! `hangman-core`.

mod args;
mod built_in;
mod check;
mod completions;
mod console;
mod course;
mod error;
mod output;
mod parse_report;
mod picture;
mod play;
mod reference_game;
#[cfg_attr(not(feature = "screen"), path = "no_screen.rs")]
mod screen;
mod settings;
mod source;
mod suggestion;

use std::process::ExitCode;

use crate::args::{Command, parse_command_line};
use crate::completions::generate_completion_script;
use crate::error::Error;
use crate::output::{print_diagnostic, print_output};
use crate::settings::Settings;

/// The result of a command that ran to completion.
enum CommandOutcome {
    Success,
    /// `check` found a failure.
    CheckFailed,
}

/// Runs the command line. The exit code is 0 for success, 1 if a check failed or the input ended
/// during a round, and 2 for any other error.
pub fn main() -> ExitCode {
    match run_command() {
        Ok(CommandOutcome::Success) | Err(Error::OutputClosed) => ExitCode::SUCCESS,
        Ok(CommandOutcome::CheckFailed) => ExitCode::from(1),
        Err(Error::Signal(signal)) => {
            // Terminating by the signal, and not by an exit code, stops a calling shell loop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            ExitCode::from(2)
        }
        Err(error @ Error::InputEnded) => {
            print_diagnostic(&error.to_string());
            ExitCode::from(1)
        }
        Err(error) => {
            print_diagnostic(&error.to_string());
            ExitCode::from(2)
        }
    }
}

fn run_command() -> Result<CommandOutcome, Error> {
    let args = parse_command_line()?;
    match args.command {
        None if args.play.print => play::print_lists(&Settings::from_args(args.play)?)?,
        None => play::play_game(&Settings::from_args(args.play)?)?,
        Some(Command::Completions { shell }) => print_output(&generate_completion_script(shell))?,
        Some(Command::Check(args)) => {
            let has_passed = check::run_check_command(args)?;
            if !has_passed {
                return Ok(CommandOutcome::CheckFailed);
            }
        }
    }
    Ok(CommandOutcome::Success)
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct ReadmeExample;
