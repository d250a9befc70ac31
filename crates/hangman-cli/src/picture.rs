//! The drawings, shared by every style.

use clap::ValueEnum;
use hangman_core::Game;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Picture {
    Gallows,
    Snowman,
    None,
}

/// Each row of the complete drawing, with its step mask. A digit in the mask is the step, from 0,
/// that adds the character in that column. A character with no digit is always drawn.
type Drawing = [(&'static str, &'static str)];

const STEP_COUNT: u32 = 10;

const GALLOWS: &Drawing = &[
    (r"  +--------+    ", "                "),
    (r"  |/       |    ", "           0    "),
    (r"  |      (x_x)  ", "         19991  "),
    (r"  |       /|\   ", "          425   "),
    (r"  |      / | \  ", "         4 3 5  "),
    (r"  |       / \   ", "          6 8   "),
    (r"  |     _/   \_ ", "        77   99 "),
    (r"  |             ", "                "),
    (r"==+=============", "                "),
];

const SNOWMAN: &Drawing = &[
    (r" *     ___     *", "       999      "),
    (r"      _|_|_     ", "      49994     "),
    (r"  *  ( o,o )    ", "     4 555 4    "),
    (r" \   .`---'.   /", " 6   2333332   7"),
    (r"  `-(   o   )-' ", "  662   8   277 "),
    (r"    .`-----'.  *", "    111111111   "),
    (r"*  (    o    )  ", "   0    8    0  "),
    (r"    `._____.'   ", "    000000000   "),
    (r"~~~~~~~~~~~~~~~~", "                "),
];

impl Picture {
    /// Returns rows of equal width. The drawing is complete exactly when the last life is lost.
    pub fn render_rows(self, game: &Game) -> Vec<String> {
        let drawing = match self {
            Self::Gallows => GALLOWS,
            Self::Snowman => SNOWMAN,
            Self::None => &[],
        };
        let visible_step_count = count_visible_steps(game);
        drawing
            .iter()
            .map(|(row, step_mask)| render_row(row, step_mask, visible_step_count))
            .collect()
    }
}

fn count_visible_steps(game: &Game) -> u32 {
    let wrong_guesses = u32::from(game.wrong_guesses());
    let lives = u32::from(game.rules().lives.get());
    if wrong_guesses == 0 {
        return 0;
    }
    // The first miss adds a step even when `lives` exceeds `STEP_COUNT`.
    (STEP_COUNT * wrong_guesses / lives).max(1)
}

fn render_row(row: &str, step_mask: &str, visible_step_count: u32) -> String {
    row.chars()
        .zip(step_mask.chars())
        .map(|(character, step)| match step.to_digit(10) {
            Some(step) if step >= visible_step_count => ' ',
            _ => character,
        })
        .collect()
}
