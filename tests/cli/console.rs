//! Behavior of the line styles that the expected transcripts do not cover.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::{HANGMAN, run_hangman, run_hangman_with_file, to_input_lines};

const CS161_EXAMPLE_ARGS: &[&str] = &["--style", "cs161", "--secret", "class", "--echo"];

#[test]
fn prints_cs161_example_game() {
    let expected = "Welcome to Hangman!\n\
        The word is: _ _ _ _ _ \nGuess a letter: a\n\
        The word is: _ _ a _ _ \nGuess a letter: e\n\
        Computer: I'm sorry, the word has no 'e'. You have 4 lives left.\n\
        The word is: _ _ a _ _ \nGuess a letter: s\n\
        The word is: _ _ a s s \nGuess a letter: l\n\
        The word is: _ l a s s \nGuess a letter: c\n\
        Congratulations, the word is 'class'! You figured out the word with 4 lives remaining.\n\
        Would you like to play again? (Y/N)\n";
    assert_eq!(
        run_hangman(CS161_EXAMPLE_ARGS, to_input_lines("aeslc"))
            .assert_exit_code(0)
            .stdout,
        expected
    );
}

#[test]
fn prints_cs161_loss_without_charging_for_repeats() {
    let expected = "Welcome to Hangman!\n\
        The word is: _ _ _ _ _ \nGuess a letter: X\n\
        Computer: I'm sorry, the word has no 'x'. You have 1 life left.\n\
        The word is: _ _ _ _ _ \nGuess a letter: x\n\
        Computer: You have already guessed 'x'.\nGuess a letter: 4\n\
        Computer: I'm sorry, '4' is not a letter in this game.\nGuess a letter: y\n\
        Computer: I'm sorry, the word has no 'y'. You have 0 lives left.\n\
        No more lives remaining. The word was 'class'.\n\
        Would you like to play again? (Y/N)\nN\n";
    let output = run_hangman(
        &[CS161_EXAMPLE_ARGS, &["--lives", "2"]].concat(),
        to_input_lines("Xx4yN"),
    );
    assert_eq!(output.assert_exit_code(0).stdout, expected);
}

#[test]
fn formats_phrase_for_each_style() {
    for (secret, input, expected_cs312, expected_cs161) in [
        (
            "Salt & Pepper",
            "saltper",
            "SALT__PEPPER.",
            "s a l t   &   p e p p e _ ",
        ),
        ("Größe 2", "grose", "GRÖßE_.", "g r ö ß _   2 "),
        ("a_b", "ab", "AB.", "a _ _ "),
        ("ΟΔΟΣ", "σοδ", "ΟΔΟΣ.", "ο _ ο ς "),
    ] {
        let output = run_hangman(&["--secret", secret], to_input_lines(input));
        assert_eq!(
            output
                .assert_stdout_contains("of a Word ...")
                .get_lines_after("The phrase is "),
            [expected_cs312]
        );
        run_hangman(
            &["--secret", secret, "--style", "cs161"],
            to_input_lines(input),
        )
        .assert_stdout_contains(expected_cs161);
    }
}

#[test]
fn skips_leading_spaces_and_prompts_again_after_empty_guess() {
    run_hangman(&["--secret", "a", "--echo"], " \n\t a\r\n yes\n")
        .assert_stdout_contains("guess:  \nEnter your next guess: \t a\n\nYou guessed A.")
        .assert_stdout_contains("again:  yes\n\nI am thinking");
}

#[test]
fn prints_and_applies_lives_flag() {
    let output = run_hangman(&["--secret", "a", "--lives", "2"], to_input_lines("xy"));
    output
        .assert_exit_code(0)
        .assert_stdout_contains("After 2 wrong guesses")
        .assert_stdout_contains("so far: 2\nYou lose.");
}

#[test]
fn exits_with_1_when_input_ends_during_round() {
    let output = run_hangman(&[], "p");
    assert!(
        output
            .assert_exit_code(1)
            .stdout
            .ends_with("Enter your next guess: ")
    );
    assert_eq!(
        output.stderr,
        "hangman: the input ended in the middle of a round\n"
    );
}

#[test]
fn replaces_control_characters_in_echoed_input() {
    for style in ["cs312", "cs161"] {
        run_hangman(&["--echo", "--style", style], b"\x1b[2J\t\xff\xc2\x9b\n")
            .assert_stdout_contains("\u{fffd}[2J\t\u{fffd}\u{fffd}")
            .assert_stdout_excludes("\x1b");
        run_hangman(&["--echo", "--style", style], "7\u{202e}8\u{2066}\n")
            .assert_stdout_contains("7\u{fffd}8\u{fffd}")
            .assert_stdout_excludes("\u{202e}");
    }
}

#[test]
fn rejects_input_line_over_64_kib() {
    let line = "p".repeat(64 << 10);
    run_hangman(&[], format!("{line}\r\n")).assert_stdout_contains("You guessed P.");
    let output = run_hangman(&[], format!("{line}p\n"));
    assert!(output.assert_exit_code(2).stderr.contains("64 KiB"));
}

#[test]
fn deals_in_course_order_in_grader_mode() {
    let list = "Movie\na\nb\nc\n";
    for (name, args) in [
        ("HangmanMovies.txt", &["--grader"][..]),
        ("x.txt", &["--grader", "x.txt"]),
    ] {
        let output = run_hangman_with_file(name, list, args, &to_input_lines("cyaybyc"));
        assert_eq!(
            output.get_lines_after("The phrase is "),
            ["C.", "A.", "B.", "C."]
        );
    }
    assert_eq!(
        run_hangman(&["--grader"], to_input_lines("psycho")),
        run_hangman(&[], to_input_lines("psycho"))
    );
}

#[test]
fn selects_order_from_flags_and_style() {
    let play_rounds = |args: &[&str]| {
        run_hangman(
            &[args, &["--lives", "1"]].concat(),
            to_input_lines("qzxy").repeat(12),
        )
        .stdout
    };
    // Java uses only the low 48 bits of a seed.
    assert_eq!(
        play_rounds(&["--seed", "-9223372036854775808"]),
        play_rounds(&["--seed=0"])
    );
    assert_ne!(play_rounds(&["--seed", "1"]), play_rounds(&["--seed", "2"]));
    assert_ne!(play_rounds(&["--random"]), play_rounds(&["--random"]));
    assert_ne!(
        play_rounds(&["--style", "cs161"]),
        play_rounds(&["--style", "cs161"])
    );
    let in_order = ["--style", "cs161", "--in-order"];
    assert_eq!(play_rounds(&in_order), play_rounds(&in_order));
}

#[test]
fn flushes_prompt_before_read_and_exits_silently_on_closed_pipe() {
    let mut child = Command::new(HANGMAN)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    // A partial line after a complete one must not delay the prompt.
    for input in ["p\ns", ""] {
        let mut printed_bytes = Vec::new();
        while !printed_bytes.ends_with(b"guess: ") {
            let mut byte = [0];
            stdout.read_exact(&mut byte).unwrap();
            printed_bytes.extend(byte);
        }
        stdin.write_all(input.as_bytes()).unwrap();
    }
    drop(stdout);
    while stdin.write_all(b"?\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn plays_oe_ligature_as_two_cells_in_both_styles() {
    let input = to_input_lines("ersoun");
    run_hangman(&["--secret", "Sœur"], &input)
        .assert_stdout_contains("The current phrase is **E*R\n")
        .assert_stdout_contains("The phrase is SOEUR.");
    run_hangman(&["--secret", "Sœur", "--style", "cs161"], &input)
        .assert_stdout_contains("The word is: _ _ e _ r \n")
        .assert_stdout_contains("the word is 'sœur'! You figured out the word with 5 lives");
}

#[test]
fn deals_files_and_built_in_lists_in_command_line_order() {
    // With one life, guessing `ß` loses every round, because no phrase has that distinct letter.
    let args =
        "--lives 1 --distinct ß --words x.txt --list movies x.txt --list animals --words x.txt";
    let args = Vec::from_iter(args.split(' '));
    let output = run_hangman_with_file("x.txt", "Bird\nowl\n", &args, &"ß\ny\n".repeat(314));
    let mut topics = output.get_lines_after("I am thinking of a ");
    topics.dedup();
    assert_eq!(
        topics,
        [
            "Word ...",
            "Movie ...",
            "Bird ...",
            "Kind of Animal ...",
            "Word ..."
        ]
    );
}
