//! The known column names.

use csv::StringRecord;
use itertools::Itertools;

use super::is_blank;

const PHRASE_NAMES: &str = "word words term terms phrase phrases answer answers secret \
    vocabulary vocab front wort begriff vokabel palabra término frase mot terme parola palavra \
    woord słowo kelime слово λέξη";
const CLUE_NAMES: &str = "clue clues hint hints definition definitions meaning translation \
    description question riddle back hinweis tipp bedeutung übersetzung pista definición significado \
    traducción indice définition traduction indizio dica подсказка перевод підказка переклад";
const TOPIC_NAMES: &str = "topic category";
/// These name a topic column, but are no evidence that a row is mostly names.
const WEAK_TOPIC_NAMES: &str = "theme thema kategorie tema categoría categoria thème \
    catégorie тема категория категорія";
const METADATA_NAMES: &str = "no nr num number id index rank unit lesson chapter week level \
    difficulty tag tags note notes example examples pos gender frequency count \
    length type pronunciation ipa";
const LANGUAGE_NAMES: &str = "english spanish french german italian portuguese dutch latin greek \
    russian ukrainian polish czech turkish swedish norwegian danish finnish hungarian romanian \
    welsh irish vietnamese hebrew arabic chinese japanese korean hindi deutsch englisch spanisch \
    französisch latein español inglés francés alemán français anglais espagnol allemand italiano \
    inglese português inglês nederlands engels polski angielski türkçe русский английский \
    українська англійська ελληνικά αγγλικά";

/// Column names that are equally likely to be the first entry of a vocabulary list.
const COMMON_WORDS: &str = "front back question answer secret";

/// What a column's name denotes. A name of several words has the greatest of their kinds, so
/// `Spanish word` is `Phrase` and `word count` is `Metadata`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnKind {
    Language,
    Phrase,
    Clue,
    Topic,
    /// A property of the row, such as its number or difficulty.
    Metadata,
}

/// Returns `None` unless every word of `field` is a known name, so `Unit 3` is not one.
fn parse_column_name(field: &str) -> Option<ColumnKind> {
    let field = field.trim().to_lowercase();
    if field == "#" || split_words(&field).eq(["part", "of", "speech"]) {
        return Some(ColumnKind::Metadata);
    }
    let kinds: Option<Vec<ColumnKind>> = split_words(&field).map(get_word_kind).collect();
    kinds?.into_iter().max()
}

/// Like `parse_column_name`, but returns `None` for `COMMON_WORDS`, which need other names beside them.
pub fn parse_isolated_column_name(field: &str) -> Option<ColumnKind> {
    parse_column_name(field).filter(|_| !is_listed(COMMON_WORDS, field))
}

/// Returns the kind of each of the `fields` of a header.
pub fn parse_column_names(fields: &StringRecord) -> Vec<Option<ColumnKind>> {
    if are_mostly_column_names(fields) {
        fields.iter().map(parse_column_name).collect()
    } else {
        fields.iter().map(parse_isolated_column_name).collect()
    }
}

/// Returns true if more than half of the non-blank `fields` are known names.
pub fn are_mostly_column_names(fields: &StringRecord) -> bool {
    let names = fields
        .iter()
        .filter(|field| !is_listed(WEAK_TOPIC_NAMES, field));
    let name_count = names.filter_map(parse_column_name).count();
    2 * name_count > fields.iter().filter(|field| !is_blank(field)).count()
}

/// Returns true if `word` is one of the space-separated `names`, ignoring case.
pub fn is_listed(names: &str, word: &str) -> bool {
    names.split(' ').contains(&&*word.trim().to_lowercase())
}

pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn get_word_kind(word: &str) -> Option<ColumnKind> {
    [
        (PHRASE_NAMES, ColumnKind::Phrase),
        (CLUE_NAMES, ColumnKind::Clue),
        (TOPIC_NAMES, ColumnKind::Topic),
        (WEAK_TOPIC_NAMES, ColumnKind::Topic),
        (METADATA_NAMES, ColumnKind::Metadata),
        (LANGUAGE_NAMES, ColumnKind::Language),
    ]
    .into_iter()
    .find(|(names, _)| is_listed(names, word))
    .map(|(_, kind)| kind)
}
