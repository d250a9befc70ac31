//! Validates the flags, and resolves their defaults into plain values.

use hangman_core::{Order, Rules};
use hangman_lists::{DelimiterOption, FirstLineOption, ParseOptions};

use crate::args::{ListArgument, PlayArgs, Style};
use crate::built_in::{MOVIES, WORDS, get_general_topic_lists};
use crate::error::Error;
use crate::picture::Picture;
use crate::source::{ListSource, PhraseSource};
use crate::suggestion::suggest_flag;

pub struct Settings {
    pub source: PhraseSource,
    pub style: Style,
    /// The order in which [`PhraseSource::Lists`] are dealt.
    pub order: Order,
    pub picture: Picture,
    pub rules: Rules,
    pub echo: bool,
}

impl Settings {
    pub fn from_args(args: PlayArgs) -> Result<Self, Error> {
        let style = resolve_style(&args);
        if let Some(conflict) = find_flag_conflict(&args, style) {
            return Err(Error::Usage(conflict.into()));
        }
        for path in args.files.iter().chain(&args.word_files) {
            if let Some(flag) = suggest_flag(path) {
                let message = format!("{}: no such file; did you mean {flag}?", path.display());
                return Err(Error::Usage(message));
            }
        }
        Ok(Self {
            source: resolve_phrase_source(&args, style),
            style,
            order: resolve_order(&args, style),
            picture: args.picture.unwrap_or(get_default_picture(style)),
            rules: Rules {
                lives: args.lives,
                alphabet: args.distinct.unwrap_or_default(),
            },
            echo: args.echo,
        })
    }
}

fn resolve_style(args: &PlayArgs) -> Style {
    match args.style {
        Some(style) => style,
        None if args.two_player => Style::Screen,
        None => Style::Cs312,
    }
}

/// Finds the conflicts that depend on a flag's value, which clap cannot express.
fn find_flag_conflict(args: &PlayArgs, style: Style) -> Option<&'static str> {
    let has_file = !args.files.is_empty() || !args.word_files.is_empty();
    if args.grader && args.files.len() > 1 {
        Some("--grader takes one FILE, as the course's program does")
    } else if args.two_player && style != Style::Screen {
        Some("--two-player works only with --style screen")
    } else if args.echo && style == Style::Screen {
        Some("--echo works only with --style cs312 or --style cs161")
    } else if !has_file && (args.columns.is_some() || args.separator.is_some()) {
        Some("--columns and --separator need a FILE")
    } else if args.columns.is_some() && args.separator == Some(DelimiterOption::None) {
        Some("--columns cannot be used with --separator none")
    } else {
        None
    }
}

/// Clap has rejected conflicting sources. `--grader` can still have a FILE.
fn resolve_phrase_source(args: &PlayArgs, style: Style) -> PhraseSource {
    if args.two_player {
        PhraseSource::TwoPlayers
    } else if args.grader {
        PhraseSource::CourseTopicFile(args.files.first().cloned())
    } else if let Some(phrase) = &args.secret {
        PhraseSource::Lists(vec![ListSource::Secret(phrase.clone())])
    } else if args.list_arguments.is_empty() {
        PhraseSource::Lists(get_default_lists(style))
    } else {
        let arguments = args.list_arguments.iter();
        PhraseSource::Lists(
            arguments
                .map(|argument| resolve_list_source(argument, args, style))
                .collect(),
        )
    }
}

fn resolve_list_source(argument: &ListArgument, args: &PlayArgs, style: Style) -> ListSource {
    match argument {
        ListArgument::BuiltIn(list) => ListSource::BuiltIn(*list),
        ListArgument::File(path) | ListArgument::WordFile(path) => ListSource::File {
            path: path.clone(),
            options: ParseOptions {
                first_line: match (argument, style) {
                    (ListArgument::WordFile(_), _) => FirstLineOption::NoTopic,
                    (_, Style::Cs312) => FirstLineOption::CourseTopic,
                    (_, Style::Cs161 | Style::Screen) => FirstLineOption::Detect,
                },
                delimiter: args.separator.clone().unwrap_or_default(),
                columns: args.columns,
            },
        },
    }
}

fn resolve_order(args: &PlayArgs, style: Style) -> Order {
    let shuffles_by_default = style != Style::Cs312;
    if let Some(seed) = args.seed {
        Order::Shuffled(seed)
    } else if args.random || (shuffles_by_default && !args.in_order) {
        Order::Shuffled(fastrand::i64(..))
    } else {
        Order::File
    }
}

fn get_default_lists(style: Style) -> Vec<ListSource> {
    let lists = match style {
        Style::Cs312 => vec![MOVIES],
        Style::Cs161 => vec![WORDS],
        Style::Screen => get_general_topic_lists(),
    };
    lists.into_iter().map(ListSource::BuiltIn).collect()
}

fn get_default_picture(style: Style) -> Picture {
    match style {
        Style::Cs312 | Style::Cs161 => Picture::None,
        Style::Screen => Picture::Gallows,
    }
}
