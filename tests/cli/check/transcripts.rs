//! `hangman check TRANSCRIPT...`

use std::fs;

use insta::assert_snapshot;

use crate::support::{
    CommandOutput, HANGMAN, encode_utf16, run_hangman, run_hangman_in, run_hangman_with_file,
    to_input_lines,
};

fn read_sample() -> String {
    fs::read_to_string("expected/hangmanOutput-loss.txt").unwrap()
}

fn check_transcript(content: impl AsRef<[u8]>) -> CommandOutput {
    run_hangman_with_file("mine.txt", content, &["check", "mine.txt"], "")
}

#[test]
fn passes_transcript_in_any_encoding_and_line_ending() {
    let (text, crlf) = (read_sample(), read_sample().replace('\n', "\r\n"));
    let with_bom = format!("\u{feff}{crlf}");
    for content in [
        text.as_bytes(),
        text.trim_end().as_bytes(),
        with_bom.as_bytes(),
        &encode_utf16(&crlf),
        text.replace('\n', "\r").as_bytes(),
    ] {
        assert_eq!(
            check_transcript(content).assert_exit_code(0).stdout,
            "pass  mine.txt\n\n1 of 1 passed\n"
        );
    }
}

#[test]
fn reports_position_and_kind_of_each_difference() {
    for (original, replacement, report) in [
        (
            "are: ",
            "are:",
            "Line 11, column 42: a trailing space is missing.",
        ),
        (
            "hangman.",
            "hangman. ",
            "Line 1, column 40: there is an extra trailing space.",
        ),
        (
            "guessed A",
            "guessed a",
            "Line 16, column 13: the letter case differs.",
        ),
        (
            "...\n\n",
            "...\n",
            "Line 8, column 1: a blank line is missing.",
        ),
        (
            "...\n",
            "...\n\n",
            "Line 9, column 1: there is an extra blank line.",
        ),
        (
            "guess: ",
            "guess:",
            "Line 14, column 23: a trailing space is missing.",
        ),
        (
            "guess: ",
            "guess:  ",
            "Line 14, column 24: there is an extra trailing space.",
        ),
        (
            "phrase.\nEnter",
            "phrase. Enter",
            "Line 3, column 40: a line break is missing.",
        ),
        (
            "hangman.",
            "hangman",
            "Line 1, column 39: \".\" is missing.",
        ),
        (
            "again: n\n",
            "again: n\n\n",
            "there is an extra newline at the end.",
        ),
        (
            "again: n\n",
            "again: n\nBye\n",
            "the output continues past the end: \"Bye\".",
        ),
        ("again: n\n", "again: y\n", "the output ends early."),
        (
            "are: \n",
            "are: ",
            "Line 11, column 43: a line break is missing.",
        ),
        (
            "lose. The",
            "lose.\nThe",
            "column 10: there is an extra line break.",
        ),
        (
            "the game",
            "the  game",
            "Line 1, column 24: the spacing differs.",
        ),
        (
            "...\n\n",
            "...\n \n",
            "Line 8, column 1: a blank line has spaces on it.",
        ),
        (
            "You guessed A.\n\n",
            "",
            "Line 16, column 1: a line is missing: \"You guessed A.\".",
        ),
        (
            "...\n",
            "...\nsecret=PSYCHO\n",
            "Line 8, column 1: there is an extra line: \"secret=PSYCHO\".",
        ),
        (
            "...\n",
            &format!("...\n{}", " |--o\n".repeat(30)),
            "there is an extra line: \" |--o\".",
        ),
        (
            "You lose.",
            "The current phrase is ******\nYou lose.",
            "there is an extra line",
        ),
        (
            "The computer will pick a random phrase.\nEnter letters for your guess.",
            "Enter letters for your guess.\nThe computer will pick a random phrase.",
            "a line is out of order.",
        ),
        (
            "your next guess: a",
            "a guess: a",
            "Line 14, column 7: the text differs.",
        ),
        (
            "You guessed A.",
            "You guessed the letter A.",
            "\"the letter \" is extra.",
        ),
        (
            "You guessed A.",
            "You guessed B.",
            "the letter that was guessed differs.",
        ),
        (
            "is not present",
            "is present",
            "whether the letter is in the phrase differs.",
        ),
        ("A--B--C", "A-B--C", "\"-\" is missing."),
        (
            "--Y--Z",
            "--Y",
            "the row of letters not yet guessed differs.",
        ),
        (
            "The current phrase is *",
            "The phrase is *",
            "\"current \" is missing.",
        ),
        (
            "You guessed A.\n\nThat is not present in the secret phrase.\n\nNumber of wrong guesses so far: 1\nThe current phrase is ******\n\n",
            "a is not a valid guess.\n",
            "the game continues differently.",
        ),
        (
            "the game of",
            "the very very very very very very old game of",
            "column 24: the text differs.",
        ),
        (
            "This program plays the game of",
            "This",
            "column 6: the text differs.",
        ),
        ("a Movie", "a Film", "the topic differs."),
        (
            "thinking of a",
            "thinking about a",
            "column 15: the text differs.",
        ),
        (
            "--Y--Z",
            "--Y--Z--Z",
            "the row of letters not yet guessed differs.",
        ),
        (
            "A--B--C--D--E--F--G--H--I--J--K--L--M--N--O--P--Q--R--S--T--U--V--W--X--Y--Z",
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            "column 2: the text differs.",
        ),
        ("is not present", "is not", "\"present \" is missing."),
        (
            "...\n\n",
            "...\n",
            "expected | (blank line)\n          actual | The·current·phrase·is·******\n\n",
        ),
        ("again: n\n", "again: y\n", "actual | (end of output)"),
        (
            "the game",
            "the\u{a0}\x1b\tgame",
            "the\\u{a0}\\u{1b}\\tgame",
        ),
    ] {
        check_transcript(read_sample().replacen(original, replacement, 1))
            .assert_exit_code(1)
            .assert_stdout_contains(report)
            .assert_stdout_excludes("\x1b")
            .assert_stdout_excludes("[2]");
    }
}

#[test]
fn recognizes_letter_row_in_any_format_but_not_a_drawing() {
    let letters = || ('A'..='Z').map(String::from).collect::<Vec<_>>();
    let game = run_hangman(&["--echo"], "p\n").stdout;
    // With the line above it gone, only its content identifies the row.
    let row = format!(
        "The letters you have not guessed yet are: \n{}",
        letters().join("--")
    );
    for form in [
        letters().concat(),
        letters().join(" ").to_lowercase(),
        format!("[{}]", letters().join(", ")),
    ] {
        check_transcript(game.replacen(&row, &form, 1))
            .assert_stdout_contains("a line is missing: \"The letters");
    }
    check_transcript(game.replacen("...\n", &format!("...\n{}", " O O\n".repeat(9)), 1))
        .assert_stdout_contains("an extra line")
        .assert_stdout_excludes("[2]");
}

#[test]
fn distinguishes_hit_from_miss_in_any_wording() {
    let hit = run_hangman(&["--echo"], "p\n").stdout;
    check_transcript(hit.replace("is present", "is not present"))
        .assert_stdout_contains("whether the letter is in the phrase differs");
    check_transcript(hit.replace("is present in", "is in"))
        .assert_stdout_contains("\"present \" is missing");
}

#[test]
fn groups_hit_and_miss_differences_by_edit() {
    let game = run_hangman(&["--echo"], "p\nq\n").stdout;
    check_transcript(game.replace("secret phrase.", "secret phrase"))
        .assert_exit_code(1)
        .assert_stdout_contains("[1]  Line 18, column 37: \".\" is missing.")
        .assert_stdout_excludes("[2]");
    check_transcript(
        game.replace("is present", "is here")
            .replace("not present", "not found"),
    )
    .assert_stdout_contains("[2]");
    let run_on = game
        .replace("are: \n", "are:")
        .replace("far: 0\n", "far: 0 ");
    check_transcript(run_on)
        .assert_stdout_contains("a trailing space is missing")
        .assert_stdout_excludes("extra trailing");
}

#[test]
fn truncates_long_input_and_long_lines() {
    let game = run_hangman(&["--echo"], "?\n".repeat(82) + "p\n").stdout;
    let run = check_transcript(game.replace(
        "You guessed P.",
        &format!("You guessed P.\x07{}", "!".repeat(400)),
    ));
    run.assert_stdout_contains("Input so far: (3 earlier lines) ? ?")
        .assert_stdout_contains("!…\n")
        .assert_stdout_excludes(&"!".repeat(100));
    check_transcript(game.replace("You guessed P.", "\x07\tx\nYou guessed P."))
        .assert_stdout_contains("extra line: \"\\u{7}\tx\"");
}

#[test]
fn formats_complete_report() {
    assert_snapshot!(
        check_transcript(read_sample().replace("far: 2", "far: 1"))
            .assert_exit_code(1)
            .stdout
    );
}

#[test]
fn shows_long_line_around_its_difference() {
    let input = "?".repeat(500);
    let text = run_hangman(&["--echo"], format!("{input}\n")).stdout;
    let run = check_transcript(text.replace("? is not", "? is no"));
    run.assert_exit_code(1)
        .assert_stdout_contains("column 507")
        .assert_stdout_contains("actual | …???")
        .assert_stdout_contains("?·is·no·a·valid");
}

#[test]
fn names_phrase_source_of_wrong_phrase() {
    let list = fs::canonicalize("data/sports.txt").unwrap();
    let list = list.to_str().unwrap();
    let text = run_hangman(&["--grader", list, "--echo"], to_input_lines("qzxjvkwfn")).stdout;
    check_transcript(&text)
        .assert_exit_code(1)
        .assert_stdout_contains("the movies of the course's samples");
    let args = ["check", "mine.txt", "--phrases", list];
    run_hangman_with_file("mine.txt", text, &args, "").assert_exit_code(0);
    run_hangman_with_file("mine.txt", read_sample(), &args, "")
        .assert_stdout_contains("sports.txt, in the course's order");
}

#[test]
fn reports_topic_file_only_where_course_cannot_play_it() {
    let directory = tempfile::tempdir().unwrap();
    let run = |args: &str, input| {
        run_hangman_in(
            directory.path(),
            &Vec::from_iter(args.split(' ')),
            to_input_lines(input),
        )
    };
    for (list, original, replacement, is_cause) in [
        ("\u{feff}Film\nCafe", "a Film", "a ?Film", true),
        ("\u{feff}Film\nCafe", "is ****", "is *****", false),
        ("Film\nCafe", "a Film", "a ?Film", false),
        ("Film\n\nCafe", "is ****", "is ", true),
        ("Film\n\nCafe", "is ****", "is *", false),
        ("Film\nCafe", "is ****", "is ", false),
        ("Film\nCafé", "is present", "is not present", true),
        ("Film\nCafé", "is ****", "is ***É", true),
        ("Film\nCafé", "is ****", "is *****", false),
        ("Film\nCafe", "is ****", "is ***É", false),
    ] {
        fs::write(directory.path().join("l.txt"), list).unwrap();
        let game = run("--grader l.txt --echo", "e").stdout;
        fs::write(
            directory.path().join("mine.txt"),
            game.replacen(original, replacement, 1),
        )
        .unwrap();
        let report = run("check mine.txt --phrases l.txt", "")
            .assert_exit_code(1)
            .stdout
            .clone();
        assert_eq!(
            report.contains("topic file is the cause"),
            is_cause,
            "{list:?} {report}"
        );
    }
}

#[test]
fn checks_transcript_in_cyrillic() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("l.txt"), "Слово\nмир\n").unwrap();
    let game = run_hangman_in(
        directory.path(),
        &["--grader", "l.txt", "--echo"],
        to_input_lines("мирn"),
    )
    .stdout;
    fs::write(
        directory.path().join("mine.txt"),
        game.replace("far: 0", "far: 1"),
    )
    .unwrap();
    run_hangman_in(
        directory.path(),
        &["check", "mine.txt", "--phrases", "l.txt"],
        "",
    )
    .assert_stdout_contains("the number of wrong guesses differs")
    .assert_stdout_excludes("is the cause");
}

#[test]
fn rejects_transcript_without_input() {
    let redirected = run_hangman(&[], to_input_lines("psychon")).stdout;
    for content in ["", "Hello\n", &redirected] {
        check_transcript(content).assert_error("mine.txt: no input line");
    }
    run_hangman(&["check", "missing.txt"], "").assert_error("missing.txt");
}

#[test]
fn rejects_other_file_formats_by_name() {
    let cs161 = run_hangman(&["--style=cs161", "--echo"], "e\n").stdout;
    for (content, message) in [
        (
            cs161,
            "mine.txt: no input line follows a CS 312 prompt, as in redirected output or a CS 161 game; check requires a CS 312 transcript",
        ),
        (
            format!("<HTML><pre>\n{}", read_sample()),
            "mine.txt: this is a web page; check requires",
        ),
        (
            format!("{{\\rtf1\n{}", read_sample()),
            "mine.txt: this is not plain text",
        ),
        (
            format!("\0{}", read_sample()),
            "mine.txt: this is not plain text",
        ),
        ("\n".repeat((4 << 20) + 1), "limit of 4 MiB"),
    ] {
        check_transcript(content).assert_error(message);
    }
}

#[test]
fn passes_own_transcript_with_escape_sequence_in_input() {
    check_transcript(run_hangman(&["--echo"], "\x1b[A\np\n").stdout).assert_exit_code(0);
}

#[test]
fn suggests_copying_only_if_every_trailing_space_is_lost() {
    for (content, message_count) in [
        (read_sample().replace(" \n", "\n"), 1),
        (read_sample().replacen(" \n", "\n", 1), 0),
        (read_sample() + "Goodbye\n", 0),
    ] {
        for args in [
            &["check", "mine.txt"][..],
            &["check", "mine.txt", "--", HANGMAN],
        ] {
            let output = run_hangman_with_file("mine.txt", &content, args, "");
            let messages = output
                .assert_exit_code(1)
                .stdout
                .matches("Copying may be the cause");
            assert_eq!(messages.count(), message_count);
        }
    }
}

#[test]
fn detects_println_from_input_below_prompt() {
    let with_blank_line = read_sample()
        .replace("guess: ", "guess: \n")
        .replace("again: ", "again: \n");
    let without_blank_line = with_blank_line
        .replace("\n\nYou guessed", "\nYou guessed")
        .replace("again: \n", "again: ");
    for content in [with_blank_line, without_blank_line] {
        check_transcript(content)
            .assert_exit_code(1)
            .assert_stdout_contains("[1]  A prompt is printed with println")
            .assert_stdout_excludes("[2]");
    }
    check_transcript(read_sample().replace("\nYou guessed", "\n\nYou guessed"))
        .assert_stdout_contains("there is an extra blank line")
        .assert_stdout_excludes("println");
}

#[cfg(unix)]
#[test]
fn reads_topic_file_from_pipe() {
    let transcript = run_hangman(
        &["--grader", "data/sports.txt", "--echo"],
        to_input_lines("qzxjvkwfn"),
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, transcript.stdout).unwrap();
    for command in ["", r#"-- "$0" --grader"#] {
        let script = format!(r#""$0" check "$1" "$1" --phrases <(cat data/sports.txt) {command}"#);
        let mut bash = assert_cmd::Command::new("bash");
        CommandOutput::capture(bash.args(["-c", &script, HANGMAN]).arg(file.path()))
            .assert_stdout_contains("2 of 2 passed");
    }
}

#[test]
fn rejects_topic_file_that_is_not_utf8() {
    let sample_path = fs::canonicalize("expected/hangmanOutput-loss.txt").unwrap();
    let args = ["check", sample_path.to_str().unwrap(), "--phrases", "t.txt"];
    run_hangman_with_file("t.txt", b"Film\nCaf\xe9\n", &args, "")
        .assert_error("t.txt: line 2 is not UTF-8");
}

#[test]
fn escapes_bidirectional_controls_in_text_and_json() {
    let content = read_sample()
        .replace("hangman.\n", "hangman.\n\u{202e}evil\n")
        .replace("far: 1", "far: 1\u{202e}");
    for format in ["--ignore-spacing", "--json"] {
        run_hangman_with_file(
            "a\u{202e}.txt",
            &content,
            &["check", "a\u{202e}.txt", format],
            "",
        )
        .assert_stdout_contains("u{202e}evil")
        .assert_stdout_excludes("\u{202e}");
    }
}

#[test]
fn keeps_failure_number_across_cases() {
    let directory = tempfile::tempdir().unwrap();
    let one_failure = read_sample().replace("far: ", "far:  ");
    let two_failures = one_failure.replace("This program", "this program");
    for (name, content) in [
        ("a", two_failures),
        ("b", read_sample()),
        ("c", one_failure),
    ] {
        fs::write(directory.path().join(name), content).unwrap();
    }
    run_hangman_in(directory.path(), &["check", "a", "b", "c"], "")
        .assert_stdout_contains("FAIL  a  [1, 2]\npass  b\nFAIL  c  [2]\n")
        .assert_stdout_contains("In 2 of 3 cases.");
}

#[test]
fn limits_number_of_explained_failures() {
    let every_line_wrong = read_sample().replace('e', "E").replace("\n\n", "\n");
    check_transcript(every_line_wrong)
        .assert_stdout_contains("[10]  ")
        .assert_stdout_excludes("[11]  ")
        .assert_stdout_contains("check again to see");
}

#[test]
fn fails_every_randomly_mutated_transcript() {
    let text = fs::read_to_string("expected/hangmanOutput-three-rounds.txt").unwrap();
    let (directory, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(312));
    let mut names = vec!["check".to_owned()];
    while names.len() <= 100 {
        let mut mutated = text.clone();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..mutated.len() - 300);
            let length = random.choice([0, 1, 2, 40, 200]).unwrap();
            let insertion = random
                .choice(["", " ", "\n", " \n", "\t", "\n\n", "x", "You win!!\n"])
                .unwrap();
            mutated.replace_range(start..start + length, insertion);
        }
        let input = |text: &str| {
            Vec::from_iter(
                text.lines()
                    .filter(|line| line.starts_with("Enter"))
                    .map(String::from),
            )
        };
        // Other input can produce another correct game.
        if mutated != text && input(&mutated) == input(&text) {
            names.push(format!("{}.txt", names.len()));
            fs::write(directory.path().join(names.last().unwrap()), mutated).unwrap();
        }
    }
    let args = Vec::from_iter(names.iter().map(String::as_str));
    run_hangman_in(directory.path(), &args, "").assert_stdout_contains("\n0 of 100 passed");
}
