//! Assigns directory entries to students.

use std::path::PathBuf;

use itertools::Itertools;

use super::entry::{Entry, EntryKind};

/// The directories of an IDE project, none of which is a student's name.
const PROJECT_DIRECTORIES: [&str; 7] = ["src", "bin", "out", "build", "target", "test", "lib"];

#[derive(Default)]
pub struct SubmissionGroups<'a> {
    /// The entries of each student, in the order of first appearance.
    pub groups: Vec<Vec<&'a Entry>>,
    /// The entries that belong to no student.
    pub unassigned_paths: Vec<PathBuf>,
}

impl<'a> SubmissionGroups<'a> {
    /// With `expects_one_student`, a single directory is one student's unless it is a download.
    pub fn from_arguments(arguments: &'a [Entry], expects_one_student: bool) -> Self {
        let mut groups = Self::default();
        let (entries, has_student_name) = match arguments {
            [directory] if directory.kind == EntryKind::Directory => {
                let has_student_name = directory.stem == "src" || directory.canvas_name.is_some();
                (&directory.children[..], has_student_name)
            }
            _ => (arguments, false),
        };
        let is_declared_single = expects_one_student && arguments.len() == 1;
        let is_single_project =
            (has_student_name || has_project_root(entries)) && !has_multiple_students(entries);
        if (is_declared_single || is_single_project) && !has_multiple_canvas_students(entries) {
            groups.groups.push(arguments.iter().collect());
        } else {
            groups.add_entries(entries);
        }
        groups
    }

    fn add_entries(&mut self, entries: &'a [Entry]) {
        let is_download = entries.iter().any(|entry| entry.canvas_name.is_some());
        let directory_count = entries
            .iter()
            .filter(|entry| !entry.children.is_empty())
            .count();
        let section_count = entries.iter().filter(|entry| is_section(entry)).count();
        let are_mostly_sections = 2 * section_count >= directory_count;
        for entry in entries {
            // A section in which only one student submitted is recognizable only by its siblings.
            let is_sparse_section = section_count > 0
                && may_be_section(entry)
                && (are_mostly_sections || list_student_directories(entry).len() > 1)
                && contains_submission(entry);
            let is_redundant_archive =
                entry.kind == EntryKind::Archive && (is_download || is_extracted(entry, entries));
            if let Some(student) = entry.get_student() {
                let mut groups = self.groups.iter_mut();
                match groups.find(|group| group[0].get_student() == Some(student)) {
                    Some(group) => group.push(entry),
                    None => self.groups.push(vec![entry]),
                }
            } else if is_section(entry) || is_sparse_section {
                self.add_entries(&entry.children);
            } else if !entry.may_be_submission() || is_redundant_archive {
                self.unassigned_paths.push(entry.path.clone());
            } else {
                self.groups.push(vec![entry]);
            }
        }
    }
}

/// Returns whether `entry`, inside a class's directory, holds the work of several students.
fn is_section(entry: &Entry) -> bool {
    has_multiple_canvas_students(&entry.children)
        || (may_be_section(entry) && has_multiple_students(&entry.children))
}

/// Returns false for a file, a Canvas upload or a project.
fn may_be_section(entry: &Entry) -> bool {
    !entry.children.is_empty() && entry.canvas_name.is_none() && !has_project_root(&entry.children)
}

/// Returns the subdirectories of `entry` that could each be a student's. A project has none.
pub fn list_student_directories(entry: &Entry) -> Vec<&Entry> {
    if !may_be_section(entry) {
        return Vec::new();
    }
    let children = entry.children.iter();
    Vec::from_iter(children.filter(|child| may_be_student_directory(child)))
}

fn may_be_student_directory(entry: &Entry) -> bool {
    entry.kind == EntryKind::Directory && !PROJECT_DIRECTORIES.contains(&&*entry.stem)
}

fn has_multiple_students(entries: &[Entry]) -> bool {
    let is_project = has_project_root(entries);
    let candidates = entries.iter().filter(|entry| match entry.kind {
        EntryKind::Directory => may_be_student_directory(entry),
        _ if is_project => entry.is_solution(),
        _ => !is_extracted(entry, entries),
    });
    let submission_entries = Vec::from_iter(candidates.filter(|entry| contains_submission(entry)));
    submission_entries.len() >= 2 || submission_entries.into_iter().any(is_section)
}

fn has_multiple_canvas_students(entries: &[Entry]) -> bool {
    let mut subdirectories = entries.iter().map(|entry| &entry.children[..]);
    !entries.iter().filter_map(Entry::get_student).all_equal()
        || subdirectories.any(has_multiple_canvas_students)
}

fn has_project_root(entries: &[Entry]) -> bool {
    let is_source_directory = |entry: &Entry| entry.stem == "src" && !entry.children.is_empty();
    let mut entries = entries.iter().filter(|entry| entry.canvas_name.is_none());
    entries.any(|entry| entry.is_hangman_java() || is_source_directory(entry))
}

/// Returns whether `entry` is or contains a solution, or an archive or misnamed file that may be one.
fn contains_submission(entry: &Entry) -> bool {
    entry.has_file(|file| {
        matches!(file.kind, EntryKind::Archive | EntryKind::MisnamedSource) || file.is_solution()
    })
}

fn is_extracted(entry: &Entry, siblings: &[Entry]) -> bool {
    let directory = entry.path.with_extension("");
    entry.kind == EntryKind::Archive && siblings.iter().any(|other| other.path == directory)
}
