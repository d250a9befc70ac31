//! Interprets what `javac` and `java` print when they fail.

use std::path::PathBuf;

use itertools::Itertools;

use crate::execution::ProcessOutput;
use crate::file::TextFile;
use crate::input::{declares_hangman_class, find_package_declaration, get_file_name};

const MAX_FRAME_COUNT: usize = 4;
const LIBRARY_FRAME_PREFIXES: [&str; 3] = ["at java.", "at jdk.", "at sun."];

/// An uncaught exception.
#[derive(Clone)]
pub struct Exception {
    /// The class and the message.
    pub headline: String,
    /// The first frames in the student's code.
    pub frames: Vec<String>,
}

impl Exception {
    pub fn parse(stderr: &str) -> Option<Self> {
        let (_, trace) = stderr.split_once("Exception in thread \"")?;
        let (_thread_name, trace) = trace.split_once("\" ")?;
        let mut lines = trace.lines().map(str::trim);
        let headline = lines.next()?.to_owned();
        let frames = lines.filter(|line| is_student_frame(line)).dedup();
        let frames = frames.take(MAX_FRAME_COUNT).map(String::from).collect();
        Some(Self { headline, frames })
    }

    /// Ignores the message, which often has an index that varies between cases.
    pub fn has_same_origin(&self, other: &Self) -> bool {
        self.headline.split(':').next() == other.headline.split(':').next()
            && self.frames.first() == other.frames.first()
    }
}

fn is_student_frame(line: &str) -> bool {
    let mut prefixes = LIBRARY_FRAME_PREFIXES.iter();
    line.starts_with("at ") && !prefixes.any(|prefix| line.starts_with(prefix))
}

pub fn is_input_exhausted(stderr: &str) -> bool {
    stderr.contains("java.util.NoSuchElementException") && stderr.contains("java.util.Scanner")
}

/// Why compilation produced no class `Hangman`.
#[derive(Clone)]
pub struct CompileFailure {
    pub kind: CompileFailureKind,
    /// The output of `javac` from its first error on. The last line counts the errors.
    pub messages: Vec<String>,
    /// As in `javac 17.0.15`.
    pub version: String,
}

#[derive(Clone)]
pub enum CompileFailureKind {
    /// Has the declaration.
    Package(String),
    NoHangmanClass,
    /// The source uses a class from the student's file of this name.
    UncompiledSource(String),
    CompileErrors,
}

impl CompileFailure {
    /// `other_paths` are the other files of the submission.
    pub fn new(source: &TextFile, other_paths: &[PathBuf], javac: &ProcessOutput) -> Self {
        let lines = javac.stderr.lines();
        let messages = lines.skip_while(|line| !line.contains(".java"));
        let has_compiled = javac.failure.is_none();
        // For this, `javac` suggests renaming the file, which is the wrong fix.
        let has_other_class =
            source.text.contains("public class ") && !declares_hangman_class(&source.text);
        // As in `symbol: class Helper`.
        let symbols = messages.clone().filter(|line| line.contains("symbol:"));
        let symbols = symbols.filter_map(|line| line.rsplit(' ').next());
        let uncompiled_name = symbols.map(|name| format!("{name}.java")).find(|name| {
            let mut other_names = other_paths.iter().map(|path| get_file_name(path));
            source.path.with_file_name(name).is_file()
                || other_names.any(|other| other.rsplit('_').next() == Some(name))
        });
        let kind = match (find_package_declaration(&source.text), uncompiled_name) {
            // A class in a package cannot use the course's class, and `java` would not find it.
            (Some(declaration), _) if has_compiled || javac.stderr.contains("PhraseBank") => {
                CompileFailureKind::Package(declaration.to_owned())
            }
            _ if has_compiled || has_other_class => CompileFailureKind::NoHangmanClass,
            (_, Some(name)) => CompileFailureKind::UncompiledSource(name),
            (_, None) => CompileFailureKind::CompileErrors,
        };
        Self {
            kind,
            messages: messages.map(String::from).collect(),
            version: javac.find_javac_version().unwrap_or_default().to_owned(),
        }
    }
}
