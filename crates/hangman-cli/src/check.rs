//! The flags of `hangman check`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgGroup;
use hangman_check::{CheckOptions, ReportFormat};

use crate::error::Error;
use crate::output::print_diagnostic;
use crate::reference_game::CourseReferenceGame;

const POINTS_RANGE: RangeInclusive<f64> = 0.01..=1_000_000.0;
const TIMEOUT_SECONDS_RANGE: RangeInclusive<f64> = 0.001..=1_000_000.0;
const CHECK_EXAMPLES: &str = "\
Examples:
  hangman check Hangman.java                Compile a solution and run the built-in cases
  hangman check mine.txt                    Compare a console transcript with the correct game
  hangman check sample.txt -- java Hangman  Compare a command's output with a sample
  hangman check submissions --csv           Grade a class for a spreadsheet
  hangman check submissions --points 20 --partial-credit --feedback feedback \\
      --canvas \"Assignment 6\" > grades.csv  Grade a Canvas download for the gradebook

Exit code: 0 if every case passed, 1 if one failed or has no grade, 2 if the check cannot run.";

#[derive(clap::Args)]
#[command(after_help = CHECK_EXAMPLES)]
#[command(group = ArgGroup::new("target").args(["paths", "command"]).multiple(true).required(true))]
#[command(override_usage = "hangman check [OPTIONS] [FILE]... [-- PROGRAM...]")]
pub struct CheckArgs {
    /// .java files, directories of them, and console transcripts
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// A command to test, and its arguments
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The topic file that the transcripts were recorded with
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// Run only the transcripts as cases, and no built-in case
    #[arg(long)]
    samples_only: bool,
    /// Pass output that differs only in spaces and line breaks
    #[arg(long)]
    ignore_spacing: bool,
    /// Count each distinct wording or spacing failure as one failed case
    #[arg(long)]
    partial_credit: bool,
    /// Timeout per case, in seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_timeout)]
    timeout: Duration,
    /// Print one CSV row per submission
    #[arg(long, group = "format")]
    csv: bool,
    /// Print a CSV file that Canvas's gradebook imports as the assignment TITLE
    #[arg(long, group = "format", value_name = "TITLE", value_parser = parse_title)]
    canvas: Option<String>,
    /// Print Gradescope's results.json
    #[arg(long, group = "format")]
    json: bool,
    /// The score for passing every case, with --csv, --canvas or --json
    #[arg(long, value_name = "N", requires = "format", value_parser = parse_points)]
    points: Option<f64>,
    /// Also write each submission's whole report to a file in DIRECTORY
    #[arg(long, value_name = "DIRECTORY")]
    feedback: Option<PathBuf>,
}

/// Prints the report, and returns whether every case passed.
pub fn run_check_command(args: CheckArgs) -> Result<bool, Error> {
    let options = CheckOptions {
        paths: args.paths,
        command: args.command,
        topic_file: args.phrases,
        samples_only: args.samples_only,
        timeout: args.timeout,
        ignores_spacing: args.ignore_spacing,
        gives_partial_credit: args.partial_credit,
        format: match args.canvas {
            Some(title) => ReportFormat::Canvas(title),
            None if args.json => ReportFormat::Json,
            None if args.csv => ReportFormat::Csv,
            None => ReportFormat::Text,
        },
        total_points: args.points,
        feedback_directory: args.feedback,
        shows_progress: io::stderr().is_terminal(),
    };
    // `anstream` removes the color codes unless standard output is a terminal.
    let output = anstream::stdout();
    Ok(hangman_check::run_check(
        &options,
        &CourseReferenceGame,
        output,
        print_diagnostic,
    )?)
}

fn parse_number(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(format!(
        "expected a number from {} to {}",
        range.start(),
        range.end()
    ))
}

fn parse_points(text: &str) -> Result<f64, String> {
    parse_number(text, POINTS_RANGE)
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    parse_number(text, TIMEOUT_SECONDS_RANGE).map(Duration::from_secs_f64)
}

/// Canvas matches the title exactly, so it cannot be escaped as other cells are.
fn parse_title(text: &str) -> Result<String, &'static str> {
    let is_valid = text.trim_start().starts_with(|c| !"=+-@".contains(c))
        && !text.contains(hangman_core::is_unsafe_to_display);
    is_valid
        .then(|| text.to_owned())
        .ok_or("expected one line of text that does not start with =, +, - or @")
}
