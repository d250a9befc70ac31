//! Distinguishes a broken JDK or course file from a broken program.
//!
//! Java's messages vary by version and language, so a submission's are not parsed. A correct program
//! is compiled and run as a submission is, and no failing grade is assigned unless it works.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::java::{CompileOutcome, TEST_PROGRAM, TOOL_TIMEOUT, Toolchain};
use super::process::{ExecutionFailure, ProcessOutput, RunConfig, run_process};
use super::program::Program;
use crate::error::{Error, Result};
use crate::test_case::TestCase;

/// The messages of a `java` that found no program to run. Only the first is localized. It is
/// needed for Java 8, which prints no exception name.
const LAUNCH_FAILURE_MESSAGES: [&str; 5] = [
    "Error: Could not find or load main class",
    "java.lang.ClassNotFoundException: ",
    "java.lang.UnsupportedClassVersionError: ",
    "(wrong name: ",
    "Error occurred during initialization of VM",
];

/// Returns an error if a correct program could not pass `cases`.
pub fn check_toolchain(toolchain: &Toolchain, cases: &[TestCase], timeout: Duration) -> Result<()> {
    let bank_path = toolchain.phrase_bank.path.clone();
    let program = match toolchain.compile(TEST_PROGRAM)? {
        CompileOutcome::Compiled(directory) => Program::Java(directory),
        CompileOutcome::Rejected(output) | CompileOutcome::Aborted(output) => {
            return Err(Error::ToolchainCheckFailed(
                bank_path,
                output.summarize_output(),
            ));
        }
    };
    for case in cases {
        // A `PhraseBank` neither reorders nor edits such a file.
        if let Some(phrase) = case.phrase_source.get_only_phrase()
            && phrase.chars().all(|c| c.is_alphabetic() || c == ' ')
        {
            continue;
        }
        let round_count = case.expected.get_secret_phrases().len();
        let output =
            program.run_case(case, RunConfig::new(&format!("{round_count}\n"), timeout))?;
        if output.get_exceeded_time_limit().is_some() {
            return Err(Error::ToolchainTimeout(timeout.as_secs_f64()));
        } else if output.failure.is_some() || output.stdout.lines().count() != 1 + round_count {
            return Err(Error::ToolchainCheckFailed(
                bank_path,
                output.summarize_output(),
            ));
        } else if !has_expected_phrases(&output.stdout, &case.expected.output) {
            return Err(Error::WrongPhrases(bank_path, case.name.clone()));
        }
    }
    Ok(())
}

/// Any line of `expected_output` may show a phrase, because a sample may be worded differently.
fn has_expected_phrases(stdout: &str, expected_output: &str) -> bool {
    let (topic, phrases) = stdout.split_once('\n').unwrap_or_default();
    let mut words = expected_output.split([' ', '.', '!', '\n']);
    let is_shown_next = |phrase: &str| !phrase.is_empty() && words.any(|word| word == phrase);
    expected_output.contains(topic) && phrases.lines().all(is_shown_next)
}

/// Returns an error if the user's command, which runs `program`, started the game in none of
/// `outputs`. A command has no test program, so this relies on Java's messages.
pub fn require_started_command(program: &OsStr, outputs: &[&ProcessOutput]) -> Result<()> {
    if outputs.iter().any(|output| output.has_read_input) {
        return Ok(());
    }
    if outputs.iter().copied().all(is_launch_failure) {
        return Err(Error::CommandNotLaunched(outputs[0].summarize_output()));
    }
    // The macOS stub fails even at `-version`.
    if Path::new(program).file_stem() == Some("java".as_ref()) {
        let mut java = Command::new(program);
        java.arg("-version");
        let output = run_process(java, RunConfig::new("", TOOL_TIMEOUT));
        let output = output.map_err(Error::from_io("start java"))?;
        if output.failure.is_some() {
            return Err(Error::ToolNotStarted("java", output.summarize_output()));
        }
    }
    Ok(())
}

fn is_launch_failure(output: &ProcessOutput) -> bool {
    let text = [&output.stdout[..], &output.stderr].concat();
    let mut messages = LAUNCH_FAILURE_MESSAGES.iter();
    matches!(output.failure, Some(ExecutionFailure::Exit(_)))
        && messages.any(|message| text.contains(message))
}
