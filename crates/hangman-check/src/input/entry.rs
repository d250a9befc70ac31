//! Reads the path arguments into a tree, and classifies each entry by its name.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::canvas::{CanvasName, Student, remove_copy_suffix};
use crate::file::TextFile;

/// Enough for `class/section/student/project/src/main/java/Hangman.java`.
const MAX_DEPTH: usize = 8;
const ARCHIVE_EXTENSIONS: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];

pub struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
    /// `None` unless the entry is part of a Canvas download.
    pub canvas_name: Option<CanvasName>,
    /// The stem of the name that the student chose, in lower case and without a copy suffix.
    pub stem: String,
    /// The entries of a directory, sorted by name.
    pub children: Vec<Entry>,
}

#[derive(PartialEq)]
pub enum EntryKind {
    Directory,
    /// A directory that cannot be listed, with the error message.
    Unreadable(String),
    /// A `.java` file that can be a solution.
    Source,
    /// A name such as `Hangman.java.txt`.
    MisnamedSource,
    Archive,
    /// Canvas's file for a text or link submission.
    TextOrLink,
    Other,
}

/// Reads `paths` as the entries of one directory at `depth`.
pub fn read_entries(paths: &[PathBuf], depth: usize) -> Vec<Entry> {
    let mut entries = Vec::from_iter(paths.iter().map(|path| Entry::read(path, depth)));
    if !is_canvas_download(&entries) {
        for entry in &mut entries {
            entry.set_canvas_name(None);
        }
    }
    entries
}

/// Names such as `cs_312_6_alice` and `Hangman_2026_10_15_bob.java` also match Canvas's pattern.
/// In a real download, students have distinct user IDs and uploads have distinct file IDs.
fn is_canvas_download(entries: &[Entry]) -> bool {
    let submissions = Vec::from_iter(entries.iter().filter(|entry| entry.may_be_submission()));
    let mut uploads = submissions.clone();
    uploads.retain(|entry| entry.canvas_name.is_some());
    let students = Vec::from_iter(uploads.iter().filter_map(|entry| entry.get_student()));
    let name_count = students.iter().unique_by(|student| &student.name).count();
    if name_count <= 1 && !students.iter().any(|student| student.is_anonymous()) {
        // One student's uploads are versions of one file, or include the requested file.
        let have_same_stem = uploads.iter().map(|entry| &entry.stem).all_equal();
        return (uploads.len() == submissions.len() && have_same_stem)
            || uploads.iter().any(|entry| entry.is_hangman_java());
    }
    // A majority is enough, so that one renamed copy does not change the result for the class.
    let has_mostly_distinct_user_ids =
        2 * students.iter().unique_by(|student| &student.id).count() > name_count;
    // An archive has the same file ID as the directory that it was extracted to.
    uploads.retain(|entry| entry.kind != EntryKind::Archive);
    let file_ids = Vec::from_iter(uploads.iter().filter_map(|entry| entry.get_file_id()));
    let has_mostly_distinct_file_ids = 2 * file_ids.iter().unique().count() > file_ids.len();
    has_mostly_distinct_user_ids && (file_ids.is_empty() || has_mostly_distinct_file_ids)
}

impl Entry {
    fn read(path: &Path, depth: usize) -> Self {
        let mut entry = Self {
            path: path.to_owned(),
            kind: EntryKind::Other,
            canvas_name: None,
            stem: String::new(),
            children: Vec::new(),
        };
        // A link inside a submission could lead to another student's files, or form a cycle.
        if path.is_dir() && path.is_symlink() && depth > 1 {
            entry.kind = EntryKind::Unreadable("a link to a directory is not followed".to_owned());
        } else if path.is_dir() && depth < MAX_DEPTH {
            entry.kind = EntryKind::Directory;
            match list_directory(path) {
                Ok(paths) => entry.children = read_entries(&paths, depth + 1),
                Err(cause) => entry.kind = EntryKind::Unreadable(cause.to_string()),
            }
        }
        entry.set_canvas_name(CanvasName::parse(&get_file_name(path)));
        entry
    }

    /// Also sets `stem` and a file's `kind`, which depend on the original name.
    fn set_canvas_name(&mut self, canvas_name: Option<CanvasName>) {
        let name = match &canvas_name {
            Some(name) => name.original_name.to_lowercase(),
            None => get_file_name(&self.path).to_lowercase(),
        };
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        self.stem = remove_copy_suffix(stem).to_owned();
        let is_support_file = ["module-info", "package-info"].contains(&stem)
            || (name.contains("phrasebank") && !name.contains("hangman"));
        let is_text_or_link = matches!(&canvas_name, Some(name) if name.file_id.is_none());
        self.canvas_name = canvas_name;
        self.kind = match extension {
            _ if matches!(self.kind, EntryKind::Directory | EntryKind::Unreadable(_)) => return,
            _ if is_text_or_link => EntryKind::TextOrLink,
            _ if ARCHIVE_EXTENSIONS.contains(&extension) => EntryKind::Archive,
            _ if is_support_file => EntryKind::Other,
            "java" => EntryKind::Source,
            _ if name.contains(".java") => EntryKind::MisnamedSource,
            _ => EntryKind::Other,
        };
    }

    pub fn may_be_submission(&self) -> bool {
        self.kind != EntryKind::Other
    }

    pub fn is_hangman_java(&self) -> bool {
        self.kind == EntryKind::Source && self.stem == "hangman"
    }

    /// Returns whether this is `Hangman.java`, or another source that declares its class.
    pub fn is_solution(&self) -> bool {
        let has_class = |file: TextFile| declares_hangman_class(&file.text);
        self.is_hangman_java()
            || (self.kind == EntryKind::Source && self.read_source().is_ok_and(has_class))
    }

    pub fn read_source(&self) -> Result<TextFile, String> {
        // Opening a FIFO would block.
        if self.path.exists() && !self.path.is_file() {
            let path = self.path.display();
            return Err(format!("Cannot read {path}: not a regular file"));
        }
        TextFile::read(&self.path).map_err(|error| format!("Cannot read {error}"))
    }

    pub fn get_student(&self) -> Option<&Student> {
        Some(&self.canvas_name.as_ref()?.student)
    }

    pub fn get_file_id(&self) -> Option<u64> {
        self.canvas_name.as_ref()?.file_id
    }

    pub fn has_file(&self, predicate: fn(&Self) -> bool) -> bool {
        self.list_files().into_iter().any(predicate)
    }

    /// Returns this entry if it is not a directory, or else all such entries below it.
    pub fn list_files(&self) -> Vec<&Self> {
        match self.kind {
            EntryKind::Directory => self.children.iter().flat_map(Self::list_files).collect(),
            _ => vec![self],
        }
    }
}

/// Omits hidden files, and the metadata that macOS adds to an archive.
fn list_directory(directory: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(directory)?.map_ok(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths.try_collect()?;
    paths.retain(|path| !get_file_name(path).starts_with('.') && !path.ends_with("__MACOSX"));
    paths.sort();
    Ok(paths)
}

pub fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub fn declares_hangman_class(source: &str) -> bool {
    let words = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    let mut pairs = words.filter(|word| !word.is_empty()).tuple_windows();
    pairs.any(|(keyword, name)| keyword == "class" && name == "Hangman")
}

/// Returns a declaration such as `package a6;`.
pub fn find_package_declaration(source: &str) -> Option<&str> {
    let lines = source.lines().map(str::trim_start);
    let mut declarations = lines.filter(|line| line.starts_with("package "));
    declarations.find_map(|line| Some(&line[..=line.find(';')?]))
}
