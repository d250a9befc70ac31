//! Each student of a class gets exactly one row.
#![cfg(unix)]

use std::os::unix::fs::symlink;

use insta::assert_snapshot;

use super::fixture::CheckFixture;
use super::mock_jdk::ONE_CASE;

const CORRECT: &str = "play";
const EXTRA_NEWLINE: &str = "play; echo";
const WRONG_WORDING: &str = "play | edit 's/You win!!/You win!/'";

/// Returns the text table, the CSV, and the diagnostics, which both have in common.
fn format_tables(fixture: &CheckFixture) -> String {
    let text = fixture.run_check(&format!("class {ONE_CASE}"));
    let csv = fixture.run_check(&format!("class {ONE_CASE} --csv --points 20"));
    assert_eq!(
        text.assert_exit_code(1).stderr,
        csv.assert_exit_code(1).stderr
    );
    format!("{}\n{}\n{}", text.stdout, csv.stdout, text.stderr)
}

/// Returns `NAME:ID:PASSED` for each CSV row.
fn summarize_rows(fixture: &CheckFixture, args: &str) -> Vec<String> {
    let output = fixture.run_shell(&format!("\"$HANGMAN\" check {args} {ONE_CASE} --csv"));
    let rows = output.stdout.lines().skip(1).map(|row| {
        let cells = Vec::from_iter(row.split(','));
        format!("{}:{}:{}", cells[0], cells[cells.len() - 5], cells[1])
    });
    rows.collect()
}

/// Every file in `paths` is a correct program.
#[track_caller]
fn assert_rows(paths: &[&str], args: &str, expected_rows: &[&str]) {
    let scripts = Vec::from_iter(paths.iter().map(|&path| (path, CORRECT)));
    assert_eq!(
        summarize_rows(&CheckFixture::with_class(&scripts), args),
        expected_rows
    );
}

#[test]
fn formats_tables_for_canvas_download() {
    let fixture = CheckFixture::with_class(&[
        ("anon_x7Kq2_90_Hangman.java", WRONG_WORDING),
        ("attached_1_10_Hangman.java", CORRECT),
        ("attached_1_11_HangmanMovies.txt", ""),
        ("attached_1_12_PhraseBank.java", ""),
        ("attached_1_13_HangmanTest.java", ""),
        ("bankonly_2_20_PhraseBank.java", ""),
        ("classfile_9_25_Hangman.class", ""),
        ("link_3_link.html", ""),
        ("misnamed_4_40_Hangman.java.txt", CORRECT),
        ("resent_LATE_5_1000_Hangman-10.java", EXTRA_NEWLINE),
        ("resent_LATE_5_998_Hangman.java", ""),
        ("resent_LATE_5_999_Hangman-2.java", ""),
        ("zipped_6_60_a6.zip", ""),
        ("zipped_7_70_a6.zip", ""),
        ("zipped_7_70_a6/src/Hangman.java", CORRECT),
        ("._attached_1_10_Hangman.java", ""),
        ("__MACOSX/Hangman.java", ""),
        ("notes.txt", ""),
        ("submissions.zip", ""),
    ]);
    assert_snapshot!(format_tables(&fixture));
}

#[test]
fn formats_tables_for_student_directories() {
    let fixture = CheckFixture::with_class(&[
        ("=x/src/Hangman.java", CORRECT),
        ("=x/old/copy/Hangman.java", ""),
        ("=x/Hangman2.java", ""),
        ("a, b/a6.java", "play | edit 's/You win!!\\n//'"),
        ("a, b/HangmanHelper.java", ""),
        ("c/Hangman (1).java", CORRECT),
        ("c/HangmanOld.java", ""),
        ("d/Hangman (1).java", WRONG_WORDING),
        ("d/Hangman (2).java", CORRECT),
        ("e/.DS_Store", ""),
        ("f/Hangman.java", &" ".repeat(5 << 20)),
        ("loose\u{202e}.java", "Hangman.java:1: error: ';' expected"),
    ]);
    symlink("nowhere", fixture.get_path().join("class/g.java")).unwrap();
    fixture.run_shell("mkfifo class/h.java").assert_exit_code(0);
    assert_snapshot!(format_tables(&fixture));
}

#[test]
fn treats_names_that_only_resemble_canvas_names_as_separate_students() {
    for names in [
        &["cs_312_6_alice", "cs_312_6_bob"][..],
        &["cs_312_6_alice", "cs_312_7_bob"],
        &["alice", "cs_312_6_bob"],
        &["alice_312_6_hw", "bob_312_6_hw"],
        &[
            "Hangman_2026_10_05_alice.java",
            "Hangman_2026_10_05_bob.java",
        ],
        &[
            "Hangman_2026_10_15_alice.java",
            "Hangman_2026_11_16_bob.java",
        ],
        &["alice_2026_10_Hangman.java", "bob_2026_11_Hangman.java"],
    ] {
        let scripts = names.iter().map(|name| match name.ends_with(".java") {
            true => name.to_string(),
            false => format!("{name}/Hangman.java"),
        });
        let paths = Vec::from_iter(scripts);
        let rows = Vec::from_iter(names.iter().map(|name| format!("{name}::1")));
        assert_rows(&[&paths[0], &paths[1]], "class", &[&rows[0], &rows[1]]);
    }
}

#[test]
fn gives_each_loose_submission_a_row() {
    let paths = ["alice.java", "bob.zip", "carol.java.txt"];
    assert_rows(
        &paths,
        "class",
        &["alice.java::1", "bob.zip::", "carol.java.txt::"],
    );
    let rows = [
        "class/alice.java::1",
        "class/bob.zip::",
        "class/carol.java.txt::",
    ];
    assert_rows(&paths, "class/*", &rows);
    assert_rows(
        &["a/Hangman.java", "a.zip", "b/Hangman.java"],
        "class",
        &["a::1", "b::1"],
    );
}

#[test]
fn gives_each_student_of_each_section_a_row() {
    let paths = [
        "1/a/Hangman.java",
        "1/b/src/Hangman.java",
        "2/c/Hangman.java",
        "2/d/.keep",
    ];
    assert_rows(&paths, "class", &["1/a::1", "1/b::1", "2/c::1", "2/d::"]);
    let rows = [
        "class/1/a::1",
        "class/1/b::1",
        "class/2/c::1",
        "class/2/d::",
    ];
    assert_rows(&paths, "class/*", &rows);
    assert_rows(
        &["x/y/1/a.java", "x/y/1/b.java"],
        "class",
        &["x/y/1/a.java::1", "x/y/1/b.java::1"],
    );
    let with_solution = ["Hangman.java", "a/Hangman.java", "b/Hangman.java"];
    assert_rows(
        &with_solution,
        "class",
        &["Hangman.java::1", "a::1", "b::1"],
    );
    let copies = ["Hangman (1).java", "Hangman.java"];
    assert_rows(
        &copies,
        "class",
        &["Hangman (1).java::1", "Hangman.java::1"],
    );
}

#[test]
fn keeps_project_of_one_student_in_one_row() {
    let paths = [
        "a/A6/Hangman.java",
        "a/A6.zip",
        "a/run_1_1_out.txt",
        "a/run_2_2_out.txt",
        "b/Hangman.java",
        "b/old/Hangman.java",
        "b/older/Hangman.java",
        "c/src/HangmanWithPhraseBank.java",
    ];
    assert_rows(&paths, "class", &["a::1", "b::1", "c::1"]);
}

#[test]
fn parses_user_id_from_canvas_names() {
    let names_and_ids = [
        ("LATE_anon_x7Kq2_31_Hangman.java", "x7Kq2"),
        ("_11_32_my-game.java", "11"),
        ("anon_LATE_y8_33_Hangman.java", "y8"),
        ("doe_12_34_6_Hangman.java", "12"),
        ("doe_jo_late_13_35_a_6_7_x.java", "13"),
        ("poe_123_456_2026_Hangman.java", "123"),
        ("poe_4812345_71234567_20261015_Hangman.java", "4812345"),
        ("roe_14_36_late_copy.java", "14"),
        ("team_7_204_37_Hangman.java", "204"),
        ("team_8_LATE_205_38_Hangman.java", "205"),
    ];
    let rows = names_and_ids.map(|(name, id)| format!("{name}:{id}:1"));
    let names = names_and_ids.map(|(name, _)| name);
    assert_rows(&names, "class", &rows.each_ref().map(String::as_str));
}

#[test]
fn grades_latest_upload() {
    for latest_name in [
        "Hangman-1.java",
        "Hangman (1).java",
        "Hangman (1)-2.java",
        "Hangman-0f8fad5b-d9cb-469f-a165-70867728950e.java",
        "a6/src/Hangman.java",
    ] {
        let latest_path = format!("a_7_100_{latest_name}");
        let scripts = [
            ("a_7_99_Hangman.java", EXTRA_NEWLINE),
            (&latest_path, CORRECT),
        ];
        let row_name = latest_path.split('/').next().unwrap();
        let rows = summarize_rows(&CheckFixture::with_class(&scripts), "class");
        assert_eq!(rows, [format!("{row_name}:7:1")]);
    }
    let paths = [
        "a_7_70_x/Hangman.java",
        "a_7_99_x-1/Hangman.java",
        "a_7_99_x-1.zip",
    ];
    assert_rows(&paths, "class", &["a_7_99_x-1:7:1"]);
}

#[test]
fn groups_download_identically_for_any_arguments() {
    let fixture = CheckFixture::with_class(&[
        ("a_1_2_Hangman.java", ""),
        ("a_1_3_Hangman-1.java", CORRECT),
        ("b_4_5_Hangman.java", CORRECT),
        ("b_4_6_notes.txt", ""),
        ("b_4_7_old.zip", ""),
    ]);
    fixture.run_shell("cp -r class again").assert_exit_code(0);
    let rows = [
        "class/a_1_3_Hangman-1.java:1:1",
        "class/b_4_5_Hangman.java:4:1",
    ];
    assert_eq!(summarize_rows(&fixture, "class/*"), rows);
    assert_eq!(summarize_rows(&fixture, "class again"), rows);
    assert_eq!(summarize_rows(&fixture, ".").len(), 2);
    fixture
        .run_check("class --json")
        .assert_exit_code(2)
        .assert_stderr_contains("use --csv");
}

#[test]
fn selects_source_by_class_and_then_by_name() {
    let fixture = CheckFixture::with_class(&[
        ("a/src/Game.java", EXTRA_NEWLINE),
        ("a/src/MyHangman.java", CORRECT),
        ("b/HangmanTest.java", ""),
        ("b/a6.java", CORRECT),
    ]);
    assert_eq!(summarize_rows(&fixture, "class"), ["a::1", "b::1"]);
}

#[test]
fn isolates_submission_that_destroys_its_files() {
    let fixture = CheckFixture::with_class(&[
        (
            "a/Hangman.java",
            r#"play; : >"$file"; : >HangmanMovies.txt"#,
        ),
        ("b/Hangman.java", r#"play; rm -r "$PWD""#),
        ("c/Hangman.java", CORRECT),
    ]);
    fixture
        .run_check(&format!("class owl.txt {ONE_CASE}"))
        .assert_exit_code(0);
    fixture
        .run_check("owl.txt --phrases birds.txt -- sh class/a/Hangman.java")
        .assert_exit_code(0);
    assert_eq!(fixture.read_file("birds.txt"), "Bird\nowl\n");
}

#[test]
fn never_uses_phrase_bank_of_one_student_for_another() {
    let mut fixture =
        CheckFixture::with_class(&[("a/Hangman.java", CORRECT), ("b/Hangman.java", CORRECT)]);
    fixture.write_file("class/a/PhraseBank.java", "edited by a student");
    fixture.install_tool(
        "javac",
        "! grep edited PhraseBank.java && cp Hangman.java Hangman.class",
    );
    assert_eq!(summarize_rows(&fixture, "class"), ["a::1", "b::1"]);
    let rows = ["class/a/Hangman.java::1", "class/b/Hangman.java::1"];
    assert_eq!(summarize_rows(&fixture, "class/*/*.java"), rows);
    let from_student_directory = r#"cp *.txt class/a && cd class/a && "$HANGMAN" check .. "#;
    fixture
        .run_shell(&format!("{from_student_directory} {ONE_CASE}"))
        .assert_exit_code(0);
}

#[test]
fn reports_no_skipped_file_that_is_an_argument() {
    let fixture = CheckFixture::with_class(&[("a.java", CORRECT), ("b.java", CORRECT)]);
    fixture.run_shell("mv *.txt class").assert_exit_code(0);
    let output = fixture.run_check("class class/owl.txt --phrases class/birds.txt --samples-only");
    assert_eq!(output.assert_exit_code(0).stderr, "");
}

#[test]
fn suggests_samples_only_for_samples_of_another_term() {
    let script = "play | edit 's/^Enter letters/Input letters/m'";
    let fixture = CheckFixture::with_class(&[("a/Hangman.java", script)]);
    let transcript = fixture.read_file("owl.txt");
    fixture.write_file(
        "reworded.txt",
        transcript.replace("Enter letters", "Input letters"),
    );
    fixture.write_file("trimmed.txt", transcript.replace(" \n", "\n"));
    let check_samples = |args| fixture.run_check(&format!("class --phrases birds.txt {args}"));

    check_samples("reworded.txt")
        .assert_stdout_contains("1 of 14")
        .assert_stderr_contains("line 4 of reworded.txt")
        .assert_stderr_contains("add --samples-only");
    assert_eq!(
        check_samples("reworded.txt --samples-only")
            .assert_exit_code(0)
            .stderr,
        ""
    );
    assert_eq!(check_samples("trimmed.txt").assert_exit_code(1).stderr, "");
}

#[test]
fn stops_grading_when_output_cannot_be_written() {
    let mut fixture = CheckFixture::with_class(&[("a.java", CORRECT), ("b.java", "sleep 600")]);
    fixture.set_variable("RAYON_NUM_THREADS", "1");
    // Under this timeout, a check that continued to the second student would hang the test.
    let command = format!("\"$HANGMAN\" check class {ONE_CASE} --csv --timeout 600");
    let output = fixture.run_shell(&format!("set -o pipefail; {command} | :"));
    assert_eq!(output.assert_exit_code(1).stderr, "");
    #[cfg(target_os = "linux")]
    fixture
        .run_shell(&format!("{command} >/dev/full"))
        .assert_error("cannot write the report: No space left");
}

#[test]
fn keeps_row_of_student_without_source_beside_section() {
    let paths = ["s1/a/Hangman.java", "s1/b/Hangman.java", "c/Hangman.class"];
    assert_rows(&paths, "class", &["c::", "s1/a::1", "s1/b::1"]);
}

#[test]
fn prefers_name_without_copy_suffix_for_any_stem() {
    let scripts = [
        ("a_7_99_x/a6 (1).java", EXTRA_NEWLINE),
        ("a_7_99_x/a6.java", CORRECT),
        ("b_8_98_Hangman.java", CORRECT),
    ];
    let rows = summarize_rows(&CheckFixture::with_class(&scripts), "class");
    assert_eq!(rows, ["a_7_99_x:7:1", "b_8_98_Hangman.java:8:1"]);
}

#[test]
fn reports_student_without_source_in_section_with_one_solution() {
    let paths = [
        "s1/a/Hangman.java",
        "s1/b/Hangman.java",
        "s2/c/Hangman.java",
        "s2/d/Hangman.txt",
        "s3/e/Hangman.java",
    ];
    assert_rows(
        &paths,
        "class",
        &["s1/a::1", "s1/b::1", "s2/c::1", "s2/d::", "s3::1"],
    );

    let scripts = paths[2..].iter().map(|&path| (path, CORRECT));
    CheckFixture::with_class(&Vec::from_iter(scripts))
        .run_check(&format!("class {ONE_CASE}"))
        .assert_stderr_contains("graded class/s2/c/Hangman.java, and skipped class/s2/d");
}

#[test]
fn names_linked_directory_that_is_not_followed() {
    let fixture = CheckFixture::with_class(&[("section/a/Hangman.java", CORRECT)]);
    symlink("a", fixture.get_path().join("class/section/b")).unwrap();
    fixture
        .run_check(&format!("class {ONE_CASE}"))
        .assert_stderr_contains("skipped class/section/b");
}
