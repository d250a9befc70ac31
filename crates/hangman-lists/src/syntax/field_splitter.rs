//! Splits typed text into fields. The `csv` crate cannot: its delimiter is one byte, and it removes
//! the quotes from `"Crocodile" Dundee`. Here, quotes are syntax only if they enclose a whole field.

use csv::StringRecord;

use super::{Delimiter, split_first_line};

/// Appends the fields of the first row of `text`, and returns the row's length without its line
/// ending. A quoted field may span lines. Field number `max_count` extends to the end of its line.
pub fn split_row(
    text: &str,
    delimiter: Delimiter,
    max_count: usize,
    fields: &mut StringRecord,
) -> usize {
    let mut line_end = split_first_line(text).0.len();
    let mut start = 0;
    loop {
        let is_last = fields.len() + 1 >= max_count;
        let line = &text[start..line_end];
        if let Some((content, rest)) = parse_quoted_field(&text[start..], delimiter, is_last) {
            fields.push_field(&content.replace("\"\"", "\""));
            let field_end = text.len() - rest.len();
            if field_end > line_end {
                line_end = field_end + split_first_line(rest).0.len();
            }
            if field_end == line_end {
                return line_end;
            }
            start = field_end + 1;
        } else if !is_last && let Some(range) = delimiter.find_first(line) {
            fields.push_field(&line[..range.start]);
            start += range.end;
        } else if delimiter == Delimiter::Brackets && start > 0 {
            fields.push_field(line.trim_end().trim_suffix([')', ']']));
            return line_end;
        } else {
            fields.push_field(line);
            return line_end;
        }
    }
}

/// Returns the content of the quoted field that starts `text`, and the text from the delimiter or
/// line ending after it. Fields can be quoted only if the delimiter is one byte.
fn parse_quoted_field<'a>(
    text: &'a str,
    delimiter: Delimiter,
    is_last: bool,
) -> Option<(&'a str, &'a str)> {
    let delimiter = delimiter.get_text().filter(|text| text.len() == 1)?;
    // After a comma or semicolon, one space may precede the quote: `cat, "purrs, naps"`.
    let allows_padding = matches!(delimiter, "," | ";");
    let after_quote = text
        .trim_prefix(|c| c == ' ' && allows_padding)
        .strip_prefix('"')?;
    let mut rest = after_quote.split_once('"')?.1;
    while let Some(after_escaped_quote) = rest.strip_prefix('"') {
        rest = after_escaped_quote.split_once('"')?.1;
    }
    let content = &after_quote[..after_quote.len() - rest.len() - 1];
    let rest = rest.trim_start_matches(|c| c == ' ' && delimiter != " ");
    let is_line_end = rest.is_empty() || rest.starts_with(['\r', '\n']);
    (is_line_end || (!is_last && rest.starts_with(delimiter))).then_some((content, rest))
}
