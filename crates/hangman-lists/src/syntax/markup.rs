//! Detects and removes HTML, Markdown and Anki markup.

use html_escape::decode_html_entities;
use itertools::Itertools;
use memchr::memchr3;

use super::is_listed;

/// The elements that separate words.
const BLOCK_TAGS: &str = "br hr p div li tr td";
const SOUND_PREFIX: &str = "[sound:";
/// Any other name needs a slash or an attribute to be a tag, because dictionaries write `Haus <n>`.
const KNOWN_TAGS: &str = "br hr p div li b i u em span";

pub fn contains_cloze(text: &str) -> bool {
    text.contains("{{c")
}

/// Returns true if `text` has an HTML tag or entity, a Markdown link, or an Anki sound or cloze.
pub fn contains_markup(text: &str) -> bool {
    // Fast path: most text has none of these bytes, and skips the slower search.
    if memchr3(b'<', b'&', b'[', text.as_bytes()).is_none() {
        return contains_cloze(text);
    }
    let mut tags = text.split('<').skip(1).filter_map(split_tag);
    let has_tag = tags.any(|(tag, _)| {
        tag.trim_matches('/') != tag || tag.contains('=') || is_listed(KNOWN_TAGS, tag)
    });
    let has_reference = text.contains("](") || text.contains(SOUND_PREFIX);
    has_tag || has_reference || contains_cloze(text) || decode_html_entities(text) != text
}

/// Removes the `**` or backticks that enclose a field, or that the delimiter split: `**owl:** hoots`.
pub fn strip_emphasis(fields: [&str; 2]) -> [&str; 2] {
    if !fields.iter().any(|field| field.starts_with(['*', '`'])) {
        return fields;
    }
    let is_unclosed = |field: &str| field.starts_with("**") && !field[2..].contains("**");
    let is_split = fields.into_iter().all(is_unclosed);
    fields.map(|field| {
        let symbol = if field.starts_with('`') { "`" } else { "**" };
        let text = field.strip_circumfix(symbol, if is_split { "" } else { symbol });
        text.filter(|text| !text.contains(symbol)).unwrap_or(field)
    })
}

/// Removes the tags and sound references from an Anki field, and decodes its entities.
pub fn convert_html_to_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some(start) = rest.find(['<', '[']) {
        let (before, markup) = rest.split_at(start);
        let (replacement, after) = replace_leading_markup(markup).unwrap_or(markup.split_at(1));
        text.extend([before, replacement]);
        rest = after;
    }
    text += rest;
    decode_html_entities(&text).split_whitespace().join(" ")
}

/// Returns the replacement for the tag or sound reference that starts `html`, and the text after it.
fn replace_leading_markup(html: &str) -> Option<(&str, &str)> {
    if html.starts_with(SOUND_PREFIX) {
        return Some((" ", html.split_once(']')?.1));
    }
    let (tag, rest) = split_tag(html.strip_prefix('<')?)?;
    let name = tag.trim_matches('/').split(' ').next()?;
    Some((if is_listed(BLOCK_TAGS, name) { " " } else { "" }, rest))
}

/// Given the `text` after a `<`, returns the tag's content and the text after its `>`.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let name_start = text.trim_prefix('/').chars().next();
    name_start.filter(char::is_ascii_alphabetic)?;
    text.split_once('>')
}
