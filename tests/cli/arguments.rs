//! Help, usage errors and completion scripts.

use insta::assert_snapshot;

use crate::support::{run_hangman, run_hangman_with_file};

#[test]
fn prints_help() {
    assert_snapshot!(
        "help",
        run_hangman(&["--help"], "").assert_exit_code(0).stdout
    );
    assert_snapshot!(
        "check_help",
        run_hangman(&["check", "--help"], "")
            .assert_exit_code(0)
            .stdout
    );
}

#[test]
fn rejects_invalid_flags_with_one_line() {
    let commands = [
        "--rndom",
        "--lives 0",
        "--lives 27",
        "--seed 9223372036854775808",
        "--style cs101",
        "--secret 1917",
        "--distinct 3",
        "a.txt --secret owl",
        "--secret a --list words",
        "--seed 1 --random",
        "--grader --in-order",
        "--grader --list sports",
        "--grader --style cs161",
        "--grader --picture gallows",
        "--grader --distinct ñ",
        "--grader a.txt b.txt",
        "--two-player a.txt",
        "--two-player --style cs312",
        "--style screen --echo",
        "--secret סוס",
        "--list planets",
        "a.txt --columns 0",
        "a.txt --columns 1,1",
        "a.txt --separator=",
        "a.txt --separator none --columns 2",
        "--columns 2",
        "--separator ;",
        "--grader a.txt --separator ;",
        "check --points 20 a.txt",
        "check --json --points inf a.txt",
        "check",
        "check --timeout 0 a.txt",
        "completions dos",
        "help",
        "Animals",
        "screen",
        "words",
        "two-player",
        "--words snowman",
    ];
    let report = commands.map(|command| {
        let output = run_hangman(&Vec::from_iter(command.split(' ')), "");
        format!(
            "$ hangman {command}\n{}",
            output.assert_error("hangman: ").stderr
        )
    });
    assert_snapshot!("usage_errors", report.join("\n"));
}

#[test]
fn suggests_line_styles_when_screen_style_is_piped() {
    run_hangman(&["--style", "screen"], "").assert_error("--style cs312");
    run_hangman(&["--two-player"], "").assert_error("--style cs312");
}

#[test]
fn includes_flags_in_completion_scripts() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run_hangman(&["completions", shell], "")
            .assert_exit_code(0)
            .assert_stdout_contains("two-player")
            .assert_stdout_contains("ignore-spacing");
    }
    run_hangman(&["completions", "fish"], "").assert_stdout_contains("or return 0");
    run_hangman(&["completions", "zsh"], "")
        .assert_stdout_contains("{_hangman_commands; _files}")
        .assert_stdout_contains("$line[1]")
        .assert_stdout_excludes("::files")
        .assert_stdout_excludes("::paths");
}

#[test]
fn plays_existing_file_named_like_flag() {
    run_hangman_with_file("help", "Bird\nowl\n", &["help"], "")
        .assert_stdout_contains("a Bird ...");
}
