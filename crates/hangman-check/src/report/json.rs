//! Formats Gradescope's `results.json`.

use anstream::adapter::strip_str;
use itertools::Itertools;
use serde_json::{Number, Value, json};

use super::escape::{escape_line, escape_text};
use super::failure::format_failure_group;
use super::text::format_total;
use crate::grade::{FailureGroup, Grade, compute_points};

/// Includes `notices`, because a Gradescope user does not see standard error.
pub fn format_grade(grade: &Grade, notices: &[String], total_points: Option<f64>) -> String {
    let compute_score = |count| compute_points(count, grade.cases.len(), total_points);
    let passed_count = grade.passed_indexes.len();
    let mut tests = Vec::new();
    for (index, case) in grade.cases.iter().enumerate() {
        let is_passed = grade.passed_indexes.contains(&index);
        // Rounding makes `max_score` vary. The passed cases are indexed first, so that their
        // scores add up to the total.
        let score_index = match grade.passed_indexes.binary_search(&index) {
            Ok(earlier_passed_count) => earlier_passed_count,
            Err(earlier_passed_count) => passed_count + index - earlier_passed_count,
        };
        let max_score = compute_score(score_index + 1) - compute_score(score_index);
        let groups = grade.get_groups_in_case(index);
        let mut paragraphs = groups.map(|group| format_group(group, index, grade));
        let output = paragraphs.join("\n\n");
        tests.push(create_test(&case.name, is_passed, &output, max_score));
    }
    let notices = notices.iter().map(|notice| format!("\n\nNote: {notice}."));
    let output = format_total(grade) + &String::from_iter(notices);
    format_results(compute_score(passed_count), &output, &tests)
}

/// Gradescope requires a score even when there is no grade.
pub fn format_no_grade(summary: &str, reason: &str, total_points: Option<f64>) -> String {
    let max_score = compute_points(1, 1, total_points);
    let test = create_test("no grade assigned", false, &escape_text(reason), max_score);
    format_results(0.0, summary, &[test])
}

/// Explains `group` in full only under its shortest case.
fn format_group(group: &FailureGroup, case_index: usize, grade: &Grade) -> String {
    let text = format!("[{}] {}", group.number, format_failure_group(group, grade));
    if case_index == group.case_indexes[0] {
        return text;
    }
    let headline = text.lines().next().unwrap_or_default();
    let example_name = escape_line(&group.example_case.name);
    format!("{headline} See \"{example_name}\".")
}

fn create_test(name: &str, is_passed: bool, output: &str, max_score: f64) -> Value {
    json!({
        "name": escape_line(name),
        "score": to_number(if is_passed { max_score } else { 0.0 }),
        "max_score": to_number(max_score),
        "status": if is_passed { "passed" } else { "failed" },
        "output": strip_str(output).to_string(),
        "output_format": "text",
    })
}

fn format_results(score: f64, output: &str, tests: &[Value]) -> String {
    let score = to_number(score);
    let results =
        json!({"score": score, "output": output, "output_format": "text", "tests": tests});
    format!("{results:#}\n")
}

/// As in `17` or `17.39`.
fn to_number(points: f64) -> Number {
    let rounded_points = (100.0 * points).round() / 100.0;
    rounded_points
        .to_string()
        .parse()
        .expect("`points` is finite")
}
