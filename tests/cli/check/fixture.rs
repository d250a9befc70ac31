//! A directory to check, and submissions made by editing the solution in `tests/java`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{CommandOutput, create_command, run_hangman_in, to_input_lines};

/// Text in the solution, and its replacement.
pub type Edit = (&'static str, &'static str);

pub fn edit_solution(edits: &[Edit]) -> String {
    let mut source = include_str!("../../java/Hangman.java").to_owned();
    for (original, replacement) in edits {
        assert!(source.contains(original), "no {original:?} in the solution");
        source = source.replace(original, replacement);
    }
    source
}

pub fn read_phrase_bank() -> String {
    fs::read_to_string("crates/hangman-check/src/execution/PhraseBank.java").unwrap()
}

pub fn check_edited_solution(edits: &[Edit]) -> CommandOutput {
    CheckFixture::with_solution(edits).run_check("Hangman.java")
}

/// Returns the report on each edited solution. As one class, they share the toolchain check.
pub fn check_edited_solutions(edit_lists: &[&[Edit]]) -> Vec<CommandOutput> {
    let fixture = CheckFixture::new();
    for (index, edits) in edit_lists.iter().enumerate() {
        fixture.write_file(&format!("class/{index}.java"), edit_solution(edits));
    }
    let output = fixture.run_check("class --feedback out");
    let read_report = |index| CommandOutput {
        exit_code: output.exit_code,
        stdout: fixture.read_file(&format!("out/{index}.java.txt")),
        stderr: output.stderr.clone(),
    };
    (0..edit_lists.len()).map(read_report).collect()
}

#[cfg(unix)]
pub fn create_fifo(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

/// A temporary working directory, and the environment variables to check it with.
pub struct CheckFixture {
    directory: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

impl CheckFixture {
    pub fn new() -> Self {
        Self {
            directory: TempDir::new().unwrap(),
            variables: Vec::new(),
        }
    }

    pub fn with_solution(edits: &[Edit]) -> Self {
        let fixture = Self::new();
        fixture.write_file("Hangman.java", edit_solution(edits));
        fixture
    }

    pub fn get_path(&self) -> &Path {
        self.directory.path()
    }

    #[cfg(unix)]
    pub fn set_variable(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.get_path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.get_path().join(name)).unwrap()
    }

    /// Returns the correct transcript for `topic_file`, with one input line per character of `keys`.
    pub fn record_transcript(&self, topic_file: &str, keys: &str) -> String {
        let args = ["--grader", topic_file, "--echo"];
        run_hangman_in(self.get_path(), &args, to_input_lines(keys)).stdout
    }

    pub fn compile(&self) {
        self.write_file("PhraseBank.java", read_phrase_bank());
        let mut javac = Command::new("javac");
        javac.arg("Hangman.java").current_dir(self.get_path());
        assert!(javac.status().unwrap().success());
    }

    /// Splits `args` at spaces.
    pub fn run_check(&self, args: &str) -> CommandOutput {
        let mut command = create_command(self.get_path());
        command.arg("check").args(args.split(' '));
        CommandOutput::capture(command.envs(self.variables.clone()))
    }

    /// Runs `script` in a shell, in which `$HANGMAN` is the binary.
    #[cfg(unix)]
    pub fn run_shell(&self, script: &str) -> CommandOutput {
        let mut shell = assert_cmd::Command::new("bash");
        shell.args(["-c", script]).current_dir(self.get_path());
        shell.env("HANGMAN", crate::support::HANGMAN);
        CommandOutput::capture(shell.envs(self.variables.clone()))
    }
}

impl CommandOutput {
    #[track_caller]
    pub fn assert_stderr_contains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }
}
