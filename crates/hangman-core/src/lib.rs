#![doc = include_str!("../README.md")]

mod alphabet;
mod bank;
mod bulk_validation;
mod folding;
mod game;
mod letter;
mod list;
mod list_error;
mod moves;
mod outcome;
mod packed_strings;
mod phrase;
mod phrase_lines;
mod rules;
mod sanitize;
mod script;
mod shuffle;
mod text;
mod topic_file;

pub use alphabet::{Alphabet, NotALetter};
pub use bank::{NoLists, Order, PhraseBank};
pub use game::Game;
pub use letter::Letter;
pub use list::TopicList;
pub use list_error::{ListError, Skipped};
pub use moves::{Move, NotAMove, RefusedMove};
pub use outcome::{Cell, Hint, LetterState, Outcome, Status, Verdict};
pub use phrase::{Phrase, PhraseError};
pub use rules::Rules;
pub use sanitize::{is_unsafe_to_display, sanitize_text};
pub use script::unsupported_script;
pub use text::{first_character, with_plain_line_ends};
