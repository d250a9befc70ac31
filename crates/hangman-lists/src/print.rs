//! Formats lists as a file that parses back to the same phrases, clues and topics.

use std::path::Path;

use hangman_core::{Phrase, TopicList};

use crate::options::ParseOptions;
use crate::pipeline::parse_list;
use crate::table_layout::VERBATIM_TABLE_HEADER;

/// Returns `lists` as one file, in the simplest format that parses back to the same phrases.
pub fn format_lists(lists: &[TopicList]) -> String {
    let phrases = Vec::from_iter(lists.iter().flat_map(TopicList::phrases));
    let sections = format_sections(&phrases, format_plain_row);
    let topic_file = sections.trim_prefix("# ");
    for text in [topic_file, &sections] {
        let parsed = parse_list(text, Path::new(""), &ParseOptions::default());
        if parsed.is_ok_and(|parsed| parsed.list.phrases().eq(phrases.iter().cloned())) {
            return text.to_owned();
        }
    }
    // Below this header, which follows the first heading, no field can be misread as syntax.
    let header = format!("\n{VERBATIM_TABLE_HEADER}\n");
    format_sections(&phrases, format_numbered_row).replacen('\n', &header, 1)
}

/// Writes a `# ` heading above the rows of each topic. A bare `#` means that there is no topic.
fn format_sections(phrases: &[Phrase], format_row: fn(usize, &Phrase) -> String) -> String {
    let mut text = String::new();
    for (index, phrase) in phrases.iter().enumerate() {
        if index == 0 || phrases[index - 1].topic() != phrase.topic() {
            text += format!("\n# {}", phrase.topic().unwrap_or_default()).trim_end();
            text += "\n";
        }
        text += &format_row(index + 1, phrase);
    }
    text.trim_start().to_owned()
}

fn format_plain_row(_row_number: usize, phrase: &Phrase) -> String {
    match phrase.clue() {
        Some(clue) => format!("{phrase}\t{clue}\n"),
        None => format!("{phrase}\n"),
    }
}

fn format_numbered_row(row_number: usize, phrase: &Phrase) -> String {
    let clue = quote_field(phrase.clue().unwrap_or_default());
    format!("{row_number}\t{}\t{clue}\n", quote_field(phrase.text()))
}

fn quote_field(text: &str) -> String {
    if text.contains('"') {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}
