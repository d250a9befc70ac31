//! Selects the source file to grade from one student's entries.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::canvas::CanvasName;
use super::entry::{Entry, EntryKind, get_file_name};
use super::grouping::list_student_directories;
use crate::file::TextFile;

pub struct Submission {
    /// The path of the student's file or directory, relative to the class's directory.
    pub name: String,
    pub canvas_name: Option<CanvasName>,
    /// The error is a sentence that says why there is no file to grade.
    pub source: Result<TextFile, String>,
    /// The student's other attachments, source files and directories.
    pub skipped_paths: Vec<PathBuf>,
}

/// The sort key of a student's source files. The minimum is graded.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SourceFileRank {
    has_other_name: bool,
    lacks_hangman_class: bool,
    lacks_hangman_in_name: bool,
    /// Ranks `MyHangman.java` before `HangmanBackup.java`.
    name_letter_count: usize,
    file_id: Reverse<Option<u64>>,
    has_copy_suffix: bool,
    depth: usize,
}

impl Submission {
    /// `entries` is not empty.
    pub fn from_entries(entries: &[&Entry], class_directory: &Path) -> Self {
        let files = Vec::from_iter(entries.iter().flat_map(|entry| entry.list_files()));
        let mut sources = files.clone();
        sources.retain(|file| file.kind == EntryKind::Source);
        let rank = |file: &&Entry| rank_file(file, find_top_level_entry(file, entries));
        let best_files = sources.into_iter().min_set_by_key(rank);
        let file = *best_files.first().unwrap_or(&entries[0]);
        let entry = find_top_level_entry(file, entries);
        let name = match entry.path.strip_prefix(class_directory) {
            Ok(relative_path) if !relative_path.is_empty() => relative_path,
            _ => &entry.path,
        };
        let read_text = |file: &&Entry| Some(file.read_source().ok()?.text);
        let source = if best_files.is_empty() {
            Err(explain_missing_source(&files))
        } else if best_files.len() == 1 || best_files.iter().map(read_text).all_equal() {
            file.read_source()
        } else {
            let mut paths = best_files.iter().map(|file| file.path.display());
            Err(format!("Cannot choose between {}.", paths.join(" and ")))
        };
        let mut skipped = files;
        skipped.retain(|other| other.canvas_name.is_some() || other.may_be_submission());
        skipped.retain(|other| other.path != file.path);
        // A directory beside the graded one may belong to another student.
        for directory in list_student_directories(entry) {
            if !directory.has_file(Entry::may_be_submission) {
                skipped.push(directory);
            }
        }
        Self {
            name: name.display().to_string(),
            canvas_name: entry.canvas_name.clone().or(file.canvas_name.clone()),
            source,
            skipped_paths: skipped.iter().map(|entry| entry.path.clone()).collect(),
        }
    }
}

fn find_top_level_entry<'a>(file: &Entry, entries: &[&'a Entry]) -> &'a Entry {
    let mut candidates = entries.iter();
    let parent = candidates.find(|entry| file.path.starts_with(&entry.path));
    parent.unwrap_or(&entries[0])
}

fn rank_file(file: &Entry, top_level_entry: &Entry) -> SourceFileRank {
    let file_name = get_file_name(&file.path).to_lowercase();
    let letter_count = file.stem.matches(char::is_alphabetic).count();
    let has_hangman_in_name = file.stem.contains("hangman");
    SourceFileRank {
        has_other_name: !file.is_hangman_java(),
        lacks_hangman_class: !file.is_solution(),
        lacks_hangman_in_name: !has_hangman_in_name,
        name_letter_count: if has_hangman_in_name { letter_count } else { 0 },
        file_id: Reverse(top_level_entry.get_file_id().or(file.get_file_id())),
        has_copy_suffix: !file_name.ends_with(&format!("{}.java", file.stem)),
        depth: file.path.components().count(),
    }
}

fn explain_missing_source(files: &[&Entry]) -> String {
    // The last of a student's uploads is usually the latest.
    for Entry { path, kind, .. } in files.iter().rev() {
        let name = get_file_name(path);
        let stem = get_file_name(&path.with_extension(""));
        return match kind {
            EntryKind::Unreadable(cause) => format!("Cannot read {path:?}: {cause}"),
            EntryKind::MisnamedSource => format!("The name of {name} must end in .java."),
            EntryKind::Archive => format!("Unzip {name} into a directory named {stem}."),
            EntryKind::TextOrLink => "Text or a link was submitted, and no Hangman.java.".into(),
            EntryKind::Directory | EntryKind::Source | EntryKind::Other => continue,
        };
    }
    let mut names = files.iter().map(|file| get_file_name(&file.path));
    match files {
        [] => "No file was submitted.".into(),
        _ => format!("There is no Hangman.java, only {}.", names.join(", ")),
    }
}
