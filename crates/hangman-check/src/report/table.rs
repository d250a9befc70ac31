//! Formats a class's table: as text, as CSV, or for Canvas's gradebook.

use unicode_width::UnicodeWidthStr;

use super::escape::{colorize_text, escape_line};
use super::failure::summarize_first_failure;
use crate::grade::{GradedSubmission, compute_points};
use crate::input::{CanvasName, Submission};
use crate::options::{CheckOptions, ReportFormat};

const CSV_HEADER: &str =
    "name,passed,cases,first fault,id,late,points,passed ignoring spacing,graded file\n";

pub fn format_header(case_count: usize, options: &CheckOptions) -> String {
    match &options.format {
        ReportFormat::Csv => CSV_HEADER.to_owned(),
        ReportFormat::Canvas(assignment_title) => {
            let points = compute_points(case_count, case_count, options.total_points);
            format_csv_record(&["Student", "ID", "Section", assignment_title])
                + &format_csv_record(&["Points Possible", "", "", &points.to_string()])
        }
        ReportFormat::Text | ReportFormat::Json => String::new(),
    }
}

/// Pads the name to the longest of `submissions`.
pub fn format_text_row(graded: &GradedSubmission, submissions: &[Submission]) -> String {
    let name_widths = submissions.iter().map(|row| escape_line(&row.name).width());
    let name = escape_line(&graded.submission.name);
    let padding = " ".repeat(name_widths.max().unwrap_or(0) - name.width());
    let mut score = "ungraded".to_owned();
    let mut summary = summarize_outcome(graded);
    if let Ok(grade) = &graded.grade {
        score = format!("{:2} of {}", grade.passed_indexes.len(), grade.cases.len());
        let count_ignoring_spacing = grade.passed_count_ignoring_spacing;
        if count_ignoring_spacing > grade.passed_indexes.len() {
            summary = format!("({count_ignoring_spacing} ignoring spacing) {summary}");
        }
    }
    let score = colorize_text(&score, graded.has_passed());
    let row = format!("{name}{padding}  {score}  {summary}");
    format!("{}\n", row.trim_end())
}

pub fn format_csv_row(
    graded: &GradedSubmission,
    case_count: usize,
    total_points: Option<f64>,
) -> String {
    let grade = graded.grade.as_ref().ok();
    let passed_count = grade.map(|grade| grade.passed_indexes.len());
    let canvas_name = graded.submission.canvas_name.as_ref();
    let source = graded.submission.source.as_ref().ok();
    format_csv_record(&[
        &graded.submission.name,
        &format_cell(passed_count),
        &case_count.to_string(),
        &summarize_outcome(graded),
        &format_cell(canvas_name.map(|name| &name.student.id)),
        &format_cell(canvas_name.map(|name| if name.is_late { "yes" } else { "no" })),
        &format_cell(passed_count.map(|count| compute_points(count, case_count, total_points))),
        &format_cell(grade.map(|grade| grade.passed_count_ignoring_spacing)),
        &format_cell(source.map(|source| source.path.display())),
    ])
}

/// Returns the reason if there is no score, because an empty cell could erase an existing grade.
pub fn format_canvas_row(
    graded: &GradedSubmission,
    total_points: Option<f64>,
) -> Result<String, String> {
    let grade = graded.grade.as_ref()?;
    let points =
        compute_points(grade.passed_indexes.len(), grade.cases.len(), total_points).to_string();
    match &graded.submission.canvas_name {
        // An anonymous ID that starts with digits would match another user.
        Some(CanvasName { student, .. }) if !student.is_anonymous() => {
            let cells = [&student.name, &student.id, "", &points];
            Ok(format_csv_record(&cells))
        }
        _ => Err(format!("The name has no Canvas user ID. Points: {points}.")),
    }
}

fn format_cell(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

fn summarize_outcome(graded: &GradedSubmission) -> String {
    match &graded.grade {
        Ok(grade) => summarize_first_failure(grade),
        Err(error) => escape_line(error),
    }
}

/// Prefixes `'` to each cell that a spreadsheet would evaluate as a formula.
fn format_csv_record(cells: &[&str]) -> String {
    let cells = cells.iter().map(|cell| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
        format!("{}{}", if is_formula { "'" } else { "" }, escape_line(cell))
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("a Vec accepts a record");
    String::from_utf8_lossy_owned(writer.into_inner().unwrap_or_default())
}
