//! The flags and subcommands, and their parsing.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{
    ArgGroup, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    value_parser,
};
use hangman_core::{Alphabet, Phrase, Rules};
use hangman_lists::{Columns, DelimiterOption};

use crate::built_in::BuiltInList;
use crate::check::CheckArgs;
use crate::error::Error;
use crate::picture::Picture;

const STYLES_AND_EXAMPLES: &str = "\
Styles:
  cs312   The exact text of UT Austin's CS 312 assignment, line by line
  cs161   The exact text of Puget Sound's CS 161 assignment, line by line
  screen  A full-screen game with hints and a picture

Examples:
  hangman --style screen                Play full screen
  hangman --style screen spelling.txt   Play your own list with a class
  hangman --print spelling.txt          See how that list is read
  hangman check Hangman.java            Test a CS 312 solution";

/// Play hangman, or test a student's CS 312 hangman program
#[derive(Parser)]
#[command(name = "hangman", bin_name = "hangman", version, after_help = STYLES_AND_EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

// Deferring the subcommands' flags shortens the startup of the game.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Test a program, a transcript or all students' submissions against CS 312
    Check(CheckArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
// `--grader` and `--two-player` determine their own order.
#[command(group = ArgGroup::new("order").args(["random", "seed", "in_order", "grader", "two_player"]))]
pub struct PlayArgs {
    /// List files: text, Markdown, CSV, TSV or Anki export
    #[arg(value_name = "FILE", help_heading = "Phrases")]
    #[arg(conflicts_with_all = ["secret", "two_player"])]
    pub files: Vec<PathBuf>,
    /// A list file whose first line is a phrase, not a topic; repeatable
    #[arg(long = "words", value_name = "FILE", help_heading = "Phrases")]
    #[arg(conflicts_with_all = ["secret", "two_player"])]
    pub word_files: Vec<PathBuf>,
    /// A built-in list; repeatable
    #[arg(long = "list", value_name = "NAME", help_heading = "Phrases")]
    #[arg(conflicts_with_all = ["secret", "two_player"])]
    pub built_in_lists: Vec<BuiltInList>,
    /// `files`, `word_files` and `built_in_lists` together, in command-line order.
    #[arg(skip)]
    pub list_arguments: Vec<ListArgument>,
    /// Play only this word or phrase
    #[arg(long, value_name = "TEXT", value_parser = Phrase::new, help_heading = "Phrases")]
    #[arg(conflicts_with = "two_player")]
    pub secret: Option<Phrase>,

    /// Column numbers of the phrase and the clue, counted from 1
    #[arg(long, value_name = "PHRASE[,CLUE]", value_parser = parse_columns, help_heading = "List files")]
    pub columns: Option<Columns>,
    /// Column delimiter; `none` disables splitting and the removal of bullets
    #[arg(long, value_name = "TEXT|tab|none", value_parser = parse_separator, help_heading = "List files")]
    #[arg(allow_hyphen_values = true)]
    pub separator: Option<DelimiterOption>,

    /// Two players enter secrets for each other, full screen
    #[arg(long, help_heading = "Modes")]
    pub two_player: bool,
    /// Behave as a correct `java Hangman [FILE]`, with the course's shuffle
    #[arg(long, help_heading = "Modes")]
    #[arg(conflicts_with_all = ["word_files", "built_in_lists", "secret", "style", "picture", "distinct", "columns", "separator"])]
    pub grader: bool,
    /// Print the phrases and clues as they are read, and exit
    #[arg(long, conflicts_with_all = ["grader", "two_player"], help_heading = "Modes")]
    pub print: bool,

    /// Shuffle differently on each run (the default for cs161 and screen)
    #[arg(long, help_heading = "Order")]
    pub random: bool,
    /// Shuffle with this seed, as Java's Collections.shuffle does
    #[arg(long, value_name = "N", help_heading = "Order")]
    #[arg(allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// Deal in file order (the default for cs312)
    #[arg(long, help_heading = "Order")]
    pub in_order: bool,

    /// See Styles below; the default is cs312
    #[arg(
        long,
        value_name = "NAME",
        hide_possible_values = true,
        help_heading = "Game"
    )]
    pub style: Option<Style>,
    /// The drawing, which is complete on the last miss
    #[arg(long, value_name = "NAME", help_heading = "Game")]
    pub picture: Option<Picture>,
    /// Number of wrong guesses that loses a round, 1 to 26
    #[arg(long, value_name = "N", default_value_t = Rules::DEFAULT_LIVES, help_heading = "Game")]
    #[arg(value_parser = value_parser!(u8).range(1..=26).try_map(NonZeroU8::try_from))]
    #[arg(allow_negative_numbers = true)]
    pub lives: NonZeroU8,
    /// Accented letters that need their own guess, such as ñ or äöü
    #[arg(long, value_name = "LETTERS", value_parser = Alphabet::with_distinct, help_heading = "Game")]
    pub distinct: Option<Alphabet>,
    /// Print each input line, so that piped output looks like a console
    #[arg(long, help_heading = "Game")]
    pub echo: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    Cs312,
    Cs161,
    Screen,
}

/// One argument that names a list.
pub enum ListArgument {
    /// A positional FILE.
    File(PathBuf),
    /// `--words FILE`
    WordFile(PathBuf),
    /// `--list NAME`
    BuiltIn(BuiltInList),
}

/// Parses the process's arguments. `--help` and `--version` print and exit.
pub fn parse_command_line() -> Result<Args, Error> {
    // Windows shells leave `*.txt` for the program to expand.
    let matches = Args::command()
        .try_get_matches_from(wild::args_os())
        .map_err(convert_clap_error)?;
    let mut args = Args::from_arg_matches(&matches).map_err(convert_clap_error)?;
    args.play.list_arguments = collect_list_arguments(&matches, &args.play);
    Ok(args)
}

/// Merges FILE, `--words` and `--list` into command-line order, which clap's derive loses.
fn collect_list_arguments(matches: &ArgMatches, args: &PlayArgs) -> Vec<ListArgument> {
    let get_indexes = |id| matches.indices_of(id).into_iter().flatten();
    let files = args.files.iter().cloned().map(ListArgument::File);
    let word_files = args.word_files.iter().cloned().map(ListArgument::WordFile);
    let built_in_lists = args
        .built_in_lists
        .iter()
        .copied()
        .map(ListArgument::BuiltIn);

    let mut arguments_by_index = BTreeMap::new();
    arguments_by_index.extend(get_indexes("files").zip(files));
    arguments_by_index.extend(get_indexes("word_files").zip(word_files));
    arguments_by_index.extend(get_indexes("built_in_lists").zip(built_in_lists));
    arguments_by_index.into_values().collect()
}

/// Parses the value of `--columns`, such as `2,1` or `2`.
fn parse_columns(text: &str) -> Result<Columns, &'static str> {
    let indexes: Option<Vec<usize>> = text.split(',').map(parse_column_index).collect();
    match indexes.as_deref() {
        Some(&[phrase]) => Ok(Columns { phrase, clue: None }),
        Some(&[phrase, clue]) if phrase != clue => Ok(Columns {
            phrase,
            clue: Some(clue),
        }),
        _ => Err("expected one column number or two different ones, from 1 to 255, such as 2,1"),
    }
}

/// Converts a 1-based column number to a 0-based index.
fn parse_column_index(column_number: &str) -> Option<usize> {
    let column_number: u8 = column_number.trim().parse().ok()?;
    usize::from(column_number).checked_sub(1)
}

fn parse_separator(text: &str) -> Result<DelimiterOption, &'static str> {
    match text {
        "none" => Ok(DelimiterOption::None),
        "tab" | "\\t" => Ok(DelimiterOption::Text("\t".into())),
        "" | "\"" | "\n" | "\r" => Err("expected the text between two columns, tab or none"),
        _ => Ok(DelimiterOption::Text(text.into())),
    }
}

/// Joins clap's message and its tips into one line, without the usage text. Clap also reports
/// `--help` and `--version` as errors; those print and exit.
fn convert_clap_error(error: clap::Error) -> Error {
    if !error.use_stderr() {
        error.exit();
    }
    let message = error.to_string();
    let lines: Vec<&str> = message
        .trim_prefix("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .filter(|line| !line.is_empty() && !line.starts_with("tip: to pass"))
        .collect();
    Error::Usage(lines.join(" ").replace(" tip: ", "; "))
}
