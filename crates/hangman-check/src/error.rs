//! The errors that stop a check. A student's error is a `Failure` in the report instead.

use std::io;
use std::path::{Path, PathBuf};

/// The result of an operation that can stop the check.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a check cannot run. Each message is one line.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the message describes each variant")]
pub enum Error {
    #[error("{0}")]
    Usage(&'static str),
    /// The only submission has no source file to grade.
    #[error("{0}")]
    NotGraded(String),
    #[error("{0}: {1}")]
    File(PathBuf, String),
    #[error("{0}: cannot identify the input lines: a prompt is missing or unlike {1}")]
    UnknownPrompt(String, String),
    #[error("{0} was not written by --feedback, or was edited since; move or delete it")]
    FeedbackFileExists(PathBuf),

    #[error("javac is not on the PATH: install a JDK (Java Development Kit)")]
    NoJavac,
    #[error(
        "no grade assigned: {0} did not start; check that javac and java belong to one \
         working JDK. Its output: {1}"
    )]
    ToolNotStarted(&'static str, String),
    #[error("no grade assigned: Java needs longer than --timeout ({0} s); increase --timeout")]
    ToolchainTimeout(f64),
    #[error(
        "no grade assigned: a correct test program fails too; check that javac and java belong \
         to one working JDK, and that {0} is unchanged. Java's output: {1}"
    )]
    ToolchainCheckFailed(PathBuf, String),
    #[error(
        "no grade assigned: {0} does not return the topic and phrases of the case \
         \"{1}\" in order; use the course's unchanged PhraseBank.java and \
         HangmanMovies.txt, or pass a sample's topic file with --phrases FILE"
    )]
    WrongPhrases(PathBuf, String),
    #[error(
        "java cannot start the program: compile it with javac first, \
         or run \"hangman check Hangman.java\". Java's output: {0}"
    )]
    CommandNotLaunched(String),
    #[error("cannot {0}: {1}")]
    Io(String, io::Error),
}

impl Error {
    pub(crate) fn from_file<Cause: ToString>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::File(path.to_owned(), cause.to_string())
    }

    pub(crate) fn from_io(action: &str) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io(action.to_owned(), cause)
    }
}
