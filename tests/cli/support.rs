//! Runs the binary, and asserts on its output.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

#[derive(Debug, PartialEq)]
pub struct CommandOutput {
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary in the package directory.
pub fn run_hangman(args: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
    run_hangman_in(Path::new("."), args, input)
}

pub fn run_hangman_in(directory: &Path, args: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
    CommandOutput::capture(
        create_command(directory)
            .args(args)
            .write_stdin(input.as_ref()),
    )
}

pub fn create_command(directory: &Path) -> Command {
    let mut command = Command::new(HANGMAN);
    command
        .current_dir(directory)
        .env("HANGMAN", HANGMAN)
        .env_remove("CLICOLOR_FORCE");
    command
}

/// Runs the binary in a directory that holds only the file `name`.
pub fn run_hangman_with_file(
    name: &str,
    content: impl AsRef<[u8]>,
    args: &[&str],
    input: &str,
) -> CommandOutput {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join(name), content).unwrap();
    run_hangman_in(directory.path(), args, input)
}

#[cfg(unix)]
pub fn send_signal(name: &str, process_id: u32) {
    let mut kill = Command::new("kill");
    kill.args([format!("-{name}"), process_id.to_string()])
        .assert()
        .success();
}

/// Returns standard input with one line for each character of `keys`.
pub fn to_input_lines(keys: &str) -> String {
    keys.chars().flat_map(|key| [key, '\n']).collect()
}

/// Encodes `text` as UTF-16LE with a byte-order mark.
pub fn encode_utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{text}");
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl CommandOutput {
    pub fn capture(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            exit_code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn assert_exit_code(&self, expected_code: i32) -> &Self {
        assert_eq!(
            self.exit_code, expected_code,
            "{}{}",
            self.stdout, self.stderr
        );
        self
    }

    #[track_caller]
    pub fn assert_stdout_contains(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn assert_stdout_excludes(&self, text: &str) -> &Self {
        assert!(!self.stdout.contains(text), "{text:?} in:\n{}", self.stdout);
        self
    }

    /// Asserts exit code 2, empty `stdout`, and one line of `stderr` that contains `text`.
    #[track_caller]
    pub fn assert_error(&self, text: &str) -> &Self {
        assert_eq!(
            (self.exit_code, self.stdout.as_str()),
            (2, ""),
            "{}",
            self.stderr
        );
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert!(
            self.stderr.contains(text),
            "no {text:?} in {:?}",
            self.stderr
        );
        self
    }

    /// Returns each line of `stdout` that starts with `prefix`, without the prefix.
    pub fn get_lines_after(&self, prefix: &str) -> Vec<&str> {
        self.stdout
            .lines()
            .filter_map(|line| line.strip_prefix(prefix))
            .collect()
    }
}
