//! Formats a list's parse report. A flag is suggested only where it changes nothing else.

use hangman_lists::{
    Columns, Delimiter, DelimiterOption, Error, FirstLineOption, ParseOptions, ParseReport,
    ParsedList, RowGroup, RowIssue, SkipReason,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verbosity {
    /// One line per file.
    Summary,
    /// Every detected property, and up to five skipped rows per reason, for `--print`.
    Full,
}

/// Returns the lines of the report on the file `name`.
pub fn format_report(
    name: &str,
    parsed: &ParsedList,
    options: &ParseOptions,
    verbosity: Verbosity,
) -> Vec<String> {
    let report = &parsed.report;
    let unit = report.item_delimiter.as_ref().map_or("line", |_| "item");
    let mut details = Vec::new();
    if report.is_topic_ambiguous {
        details.push("the first line is the topic (to play it: --words)".to_owned());
    }
    if let Some(line_number) = report.header_line_number {
        if report.is_header_ambiguous {
            details.push(format!(
                "line {line_number} is a header (to play it, move it down one row)"
            ));
        } else if verbosity == Verbosity::Full {
            details.push(format!("line {line_number} is a header"));
        }
    }
    if verbosity == Verbosity::Full {
        details.extend(format_layout(report, options));
    }
    // A new `--separator` would replace the one that splits the other rows.
    let can_split = report.delimiter.is_none() && options.delimiter == DelimiterOption::Detect;
    for group in &report.row_groups {
        details.push(format!("{unit} {}", format_row_group(group, can_split)));
        if verbosity == Verbosity::Full && matches!(group.issue, RowIssue::Skipped(_)) {
            for line in &group.sample_lines {
                details.push(format!("  {unit} {}: {:.70}", line.line_number, line.text));
            }
        }
    }
    let mut lines = vec![format_totals(name, parsed)];
    if verbosity == Verbosity::Full {
        lines.extend(details.iter().map(|detail| format!("  {detail}")));
        return lines;
    }
    lines.extend(details);
    if needs_review(report, options) {
        lines.push("check with --print".to_owned());
    }
    vec![lines.join("; ")]
}

/// Returns the flag or step that would fix `error`, in parentheses, or else an empty string.
pub fn suggest_fix(error: &Error) -> &'static str {
    match error {
        Error::OnlyTopic { topic } if topic.split_whitespace().count() >= 3 => {
            " (to play each word: --separator \" \". To play it as one phrase: --words)"
        }
        Error::OnlyTopic { .. } => " (to play that line: --words)",
        Error::ExtraFields { .. } => " (to skip such rows, name the separator with --separator)",
        Error::AmbiguousDelimiter => " (choose one: --separator \",\" or --separator \";\")",
        Error::AllRowsSkipped {
            reason: SkipReason::Markup,
            ..
        } => " (remove the markup or, in an Anki export, add a first line #html:true)",
        Error::UnsupportedScript {
            has_playable_column: true,
            ..
        } => " (to play another column: --columns)",
        _ => "",
    }
}

/// For example, `tiere.txt: 12 phrases, 11 with a clue, on the topic "Tiere"`.
fn format_totals(name: &str, ParsedList { list, report, .. }: &ParsedList) -> String {
    let mut totals = match list.len() {
        1 => format!("{name}: 1 phrase"),
        count => format!("{name}: {count} phrases"),
    };
    if report.clue_count > 0 {
        totals += &format!(", {} with a clue", report.clue_count);
    }
    match (report.topics.first(), report.topics.len()) {
        (None, _) => totals,
        (Some(topic), 1) => format!("{totals}, on the topic \"{topic:.60}\""),
        (_, topic_count) => format!("{totals}, on {topic_count} topics"),
    }
}

/// Returns true if rows were skipped or joined, or the delimiter, header or columns are uncertain.
fn needs_review(report: &ParseReport, options: &ParseOptions) -> bool {
    let is_unsplit = |group: &RowGroup| matches!(group.issue, RowIssue::Unsplit(_));
    report.is_delimiter_ambiguous
        || report.is_header_ambiguous
        || (report.item_delimiter.is_some() && options.delimiter == DelimiterOption::Detect)
        || (report.are_columns_ambiguous && options.columns.is_none())
        || !report.row_groups.iter().all(is_unsplit)
}

fn format_layout(report: &ParseReport, options: &ParseOptions) -> Vec<String> {
    let mut lines = Vec::new();
    if report.has_list_markers {
        lines.push("bullets and numbering are removed".to_owned());
    }
    if let Some(delimiter) = &report.item_delimiter {
        lines.push(format!(
            "the only line is split into phrases at {delimiter:?}"
        ));
    }
    if let Some(delimiter) = &report.delimiter {
        // `--separator none` disables all parsing, so it is suggested only if splitting was the
        // only transformation. It would make line 1 the topic, unless `--words` is given.
        let is_only_step = lines.is_empty()
            && report.comment_line_count == 0
            && report.header_line_number.is_none()
            && report.row_groups.is_empty();
        let line = lines.push_mut(format!("lines are split at {delimiter}"));
        if is_only_step && report.is_delimiter_ambiguous && options.columns.is_none() {
            let needs_words =
                report.topics.is_empty() && options.first_line != FirstLineOption::NoTopic;
            let words_flag = if needs_words { " --words" } else { "" };
            *line += &format!(" (to play them whole: --separator none{words_flag})");
        }
    }
    if let Some(Columns { phrase, clue }) = report.columns {
        let line = lines.push_mut(format!("phrases are in column {}", phrase + 1));
        if let Some(clue) = clue.filter(|_| report.clue_count > 0) {
            *line += &format!(", and clues in column {}", clue + 1);
        }
        if options.columns.is_none() && (clue.is_some() || report.are_columns_ambiguous) {
            *line += " (to choose: --columns)";
        }
    }
    let comment_count = report.comment_line_count;
    if comment_count > 0 {
        lines.push(format!(
            "headings and comments, which start with #, are not played: {comment_count}"
        ));
    }
    lines
}

/// For example, `3 is a heading and is not played, with 2 more like it`.
fn format_row_group(group: &RowGroup, can_split: bool) -> String {
    let mut text = format!("{} {}", group.sample_lines[0].line_number, group.issue);
    if group.count > 1 {
        text += &format!(", with {} more like it", group.count - 1);
    }
    if can_split
        && let RowIssue::Unsplit(delimiter) = group.issue
        && delimiter != Delimiter::Brackets
    {
        text += &format!(" (if a clue follows it: --separator {delimiter})");
    }
    text
}
