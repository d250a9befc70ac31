//! The options of one `check` invocation.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// What to check, and how to grade and report it.
pub struct CheckOptions {
    /// Transcripts, `.java` files, directories of submissions, and course files.
    pub paths: Vec<PathBuf>,
    /// A command to test and its arguments. Empty if there is none.
    pub command: Vec<OsString>,
    /// The topic file that the transcripts were recorded with.
    pub topic_file: Option<PathBuf>,
    /// Whether to omit the built-in cases.
    pub samples_only: bool,
    /// The timeout per case.
    pub timeout: Duration,
    /// Whether output passes that differs only in spaces and line breaks.
    pub ignores_spacing: bool,
    /// Whether each distinct wording or spacing failure fails only one case.
    pub gives_partial_credit: bool,
    /// The format of the report.
    pub format: ReportFormat,
    /// The score for passing every case. The default is one point per case.
    pub total_points: Option<f64>,
    /// The directory that receives one text report per submission.
    pub feedback_directory: Option<PathBuf>,
    /// Whether to draw a progress line on standard error.
    pub shows_progress: bool,
}

/// The format of a report.
#[derive(PartialEq)]
pub enum ReportFormat {
    /// Text with ANSI color codes.
    Text,
    /// Gradescope's `results.json`.
    Json,
    /// One CSV row per submission.
    Csv,
    /// Canvas's gradebook import format. Has the title of the assignment.
    Canvas(String),
}
