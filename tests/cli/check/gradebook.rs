//! `--canvas`, `--feedback`, `--partial-credit` and `--points`.
#![cfg(unix)]

use serde_json::Value;

use super::fixture::CheckFixture;
use super::mock_jdk::{ONE_CASE, check_script};
use crate::support::run_hangman;

const MISSING_SPACE: &str = "play | edit 's/are: /are:/g'";

#[test]
fn writes_canvas_import_and_feedback_in_one_run() {
    let fixture = CheckFixture::with_class(&[
        ("=doe_11_21_Hangman.java", "play"),
        ("anon_12ab_22_Hangman.java", "play"),
        ("loose.java", "play"),
        ("poe_13_23_A6.zip", ""),
        ("roe_LATE_14_24_Hangman.java", MISSING_SPACE),
    ]);
    let output = fixture.run_shell(
        r#""$HANGMAN" check class --points 20 --partial-credit --feedback feedback --canvas 'A6, "Hangman"'"#,
    );
    assert_eq!(
        output.assert_exit_code(1).stdout,
        "Student,ID,Section,\"A6, \"\"Hangman\"\"\"\nPoints Possible,,,20\n'=doe,11,,20\nroe,14,,18.46\n"
    );
    assert_eq!(
        output.stderr,
        "hangman: no score for anon_12ab_22_Hangman.java: The name has no Canvas user ID. Points: 20.\n\
         hangman: no score for loose.java: The name has no Canvas user ID. Points: 20.\n\
         hangman: no score for poe_13_23_A6.zip: Unzip poe_13_23_A6.zip into a directory named poe_13_23_A6.\n\
         hangman: ungraded submissions: 1 of 5\n"
    );
    let report = fixture.run_check("class/roe_LATE_14_24_Hangman.java --partial-credit");
    report.assert_stdout_contains("a trailing space is missing");
    assert!(
        fixture
            .read_file("feedback/roe_LATE_14_24_Hangman.java.txt")
            .ends_with(&report.stdout)
    );
    assert!(
        fixture
            .read_file("feedback/poe_13_23_A6.zip.txt")
            .contains("Not graded. Unzip")
    );
}

#[test]
fn replaces_only_unedited_feedback() {
    let fixture =
        CheckFixture::with_class(&[("a/Hangman.java", "play; echo"), ("b/Hangman.java", "play")]);
    let args = format!("class {ONE_CASE} --feedback class/feedback");
    fixture.run_check(&args).assert_exit_code(1);
    assert!(
        fixture
            .read_file("class/feedback/a.txt")
            .contains("0 of 1 passed")
    );

    fixture.write_file(
        "class/a/Hangman.java",
        fixture.read_file("class/b/Hangman.java"),
    );
    assert_eq!(fixture.run_check(&args).stdout, "a   1 of 1\nb   1 of 1\n");
    let report = fixture.read_file("class/feedback/a.txt");
    assert!(report.contains("1 of 1 passed"));

    for content in [report + "Well done!\n", "My notes\n".to_owned()] {
        fixture.write_file("class/feedback/a.txt", &content);
        fixture
            .run_check(&args)
            .assert_error("a.txt was not written by --feedback");
        assert_eq!(fixture.read_file("class/feedback/a.txt"), content);
    }
    fixture
        .run_shell("ln -sf b.txt class/feedback/a.txt")
        .assert_exit_code(0);
    fixture
        .run_check(&args)
        .assert_error("a.txt was not written by --feedback");
}

#[test]
fn gives_each_row_its_own_feedback_file() {
    let scripts = ["1/a.java", "1/b.java", "1_a.java", "1_A.java"].map(|path| (path, "play"));
    let fixture = CheckFixture::with_class(&scripts);
    let args = format!("../class/1 ../class/1_a.java ../class/1_A.java ../{ONE_CASE}")
        .replace("birds", "../birds");
    let output = fixture.run_shell(&format!(
        r#"cd class; "$HANGMAN" check {args} --feedback ../out >&2 && ls -A ../out"#
    ));
    assert_eq!(output.assert_exit_code(0).stdout.lines().count(), 4);
    assert!(
        fixture
            .read_file("out/class_1_a.java-2.txt")
            .contains("Submission: ../class/1_a.java\n")
    );
}

#[test]
fn fails_one_case_per_cosmetic_failure_with_partial_credit() {
    for (edits, expected_total) in [
        ("s/are: /are:/g", "11 of 12"),
        (
            "s/are: /are:/g; s/will pick/picks/; s/You win!!\\n//; s/^This/Hello\\nThis/",
            "8 of 12",
        ),
        ("s/is not present/isn\\x27t present/", "11 of 12"),
        ("s/That is not present.*/Sorry, wrong letter./g", "11 of 12"),
        ("s/Enter your next guess/Guess a letter/g", "11 of 12"),
        (
            "s/(far: .\\n)(The current)/$1I am thinking of a Movie ...\\n$2/g",
            "11 of 12",
        ),
        ("s/After 5/After five/", "11 of 12"),
        ("s/(That is .*\\n)\\n(Number.*\\n)/$2\\n$1/g", "11 of 12"),
        // Wrong values, turns and endings fail their cases.
        ("s/far: 0/far: 1/", "1 of 12"),
        ("s/Number of wrong.*\\n//", "0 of 12"),
        ("s/(You lose.*\\n)/$1You win!!\\n/", "7 of 12"),
        ("s/You win!!/You lose!!/g", "1 of 12"),
        ("s/You lose\\. The/You win. The/g", "7 of 12"),
        ("s/(You lose\\. The)/You win!!\\n$1/g", "7 of 12"),
        ("s/You win!!/You lose. The secret phrase was X/g", "1 of 12"),
        (
            "s/^a is not a valid/b is not a valid/mg; s/^l is not/i is not/mg",
            "10 of 12",
        ),
        ("s/are: /are:/g; s/SHREK/DONKEY/", "10 of 12"),
    ] {
        check_script(&["--partial-credit"], &format!("play | edit '{edits}'"))
            .assert_exit_code(1)
            .assert_stdout_contains(&format!("\n{expected_total} passed"));
    }
    check_script(&["--partial-credit"], "play; exit 1").assert_stdout_contains("\n0 of 12 passed");
    check_script(&[], MISSING_SPACE).assert_stdout_contains("\n0 of 12 passed");
}

#[test]
fn scales_json_scores_so_that_they_add_up() {
    let fixture =
        CheckFixture::with_class(&[("Hangman copy.java", ""), ("Hangman.java", MISSING_SPACE)]);
    let output = fixture.run_check("class --json --points 20 --partial-credit");
    output
        .assert_exit_code(1)
        .assert_stdout_contains("graded class/Hangman.java, and skipped class/Hangman copy.java");
    let results: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(results["score"], 18.46);
    for (field, expected_sum) in [("max_score", 20.0), ("score", 18.46)] {
        let tests = results["tests"].as_array().unwrap().iter();
        let sum: f64 = tests.map(|test| test[field].as_f64().unwrap()).sum();
        assert!((sum - expected_sum).abs() < 1e-9, "{field}: {sum}");
    }
    fixture
        .run_check("class --csv --partial-credit")
        .assert_stdout_contains("\nclass,12,13,");
}

#[test]
fn rejects_points_outside_range_and_formula_as_title() {
    for points in ["1e30", "0.004", "nan"] {
        run_hangman(&["check", "a.java", "--csv", "--points", points], "")
            .assert_error("expected a number from 0.01 to 1000000");
    }
    for title in ["", "=A1", "a\nb"] {
        run_hangman(&["check", "a.java", "--canvas", title], "")
            .assert_error("for '--canvas <TITLE>'");
    }
}
