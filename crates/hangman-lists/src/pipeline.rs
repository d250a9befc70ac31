//! Runs the stages in order.

use std::path::Path;

use crate::decoder::{get_lowercase_extension, read_text, validate_text};
use crate::dialect::detect_dialect;
use crate::fast_path::parse_word_list;
use crate::row_parser::parse_rows;
use crate::table_layout::detect_layout;
use crate::{Delimiter, Error, ParseOptions, ParseReport, ParsedList};

/// Reads a file or a pipe.
///
/// # Errors
///
/// If `path` cannot be read, is not a list, exceeds a limit or has no phrase.
pub fn read_list(path: &Path, options: &ParseOptions) -> Result<ParsedList, Error> {
    parse_list(&read_text(path)?, path, options)
}

/// As [`read_list`], for `text` whose lines end in LF or CRLF. Only the name of `path` is used.
pub fn parse_list(text: &str, path: &Path, options: &ParseOptions) -> Result<ParsedList, Error> {
    validate_text(text)?;
    let dialect = detect_dialect(text, &get_lowercase_extension(path), options)?;
    let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut report = ParseReport::default();
    let layout = detect_layout(&dialect, &file_stem, options, &mut report)?;
    let word_list = parse_word_list(&dialect, &layout);
    let used_fast_path = word_list.is_some();
    let list = match word_list {
        Some(list) => list,
        None => parse_rows(&dialect, &layout, &mut report)?,
    };
    report.topics.extend(list.topic().map(str::to_owned));
    report.item_delimiter = dialect.item_delimiter.map(str::to_owned);
    if let (Some(delimiter), Some(_)) = (dialect.delimiter, report.columns) {
        report.delimiter = Some(delimiter.to_string());
        report.is_delimiter_ambiguous =
            dialect.declared_delimiter.is_none() && !matches!(delimiter, Delimiter::Tabular(_));
    }
    Ok(ParsedList {
        list,
        report,
        used_fast_path,
    })
}
