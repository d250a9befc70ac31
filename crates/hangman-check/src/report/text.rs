//! Formats the text report on one program.

use itertools::Itertools;

use super::escape::{colorize_text, escape_line, escape_text};
use super::failure::format_failure_group;
use crate::grade::{FailureGroup, Grade};
use crate::input::Submission;

const MAX_EXPLAINED_COUNT: usize = 10;

/// Lists the cases first, so that the failures remain on the screen.
pub fn format_report(grade: &Grade) -> String {
    let groups = &grade.failure_groups;
    let mut text = format_case_list(grade);
    for group in groups.iter().take(MAX_EXPLAINED_COUNT) {
        text += &format_paragraph(group, grade);
    }
    if let count @ 1.. = groups.len().saturating_sub(MAX_EXPLAINED_COUNT) {
        text += &format!("\nFix these first, then check again to see {count} more.\n");
    }
    let total = colorize_text(&format_total(grade), grade.has_passed());
    format!("{text}\n{total}\n")
}

/// Returns the last line of a report.
pub fn format_total(grade: &Grade) -> String {
    let passed_count = grade.passed_indexes.len();
    let mut total = format!("{passed_count} of {} passed", grade.cases.len());
    let count_ignoring_spacing = grade.passed_count_ignoring_spacing;
    if count_ignoring_spacing > passed_count {
        total += &format!("; {count_ignoring_spacing} if spaces and line breaks are ignored");
    }
    if let count @ 1.. = grade.cases.len() - grade.run_count {
        total += &format!("; {count} not run after repeated timeouts (--json runs every case)");
    }
    total
}

fn format_case_list(grade: &Grade) -> String {
    let case_count = grade.cases.len();
    let mut groups = grade.failure_groups.iter();
    let has_universal_failure = groups.any(|group| group.case_indexes.len() == case_count);
    if has_universal_failure && case_count > 1 && grade.passed_indexes.is_empty() {
        return format!("{}  all {case_count} cases\n", colorize_text("FAIL", false));
    }
    let mut text = String::new();
    for (index, case) in grade.cases[..grade.run_count].iter().enumerate() {
        let is_passed = grade.passed_indexes.contains(&index);
        let status = colorize_text(if is_passed { "pass" } else { "FAIL" }, is_passed);
        let name = escape_line(&case.name);
        let numbers = Vec::from_iter(grade.get_groups_in_case(index).map(|group| group.number));
        text += &match numbers[..] {
            [] => format!("{status}  {name}\n"),
            _ => format!("{status}  {name}  {numbers:?}\n"),
        };
    }
    text
}

fn format_paragraph(group: &FailureGroup, grade: &Grade) -> String {
    let mut text = format_failure_group(group, grade);
    if let total @ 2.. = grade.run_count {
        let count = group.case_indexes.len();
        let name = escape_line(&group.example_case.name);
        text += &format!("\nIn {count} of {total} cases. The shortest: {name}");
    }
    let label = format!("[{}]", group.number);
    format!("\n{label:>4}  {}\n", text.replace('\n', "\n      "))
}

/// Returns what the student should know about their files. None of it affects the grade.
pub fn format_file_notices(submission: &Submission) -> Vec<String> {
    let mut notices = Vec::new();
    let Ok(source) = &submission.source else {
        return notices;
    };
    let path = source.path.display();
    if !submission.skipped_paths.is_empty() {
        let mut skipped_paths = submission.skipped_paths.iter().map(|path| path.display());
        let skipped_paths = skipped_paths.join(", ");
        notices.push(format!("graded {path}, and skipped {skipped_paths}"));
    }
    if source.has_byte_order_mark() {
        notices.push(format!(
            "{path} starts with a byte-order mark, which plain javac rejects; it is accepted \
             here, but save the file as UTF-8 without BOM before submitting it"
        ));
    }
    notices.iter().map(|notice| escape_text(notice)).collect()
}
