//! Shell scripts that replace students' programs and Java's tools.
#![cfg(unix)]

use std::env;
use std::process::Command;

use super::fixture::CheckFixture;
use crate::support::{CommandOutput, run_hangman};

pub const SAMPLE_PATH: &str = "expected/hangmanOutput-loss.txt";
/// Runs one case in place of all built-in ones, in a fixture from `with_class`.
pub const ONE_CASE: &str = "owl.txt --phrases birds.txt --samples-only";

/// In a script, `play` is a correct program and `$file` is the argument. `edit` applies a Perl
/// substitution without buffering, as lock step requires.
const PRELUDE: &str = r#"# class Hangman
    file=$1
    play() { "$HANGMAN" --grader ${file:+"$file"}; }
    edit() { perl -e '$| = 1; while (sysread STDIN, $_, 65536) { eval $ARGV[0]; print }' "$1"; }"#;

/// Copies a script to `Hangman.class`, unless it has a line `Hangman.java:N: error: ...`.
pub const JAVAC: &str = r#"
    echo javac 99
    if grep -A 2 '^Hangman.java:' Hangman.java >&2; then
        echo "$(grep -c '^Hangman.java:' Hangman.java) errors" >&2; exit 1
    fi
    cp Hangman.java Hangman.class"#;

/// Runs `Hangman.class`. The toolchain check is real Java, so it is emulated, with no shuffle.
pub const JAVA: &str = r#"
    printf 'mock version "99"\nRuntime\nVM\n' >&2
    while [ "$1" != Hangman ]; do shift; done
    read -r first_line <Hangman.class
    [ "$first_line" = 'import java.util.Scanner;' ] || { shift; . ./Hangman.class; exit; }
    echo run >>"${TOOLCHAIN_LOG:-/dev/null}"
    read -r round_count
    awk -v n="$round_count" 'NR == 1 { print; next } { lines[count++] = toupper($0) } END {
        for (i = 0; i < n; i++) { s = lines[i % count]; gsub(/[^A-Z ]/, "", s); gsub(/ /, "_", s); print s }
    }' "${2:-HangmanMovies.txt}""#;

/// Checks `script` as a command.
pub fn check_script(args: &[&str], script: &str) -> CommandOutput {
    let script = create_script(script);
    run_hangman(
        &[&["check"], args, &["--", "sh", "-c", &script, "sh"]].concat(),
        "",
    )
}

/// Returns what the mock JDK accepts as a `Hangman.java`.
pub fn create_script(script: &str) -> String {
    format!("{PRELUDE}\n{script}\n")
}

impl CheckFixture {
    pub fn with_mock_jdk() -> Self {
        let mut fixture = Self::new();
        fixture.install_tool("javac", JAVAC);
        fixture.install_tool("java", JAVA);
        fixture
    }

    /// Writes each script to its path under `class`. An empty script is an empty file.
    pub fn with_class(scripts: &[(&str, &str)]) -> Self {
        let fixture = Self::with_mock_jdk();
        for (path, script) in scripts {
            let content = if script.is_empty() {
                String::new()
            } else {
                create_script(script)
            };
            fixture.write_file(&format!("class/{path}"), content);
        }
        fixture.write_file("birds.txt", "Bird\nowl\n");
        fixture.write_file("owl.txt", fixture.record_transcript("birds.txt", "owln"));
        fixture
    }

    /// Puts `script` first on the `PATH`, as `name`.
    pub fn install_tool(&mut self, name: &str, script: &str) {
        self.write_file(".tools/source", format!("#!/bin/sh\n{script}\n"));
        let directory = self.get_path().join(".tools");
        // Another process writes it: a file that a test thread had open can fail with ETXTBSY.
        let mut install = Command::new("install");
        install.args(["-m", "755", "source", name]);
        assert!(install.current_dir(&directory).status().unwrap().success());
        let path = format!("{}:{}", directory.display(), env::var("PATH").unwrap());
        self.set_variable("PATH", path);
    }
}
