//! The sources of phrases, and loading them.

use std::path::{Path, PathBuf};

use hangman_core::{Phrase, TopicList};
use hangman_lists::{ParseOptions, ParsedList};

use crate::built_in::BuiltInList;
use crate::error::Error;
use crate::output::print_diagnostic;
use crate::parse_report::{Verbosity, format_report, suggest_fix};

pub enum PhraseSource {
    /// At least one list, in command-line order.
    Lists(Vec<ListSource>),
    /// `--grader`: this topic file or the default one, parsed and shuffled as the course does.
    CourseTopicFile(Option<PathBuf>),
    /// Each player enters a secret for the other.
    TwoPlayers,
}

pub enum ListSource {
    BuiltIn(BuiltInList),
    File {
        path: PathBuf,
        options: ParseOptions,
    },
    /// A list that contains only this phrase.
    Secret(Phrase),
}

/// Loads every list, and prints each file's parse report on standard error.
pub fn load_lists(sources: &[ListSource], verbosity: Verbosity) -> Result<Vec<TopicList>, Error> {
    let mut lists = Vec::new();
    // Reports are printed last, so that an error in a later file is the only line printed.
    let mut report_lines = Vec::new();
    for source in sources {
        lists.push(match source {
            ListSource::BuiltIn(list) => list.parse_phrases(),
            ListSource::Secret(phrase) => {
                TopicList::new(None, [phrase.clone()]).expect("the list has a phrase")
            }
            ListSource::File { path, options } => {
                let parsed = read_list_file(path, options)?;
                let name = path.display().to_string();
                report_lines.extend(format_report(&name, &parsed, options, verbosity));
                parsed.list
            }
        });
    }
    for line in &report_lines {
        print_diagnostic(line);
    }
    Ok(lists)
}

fn read_list_file(path: &Path, options: &ParseOptions) -> Result<ParsedList, Error> {
    hangman_lists::read_list(path, options).map_err(|cause| Error::ListFile {
        path: path.to_owned(),
        suggestion: suggest_fix(&cause),
        cause,
    })
}
