//! Writes each student's text report to a file.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;
use hangman_core::is_unsafe_to_display;

use super::escape::escape_line;
use super::text::{format_file_notices, format_report};
use crate::error::{Error, Result};
use crate::file::write_file;
use crate::grade::GradedSubmission;
use crate::input::Submission;

/// File systems limit a name to 255 bytes.
const MAX_STEM_BYTES: usize = 200;

/// Creates `directory`, and returns a distinct path in it for each of `submissions`. Returns an
/// error, before anything is graded, if one of them must not be overwritten.
pub fn create_feedback_paths(directory: &Path, submissions: &[Submission]) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(directory).map_err(Error::from_file(directory))?;
    let mut used_stems = HashSet::new();
    let mut paths: Vec<PathBuf> = Vec::new();
    for submission in submissions {
        let is_reserved = |c| is_unsafe_to_display(c) || "/\\:*?\"<>|\t".contains(c);
        let name = submission.name.replace(is_reserved, "_");
        let name = name[..name.floor_char_boundary(MAX_STEM_BYTES)].trim_start_matches(['.', '_']);
        let name = if name.is_empty() { "submission" } else { name };
        let numbered_stems = (2..).map(|number| format!("{name}-{number}"));
        let mut stems = [name.to_owned()].into_iter().chain(numbered_stems);
        // Some file systems ignore letter case.
        let stem = stems.find(|stem| used_stems.insert(stem.to_lowercase()));
        let path = directory.join(format!("{}.txt", stem.unwrap_or_default()));
        require_replaceable(paths.push_mut(path))?;
    }
    Ok(paths)
}

pub fn write_feedback(path: &Path, graded: &GradedSubmission) -> Result<()> {
    let mut body = format!("Submission: {}\n", escape_line(&graded.submission.name));
    let notices = format_file_notices(graded.submission);
    body.extend(notices.iter().map(|notice| format!("Note: {notice}.\n")));
    body += &match &graded.grade {
        Ok(grade) => format!("\n{}", strip_str(&format_report(grade))),
        Err(error) => format!("\nNot graded. {}\n", escape_line(error)),
    };
    require_replaceable(path)?;
    write_file(path, format!("{}\n{body}", format_header(&body)))
}

/// The checksum identifies a file that this module wrote and that nobody has edited since.
fn format_header(body: &str) -> String {
    let bytes = body.bytes().map(u32::from);
    let checksum = bytes.fold(0u32, |sum, byte| sum.wrapping_mul(31) ^ byte);
    format!("hangman check report {checksum:08x}")
}

fn require_replaceable(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        Ok(metadata) if !metadata.is_file() || !is_unedited_report(path) => {
            Err(Error::FeedbackFileExists(path.to_owned()))
        }
        _ => Ok(()),
    }
}

fn is_unedited_report(path: &Path) -> bool {
    let text = fs::read_to_string(path).unwrap_or_default();
    let (header, body) = text.split_once('\n').unwrap_or_default();
    header == format_header(body)
}
