//! A broken JDK or course file is never graded as a student's failure.
#![cfg(unix)]

use std::fs;

use super::fixture::{CheckFixture, read_phrase_bank};
use super::mock_jdk::{JAVA, JAVAC, ONE_CASE, SAMPLE_PATH, check_script, create_script};

const NO_GRADE: &str = "no grade assigned";
const PRINT_VERSION: &str = r#"printf 'mock version "99"\nRuntime\nVM\n' >&2"#;

fn create_correct_submission() -> CheckFixture {
    CheckFixture::with_class(&[("Hangman.java", "play")])
}

#[test]
fn quotes_output_of_broken_tool() {
    for (tool, script, quotation) in [
        // macOS has such a stub when there is no JDK.
        (
            "javac",
            "echo 'Please visit http://www.java.com' >&2; exit 1",
            "www.java.com",
        ),
        ("javac", "exit 0", "output: (none)"),
        (
            "javac",
            "echo javac 99; echo OutOfMemoryError >&2; exit 3",
            "OutOfMemoryError",
        ),
        (
            "java",
            "echo 'Too many collectors'; echo 'No VM' >&2; exit 1",
            "Too many collectors / No VM",
        ),
        (
            "java",
            &format!("{PRINT_VERSION}; echo 'Fehler: LinkageError' >&2; exit 1"),
            "Fehler: LinkageError",
        ),
        (
            "java",
            &format!("{PRINT_VERSION}; cat >/dev/null; echo '[warning][gc]'"),
            "[warning][gc]",
        ),
    ] {
        let mut fixture = create_correct_submission();
        fixture.install_tool(tool, script);
        fixture
            .run_check(&format!("class {ONE_CASE} --csv"))
            .assert_error(NO_GRADE)
            .assert_error(quotation);
        fixture
            .run_check(&format!("class {ONE_CASE} --json"))
            .assert_exit_code(2)
            .assert_stdout_contains("not a grade")
            .assert_stdout_contains(quotation);
    }
}

#[test]
fn assigns_no_grade_if_tool_fails_to_start_once_after_toolchain_check() {
    for (tool, script) in [("java", JAVA), ("javac", JAVAC)] {
        let mut fixture =
            CheckFixture::with_class(&[("a.java", "play; echo"), ("b.java", "play # b")]);
        fixture.set_variable("RAYON_NUM_THREADS", "1");
        let failure = "grep -q '# b' Hangman.* && echo 'Could not reserve enough space' && exit 1";
        fixture.install_tool(tool, &format!("{failure}\n{script}"));
        fixture
            .run_check(&format!("class {ONE_CASE}"))
            .assert_exit_code(2)
            .assert_stdout_contains("a.java   0 of 1")
            .assert_stdout_excludes("b.java")
            .assert_stderr_contains(&format!("{NO_GRADE}: {tool} did not start"));
    }
}

#[test]
fn leaves_only_the_submission_that_crashes_javac_ungraded() {
    let mut fixture = CheckFixture::with_class(&[("a.java", "play # a"), ("b.java", "play")]);
    let crash = "grep -q '# a' Hangman.java && echo javac 99 && kill -9 $$";
    fixture.install_tool("javac", &format!("{crash}\n{JAVAC}"));
    fixture
        .run_check(&format!("class {ONE_CASE}"))
        .assert_exit_code(1)
        .assert_stdout_contains("a.java  ungraded  javac failed unexpectedly")
        .assert_stdout_contains("b.java   1 of 1");
}

#[test]
fn uses_class_data_archive_only_if_its_compilation_succeeds() {
    for (exit_code, expected_use_count) in [(0, 6), (1, 0)] {
        let mut fixture = create_correct_submission();
        fixture.set_variable("LOG", fixture.get_path().join("log"));
        let archive = format!(
            r#"echo "$*" >>"$LOG"
            case $* in *AtExit*) touch javac.jsa Hangman.class; exit {exit_code};; esac"#
        );
        fixture.install_tool("javac", &format!("{archive}\n{JAVAC}"));
        let paths = "class/Hangman.java ".repeat(6);
        fixture
            .run_check(&format!("{paths}{ONE_CASE}"))
            .assert_exit_code(0);
        let use_count = fixture
            .read_file("log")
            .matches("SharedArchiveFile")
            .count();
        assert_eq!(use_count, expected_use_count);
    }
}

#[test]
fn rejects_timeout_in_which_java_cannot_start() {
    let mut fixture = create_correct_submission();
    fixture.install_tool("java", "sleep 600");
    fixture
        .run_check("class --timeout 0.05")
        .assert_error("increase --timeout");
}

#[test]
fn checks_toolchain_once_and_only_before_failing_grade() {
    let mut fixture = create_correct_submission();
    fixture.set_variable("TOOLCHAIN_LOG", fixture.get_path().join("log"));
    fixture.write_file("log", "");
    fixture
        .run_check(&format!("class {ONE_CASE}"))
        .assert_exit_code(0);
    assert_eq!(fixture.read_file("log"), "");

    fixture.write_file("a.java", create_script("play; echo"));
    fixture
        .run_check(&format!("a.java a.java a.java {ONE_CASE}"))
        .assert_exit_code(1);
    assert_eq!(fixture.read_file("log"), "run\n");
}

#[test]
fn rejects_topic_file_with_other_phrases_or_order_than_sample() {
    let fixture = create_correct_submission();
    fixture.write_file("two.txt", "Bird\nowl\nemu\n");
    fixture.write_file(
        "sample.txt",
        fixture.record_transcript("two.txt", "owlyemun"),
    );
    for topic_file in ["Bird\nemu\n", "Bird\nemu\nowl\n", "Fish\nowl\nemu\n"] {
        fixture.write_file("HangmanMovies.txt", topic_file);
        fixture
            .run_check("class sample.txt --samples-only")
            .assert_error(
                "does not return the topic and phrases of the case \"sample.txt\" in order",
            );
    }
}

#[test]
fn rejects_command_only_if_java_never_started_program() {
    let class_not_found = "echo 'Ursache: java.lang.ClassNotFoundException: Hangman' >&2; exit 1";
    check_script(&[SAMPLE_PATH], class_not_found)
        .assert_error("compile it with javac first")
        .assert_error("Ursache");
    for script in [
        "echo NoClassDefFoundError; play",
        "echo java.lang.NoClassDefFoundError: Oops >&2; exit 1",
        &format!("play; {class_not_found}"),
    ] {
        check_script(&[SAMPLE_PATH], script).assert_exit_code(1);
    }
}

#[test]
fn rejects_command_whose_java_is_a_stub() {
    let mut fixture = CheckFixture::new();
    fixture.install_tool(
        "java",
        "echo 'Unable to locate a Java Runtime.' >&2; exit 1",
    );
    fixture
        .run_check("-- java Hangman")
        .assert_error("Unable to locate");
    fixture.install_tool("java", r#"[ "$1" = -version ]"#);
    fixture.run_check("-- java Hangman").assert_exit_code(1);
}

#[test]
fn rejects_sample_with_unrecognized_prompt() {
    let fixture = create_correct_submission();
    let transcript = fixture.read_file("owl.txt");
    for (prompt, other_prompt) in [
        ("Enter your next guess: ", "Which one? "),
        (
            "Enter 'Y' or 'y' to play again: ",
            "Type Y for another game: ",
        ),
    ] {
        fixture.write_file("owl.txt", transcript.replace(prompt, other_prompt));
        fixture
            .run_check(&format!("class {ONE_CASE}"))
            .assert_error("owl.txt: cannot identify the input lines");
    }
}

#[test]
fn prepends_flag_to_java_tool_options_of_command() {
    let mut fixture = CheckFixture::new();
    fixture.set_variable("JAVA_TOOL_OPTIONS", "-Xss1m");
    let script =
        r#"echo "Picked up JAVA_TOOL_OPTIONS: x" >&2; echo "$JAVA_TOOL_OPTIONS" >&2; exit 1"#;
    fixture.write_file("options.sh", script);
    fixture
        .run_check("-- sh options.sh")
        .assert_stdout_contains("  -XX:-UsePerfData -Xss1m\n")
        .assert_stdout_excludes("Picked up");
}

#[test]
#[ignore = "requires a JDK"]
fn rejects_edited_phrase_bank_and_conflicting_collector() {
    let mut fixture = CheckFixture::with_solution(&[]);
    for (original, replacement, message) in [
        ("int nextIndex;", "int nextIndex", "';' expected"),
        (
            "SEED = 6",
            "SEED = 7",
            "does not return the topic and phrases",
        ),
        (
            "isLetter(",
            "isLetterOrDigit(",
            "does not return the topic and phrases",
        ),
    ] {
        fixture.write_file(
            "PhraseBank.java",
            read_phrase_bank().replace(original, replacement),
        );
        fixture
            .run_check("Hangman.java")
            .assert_error(NO_GRADE)
            .assert_error(message)
            .assert_error("PhraseBank.java");
    }
    fixture.write_file("PhraseBank.java", read_phrase_bank());
    fixture.set_variable("JDK_JAVA_OPTIONS", "-XX:+UseParallelGC");
    fixture
        .run_check("Hangman.java")
        .assert_error("Multiple garbage collectors");
}

#[test]
#[ignore = "requires a JDK"]
fn accepts_any_name_of_temporary_directory() {
    let mut fixture = CheckFixture::with_solution(&[]);
    fixture.compile();
    fixture.set_variable("LC_ALL", "C");
    fixture.write_file("birds.txt", "Bird\nowl\n");
    fixture.write_file("owl.txt", fixture.record_transcript("birds.txt", "owln"));
    for name in ["a:b", "Übung"] {
        let directory = fixture.get_path().join(name);
        fs::create_dir(&directory).unwrap();
        fixture.set_variable("TMPDIR", directory);
        fixture
            .run_check(&format!("{}{ONE_CASE}", "Hangman.java ".repeat(6)))
            .assert_exit_code(0);
        fixture
            .run_check("owl.txt --phrases birds.txt -- java Hangman")
            .assert_exit_code(0);
    }
}
