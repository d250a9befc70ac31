//! Field delimiters, and their positions in a line.

use std::fmt;
use std::iter::successors;
use std::ops::Range;

use self::Delimiter::{Brackets, Dash, Inline, Run, SpaceBeforeNumber, Tabular, UnspacedSymbol};

/// The delimiters of typed text. A list uses the first one that nearly all of its lines contain.
pub const TEXT_DELIMITERS: [Delimiter; 16] = [
    Inline("|"),
    Inline("=>"),
    Inline("::"),
    Run("...."),
    UnspacedSymbol(";"),
    Dash,
    Inline("="),
    Inline("#"),
    UnspacedSymbol(","),
    UnspacedSymbol(":"),
    Inline(":"),
    Inline(";"),
    Inline("- "),
    Inline(","),
    Run("  "),
    Brackets,
];
pub const TAB: Delimiter = Tabular("\t");

/// A word processor converts some typed hyphens to dashes, so one list may mix these.
const DASHES: [&str; 6] = ["-", "–", "—", "--", "->", "→"];
const SPACES: [char; 3] = [' ', '\t', '\u{A0}'];

/// Where a row is split into fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter<'a> {
    /// One byte that splits at every occurrence. All other delimiters may also occur in the last
    /// field.
    Tabular(&'a str),
    /// This text.
    Inline(&'a str),
    /// This character, unless it is spaced as punctuation: `a,b` and `a , b`, but not `a, b`.
    UnspacedSymbol(&'a str),
    /// A dash or an arrow, with a space on each side.
    Dash,
    /// This repeated character, any further repetitions, and the whitespace after them.
    Run(&'a str),
    /// The opening bracket of the bracketed words that end the line.
    Brackets,
    /// The space between one word and a number, as in a frequency list: `que 9000`.
    SpaceBeforeNumber,
}

impl<'a> Delimiter<'a> {
    /// Returns the `--separator` value that selects this delimiter. `Brackets` has none.
    pub fn get_text(self) -> Option<&'a str> {
        match self {
            Tabular(text) | Inline(text) | UnspacedSymbol(text) | Run(text) => Some(text),
            Dash => Some(" - "),
            SpaceBeforeNumber => Some(" "),
            Brackets => None,
        }
    }

    /// Returns the byte range of the first occurrence in `line`.
    pub(crate) fn find_first(self, line: &str) -> Option<Range<usize>> {
        let (start, rest) = match self {
            Tabular(text) | Inline(text) => {
                let start = find_offsets(line, text).next()?;
                (start, &line[start + text.len()..])
            }
            UnspacedSymbol(text) => find_offsets(line, text).find_map(|start| {
                let rest = &line[start + text.len()..];
                let is_symbol =
                    !rest.starts_with(' ') || line[..start].ends_with(char::is_whitespace);
                is_symbol.then_some((start, rest))
            })?,
            Dash => line.match_indices(SPACES).find_map(|(start, space)| {
                let after_space = &line[start + space.len()..];
                let strip_dash = |dash| after_space.strip_prefix(dash)?.strip_prefix(SPACES);
                Some((start, DASHES.into_iter().find_map(strip_dash)?))
            })?,
            Run(text) => {
                // An indent is a delimiter only before a lone field, which is then a clue.
                let indent = line.len() - line.trim_start().len();
                let start = find_offsets(line, text).find(|&start| start >= indent);
                let start = start.or((text == "\t" && line.starts_with(text)).then_some(0))?;
                let is_in_run = |c: char| c.is_whitespace() || text.starts_with(c);
                (start, line[start..].trim_start_matches(is_in_run))
            }
            SpaceBeforeNumber => {
                let (phrase, number) = line.split_once(' ')?;
                number.parse::<u64>().ok().map(|_| (phrase.len(), number))?
            }
            Brackets => {
                let start = find_final_brackets(line)?;
                (start, &line[start + 1..])
            }
        };
        Some(start..line.len() - rest.len())
    }

    pub(crate) fn occurs_in(self, line: &str) -> bool {
        self.find_first(line).is_some()
    }

    pub(crate) fn count_occurrences(self, line: &str) -> usize {
        successors(Some(line), |rest| Some(&rest[self.find_first(rest)?.end..])).count() - 1
    }
}

impl fmt::Display for Delimiter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.get_text() {
            Some("\t") => write!(formatter, "tabs"),
            Some(text) => write!(formatter, "{text:?}"),
            None => write!(formatter, "final brackets"),
        }
    }
}

/// On short lines, this is several times faster than `str::match_indices`.
fn find_offsets(line: &str, text: &str) -> impl Iterator<Item = usize> {
    let offsets = memchr::memchr_iter(text.as_bytes()[0], line.as_bytes());
    offsets.filter(move |&offset| line[offset..].starts_with(text))
}

/// Returns the offset of `(` in `hoy (today)`. `Psycho (1960)` and `amigo(a)` do not match.
fn find_final_brackets(line: &str) -> Option<usize> {
    let line = line.trim_end();
    let (open, close) = [('(', ')'), ('[', ']')]
        .into_iter()
        .find(|&(_, close)| line.ends_with(close))?;
    let mut depth = 0;
    let (start, _) = line.rmatch_indices([open, close]).find(|(_, bracket)| {
        depth += if bracket.starts_with(close) { 1 } else { -1 };
        depth == 0
    })?;
    let (phrase, brackets) = line.split_at(start);
    (phrase.ends_with(SPACES) && brackets.contains(char::is_alphabetic)).then_some(start)
}

/// Returns true if `predicate` matches at least 2 of `rows` and at least 80% of them. A first row
/// that does not match may be a title, and is excluded from the total.
pub fn matches_nearly_all<T>(rows: &[T], predicate: impl Fn(&T) -> bool) -> bool {
    let has_title = rows.first().is_some_and(|row| !predicate(row));
    let match_count = rows.iter().filter(|row| predicate(row)).count();
    match_count >= 2 && 5 * match_count >= 4 * (rows.len() - usize::from(has_title))
}
