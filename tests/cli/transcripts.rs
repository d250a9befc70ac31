//! The CS 312 text, byte for byte, against `expected/hangmanOutput*.txt`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::run_hangman;

const PROMPTS: [&str; 2] = [
    "Enter your next guess: ",
    "Enter 'Y' or 'y' to play again: ",
];

#[test]
fn prints_every_expected_transcript() {
    assert_transcripts_match(Path::new("expected"), &[]);
    if !Path::new("expected/hangmanOutput1.txt").exists() {
        // Unlike `eprintln!`, this is not captured, so it is visible when the test passes.
        let _ = writeln!(
            io::stderr(),
            "note: the course's own hangmanOutput1.txt to 4.txt are not in expected/, \
             so only our transcripts were compared; see expected/README.md"
        );
    }
}

mod course_files {
    use super::*;

    #[test]
    #[ignore = "needs the course's own files, in the directory that HANGMAN_COURSE_DIR names"]
    fn prints_course_samples() {
        let directory =
            PathBuf::from(env::var_os("HANGMAN_COURSE_DIR").expect("set HANGMAN_COURSE_DIR"));
        let topic_file = directory.join("HangmanMovies.txt");
        assert_transcripts_match(&directory, &[]);
        assert_transcripts_match(&directory, &["--grader", topic_file.to_str().unwrap()]);
    }
}

fn assert_transcripts_match(directory: &Path, args: &[&str]) {
    let paths = find_transcripts(directory);
    assert!(!paths.is_empty(), "no hangmanOutput*.txt in {directory:?}");
    for path in paths {
        let transcript = Transcript::read(&path);

        let piped_output = run_hangman(args, &transcript.stdin);
        assert_eq!(
            piped_output.assert_exit_code(0).stdout,
            transcript.stdout,
            "{path:?}"
        );
        assert_eq!(piped_output.stderr, "");

        let echoed_output = run_hangman(&[args, &["--echo"]].concat(), &transcript.stdin);
        assert_eq!(
            echoed_output.assert_exit_code(0).stdout,
            transcript.console_text,
            "{path:?} --echo"
        );
        assert_eq!(echoed_output.stderr, "");
    }
}

fn find_transcripts(directory: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(directory).unwrap_or_else(|error| panic!("{directory:?}: {error}")) {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with("hangmanOutput") && name.ends_with(".txt") {
            paths.push(path);
        }
    }
    paths
}

/// A console capture, in which standard input and standard output are interleaved.
struct Transcript {
    console_text: String,
    stdin: String,
    stdout: String,
}

impl Transcript {
    fn read(path: &Path) -> Self {
        let mut console_text = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        // A capture may lack the Enter after the last answer.
        if !console_text.ends_with('\n') {
            console_text.push('\n');
        }
        let mut stdin = String::new();
        let mut stdout = String::new();
        for line in console_text.split_inclusive('\n') {
            match PROMPTS.iter().find(|&prompt| line.starts_with(prompt)) {
                Some(prompt) => {
                    stdout.push_str(prompt);
                    stdin.push_str(&line[prompt.len()..]);
                }
                None => stdout.push_str(line),
            }
        }
        Self {
            console_text,
            stdin,
            stdout,
        }
    }
}
