//! Formats everything that the user reads: text, CSV, JSON and diagnostics.

mod difference;
mod escape;
mod failure;
mod feedback;
mod json;
mod printer;
mod table;
mod text;

use std::path::PathBuf;
use std::sync::mpsc::Sender;

pub use feedback::{create_feedback_paths, write_feedback};
pub use printer::print_events;

use crate::error::Error;
use crate::grade::{Grade, GradedSubmission};
use crate::input::Submission;
use crate::options::{CheckOptions, ReportFormat};
use printer::Event;

/// Formats results as `options` select, and passes the text to the printing thread.
pub struct Reporter<'a> {
    pub options: &'a CheckOptions,
    pub sender: Sender<Event>,
}

impl Reporter<'_> {
    fn send(&self, event: Event) {
        // This fails after a write error, which cancels the check.
        let _ = self.sender.send(event);
    }

    pub fn report_progress(&self, finished_count: usize, total_count: usize, unit: &str) {
        let text = format!("Checked {finished_count} of {total_count} {unit}");
        self.send(Event::Progress(text));
    }

    pub fn report_grade(&self, grade: &Grade) {
        self.send(Event::Output(match self.options.format {
            ReportFormat::Json => json::format_grade(grade, &[], self.options.total_points),
            _ => text::format_report(grade),
        }));
    }

    pub fn report_error(&self, error: &Error) {
        if self.options.format == ReportFormat::Json {
            let summary = "The check could not run, so this is not a grade. Tell your instructor.";
            let points = self.options.total_points;
            let results = json::format_no_grade(summary, &error.to_string(), points);
            self.send(Event::Output(results));
        }
    }

    pub fn report_header(&self, case_count: usize) {
        let header = table::format_header(case_count, self.options);
        self.send(Event::Output(header));
    }

    /// Prints one row of the table of `submissions`, or the whole report on a single one.
    /// Returns false if `graded` has no row.
    pub fn report_submission(
        &self,
        graded: &GradedSubmission,
        submissions: &[Submission],
        case_count: usize,
    ) -> bool {
        use ReportFormat::{Canvas, Csv, Json, Text};
        let points = self.options.total_points;
        let mut notices = text::format_file_notices(graded.submission);
        let report = match (&self.options.format, &graded.grade) {
            (Csv, _) => Ok(table::format_csv_row(graded, case_count, points)),
            (Canvas(_), _) => table::format_canvas_row(graded, points),
            (Text, Ok(grade)) if submissions.len() == 1 => Ok(text::format_report(grade)),
            (Text, _) => Ok(table::format_text_row(graded, submissions)),
            (Json, Ok(grade)) => Ok(json::format_grade(grade, &notices, points)),
            (Json, Err(reason)) => {
                let summary = "The submission was not graded.";
                Ok(json::format_no_grade(summary, reason, points))
            }
        };
        let is_reported = report.is_ok();
        let name = &graded.submission.name;
        match report {
            Ok(text) => self.send(Event::Output(text)),
            Err(reason) => notices.push(format!("no score for {name}: {reason}")),
        }
        for notice in notices {
            self.send(Event::Diagnostic(notice));
        }
        is_reported
    }

    pub fn report_skipped_paths(&self, paths: &[PathBuf]) {
        for path in paths.iter().map(|path| path.display()) {
            let message = format!("skipped {path}: it is not a student's submission");
            self.send(Event::Diagnostic(message));
        }
    }

    pub fn report_ungraded_count(&self, ungraded_count: usize, submission_count: usize) {
        if ungraded_count > 0 {
            let message = format!("ungraded submissions: {ungraded_count} of {submission_count}");
            self.send(Event::Diagnostic(message));
        }
    }

    /// `sample_grade` compares the samples themselves with the reference game.
    pub fn report_reworded_sample(&self, sample_grade: &Grade) {
        let mut groups = sample_grade.failure_groups.iter();
        if let Some(group) = groups.find(|group| group.example.possible_cause.is_none())
            && let Some(location) = &group.example.location
        {
            let case = group.example_case;
            self.send(Event::Diagnostic(format!(
                "line {} of {} differs from the built-in cases, so no program can pass both; \
                 if the samples are from another term, add --samples-only",
                location.get_line_index(case) + 1,
                case.name
            )));
        }
    }
}
