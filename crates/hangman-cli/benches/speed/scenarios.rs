//! The scenarios that are timed, and their baselines.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::inputs::{ENGLISH_LETTERS, RUSSIAN_LETTERS, generate_list};
use crate::measure::{
    Baseline, KeyInput, measure_pty_dialog, measure_until_exit, measure_until_prompt,
    print_comparison, print_sample,
};

const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");
const BSD_HANGMAN: &str = "/usr/games/hangman";
const BSD_BASELINE: Baseline = Baseline {
    name: "BSD hangman",
    measure: &|| measure_until_prompt(create_command(BSD_HANGMAN, &[]), "Guess:"),
};
const DICTIONARY_ROW_COUNT: usize = 127_000;
const CLASS_SIZE: usize = 12;

/// Prints some rows of the table. The argument is a temporary directory.
type ScenarioGroup = fn(&Path);

pub fn run_selected_groups() {
    assert!(
        Path::new(BSD_HANGMAN).exists(),
        "install Debian's bsdgames, wamerican-large and default-jdk-headless"
    );
    let directory = tempfile::tempdir().unwrap();
    println!(
        "| Scenario | Time | Peak memory | Baseline | Ratio |\n| --- | --- | --- | --- | --- |"
    );
    let groups: [(&str, ScenarioGroup); 5] = [
        ("startup", |_| time_startup()),
        ("screen", time_screen_input),
        ("lists", time_large_lists),
        ("worst", time_worst_case_lists),
        ("class", time_class_grading),
    ];
    // Cargo passes `--bench`. Any other arguments name the groups to run.
    let selected_names: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    for selected in &selected_names {
        assert!(
            groups.iter().any(|(name, _)| name == selected),
            "no group is named {selected}"
        );
    }
    for (name, run_group) in groups {
        if selected_names.is_empty() || selected_names.iter().any(|selected| selected == name) {
            run_group(directory.path());
        }
    }
}

fn create_command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args);
    command
}

/// Returns the path of the file.
fn write_file(directory: &Path, name: &str, text: &str) -> String {
    let path = directory.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

fn time_startup() {
    for (style, prompt) in [
        ("cs312", "guess: "),
        ("cs161", "letter: "),
        ("screen", "quit"),
    ] {
        let measure = || measure_until_prompt(create_command(HANGMAN, &["--style", style]), prompt);
        print_comparison(
            &format!("First prompt, `{style}`"),
            501,
            measure,
            &BSD_BASELINE,
        );
    }
}

fn time_screen_input(directory: &Path) {
    let dictionary = generate_list(DICTIONARY_ROW_COUNT, ENGLISH_LETTERS, "W\n");
    let path = write_file(directory, "lesson.txt", &dictionary);
    let key_burst = "7".repeat(3000) + "\x03";
    for (label, keys, expected_text) in [
        (
            "`screen`, 3,000 keys and then Ctrl-C",
            key_burst.as_str(),
            "answer was",
        ),
        (
            "`screen`, the first result of a lesson of 127,000 words",
            "abcdefghijklmn",
            "lose.",
        ),
    ] {
        let command = create_command(HANGMAN, &["--style=screen", "--seed=1", "--words", &path]);
        let key_input = KeyInput {
            keys,
            expected_text,
        };
        print_sample(label, &measure_pty_dialog(command, "quit", Some(key_input)));
    }
}

fn time_large_lists(directory: &Path) {
    let prepare_list = |name: &str, row_count, letters, row_template| {
        let path = write_file(
            directory,
            name,
            &generate_list(row_count, letters, row_template),
        );
        move || {
            measure_until_prompt(
                create_command(HANGMAN, &["--random", "--words", &path]),
                "guess: ",
            )
        }
    };
    let measure_plain = prepare_list("plain.txt", DICTIONARY_ROW_COUNT, ENGLISH_LETTERS, "W\n");
    print_comparison(
        "First prompt, 127,000 words, shuffled",
        101,
        &measure_plain,
        &BSD_BASELINE,
    );

    let baseline = Baseline {
        name: "127,000 plain words",
        measure: &measure_plain,
    };
    let quoted_row = "\"W\",\"a short clue\"\r\n";
    for (label, name, letters, row_template) in [
        ("Russian, CRLF", "list.txt", RUSSIAN_LETTERS, "W\r\n"),
        ("two words per line", "list.txt", ENGLISH_LETTERS, "the W\n"),
        ("numbered", "list.txt", ENGLISH_LETTERS, "1. W\n"),
        ("on one line", "list.txt", ENGLISH_LETTERS, "W, "),
        (
            "clues after a tab",
            "list.txt",
            ENGLISH_LETTERS,
            "W\ta short clue\n",
        ),
        (
            "clues after a dash",
            "list.txt",
            ENGLISH_LETTERS,
            "W - a short clue\n",
        ),
        (
            "CSV with clues",
            "list.csv",
            ENGLISH_LETTERS,
            "W;a short clue\r\n",
        ),
        (
            "CSV with three columns",
            "list.csv",
            ENGLISH_LETTERS,
            "7,W,a short clue\r\n",
        ),
        (
            "quoted CSV with clues",
            "list.csv",
            ENGLISH_LETTERS,
            quoted_row,
        ),
    ] {
        let measure = prepare_list(name, DICTIONARY_ROW_COUNT, letters, row_template);
        print_comparison(&format!("127,000 rows, {label}"), 21, measure, &baseline);
    }
    for (label, name, row_template) in [
        ("plain", "list.txt", "W\n"),
        ("quoted CSV", "list.csv", quoted_row),
    ] {
        let measure = prepare_list(
            name,
            10 * DICTIONARY_ROW_COUNT,
            ENGLISH_LETTERS,
            row_template,
        );
        print_comparison(&format!("1,270,000 rows, {label}"), 11, measure, &baseline);
    }
}

/// Files at the size limit, designed to be slow. Each runs until its second round or its rejection.
fn time_worst_case_lists(directory: &Path) {
    let input_path = write_file(directory, "input.txt", "q\ny\n");
    for (label, name, row) in [
        ("commas", "list.csv", ",".to_owned()),
        ("rows of empty fields", "list.csv", ",".repeat(250) + "a\n"),
        ("one short line, repeated", "list.txt", "a\n".to_owned()),
        (
            "short clues, repeated",
            "list.csv",
            format!("{},{}\n", "ab".repeat(8), "cd".repeat(8)),
        ),
        (
            "one long line, repeated",
            "list.txt",
            "ab".repeat(17) + "\n",
        ),
        (
            "decomposed accents, repeated",
            "list.txt",
            "ae\u{301}".repeat(10) + "\n",
        ),
    ] {
        let path = write_file(directory, name, &row.repeat((64 << 20) / row.len()));
        let mut command = create_command(HANGMAN, &["--random", "--lives=1", "--words", &path]);
        command.stdin(File::open(&input_path).unwrap());
        print_sample(
            &format!("64 MiB: {label}"),
            &measure_until_exit(command, &[1, 2]),
        );
    }
}

fn time_class_grading(directory: &Path) {
    let solution = fs::read_to_string("tests/java/Hangman.java").unwrap();
    let phrase_bank =
        fs::read_to_string("crates/hangman-check/src/execution/PhraseBank.java").unwrap();
    let movies = fs::read_to_string("data/movies.txt").unwrap();
    for student_index in 0..CLASS_SIZE {
        write_file(
            directory,
            &format!("correct/{student_index}/Hangman.java"),
            &solution,
        );
        write_file(
            directory,
            &format!("one_endless/{student_index}/Hangman.java"),
            &solution,
        );
        // The shell loop compiles in place, and needs the course's files beside each submission.
        write_file(
            directory,
            &format!("shell/{student_index}/Hangman.java"),
            &solution,
        );
        write_file(
            directory,
            &format!("shell/{student_index}/PhraseBank.java"),
            &phrase_bank,
        );
        write_file(
            directory,
            &format!("shell/{student_index}/HangmanMovies.txt"),
            &movies,
        );
    }
    let endless_solution = solution.replace("do {", "while (args != null) {} do {");
    write_file(directory, "one_endless/5/Hangman.java", &endless_solution);

    let measure_command = |program, args: &[&str], expected_exit_code| {
        let mut command = create_command(program, args);
        command.current_dir(directory);
        measure_until_exit(command, &[expected_exit_code])
    };
    let script = r#"for s in shell/*; do (cd $s && javac *.java && "$0" check -- java Hangman) || exit; done"#;
    let measure_shell_loop = || measure_command("sh", &["-c", script, HANGMAN], 0);
    let measure_correct = || measure_command(HANGMAN, &["check", "correct"], 0);
    let measure_one_endless = || measure_command(HANGMAN, &["check", "one_endless"], 1);

    let shell_loop = Baseline {
        name: "shell loop",
        measure: &measure_shell_loop,
    };
    print_comparison(
        "`check`, a class of twelve",
        3,
        measure_correct,
        &shell_loop,
    );
    let correct_class = Baseline {
        name: "no endless loop",
        measure: &measure_correct,
    };
    print_comparison(
        "The same, with one endless loop",
        3,
        measure_one_endless,
        &correct_class,
    );
}
