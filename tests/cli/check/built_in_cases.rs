//! The input of the built-in cases.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;

use super::fixture::CheckFixture;
use super::mock_jdk::create_script;

const PROMPT: &str = "Enter your next guess: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum InputKind {
    Capital,
    LowerCase,
    Long,
    RepeatedCapital,
    RepeatedLowerCase,
    Symbol,
    LongAndRejected,
}

impl InputKind {
    const COUNT: usize = 7;

    /// `turn` is an input line and the output that follows it, up to the next guess.
    fn classify(turn: &str) -> Self {
        let input = turn.lines().next().unwrap();
        let is_rejected = turn.contains(" is not a valid guess.");
        match (input.as_bytes(), is_rejected) {
            ([b'A'..=b'Z'], false) => Self::Capital,
            ([b'A'..=b'Z'], true) => Self::RepeatedCapital,
            ([b'a'..=b'z'], false) => Self::LowerCase,
            ([b'a'..=b'z'], true) => Self::RepeatedLowerCase,
            ([_], _) => Self::Symbol,
            (_, false) => Self::Long,
            (_, true) => Self::LongAndRejected,
        }
    }
}

/// Returns the transcript of each built-in case that has an argument.
fn record_cases() -> Vec<String> {
    let fixture = CheckFixture::new();
    let record = r#"input=$(cat)
        echo "$input" | "$HANGMAN" --grader "$file" --echo >"games/$$"
        echo "$input" | play"#;
    fixture.write_file("record.sh", create_script(record));
    fs::create_dir(fixture.get_path().join("games")).unwrap();
    fixture.run_check("-- sh record.sh").assert_exit_code(0);
    let files = fs::read_dir(fixture.get_path().join("games")).unwrap();
    files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn covers_every_pair_of_input_kinds() {
    let mut pairs = BTreeSet::new();
    for game in record_cases() {
        for round in game.split("I am thinking of") {
            let inputs = Vec::from_iter(round.split(PROMPT).skip(1).map(InputKind::classify));
            pairs.extend(inputs.windows(2).map(|pair| (pair[0], pair[1])));
        }
    }
    assert_eq!(
        pairs.len(),
        InputKind::COUNT * InputKind::COUNT,
        "{pairs:?}"
    );
}

#[test]
fn plays_every_case_to_its_end() {
    let transcripts = record_cases();
    assert_eq!(transcripts.len(), 12);
    for game in transcripts {
        let answer = game.rsplit_once("to play again: ").unwrap().1;
        assert!(["n\n", "N\n", "q\n"].contains(&answer), "{game}");
    }
}
