//! Runs one case on a program. Each run has its own copy of every file, so that a program that
//! changes or deletes one affects neither another run nor the user's files.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use hangman_lists::DEFAULT_TOPIC_FILE_NAME;
use itertools::Itertools;
use tempfile::TempDir;

use super::java::{NO_PERF_DATA_FLAG, copy_class_files, run_java};
use super::process::{ProcessOutput, RunConfig, run_process};
use crate::error::{Error, Result};
use crate::file::{create_private_directory, write_file};
use crate::test_case::{DEFAULT_TOPIC, TestCase, Topic};

const ARGUMENT_FILE_NAME: &str = "topic.txt";
/// Every JVM reads flags from this variable, and announces that on standard error.
const JVM_OPTIONS_VARIABLE: &str = "JAVA_TOOL_OPTIONS";

pub enum Program {
    /// Holds the class files of a submission, which runs in a new directory.
    Java(TempDir),
    /// The user's command and its arguments, which run in the working directory.
    Command(Vec<OsString>),
}

impl Program {
    pub fn run_case(&self, case: &TestCase, mut config: RunConfig) -> Result<ProcessOutput> {
        config.expected_byte_count = case.expected.output.len();
        match self {
            Self::Java(class_directory) => run_submission(class_directory.path(), case, config),
            Self::Command(arguments) => run_command(arguments, case, config),
        }
    }
}

fn run_submission(classes: &Path, case: &TestCase, config: RunConfig) -> Result<ProcessOutput> {
    let directory = create_private_directory(&env::temp_dir())?;
    copy_class_files(classes, directory.path())?;
    let write_topic_file = |name, text| write_file(&directory.path().join(name), text);
    let default_topic = Topic::parse(DEFAULT_TOPIC);
    write_topic_file(DEFAULT_TOPIC_FILE_NAME, &default_topic.file_text[..])?;
    let argument = case.has_argument.then_some(ARGUMENT_FILE_NAME);
    if let Some(text) = case.phrase_source.get_file_text() {
        write_topic_file(argument.unwrap_or(DEFAULT_TOPIC_FILE_NAME), text)?;
    }
    run_java(directory.path(), argument, config)
}

fn run_command(
    arguments: &[OsString],
    case: &TestCase,
    config: RunConfig,
) -> Result<ProcessOutput> {
    let mut command = Command::new(&arguments[0]);
    command.args(&arguments[1..]);
    // The user's options are last, so that they take precedence.
    let mut jvm_options = OsString::from(NO_PERF_DATA_FLAG);
    if let Some(user_options) = env::var_os(JVM_OPTIONS_VARIABLE) {
        jvm_options.extend([" ".as_ref(), &*user_options]);
    }
    command.env(JVM_OPTIONS_VARIABLE, jvm_options);
    // In some locales, Java cannot open a path that has non-ASCII letters. The command then gets a
    // relative path into the working directory.
    let parent = Some(env::temp_dir()).filter(|path| path.as_os_str().is_ascii());
    let directory = create_private_directory(&parent.unwrap_or(".".into()))?;
    if let Some(text) = case.phrase_source.get_file_text()
        && case.has_argument
    {
        let mut path = &*directory.path().join(ARGUMENT_FILE_NAME);
        write_file(path, text)?;
        if !path.as_os_str().is_ascii() {
            path = path.trim_prefix(env::current_dir().unwrap_or_default());
        }
        command.arg(path);
    }
    let action = format!("start {}", arguments[0].display());
    let mut output = run_process(command, config).map_err(Error::from_io(&action))?;
    let announcement = format!("Picked up {JVM_OPTIONS_VARIABLE}:");
    let is_program_output = |line: &&str| !line.starts_with(&announcement);
    output.stderr = output.stderr.lines().filter(is_program_output).join("\n");
    Ok(output)
}
