//! `hangman check` on one student's files.
#![cfg(unix)]

use std::fs;

use super::fixture::{CheckFixture, edit_solution, read_phrase_bank};
use super::mock_jdk::{JAVAC, ONE_CASE};

#[test]
fn prints_report_and_no_table_for_ide_project() {
    let fixture = CheckFixture::with_class(&[
        ("src/Hangman.java", "play"),
        ("src/Helper.java", ""),
        ("src/PhraseBank.java", ""),
        ("src/module-info.java", ""),
        ("bin/Hangman.class", ""),
        ("test/HangmanTest.java", ""),
    ]);
    fixture.run_shell("mv *.txt class").assert_exit_code(0);
    for paths in [".", "src", "src/*.java", "..", "bin src"] {
        fixture
            .run_shell(&format!("cd class; \"$HANGMAN\" check {paths} {ONE_CASE}"))
            .assert_exit_code(0)
            .assert_stdout_contains("pass  owl.txt\n\n1 of 1 passed\n")
            .assert_stderr_contains("src/Helper.java");
    }
}

#[test]
fn prefers_phrase_bank_argument_then_working_directory_then_sibling_then_embedded() {
    let mut fixture = CheckFixture::with_class(&[("Hangman.java", "play")]);
    fixture.set_variable("LOG", fixture.get_path().join("log"));
    fixture.install_tool("javac", &format!("cp PhraseBank.java \"$LOG\"\n{JAVAC}"));
    let get_compiled_bank = |argument: &str| {
        fixture
            .run_check(&format!("class/Hangman.java{argument} {ONE_CASE}"))
            .assert_exit_code(0);
        fixture.read_file("log")
    };
    assert_eq!(get_compiled_bank(""), read_phrase_bank());
    for path in ["class/PhraseBank.java", "PhraseBank.java"] {
        fixture.write_file(path, path);
        assert_eq!(get_compiled_bank(""), path);
    }
    fixture.write_file("lib/PhraseBank.java", "lib");
    assert_eq!(get_compiled_bank(" lib/PhraseBank.java"), "lib");
}

#[test]
fn finds_default_topic_file_beside_samples() {
    let fixture = CheckFixture::with_class(&[("Hangman.java", "play")]);
    fixture.write_file("samples/owl.txt", fixture.read_file("owl.txt"));
    let args = "class samples/owl.txt --samples-only";
    fixture
        .run_check(args)
        .assert_error("the samples require HangmanMovies.txt");
    fixture.write_file("samples/HangmanMovies.txt", "Bird\nowl\n");
    for args in [args, &format!("{args} samples/HangmanMovies.txt")] {
        fixture
            .run_check(args)
            .assert_stdout_contains("\n1 of 1 passed\n");
    }
}

#[test]
fn fails_lock_step_case_if_prompt_follows_read() {
    let fixture =
        CheckFixture::with_class(&[("Hangman.java", r#"input=$(cat); echo "$input" | play"#)]);
    fixture
        .run_check("class --timeout 0.7")
        .assert_stdout_contains("[1]  The program reads a line before it prints the prompt for it.")
        .assert_stdout_contains("\n12 of 13 passed\n");
}

#[test]
fn rejects_invalid_arguments_with_cause() {
    let mut fixture = CheckFixture::with_solution(&[]);
    for path in [
        "empty/notes.txt",
        "submissions.zip",
        "zipped/submissions.zip",
        "photos/2026/owl.png",
    ] {
        fixture.write_file(path, "");
    }
    fixture.set_variable("PATH", "/nowhere");
    for (args, message) in [
        ("Hangman.java", "install a JDK"),
        ("Other.java", "Other.java: "),
        ("empty", "found no Hangman.java"),
        ("photos", "There is no Hangman.java, only owl.png"),
        ("submissions.zip", "Unzip submissions.zip"),
        ("zipped", "Unzip submissions.zip"),
        (
            "Hangman.java --samples-only",
            "--samples-only requires a transcript",
        ),
        ("java Hangman", "put -- before a command"),
        ("Hangman.java -- java Hangman", "not both"),
        (
            "Hangman.java Hangman.java --json",
            "--json accepts one submission",
        ),
        (
            "--csv -- java Hangman",
            "--csv or --canvas requires .java files",
        ),
        (
            "--feedback out -- java Hangman",
            "--feedback requires .java files",
        ),
        (
            "--phrases a.txt -- java Hangman",
            "--phrases requires a transcript",
        ),
    ] {
        fixture
            .run_check(args)
            .assert_exit_code(2)
            .assert_stderr_contains(message);
    }
}

#[test]
#[ignore = "requires a JDK"]
fn ignores_stale_class_files_and_changes_no_file() {
    let fixture = CheckFixture::with_solution(&[]);
    fixture.compile();
    fixture.write_file(
        "Hangman.java",
        edit_solution(&[("int wrong = 0;", "int wrong = 0")]),
    );
    let text = fixture.run_check("Hangman.java PhraseBank.java");
    text.assert_exit_code(1)
        .assert_stdout_contains("FAIL  all 13 cases")
        .assert_stdout_contains("does not compile")
        .assert_stdout_contains("The compiler was javac ");
    for report in [
        &text.stdout,
        &fixture.run_check("Hangman.java --json").stdout,
    ] {
        assert_eq!(report.matches("';' expected").count(), 1, "{report}");
    }
    assert_eq!(fs::read_dir(fixture.get_path()).unwrap().count(), 4);
}

#[test]
#[ignore = "requires a JDK"]
fn compiles_accented_comment_in_any_encoding() {
    let mut fixture = CheckFixture::new();
    fixture.set_variable("LC_ALL", "C");
    for comment in ["\u{feff}// José\r\n".as_bytes(), b"// Jos\xe9\r\n"] {
        fixture.write_file(
            "Hangman.java",
            [comment, edit_solution(&[]).as_bytes()].concat(),
        );
        fixture.run_check("Hangman.java").assert_exit_code(0);
    }
}

#[test]
#[ignore = "requires a JDK"]
fn reports_package_declaration_that_is_in_both_files() {
    let fixture = CheckFixture::new();
    fixture.write_file(
        "src/a6/Hangman.java",
        format!("package a6;\n{}", edit_solution(&[])),
    );
    fixture.write_file(
        "src/a6/PhraseBank.java",
        format!("package a6;\n{}", read_phrase_bank()),
    );
    fixture
        .run_check(".")
        .assert_exit_code(1)
        .assert_stdout_contains(
            "[1]  The line \"package a6;\" puts the program in a package. Delete that line.",
        );
    fixture.write_file("src/a6/Hangman.java", edit_solution(&[]));
    fixture.run_check(".").assert_exit_code(0);
}

#[test]
#[ignore = "requires a JDK"]
fn names_second_source_file_that_was_not_compiled() {
    let fixture = CheckFixture::with_solution(&[("do {", "Helper.greet(); do {")]);
    fixture
        .run_check("Hangman.java")
        .assert_stdout_contains("[1]  The program does not compile.");
    fixture.write_file("Helper.java", "class Helper { static void greet() {} }");
    fixture.write_file(
        "class/a_1_2_Hangman.java",
        fixture.read_file("Hangman.java"),
    );
    fixture.write_file("class/a_1_3_Helper.java", fixture.read_file("Helper.java"));
    for path in ["Hangman.java", "class"] {
        fixture
            .run_check(path)
            .assert_stdout_contains("[1]  Helper.java was not compiled");
    }
}

#[test]
#[ignore = "requires a JDK"]
fn reports_thread_that_prevents_exit() {
    let start_timer = r#"if (bank.getTopic().startsWith("U")) new java.util.Timer().schedule(
        new java.util.TimerTask() { public void run() {} }, 999999); do {"#;
    CheckFixture::with_solution(&[("do {", start_timer)])
        .run_check("Hangman.java --timeout 3")
        .assert_stdout_contains("[1]  The program finished the game, but did not exit.");
}
