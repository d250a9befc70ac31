//! Resolves the path arguments into submissions, transcripts and course files.

mod canvas;
mod entry;
mod grouping;
mod submission;

use std::path::{Path, PathBuf};

use hangman_lists::DEFAULT_TOPIC_FILE_NAME;
use itertools::{Itertools, chain};

pub use canvas::CanvasName;
pub use entry::{declares_hangman_class, find_package_declaration, get_file_name};
pub use submission::Submission;

use crate::error::{Error, Result};
use crate::options::{CheckOptions, ReportFormat};
use entry::{Entry, read_entries};
use grouping::SubmissionGroups;

pub const PHRASE_BANK_FILE_NAME: &str = "PhraseBank.java";

pub struct ResolvedInputs {
    /// Empty if a command or the transcripts themselves are checked.
    pub submissions: Vec<Submission>,
    pub transcript_paths: Vec<PathBuf>,
    /// The value of `--phrases`, or else the `HangmanMovies.txt` of a submission's samples.
    pub topic_path: Option<PathBuf>,
    pub phrase_bank_path: Option<PathBuf>,
    /// The entries of a class's directory that belong to no student and are not used.
    pub skipped_paths: Vec<PathBuf>,
}

impl ResolvedInputs {
    pub fn from_options(options: &CheckOptions) -> Result<Self> {
        require_existing_paths(&options.paths)?;
        let mut arguments = read_entries(&options.paths, 0);
        if let Some(directory) = &options.feedback_directory {
            exclude_feedback_directory(&mut arguments, directory);
        }
        let has_submission_argument = arguments.iter().any(Entry::may_be_submission);
        let other_entries = arguments.extract_if(.., |entry| {
            !entry.may_be_submission() && (entry.canvas_name.is_none() || !has_submission_argument)
        });
        let mut transcript_paths = Vec::from_iter(other_entries.map(|entry| entry.path));
        transcript_paths.retain(|path| {
            !path.ends_with(DEFAULT_TOPIC_FILE_NAME) && path.extension() != Some("java".as_ref())
        });

        let is_json = options.format == ReportFormat::Json;
        let groups = SubmissionGroups::from_arguments(&arguments, is_json);
        let root = match &arguments[..] {
            [entry] => &entry.path,
            _ => Path::new(""),
        };
        let create_submission = |entries: &Vec<_>| Submission::from_entries(entries, root);
        let submissions = Vec::from_iter(groups.groups.iter().map(create_submission));
        let has_transcripts = !transcript_paths.is_empty();
        let has_other_target = has_transcripts || !options.command.is_empty();
        if submissions.is_empty() && (has_submission_argument || !has_other_target) {
            return Err(Error::Usage("found no Hangman.java to check"));
        }
        validate_options(options, submissions.len(), has_transcripts).map_err(Error::Usage)?;

        let find = |name, siblings| find_course_file(name, &options.paths, siblings, &submissions);
        let phrase_bank_path = find(PHRASE_BANK_FILE_NAME, &[]);
        let mut topic_path = options.topic_file.clone();
        if topic_path.is_none() && has_transcripts && has_submission_argument {
            let message = "the samples require HangmanMovies.txt: put the course's file beside \
                           them, or pass their topic file with --phrases FILE";
            let path = find(DEFAULT_TOPIC_FILE_NAME, &transcript_paths);
            topic_path = Some(path.ok_or(Error::Usage(message))?);
        }
        let mut skipped_paths = groups.unassigned_paths;
        for used_path in chain!(&options.paths, &phrase_bank_path, &topic_path) {
            skipped_paths.retain(|path| !is_same_file(path, used_path));
        }
        Ok(Self {
            submissions,
            transcript_paths,
            topic_path,
            phrase_bank_path,
            skipped_paths,
        })
    }
}

fn validate_options(
    options: &CheckOptions,
    submission_count: usize,
    has_transcripts: bool,
) -> Result<(), &'static str> {
    let is_csv = matches!(options.format, ReportFormat::Csv | ReportFormat::Canvas(_));
    Err(match submission_count {
        1.. if !options.command.is_empty() => "pass .java files or a command, not both",
        2.. if options.format == ReportFormat::Json => "--json accepts one submission; use --csv",
        0 if is_csv => "--csv or --canvas requires .java files",
        0 if options.feedback_directory.is_some() => "--feedback requires .java files",
        _ if !has_transcripts && options.topic_file.is_some() => "--phrases requires a transcript",
        _ if !has_transcripts && options.samples_only => "--samples-only requires a transcript",
        _ => return Ok(()),
    })
}

fn require_existing_paths(paths: &[PathBuf]) -> Result<()> {
    // As `java` in `hangman check java Hangman`.
    if let Some(path) = paths.first()
        && !path.exists()
        && path.extension().is_none()
    {
        let message = "no such file; put -- before a command: hangman check -- java Hangman";
        return Err(Error::from_file(path)(message));
    }
    for path in paths {
        path.symlink_metadata().map_err(Error::from_file(path))?;
    }
    Ok(())
}

/// The feedback of an earlier run may be in the class's directory, and is not a submission.
fn exclude_feedback_directory(entries: &mut Vec<Entry>, path: &Path) {
    entries.retain(|entry| !is_same_file(&entry.path, path) || entry.has_file(Entry::is_solution));
    for entry in entries {
        exclude_feedback_directory(&mut entry.children, path);
    }
}

fn is_same_file(path: &Path, other_path: &Path) -> bool {
    matches!((path.canonicalize(), other_path.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Returns the first file named `file_name` among `arguments`, in the working directory, beside
/// one of `sibling_paths`, or beside a single submission. It is never one student's copy in a class.
fn find_course_file(
    file_name: &str,
    arguments: &[PathBuf],
    sibling_paths: &[PathBuf],
    submissions: &[Submission],
) -> Option<PathBuf> {
    let sources = submissions.iter().flat_map(|submission| &submission.source);
    let source_paths = Vec::from_iter(sources.map(|source| &source.path));
    let single_source_path = source_paths.first().filter(|_| submissions.len() == 1);
    let sibling_paths = sibling_paths.iter().chain(single_source_path.copied());
    let explicit_paths = arguments.iter().filter(|path| path.ends_with(file_name));
    let nearby_paths = sibling_paths.map(|path| path.with_file_name(file_name));
    let mut candidate_paths = chain!(explicit_paths.cloned(), [file_name.into()], nearby_paths);
    candidate_paths.find(|path| path.is_file() && !is_student_copy(path, &source_paths))
}

/// Returns whether the directory of `path` contains some of `source_paths`, but not all.
fn is_student_copy(path: &Path, source_paths: &[&PathBuf]) -> bool {
    let resolve_directory = |path: &Path| path.with_file_name(".").canonicalize().ok();
    let directory = resolve_directory(path).unwrap_or_default();
    let is_inside =
        |path| resolve_directory(path).is_some_and(|parent| parent.starts_with(&directory));
    !source_paths.iter().map(|path| is_inside(path)).all_equal()
}
