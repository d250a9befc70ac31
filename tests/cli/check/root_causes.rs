//! The root cause that `hangman check Hangman.java` reports for each common error.

use insta::assert_snapshot;

use super::fixture::{
    CheckFixture, Edit, check_edited_solution, check_edited_solutions, edit_solution,
};

const LEFTOVER_NEWLINE_MESSAGE: &str = "[1]  The program mixes next() with nextLine()";
const RANDOM_ORDER: Edit = (
    "new PhraseBank()",
    "new PhraseBank(\"HangmanMovies.txt\", true)",
);

#[test]
#[ignore = "requires a JDK"]
fn reports_five_failures_for_five_mutations() {
    let output = check_edited_solution(&[
        ("will pick", "picks"),
        ("yet are: ", "yet are:"),
        ("guess + \".\\n\"", "guess + \".\""),
        ("System.out.println(\"You win!!\");", ""),
        (
            "(wantsAnother(keyboard));",
            "(wantsAnother(keyboard)); System.out.println(\"Bye!\");",
        ),
    ]);
    assert_snapshot!(output.assert_exit_code(1).stdout);
}

#[test]
#[ignore = "requires a JDK"]
fn reports_each_root_cause_once() {
    let mutations: &[(&[Edit], &str)] = &[
        (&[RANDOM_ORDER], "[1]  The phrases come in a random order"),
        (
            &[("answer.equalsIgnoreCase(\"y\")", "true")],
            "[1]  The program starts another round",
        ),
        (
            &[("(line + ", "(line.charAt(0) + ")],
            "[1]  Line 16, column 3: the guess that is printed back differs",
        ),
        (
            &[("(args[0])", "(args[0], true)")],
            "[1]  The phrases come in a random order",
        ),
        (
            &[("(args[0])", "()")],
            "[1]  The program ignores the topic file",
        ),
        (
            &[("nextLine()", "next()")],
            "[1]  The program read one word",
        ),
        (
            &[("line = keyboard", "line = new Scanner(System.in)")],
            "[1]  The program uses more than one Scanner",
        ),
        (
            &[("answer = keyboard", "answer = new Scanner(System.in)")],
            "[1]  The program uses more than one Scanner",
        ),
        (
            &[("return shown;", "return board(secret, unused);")],
            "[1]  The program crashed: java.lang.StackOverflowError\n        at Hangman.board(Hangman.java:",
        ),
        (
            &[("i < secret.length()", "i <= secret.length()")],
            "[1]  The program crashed: java.lang.StringIndexOutOfBounds",
        ),
        (
            &[("import java", "package a6;\nimport java")],
            "[1]  The line \"package a6;\" puts the program in a package",
        ),
        (
            &[("public class Hangman", "class Game")],
            "[1]  The file has no class named Hangman",
        ),
        (
            &[("answer = keyboard.nextLine()", "answer = keyboard.next()")],
            LEFTOVER_NEWLINE_MESSAGE,
        ),
        (
            &[("playRound(bank.", "bank.getNextPhrase(); playRound(bank.")],
            "[1]  The program skips a phrase",
        ),
        (
            &[("do {", "bank.getNextPhrase(); do {")],
            "[1]  The program skips a phrase",
        ),
        (
            &[(
                "do {",
                "do { bank = args.length == 0 ? new PhraseBank() : new PhraseBank(args[0]);",
            )],
            "[1]  Every round has the first phrase",
        ),
        (
            &[("out.print(", "out.println(")],
            "[1]  A prompt is printed with println",
        ),
        (
            &[
                ("out.print(\"Enter your", "out.println(\"Enter your"),
                (
                    "toUpperCase();\n      System.out.println();",
                    "toUpperCase();",
                ),
            ],
            "[1]  A prompt is printed with println",
        ),
        (
            &[("toUpperCase();", "toUpperCase(); System.out.println();")],
            "[1]  Line 16, column 1: there is an extra blank line",
        ),
        (
            &[(
                "int wrong = 0;",
                "System.out.println(secret); int wrong = 0;",
            )],
            "[1]  Line 9, column 1: there is an extra line",
        ),
        (&[("void main", "void start")], "Main method not found"),
    ];
    let edit_lists = Vec::from_iter(mutations.iter().map(|&(edits, _)| edits));
    for (report, (_, message)) in check_edited_solutions(&edit_lists).iter().zip(mutations) {
        report
            .assert_stdout_contains(message)
            .assert_stdout_excludes("[2]")
            .assert_stdout_excludes("at java.")
            .assert_stdout_excludes("FILLER")
            .assert_stdout_excludes("******_***_**");
    }
}

#[test]
#[ignore = "requires a JDK"]
fn runs_no_argument_case_for_command_with_default_file() {
    let fixture = CheckFixture::with_solution(&[RANDOM_ORDER]);
    fixture
        .run_check("-- java Hangman")
        .assert_error("compile it with javac first");
    fixture.compile();
    fixture
        .run_check("-- java Hangman")
        .assert_exit_code(0)
        .assert_stdout_contains("12 of 12 passed");
    fixture.write_file(
        "HangmanMovies.txt",
        include_str!("../../../data/movies.txt"),
    );
    fixture
        .run_check("-- java Hangman")
        .assert_stdout_contains("random order")
        .assert_stdout_contains("12 of 13 passed");

    fixture.write_file(
        "sample.txt",
        fixture.record_transcript("HangmanMovies.txt", "qzxjvkwfn"),
    );
    fixture
        .run_check("sample.txt -- java Hangman")
        .assert_stdout_contains("[1]  The phrases come in a random order");
}

#[test]
#[ignore = "requires a JDK"]
fn reports_topic_file_that_course_cannot_play() {
    let fixture = CheckFixture::with_solution(&[]);
    fixture.compile();
    for topic_file in ["Movie\n1917\nUp\n", "Movie\nCafé\n"] {
        fixture.write_file("HangmanMovies.txt", topic_file);
        fixture.write_file(
            "sample.txt",
            fixture.record_transcript("HangmanMovies.txt", "ecafupn"),
        );
        fixture
            .run_check("sample.txt --phrases HangmanMovies.txt -- java Hangman")
            .assert_stdout_contains("[1]  The topic file is the cause");
        fixture
            .run_check("-- java Hangman")
            .assert_exit_code(0)
            .assert_stdout_contains("12 of 12 passed");
    }
}

/// An error, the suggestion in its report, and the edit that follows the suggestion.
struct Suggestion {
    mutation: &'static [Edit],
    message: &'static str,
    edit: Edit,
}

const NEXT_LINE_EVERYWHERE: &str = "Replace every next() with nextLine()";
const SUGGESTIONS: &[Suggestion] = &[
    Suggestion {
        mutation: &[("(args[0])", "(args[0], true)")],
        message: "remove the argument true",
        edit: (", true)", ")"),
    },
    Suggestion {
        mutation: &[("(args[0])", "( )")],
        message: "call new PhraseBank(args[0])",
        edit: ("PhraseBank( )", "PhraseBank(args[0])"),
    },
    Suggestion {
        mutation: &[("nextLine()", "next()")],
        message: NEXT_LINE_EVERYWHERE,
        edit: ("next()", "nextLine()"),
    },
    Suggestion {
        mutation: &[("answer = keyboard.nextLine()", "answer = keyboard.next()")],
        message: NEXT_LINE_EVERYWHERE,
        edit: ("next()", "nextLine()"),
    },
    Suggestion {
        mutation: &[("line = keyboard.nextLine()", "line = keyboard.next()")],
        message: NEXT_LINE_EVERYWHERE,
        edit: ("next()", "nextLine()"),
    },
    Suggestion {
        mutation: &[("line = keyboard", "line = new Scanner(System.in)")],
        message: "Create one Scanner in main, pass it to your methods",
        edit: ("line = new Scanner(System.in)", "line = keyboard"),
    },
    Suggestion {
        mutation: &[("out.println(line + ", "err.println(line + ")],
        message: "Print it with System.out, not System.err",
        edit: ("System.err", "System.out"),
    },
    Suggestion {
        mutation: &[("import java", "package a6;\nimport java")],
        message: "Delete that line",
        edit: ("package a6;\n", ""),
    },
    Suggestion {
        mutation: &[("out.print(", "out.println( ")],
        message: "Print both prompts with System.out.print",
        edit: ("out.println( ", "out.print("),
    },
];

#[test]
#[ignore = "requires a JDK"]
fn suggests_edit_that_restores_correct_solution() {
    let mutations = Vec::from_iter(SUGGESTIONS.iter().map(|suggestion| suggestion.mutation));
    for (report, suggestion) in check_edited_solutions(&mutations).iter().zip(SUGGESTIONS) {
        report.assert_stdout_contains(suggestion.message);
        let edits = [suggestion.mutation, &[suggestion.edit]].concat();
        assert_eq!(edit_solution(&edits), edit_solution(&[]));
    }
}

#[test]
#[ignore = "requires a JDK"]
fn distinguishes_root_causes_with_similar_symptoms() {
    let next_answer = ("answer = keyboard.nextLine()", "answer = keyboard.next()");
    let rejects_empty = ("line.substring(0, 1)", "(line + \"?\").substring(0, 1)");
    let next_guess = ("line = keyboard.nextLine()", "line = keyboard.next()");
    let crashes_on_empty = ("answer.equals", "answer.substring(0, 1).equals");
    let discards_rest = ("return answer", "keyboard.nextLine(); return answer");
    let never_plays_again = ("(\"y\")", "(\"yes\")");
    let reports = check_edited_solutions(&[
        &[next_answer, rejects_empty],
        &[next_guess, crashes_on_empty],
        &[next_answer, discards_rest, never_plays_again],
        &[("String answer =", "keyboard.nextLine(); String answer =")],
        &[RANDOM_ORDER, ("(args[0])", "(\"HangmanMovies.txt\", true)")],
    ]);
    reports[0].assert_stdout_contains(LEFTOVER_NEWLINE_MESSAGE);
    reports[1].assert_stdout_contains(LEFTOVER_NEWLINE_MESSAGE);
    reports[2]
        .assert_stdout_contains("the output ends early")
        .assert_stdout_excludes("mixes");
    reports[3]
        .assert_stdout_contains("[1]  The program crashed: java.util.NoSuchElementException")
        .assert_stdout_excludes("more than one Scanner");
    reports[4]
        .assert_stdout_contains("[1]  The program ignores the topic file")
        .assert_stdout_contains("[2]  The phrases come in a random order")
        .assert_stdout_excludes("[3]");
}

#[test]
#[ignore = "requires a JDK"]
fn fails_program_that_reads_after_last_answer() {
    let edit = (
        "(wantsAnother(keyboard));",
        "(wantsAnother(keyboard)); keyboard.hasNext();",
    );
    CheckFixture::with_solution(&[edit])
        .run_check("Hangman.java --timeout 3")
        .assert_stdout_contains("[1]  The program finished the game, but waits for more input.")
        .assert_stdout_contains("12 of 13 passed");
}
