//! Selects the phrase, clue and topic columns, by their names or else by their contents.

use itertools::Itertools;

use super::{TableLayout, collect_column};
use crate::dialect::Dialect;
use crate::record_parser::Record;
use crate::syntax::ColumnKind::{self, Clue, Metadata, Phrase, Topic};
use crate::syntax::parse_column_names;
use crate::{Columns, Error, ParseReport};

/// With fewer rows, a column that repeats its values may still contain the phrases.
const MIN_SIGNIFICANT_ROW_COUNT: usize = 6;
/// Later columns are never selected.
const MAX_COLUMN_COUNT: usize = 256;

struct Column {
    index: usize,
    kind: Option<ColumnKind>,
    is_empty: bool,
    has_letters: bool,
    /// Whether its words differ in most rows.
    is_varied: bool,
    /// Whether it repeats a few words.
    is_category: bool,
}

/// Sets the columns of `layout` and `report` from the header and the data `rows`.
pub fn select_columns(
    layout: &mut TableLayout,
    mut rows: Vec<&Record>,
    dialect: &Dialect,
    explicit_columns: Option<Columns>,
    report: &mut ParseReport,
) -> Result<(), Error> {
    let header = layout.header.as_ref();
    let field_counts = rows.iter().chain(&header).map(|row| row.fields.len());
    let column_count = field_counts.max().unwrap_or(1);
    let column_number = explicit_columns.map_or(0, Columns::get_required_field_count);
    if column_number > column_count {
        return Err(Error::NoSuchColumn {
            column_number,
            column_count,
        });
    }
    rows.retain(|row| !row.has_extra_field(dialect, header));
    let kinds = header.map_or(Vec::new(), |header| parse_column_names(&header.fields));
    // The range includes one extra column, for clues that first occur after the sample.
    let mut columns: Vec<Column> = (0..=column_count.min(MAX_COLUMN_COUNT))
        .filter(|index| !dialect.directives.reserved_columns.contains(index))
        .map(|index| profile_column(index, kinds.get(index).copied().flatten(), &rows))
        .collect();
    layout.columns = explicit_columns.unwrap_or_else(|| {
        let phrase = select_phrase_column(&columns, rows.len());
        let clue = select_clue_column(&columns, phrase);
        Columns { phrase, clue }
    });

    let Columns { phrase, clue } = layout.columns;
    columns.retain(|column| {
        column.has_letters && column.index != phrase && Some(column.index) != clue
    });
    let topic_column = columns.iter().find(|column| column.kind == Some(Topic));
    layout.topic_column_index = topic_column.map(|column| column.index);
    let has_unused_text = columns.len() > usize::from(topic_column.is_some());
    report.are_columns_ambiguous = has_unused_text || clue.is_some_and(|clue| clue < phrase);
    let clue = clue.filter(|&index| index < column_count);
    report.columns = (column_count > 1).then_some(Columns { phrase, clue });
    Ok(())
}

fn profile_column(index: usize, kind: Option<ColumnKind>, rows: &[&Record]) -> Column {
    let fields = collect_column(rows.iter().copied(), index);
    // Only letters are compared, so `Unit 1` equals `Unit 2`.
    let remove_non_letters = |field: &&str| field.replace(|c: char| !c.is_alphabetic(), "");
    let words = fields.iter().map(remove_non_letters);
    let distinct_word_count = words.filter(|word| !word.is_empty()).unique().count();
    Column {
        index,
        kind,
        is_empty: fields.is_empty(),
        has_letters: distinct_word_count > 0,
        is_varied: 2 * distinct_word_count > rows.len(),
        is_category: distinct_word_count > 0 && 2 * fields.iter().unique().count() <= fields.len(),
    }
}

fn select_phrase_column(columns: &[Column], row_count: usize) -> usize {
    let is_plausible = |column: &Column| match column.kind {
        Some(Clue | Topic) => false,
        _ if row_count >= MIN_SIGNIFICANT_ROW_COUNT => column.is_varied,
        kind => kind != Some(Metadata),
    };
    let candidates = columns.iter().filter(|column| column.has_letters);
    let best = candidates.min_by_key(|column| (column.kind != Some(Phrase), !is_plausible(column)));
    best.map_or(0, |column| column.index)
}

fn select_clue_column(columns: &[Column], phrase_index: usize) -> Option<usize> {
    let mut columns = Vec::from_iter(columns);
    columns.retain(|column| column.index != phrase_index && column.kind != Some(Topic));
    let (left, right) =
        columns.split_at(columns.partition_point(|column| column.index < phrase_index));
    let content_columns = right.iter().filter(|column| column.kind != Some(Metadata));

    let named_clue = columns.iter().find(|column| column.kind == Some(Clue));
    let definition = content_columns.clone().find(|column| column.is_varied);
    let other_text = right.iter().find(|column| column.has_letters);
    let category = left.iter().find(|column| column.is_category);
    // The first clue of an empty column may follow the sample.
    let numbers_or_empty = content_columns.min_by_key(|column| column.is_empty);
    let best = named_clue.or(definition).or(other_text).or(category);
    best.or(numbers_or_empty).map(|column| column.index)
}
