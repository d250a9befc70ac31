//! The evaluation of Java's messages, from recordings and with no JDK.
#![cfg(unix)]

use super::fixture::{CheckFixture, edit_solution};
use super::mock_jdk::{SAMPLE_PATH, check_script, create_script};
use crate::support::{run_hangman_with_file, to_input_lines};

const CRASH: &str = r#"cat >&2 <<END; exit 1
Exception in thread "main" java.lang.StringIndexOutOfBoundsException: begin 0, end 1, length 0
	at java.base/java.lang.String.substring(String.java:2709)
	at Hangman.readGuess(Hangman.java:60)
END"#;
const INPUT_EXHAUSTED: &str = r#"cat >&2 <<END; exit 1
Exception in thread "main" java.util.NoSuchElementException: No line found
	at java.base/java.util.Scanner.nextLine(Scanner.java:1651)
	at Hangman.readGuess(Hangman.java:59)
END"#;

#[test]
fn reports_steps_that_reproduce_a_crash() {
    for (is_crashing_case, input) in [
        (r#"grep -q Shrek "$file""#, "K"),
        (r#"grep -q Bolt "$file""#, "LBCDGEFyLACDEFYT"),
    ] {
        let lines = input.len() - 1;
        let script =
            format!("{is_crashing_case} || {{ play; exit; }}; head -n {lines} | play; {CRASH}");
        let output = check_script(&[], &script);
        output
            .assert_stdout_contains(
                "[1]  The program crashed: java.lang.StringIndexOutOfBoundsException",
            )
            .assert_stdout_contains("at Hangman.readGuess(Hangman.java:60)")
            .assert_stdout_excludes("at java.base");
        let guesses = output.get_lines_after("      Input so far: ")[0].replace(' ', "");
        assert_eq!(guesses, input);

        let topic_file = output
            .stdout
            .split_once("a file with the lines \"")
            .unwrap()
            .1;
        let topic_file = topic_file
            .split_once("\".\n")
            .unwrap()
            .0
            .replace("\", \"", "\n");
        let earlier_input = to_input_lines(&format!("{guesses}qzxjvwm"));
        let args = ["--grader", "t.txt"];
        let replay = run_hangman_with_file("t.txt", topic_file, &args, &earlier_input);
        let last_phrase = replay
            .get_lines_after("You lose. The secret phrase was ")
            .pop()
            .unwrap();
        output.assert_stdout_contains(&format!(
            " {last_phrase}.\n      To play this game yourself"
        ));
    }
}

#[test]
fn reports_whole_input_for_crash_after_last_line() {
    check_script(&[SAMPLE_PATH], &format!("play; {CRASH}"))
        .assert_stdout_contains("Input: a e ")
        .assert_stdout_contains("The secret phrase is PSYCHO.");
}

#[test]
fn detects_second_scanner_only_if_additional_lines_are_ignored() {
    let message = "more than one Scanner";
    check_script(
        &[SAMPLE_PATH],
        &format!("head -n 1 | play; {INPUT_EXHAUSTED}"),
    )
    .assert_stdout_contains(message);
    let reads_extra_line = format!(
        "input=$(cat); echo \"$input\" | play
        [ $(echo \"$input\" | wc -l) -gt 50 ] && exit; {INPUT_EXHAUSTED}"
    );
    check_script(&[SAMPLE_PATH], &reads_extra_line)
        .assert_stdout_contains("NoSuchElementException")
        .assert_stdout_excludes(message);
}

#[test]
fn detects_leftover_newline_only_if_crash_depends_on_it() {
    let message = "mixes next() with nextLine()";
    // Each reads two lines, and then dies at the third prompt.
    let reads_the_rest_of_the_second = format!(
        "read -r a; read -r b; has_newline=$?; printf '%s\\n' $a $b | play 2>&-
        [ $has_newline = 0 ] && {{ {CRASH}\n}}; {INPUT_EXHAUSTED}"
    );
    let reads_a_third = format!(
        "read -r a; read -r b; printf '%s\\n' $a $b | play 2>&-
        read -r c && {{ {CRASH}\n}}; {INPUT_EXHAUSTED}"
    );
    let reads_no_more = format!("head -n 2 | play 2>&-; {CRASH}");
    check_script(&[SAMPLE_PATH], &reads_the_rest_of_the_second).assert_stdout_contains(message);
    check_script(&[SAMPLE_PATH], &reads_a_third)
        .assert_stdout_contains("crashed")
        .assert_stdout_excludes(message);
    check_script(&[SAMPLE_PATH], &reads_no_more)
        .assert_stdout_contains("crashed")
        .assert_stdout_excludes(message);
}

#[test]
fn reports_line_printed_to_stderr() {
    let message = "went to standard error";
    let divert = "play | perl -ne 'print { /not a valid/ ? STDERR : STDOUT } $_'";
    check_script(&[], divert)
        .assert_stdout_contains("a line is missing")
        .assert_stdout_contains(message);
    check_script(
        &[],
        "play | perl -pe 'print STDERR $& if s/Enter your next guess: //'",
    )
    .assert_stdout_contains(message);
    check_script(&[], "echo debugging >&2; play | sed '/not a valid/d'")
        .assert_exit_code(1)
        .assert_stdout_excludes(message);
}

#[test]
fn reports_error_count_of_truncated_compiler_output() {
    let error = "Hangman.java:25: error: ';' expected\n    int wrong = 0\n                 ^\n";
    let fixture = CheckFixture::with_mock_jdk();
    fixture.write_file("Hangman.java", error.repeat(12));
    fixture
        .run_check("Hangman.java")
        .assert_exit_code(1)
        .assert_stdout_contains("        ...\n        12 errors\n");
    fixture.write_file("Hangman.java", error);
    fixture
        .run_check("Hangman.java")
        .assert_stdout_contains("does not compile.\n        Hangman.java:25: error: ';' expected")
        .assert_stdout_contains("The compiler was javac 99.")
        .assert_stdout_excludes("...");
}

#[test]
fn accepts_and_reports_byte_order_mark() {
    let fixture = CheckFixture::with_mock_jdk();
    fixture.write_file("Hangman.java", format!("\u{feff}{}", create_script("play")));
    let warning = "byte-order mark, which plain javac rejects";
    for args in ["Hangman.java", "Hangman.java --csv"] {
        fixture
            .run_check(args)
            .assert_exit_code(0)
            .assert_stderr_contains(warning);
    }
    fixture
        .run_check("Hangman.java --json")
        .assert_stdout_contains(warning);
}

#[test]
fn reports_required_class_and_file_name() {
    let fixture = CheckFixture::with_mock_jdk();
    fixture.write_file(
        "A6.java",
        "Hangman.java:1: error: rename the file\npublic class A6 {}",
    );
    fixture
        .run_check("A6.java")
        .assert_stdout_contains("Give your class that name.");
    fixture.write_file("Hangman.java.txt", edit_solution(&[]));
    fixture
        .run_check("Hangman.java.txt")
        .assert_error("The name of Hangman.java.txt must end in .java");
}

#[test]
fn reports_sample_without_trailing_spaces() {
    let fixture = CheckFixture::new();
    let sample = std::fs::read_to_string(SAMPLE_PATH).unwrap();
    fixture.write_file("trimmed.txt", sample.replace("\r", "").replace(" \n", "\n"));
    fixture.write_file("right.sh", create_script("play"));
    fixture
        .run_check("trimmed.txt -- sh right.sh")
        .assert_stdout_contains("Download a sample again before you change your program");
}

#[test]
fn detects_println_only_if_newline_precedes_the_read() {
    let message = "[1]  A prompt is printed with println";
    let with_println = r"set -o pipefail; play | perl -pe 's/guess: /guess: \n/'";
    let with_blank_line = r"set -o pipefail; play | perl -pe 's/guess: \n/guess: \n\n/'";
    let fixture = CheckFixture::new();
    fixture.write_file("println.sh", create_script(with_println));
    fixture.write_file("blank.sh", create_script(with_blank_line));
    fixture
        .run_check("-- bash println.sh")
        .assert_stdout_contains(message)
        .assert_stdout_excludes("[2]");
    fixture
        .run_check("-- bash blank.sh")
        .assert_stdout_contains("[1]  Line 16, column 1: there is an extra blank line");
}
