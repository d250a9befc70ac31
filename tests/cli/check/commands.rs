//! `hangman check -- PROGRAM`, with shell scripts that wrap the reference game.
#![cfg(unix)]

use std::io;
use std::process::Command;

use serde_json::{Value, json};

use super::fixture::create_fifo;
use super::mock_jdk::{SAMPLE_PATH, check_script};
use crate::support::{CommandOutput, HANGMAN, run_hangman, run_hangman_with_file};

#[test]
fn passes_correct_program_with_or_without_shuffle() {
    check_script(&[], "play")
        .assert_exit_code(0)
        .assert_stdout_contains("12 of 12 passed");
    check_script(&[], r#""$HANGMAN" "$file""#).assert_exit_code(0);
    check_script(&[SAMPLE_PATH], "yes debugging | head -n 100000 >&2; play").assert_exit_code(0);
    check_script(&[SAMPLE_PATH], r#"play | perl -pe 's/\n/\r\n/'"#).assert_exit_code(0);
}

#[test]
fn explains_failure_of_every_case_once() {
    for (script, cause) in [
        (
            "play | perl -pe 's/are: /are:/'",
            "Line 11, column 42: a trailing space is missing",
        ),
        (
            "play | perl -pe 's/guess: /guess:/'",
            "Line 14, column 23: a trailing space is missing",
        ),
        (
            "play | perl -pe 's/guess: /guess:  /'",
            "Line 14, column 24: there is an extra trailing",
        ),
        (
            "play | perl -pe 's/guess: /guess: \\n/'",
            "Line 16, column 1: there is an extra blank line",
        ),
        (
            "play | perl -0pe 's/guess: \\n/guess: /g'",
            "Line 15, column 1: a blank line is missing",
        ),
        (
            "play | perl -0pe 's/Enter your next guess: /Pick one! /g'",
            "Line 14, column 1: the text differs",
        ),
        (
            "play | perl -0pe 's/Enter your next guess: //g'",
            "Line 14, column 1: a line is missing",
        ),
        (
            "play; echo Bye",
            "the output continues past the end: \"Bye\"",
        ),
        ("play; echo", "there is an extra newline at the end"),
        ("echo \"cannot open $file\" >&2; exit 1", "cannot open"),
    ] {
        check_script(&[SAMPLE_PATH, "expected/hangmanOutput-win.txt"], script)
            .assert_exit_code(1)
            .assert_stdout_contains("FAIL  all 2 cases")
            .assert_stdout_contains(cause)
            .assert_stdout_excludes("[2]");
    }
}

#[test]
fn detects_root_causes_of_any_command_only_with_evidence() {
    let messages = ["random order", "ignores the topic file", "read one word"];
    for (script, expected) in [
        (r#""$HANGMAN" --random "$file" 2>&-"#, messages[0]),
        (r#""$HANGMAN" --secret Vertigo"#, messages[1]),
        ("tr -s ' ' '\\n' | play", messages[2]),
        // Other wording does not hide the evidence.
        (
            r#""$HANGMAN" --random "$file" 2>&- | sed 's/phrase is [*A-Z]/:&/'"#,
            messages[0],
        ),
        (
            r#""$HANGMAN" --secret Up | sed 's/phrase [isaw]* UP/word: UP/'"#,
            messages[1],
        ),
        // The correct phrase is played, but another is shown.
        ("play | sed 's/^The phrase is .*/The phrase is NULL./'", ""),
        ("play | sed 's/^The current phrase is /&*/'", ""),
        ("play | sed 's/phrase is [A-Z_*]*/phrase is X*/'", ""),
    ] {
        let output = check_script(&[], script);
        output.assert_exit_code(1).assert_stdout_excludes("[4]");
        for message in messages {
            assert_eq!(
                output.stdout.contains(message),
                message == expected,
                "{script}: {}",
                output.stdout
            );
        }
    }
}

#[test]
fn passes_phrases_file_as_last_argument() {
    let args = [SAMPLE_PATH, "--phrases", "data/sports.txt"];
    check_script(&args, "play")
        .assert_exit_code(1)
        .assert_stdout_contains("Pro·Sports·Team")
        .assert_stdout_contains("come from data/sports.txt");
    check_script(&[SAMPLE_PATH, "--phrases", "missing.txt"], "play").assert_error("missing.txt");
}

#[test]
fn describes_each_execution_failure() {
    for (script, reason) in [
        ("yes", "kept printing on standard output"),
        ("play; yes >&2", "kept printing on standard error"),
        ("play; printf '\\377'", "not valid UTF-8"),
        (
            "play; seq 100 >&2; printf '\\033[2J' >&2; exit 3",
            "exit status: 3",
        ),
        ("play; kill -SEGV $$", "SIGSEGV"),
        (
            "play; sleep 600 &",
            "left a child process that kept its output open",
        ),
        ("echo Hello", "never read its input"),
    ] {
        // Under this timeout, a failure detected only by waiting would hang the test.
        check_script(&[SAMPLE_PATH, "--timeout", "600"], script)
            .assert_exit_code(1)
            .assert_stdout_contains(reason)
            .assert_stdout_excludes("\x1b");
    }
    check_script(&[SAMPLE_PATH], "play | head -n 13; yes Invalid!")
        .assert_stdout_contains("kept printing")
        .assert_stdout_excludes("[2]");
    check_script(&[SAMPLE_PATH], "seq 100 >&2; exit 3")
        .assert_stdout_contains("The end of its standard error:\n        93\n")
        .assert_stdout_contains("  100\n")
        .assert_stdout_excludes("  50\n");
}

#[test]
fn suppresses_exit_failure_after_state_divergence() {
    let print_trace =
        |exception: &str| format!("echo 'Exception in thread \"main\" {exception}' >&2; exit 1");
    let (input_exhausted, crash) = (
        print_trace("java.util.NoSuchElementException java.util.Scanner"),
        print_trace("Oops: '$$'"),
    );
    let diverging_script = "play | sed 's/^You guessed ./You guessed 7/'";
    check_script(&[SAMPLE_PATH], &format!("{diverging_script}; exit 1"))
        .assert_exit_code(1)
        .assert_stdout_contains("[1]  Line 16, column 13: the letter that was guessed differs.")
        .assert_stdout_excludes("[2]");
    check_script(
        &[SAMPLE_PATH],
        &format!("{diverging_script}; {input_exhausted}"),
    )
    .assert_exit_code(1)
    .assert_stdout_contains("[1]  Line 16, column 13: the letter that was guessed differs.")
    .assert_stdout_excludes("[2]");
    check_script(&[], &format!("{diverging_script}; {crash}"))
        .assert_stdout_contains("[2]  The program crashed: Oops")
        .assert_stdout_excludes("[3]");
    // A whole turn is left out.
    check_script(
        &["expected/hangmanOutput-three-rounds.txt"],
        "play | sed '/play again/d'",
    )
    .assert_stdout_contains("continues differently");
    check_script(&[], "grep -v '^[-*_]' | play")
        .assert_stdout_contains("continues differently")
        .assert_stdout_contains("FAIL  digits and symbols are rejected and cost nothing  [2]")
        .assert_stdout_excludes("a line is missing");
}

#[test]
fn accepts_program_with_non_blocking_stdin() {
    let long_game = run_hangman(&["--echo"], format!("{}\n", "?".repeat(1000)).repeat(200)).stdout;
    let script = "perl -MFcntl -e 'fcntl(STDIN, F_SETFL, O_NONBLOCK)'";
    check_script(&[], &format!("{script}; play")).assert_exit_code(0);
    let args = ["check", "long.txt", "--", "sh", "-c", script];
    run_hangman_with_file("long.txt", long_game, &args, "")
        .assert_stdout_contains("never read its input");
}

#[test]
fn ignores_only_spacing_with_ignore_spacing() {
    let spacing_script = "play | sed 's/guess: /guess:/'";
    check_script(&["--ignore-spacing"], spacing_script).assert_exit_code(0);
    check_script(&["--ignore-spacing"], &format!("{spacing_script}; exit 3"))
        .assert_exit_code(1)
        .assert_stdout_excludes("are ignored")
        .assert_stdout_excludes("trailing");
    check_script(
        &["--ignore-spacing"],
        &format!("{spacing_script} | sed s/win/won/"),
    )
    .assert_stdout_contains("\n1 of 12 passed\n")
    .assert_stdout_excludes("[2]");
}

#[test]
fn keeps_exit_code_when_stdout_is_closed() {
    for (program, code) in [("true", 1), (HANGMAN, 0)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(HANGMAN);
        let status = command
            .args(["check", "--", program])
            .stdout(writer)
            .status();
        assert_eq!(status.unwrap().code(), Some(code));
    }
}

#[test]
fn formats_gradescope_json() {
    let tests = |output: &CommandOutput| {
        serde_json::from_str::<Value>(&output.stdout).unwrap()["tests"].clone()
    };
    let passed = json!([{
        "name": SAMPLE_PATH, "score": 1, "max_score": 1,
        "status": "passed", "output": "", "output_format": "text",
    }]);
    assert_eq!(
        tests(check_script(&[SAMPLE_PATH, "--json"], "play").assert_exit_code(0)),
        passed
    );

    let failed = &tests(
        check_script(&[SAMPLE_PATH, "--json"], r#"echo '<b>"hi"'; play"#).assert_exit_code(1),
    )[0];
    assert_eq!(
        (&failed["status"], &failed["score"]),
        (&json!("failed"), &json!(0))
    );
    assert!(
        failed["output"]
            .as_str()
            .unwrap()
            .contains("actual | <b>\"hi\"")
    );

    let again = &tests(&check_script(&["--json"], "play; echo"))[0]["output"];
    assert!(
        again
            .as_str()
            .unwrap()
            .ends_with("See \"five wrong guesses lose\".")
    );

    let unstarted = run_hangman(&["check", "--json", "--", "./missing"], "");
    assert_eq!(tests(unstarted.assert_exit_code(2))[0]["status"], "failed");
}

#[test]
fn rejects_command_that_cannot_start() {
    run_hangman(&["check", "--", "./missing"], "").assert_error("cannot start ./missing");
}

#[test]
fn passes_program_with_child_with_closed_output_and_kills_the_child() {
    let directory = tempfile::tempdir().unwrap();
    let fifo = directory.path().join("fifo");
    create_fifo(&fifo);
    let script = format!("exec 3>'{}'; sleep 600 >&- 2>&- & play", fifo.display());
    // The read ends only when the child, which inherited descriptor 3, is dead.
    let reader = std::thread::spawn(move || std::fs::read(fifo).unwrap());
    check_script(&[SAMPLE_PATH], &script).assert_exit_code(0);
    assert_eq!(reader.join().unwrap(), b"");
}

#[test]
fn explains_failure_from_its_shortest_case() {
    let shortest_case = "The shortest: each new round has the topic";
    check_script(&[], "sed 's/^[Yy]$/n/' | play 2>&-; exit 0")
        .assert_stdout_contains(shortest_case);
}

#[test]
fn omits_reproduction_steps_for_failure_of_every_case() {
    let steps = "To play this game yourself";
    check_script(&[], "play; exit 3")
        .assert_stdout_contains("exit status: 3")
        .assert_stdout_excludes(steps);
    check_script(&[], r#"play; ! grep -q Shrek "$file""#).assert_stdout_contains(steps);
}
