//! The lines that describe a file: Markdown's front matter, Excel's `sep=` and Anki's `#key:value`.

use std::borrow::Cow;

use itertools::Itertools;

use crate::limits::SAMPLE_SIZE;
use crate::syntax::{LineKind, classify_line, is_code_fence, split_first_line};

const ANKI_KEYS: &str = "separator,html,tags,columns,notetype,deck,if matches,\
    guid column,notetype column,deck column,tags column";

#[derive(Default)]
pub struct Directives<'a> {
    pub delimiter: Option<&'a str>,
    pub is_anki: bool,
    /// Whether Anki wrote `#html:false`.
    pub is_plain_text: bool,
    /// The indexes of the columns that hold Anki's own data, such as the deck name.
    pub reserved_columns: Vec<usize>,
}

impl<'a> Directives<'a> {
    /// Applies the directives in `text`, and replaces them with blank lines, so that line numbers
    /// are unchanged. If it has a directive or starts with a code fence, replaces its fences too.
    pub fn extract_directives(&mut self, text: &'a str) -> Cow<'a, str> {
        let first_line = split_first_line(text).0.trim_matches('"');
        self.delimiter = first_line
            .strip_prefix("sep=")
            .filter(|text| text.len() == 1);
        let excel_line_count = usize::from(self.delimiter.is_some());
        let preamble_line_count = count_front_matter_lines(text).unwrap_or(excel_line_count);
        for line in text.lines() {
            match split_anki_directive(line) {
                Some((key, value)) => self.apply_anki_directive(&key, value),
                None if classify_line(line) == LineKind::Row => break,
                None => {}
            }
        }
        if preamble_line_count == 0 && !self.is_anki && !is_code_fence(first_line) {
            return text.into();
        }
        let mut lines = text.lines().enumerate().map(|(index, line)| {
            let is_anki_directive = self.is_anki && split_anki_directive(line).is_some();
            let is_removed =
                index < preamble_line_count || is_anki_directive || is_code_fence(line);
            if is_removed { "" } else { line }
        });
        lines.join("\n").into()
    }

    fn apply_anki_directive(&mut self, key: &str, value: &'a str) {
        self.is_anki = true;
        // A spreadsheet that saves the file again pads each directive with empty fields.
        let word = value.trim_matches([',', ';', '"', '\t', ' ']);
        match (key, word.to_lowercase().as_str()) {
            ("separator", "tab") => self.delimiter = Some("\t"),
            ("separator", "comma") => self.delimiter = Some(","),
            ("separator", "semicolon") => self.delimiter = Some(";"),
            ("separator", "space") => self.delimiter = Some(" "),
            ("separator", "pipe") => self.delimiter = Some("|"),
            ("separator", "colon") => self.delimiter = Some(":"),
            ("separator", _) if word.len() <= 1 => {
                self.delimiter = value.trim_start_matches(' ').get(..1).or(value.get(..1))
            }
            ("html", "false") => self.is_plain_text = true,
            _ if key.ends_with(" column")
                && let Ok(number @ 1..) = word.parse::<usize>() =>
            {
                self.reserved_columns.push(number - 1)
            }
            _ => {}
        }
    }
}

/// Returns the key in lower case, and the value.
fn split_anki_directive(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim_prefix('"').strip_prefix('#')?.split_once(':')?;
    let key = key.to_lowercase();
    let is_known = ANKI_KEYS.split(',').contains(&&*key);
    is_known.then_some((key, value))
}

/// Front matter starts with a `key:`, unlike a title between two rules.
fn count_front_matter_lines(text: &str) -> Option<usize> {
    let lines = text.lines().map(str::trim_end).zip(1..).take(SAMPLE_SIZE);
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    lines.next().filter(|&(line, _)| line == "---")?;
    let (key, _) = lines.next()?.0.split_once(':')?;
    let (_, line_number) = lines.find(|&(line, _)| line == "---")?;
    (!key.contains(' ')).then_some(line_number)
}
