//! Formats a failure group: its root cause, what was observed, and how to reproduce it.

use itertools::Itertools;

use super::difference::{format_difference, format_input, summarize_difference};
use super::escape::{escape_line, indent_lines, quote_first_line};
use crate::evaluation::{Cause, CompileFailure, CompileFailureKind, Failure, FailureKind};
use crate::execution::{ExecutionFailure, PromptError};
use crate::grade::{FailureGroup, Grade};
use crate::test_case::{PhraseSource, TestCase};

const MAX_COMPILER_LINE_COUNT: usize = 8;

/// The first line is a complete summary. The others may contain color codes.
pub fn format_failure_group(group: &FailureGroup, grade: &Grade) -> String {
    let failure = &group.example;
    let location = failure.location.as_ref();
    let may_depend_on_phrase = match failure.kind {
        FailureKind::Exception(_) | FailureKind::Execution(..) => {
            group.case_indexes.len() < grade.run_count || grade.cases.len() == 1
        }
        _ => failure.is_phrase_dependent_divergence(),
    };
    let sections = [
        failure.root_cause.map(describe_cause),
        describe_failure_kind(&failure.kind),
        location.map(|difference| format_difference(difference, group.example_case)),
        may_depend_on_phrase.then(|| format_reproduction_steps(failure, group.example_case)),
        failure.possible_cause.map(describe_cause),
    ];
    sections.into_iter().flatten().join("\n")
}

/// Returns one line for a class's table. It is empty if nothing failed.
pub fn summarize_first_failure(grade: &Grade) -> String {
    let Some(group) = grade.failure_groups.first() else {
        return String::new();
    };
    match (group.example.get_difference(), group.example.root_cause) {
        (Some(difference), None) => summarize_difference(difference, group.example_case),
        _ => format_failure_group(group, grade).lines().take(1).collect(),
    }
}

fn describe_cause(cause: Cause) -> String {
    String::from(match cause {
        Cause::RandomOrder => {
            "The phrases come in a random order: it changes from run to run.\n\
             Before you submit, remove the argument true from new PhraseBank(...)."
        }
        Cause::IgnoredArgument => {
            "The program ignores the topic file that it receives as an argument.\n\
             When there is an argument, main must call new PhraseBank(args[0])."
        }
        Cause::SkippedPhrase => {
            "The program skips a phrase, as with an extra getNextPhrase() call.\n\
             Each call returns another phrase. Call it once per round, and store the result."
        }
        Cause::NewPhraseBankPerRound => {
            "Every round has the first phrase, as with a new PhraseBank for each round.\n\
             Create one PhraseBank in main, and call its getNextPhrase() inside the loop of rounds."
        }
        Cause::ExtraRound => {
            "The program starts another round after an answer that is not Y or y.\n\
             End the game on every other answer to \"play again\"."
        }
        Cause::NoExit => {
            "The program finished the game, but did not exit.\n\
             After the last round, return from main, and leave no thread running."
        }
        Cause::ReadsTokens => {
            "The program read one word and left the rest of the line.\n\
             Replace every next() with nextLine(), for \"play again\" too."
        }
        Cause::LeftoverNewline => {
            "The program mixes next() with nextLine(), which then reads the rest of a line.\n\
             Replace every next() with nextLine(), for \"play again\" too."
        }
        Cause::MultipleScanners => {
            "The program uses more than one Scanner on System.in, and the first buffers all input.\n\
             Create one Scanner in main, pass it to your methods, and do not close it."
        }
        Cause::Prompt(PromptError::Late) => {
            "The program reads a line before it prints the prompt for it.\n\
             Print every prompt first, and flush it if you buffer your output."
        }
        Cause::Prompt(PromptError::ReadsAfterEnd) => {
            "The program finished the game, but waits for more input.\n\
             After the last answer, do not call the Scanner again, not even hasNext()."
        }
        Cause::Prompt(PromptError::Println) => {
            "A prompt is printed with println, so the input is typed on the next line.\n\
             Print both prompts with System.out.print, and with no \\n at the end."
        }
        Cause::UnplayableTopicFile => {
            "The topic file is the cause, not the program.\n\
             Remove any byte-order mark, line with no letters, or letter outside A to Z from it."
        }
        Cause::TrimmedTranscript => {
            "Copying may be the cause: the transcript has no trailing spaces. Download a sample \
             again before you change your program, or check the .java file in place of a copy."
        }
        Cause::PrintedToStderr => {
            "The expected line went to standard error. Print it with System.out, not System.err."
        }
    })
}

/// Returns `None` if the root cause or the location says everything.
fn describe_failure_kind(kind: &FailureKind) -> Option<String> {
    Some(match kind {
        FailureKind::WrongBehavior => return None,
        FailureKind::Exception(exception) => {
            let headline = escape_line(&exception.headline);
            format!("The program crashed: {headline}") + &indent_lines(&exception.frames)
        }
        FailureKind::Execution(failure, stderr_tail) => {
            let mut text = format!("The program {}.", describe_execution_failure(*failure));
            if !stderr_tail.is_empty() {
                text += "\nThe end of its standard error:";
                text += &indent_lines(stderr_tail);
            }
            text
        }
        FailureKind::Compilation(failure) => describe_compile_failure(failure),
    })
}

fn describe_execution_failure(failure: ExecutionFailure) -> String {
    const STOPPED: &str = "and was stopped. It may have an infinite loop";
    match failure {
        ExecutionFailure::Timeout(limit) => {
            let seconds = limit.as_secs_f64();
            format!("was still running after {seconds:.1} s, {STOPPED}")
        }
        ExecutionFailure::StdoutLimit => format!("kept printing on standard output, {STOPPED}"),
        ExecutionFailure::StderrLimit => format!("kept printing on standard error, {STOPPED}"),
        ExecutionFailure::Exit(status) => format!("failed ({status})"),
        ExecutionFailure::OrphanedChild => "left a child process that kept its output open".into(),
        ExecutionFailure::InvalidUtf8 => "printed bytes that are not valid UTF-8".into(),
        ExecutionFailure::UnreadInput => "never read its input".into(),
    }
}

fn describe_compile_failure(failure: &CompileFailure) -> String {
    let mut text = escape_line(&match &failure.kind {
        CompileFailureKind::Package(declaration) => {
            format!("The line \"{declaration}\" puts the program in a package. Delete that line.")
        }
        CompileFailureKind::NoHangmanClass => {
            "The file has no class named Hangman. Give your class that name.".to_owned()
        }
        CompileFailureKind::UncompiledSource(name) => {
            format!("{name} was not compiled: only Hangman.java is. Move its code into that file.")
        }
        CompileFailureKind::CompileErrors => "The program does not compile.".to_owned(),
    });
    let messages = &failure.messages;
    text += &indent_lines(messages.iter().take(MAX_COMPILER_LINE_COUNT));
    if let Some([.., error_count]) = messages.get(MAX_COMPILER_LINE_COUNT..) {
        text += &indent_lines([&"...".to_owned(), error_count]);
    }
    text + &format!("\nThe compiler was {}.", escape_line(&failure.version))
}

/// Returns the input, unless the location shows it, and the phrases with their source.
fn format_reproduction_steps(failure: &Failure, case: &TestCase) -> String {
    let mut lines = Vec::new();
    if failure.location.is_none() {
        let input_lines = Vec::from_iter(case.expected.input.lines());
        lines.push(format!("Input: {}", format_input(&input_lines)));
    }
    let mut phrases = case.expected.get_secret_phrases().into_iter().dedup();
    let phrases = phrases.join(", then ");
    if !phrases.is_empty() {
        lines.push(escape_line(&format!("The secret phrase is {phrases}.")));
    }
    lines.push(escape_line(&match &case.phrase_source {
        PhraseSource::Generated(topic) => {
            let action = if case.has_argument {
                "pass as the argument a file"
            } else {
                "pass no argument, and use a HangmanMovies.txt"
            };
            let file_lines = topic.get_minimal_file_lines().into_iter();
            let file_lines = file_lines.map(quote_first_line).join(", ");
            format!("To play this game yourself, {action} with the lines {file_lines}.")
        }
        PhraseSource::User(file) => {
            let path = file.path.display();
            format!("The phrases come from {path}, in the course's order.")
        }
        PhraseSource::SampleMovies => "This assumes the movies of the course's samples, in their \
             fixed order. For another topic file, pass --phrases FILE."
            .to_owned(),
    }));
    lines.join("\n")
}
