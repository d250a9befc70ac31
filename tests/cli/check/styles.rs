//! Solutions in unusual styles, as edits of `tests/java/Hangman.java`.

use super::fixture::{CheckFixture, Edit, edit_solution};

const MEMBERS: &str = "/** Plays until the player declines another round. */";
const READ_LINE: &str = "keyboard.nextLine()";
const CREATE_SCANNER: &str = "final Scanner keyboard = new Scanner(System.in);";
const AFTER_LAST_ROUND: &str = "(wantsAnother(keyboard));";

/// Each passes every case, the lock-step case included.
#[rustfmt::skip]
const CORRECT_STYLES: &[(&str, &[Edit])] = &[
    ("BufferedReader", &[
        (READ_LINE, "keyboard.readLine()"),
        ("new Scanner(System.in)", "new BufferedReader(new InputStreamReader(System.in))"),
        ("import java.util.Scanner", "import java.io.*"),
        ("Scanner keyboard) {", "BufferedReader keyboard) throws IOException {"),
        ("Scanner keyboard", "BufferedReader keyboard"),
        ("args) {", "args) throws IOException {"),
    ]),
    ("printf with CRLF", &[
        ("System.out.println()", r#"System.out.printf("\r\n")"#),
        ("System.out.println(", r#"System.out.printf("%s\r\n", "#),
    ]),
    ("PrintWriter, flushed before each read", &[
        ("System.out.", "out."),
        (MEMBERS, "static java.io.PrintWriter out = new java.io.PrintWriter(System.out);"),
        ("String line =", "out.flush(); String line ="),
        ("String answer =", "out.flush(); String answer ="),
    ]),
    ("System.exit after closing the Scanner", &[
        ("return answer.", r#"if (!answer.matches("[Yy]")) { keyboard.close(); System.exit(0); }
            return answer."#),
    ]),
    ("a printer thread, so that a read can start before its prompt appears", &[
        ("System.out.println()", r#"print("\n")"#),
        ("System.out.print", "print"),
        (MEMBERS, r#"static java.util.concurrent.ExecutorService printer =
                java.util.concurrent.Executors.newSingleThreadExecutor();
            static void print(String text) { printer.execute(() -> System.out.print(text)); }
            static void println(String text) { print(text + "\n"); }"#),
        (AFTER_LAST_ROUND, "(wantsAnother(keyboard)); printer.shutdown();"),
    ]),
    ("a daemon thread that reads ahead", &[
        (READ_LINE, "takeLine()"),
        (MEMBERS, "static java.util.concurrent.BlockingQueue<String> lines =
                new java.util.concurrent.LinkedBlockingQueue<>();
            static String takeLine() {
              try { return lines.take(); } catch (InterruptedException e) { throw new Error(e); }
            }"),
        (CREATE_SCANNER, "final Scanner keyboard = new Scanner(System.in);
            Thread reader = new Thread(() -> {
              while (keyboard.hasNextLine()) lines.add(keyboard.nextLine());
            });
            reader.setDaemon(true);
            reader.start();"),
    ]),
    ("next() for the answer, and next() with nextLine() for a guess", &[
        ("answer = keyboard.nextLine()", "answer = keyboard.next()"),
        (READ_LINE, "keyboard.next() + keyboard.nextLine()"),
    ]),
    ("hasNextLine() after the prompt, and trim()", &[
        (READ_LINE, r#"keyboard.hasNextLine() ? keyboard.nextLine().trim() : "n""#),
    ]),
    ("a 2 s sleep before the first round", &[
        ("args) {", "args) throws InterruptedException {"),
        ("do {", "Thread.sleep(2000); do {"),
    ]),
];

/// Each prints the expected bytes into a pipe, but shows no prompt at a console.
/// It fails the lock-step case, and no other.
#[rustfmt::skip]
const NON_INTERACTIVE_STYLES: &[(&str, &[Edit])] = &[
    ("PrintWriter, flushed only at exit", &[
        ("System.out.", "out."),
        (MEMBERS, "static java.io.PrintWriter out = new java.io.PrintWriter(System.out);"),
        (AFTER_LAST_ROUND, "(wantsAnother(keyboard)); out.flush();"),
    ]),
    ("PrintWriter, flushed only by println", &[
        ("System.out.", "out."),
        (MEMBERS, "static java.io.PrintWriter out = new java.io.PrintWriter(System.out, true);"),
        (AFTER_LAST_ROUND, "(wantsAnother(keyboard)); out.flush();"),
    ]),
    ("all input is read first", &[
        ("new Scanner(System.in)", r#"new Scanner(new Scanner(System.in).useDelimiter("\\A").next())"#),
    ]),
];

#[test]
#[ignore = "requires a JDK"]
fn passes_correct_solution_in_every_style() {
    let fixture = CheckFixture::new();
    for (name, edits) in CORRECT_STYLES {
        fixture.write_file(&format!("class/{name}.java"), edit_solution(edits));
    }
    let output = fixture.run_check("class");
    let row_count = output
        .assert_exit_code(0)
        .stdout
        .matches("13 of 13")
        .count();
    assert_eq!(row_count, CORRECT_STYLES.len());
}

#[test]
#[ignore = "requires a JDK"]
fn fails_only_lock_step_case_for_non_interactive_solution() {
    for (_name, edits) in NON_INTERACTIVE_STYLES {
        CheckFixture::with_solution(edits)
            .run_check("Hangman.java --timeout 3")
            .assert_stdout_contains("[1]  The program reads a line before it prints the prompt")
            .assert_stdout_contains("\n12 of 13 passed\n");
    }
}
