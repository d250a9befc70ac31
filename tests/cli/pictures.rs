//! The drawings.

use insta::assert_snapshot;

use crate::support::{run_hangman, to_input_lines};

/// Returns the picture at the start and after each miss of a lost round.
fn collect_frames(picture: &str, lives: usize) -> Vec<String> {
    let args = [
        "--style",
        "cs161",
        "--echo",
        "--secret",
        "a",
        "--distinct",
        "ñ",
    ];
    let lives_argument = lives.to_string();
    let args = [
        &args[..],
        &["--picture", picture, "--lives", &lives_argument],
    ]
    .concat();
    // `y` is first, so that it is never the answer to "play again".
    let output = run_hangman(&args, to_input_lines("ybcdefghijklmnopqrstuvwxzñ"));
    let lines: Vec<&str> = output.stdout.lines().collect();
    let frames: Vec<String> = lines
        .split(|line| line.starts_with(char::is_alphabetic))
        .filter(|rows| !rows.is_empty())
        .map(|rows| rows.join("\n"))
        .collect();
    assert_eq!(frames.len(), lives + 1);
    frames
}

#[test]
fn changes_picture_on_every_miss_with_five_lives() {
    for picture in ["gallows", "snowman"] {
        let frames = collect_frames(picture, 5);
        assert!(
            frames
                .array_windows()
                .all(|[previous, next]| previous != next)
        );
        assert_snapshot!(picture, frames.join("\n\n"));
    }
}

#[test]
fn completes_picture_exactly_on_last_life() {
    for picture in ["gallows", "snowman"] {
        let complete_frame = collect_frames(picture, 5).pop().unwrap();
        for lives in 1..=26 {
            let frames = collect_frames(picture, lives);
            assert_ne!(frames[0], frames[1], "the first of {lives} misses");
            let first_complete_index = frames.iter().position(|frame| *frame == complete_frame);
            assert_eq!(first_complete_index, Some(lives));
        }
    }
}
