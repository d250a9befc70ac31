//! The state and rules of one round.

use std::ops::Range;

use crate::letter::{Letter, is_letter};
use crate::moves::{Move, MoveHistory, RefusedMove};
use crate::outcome::{Cell, Hint, LetterState, Outcome, Status, Verdict};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::text::{is_combining_mark, normalize_text};

/// One round of hangman. It can always be won with the letters of its alphabet.
///
/// Its `Debug` form contains the secret, so keep that out of anything a player can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    phrase: Phrase,
    rules: Rules,
    /// The text of `phrase`, with its ligatures expanded.
    board_text: String,
    cell_spans: Vec<CellSpan>,
    /// Indexed like the letters of the alphabet.
    letter_states: Vec<LetterState>,
    wrong_guesses: u8,
    history: MoveHistory,
}

/// The location and letter of one [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
struct CellSpan {
    /// A range of `Game::board_text`.
    byte_range: Range<usize>,
    /// The alphabet index of the letter that reveals the cell. `None` for [`Cell::Fixed`].
    letter_index: Option<usize>,
}

impl Game {
    /// Starts a round.
    pub fn new(phrase: Phrase, rules: &Rules) -> Self {
        let board_text = rules.alphabet.get_folding().expand_ligatures(phrase.text());
        let alphabet = rules.alphabet.covering(board_text.chars());
        let mut cell_spans: Vec<CellSpan> = Vec::with_capacity(board_text.len());
        for (start, c) in board_text.char_indices() {
            let end = start + c.len_utf8();
            match cell_spans.last_mut() {
                Some(span) if is_combining_mark(c) => span.byte_range.end = end,
                _ => cell_spans.push(CellSpan {
                    byte_range: start..end,
                    letter_index: alphabet.find_letter_index(c),
                }),
            }
        }
        // Each move consumes a letter or a life, or wins the round.
        let max_move_count = alphabet.letters().len() + usize::from(rules.lives.get());
        Self {
            phrase,
            board_text,
            cell_spans,
            letter_states: vec![LetterState::Unguessed; alphabet.letters().len()],
            rules: Rules { alphabet, ..*rules },
            wrong_guesses: 0,
            history: MoveHistory(Vec::with_capacity(max_move_count)),
        }
    }

    /// Starts a round and applies `moves` to it. A saved game consists of the phrase, the lives,
    /// the distinct letters, the available letters and the [`moves`](Self::moves).
    ///
    /// ```
    /// use hangman_core::{Alphabet, Game, Move, Phrase, Rules};
    ///
    /// let rules = Rules { lives: 7.try_into()?, alphabet: Alphabet::with_distinct("ñ")? };
    /// let mut game = Game::new(Phrase::new("año")?.with_clue("year")?, &rules);
    /// game.guess('n');
    /// game.solve("ajo");
    /// game.hint();
    ///
    /// // Save. No field can contain a line break, so each takes one line.
    /// let phrase = game.phrase();
    /// let mut lines = vec![
    ///     phrase.text().to_owned(),
    ///     phrase.clue().unwrap_or_default().to_owned(),
    ///     phrase.topic().unwrap_or_default().to_owned(),
    ///     game.rules().lives.to_string(),
    ///     game.rules().alphabet.iter_distinct_letters().collect(),
    ///     game.letters().map(|(letter, _)| char::from(letter)).collect(),
    /// ];
    /// lines.extend(game.moves().iter().map(Move::to_string));
    /// assert_eq!(lines[6..], ["guess n", "solve ajo", "hint"]);
    ///
    /// // Restore.
    /// let [text, clue, topic, lives, distinct_letters, letters, moves @ ..] = &lines[..] else {
    ///     return Err("the saved game is incomplete".into());
    /// };
    /// let phrase = Phrase::new(text)?.with_clue(clue)?.with_topic(topic)?;
    /// let alphabet = Alphabet::with_distinct(distinct_letters)?.covering(letters.chars());
    /// let rules = Rules { lives: lives.parse()?, alphabet };
    /// let moves: Vec<Move> = moves.iter().map(|line| line.parse()).collect::<Result<_, _>>()?;
    /// assert_eq!(Game::replay(phrase, &rules, &moves)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a move does not change the game: it repeats a guess or an answer, guesses a character
    /// outside the alphabet, gives an answer that cannot match the board, requests a hint on the
    /// last life, or follows the end of the round.
    ///
    /// Nothing else is checked. A move does not record its result, so moves that were saved with
    /// a different `phrase` or different `rules` usually return `Ok`, with a different game.
    pub fn replay(phrase: Phrase, rules: &Rules, moves: &[Move]) -> Result<Self, RefusedMove> {
        let mut game = Self::new(phrase, rules);
        for saved_move in moves {
            let previous_move_count = game.moves().len();
            match saved_move {
                Move::Guess(letter) => _ = game.guess(*letter),
                Move::Solve(answer) => _ = game.solve(answer),
                Move::Hint => _ = game.hint(),
            }
            if game.moves().len() == previous_move_count {
                return Err(RefusedMove(saved_move.clone()));
            }
        }
        Ok(game)
    }

    /// Guesses a letter, in either case, with or without its accents.
    /// [`first_character`](crate::first_character) extracts one from a line of input.
    pub fn guess(&mut self, letter: char) -> Outcome {
        if self.status() != Status::Playing {
            return Outcome::Over;
        }
        let Some(letter_index) = self.rules.alphabet.find_letter_index(letter) else {
            return Outcome::Invalid(letter);
        };
        let letter = self.rules.alphabet.letters()[letter_index];
        if self.is_guessed(letter_index) {
            return Outcome::Repeat(letter);
        }
        self.history.0.push(Move::Guess(letter.as_char()));
        let count = self
            .iter_secret_letter_indexes()
            .filter(|&secret_index| secret_index == letter_index)
            .count();
        if count == 0 {
            self.letter_states[letter_index] = LetterState::Miss;
            self.wrong_guesses += 1;
            Outcome::Miss(letter)
        } else {
            self.letter_states[letter_index] = LetterState::Hit;
            Outcome::Hit { letter, count }
        }
    }

    /// Guesses the whole phrase. Only its letters count, folded as guesses are;
    /// a letter such as `ß` or `æ` may also be spelled out, unless it is a distinct letter.
    ///
    /// ```
    /// use hangman_core::{Game, Phrase, Rules, Verdict};
    ///
    /// let mut game = Game::new(Phrase::new("¿Qué tal?")?, &Rules::default());
    /// game.guess('q');
    /// assert_eq!(game.solve("bonito"), Verdict::Contradiction);
    /// assert_eq!(game.solve("que mal"), Verdict::Wrong);
    /// assert_eq!(game.solve("QUETAL"), Verdict::Right);
    /// assert_eq!(game.wrong_guesses(), 1);
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn solve(&mut self, answer: &str) -> Verdict {
        if self.status() != Status::Playing {
            return Verdict::Over;
        }
        let folding = self.rules.alphabet.get_folding();
        let mut answer = folding.expand_ligatures(&normalize_text(answer));
        answer.retain(is_letter);
        if self.is_correct_answer(&answer) {
            for letter_index in self.cell_spans.iter().filter_map(|span| span.letter_index) {
                self.letter_states[letter_index] = LetterState::Hit;
            }
            self.history.0.push(Move::Solve(answer));
            return Verdict::Right;
        }
        let expected = self.iter_secret_letter_indexes().count();
        let found = answer.chars().count();
        if expected != found {
            return Verdict::WrongLength { expected, found };
        }
        if !self.is_consistent_with_board(&answer) {
            return Verdict::Contradiction;
        }
        if self.is_repeated_answer(&answer) {
            return Verdict::Repeat;
        }
        self.history.0.push(Move::Solve(answer));
        self.wrong_guesses += 1;
        Verdict::Wrong
    }

    /// Reveals the first hidden letter, and every other occurrence of it, for one life.
    ///
    /// ```
    /// use hangman_core::{Game, Hint, Phrase, Rules};
    ///
    /// let mut game = Game::new(Phrase::new("eagle")?, &Rules::default());
    /// assert!(matches!(game.hint(), Hint::Given(letter) if letter == 'e'));
    /// assert_eq!((game.letters_left(), game.lives_left()), (3, 4));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn hint(&mut self) -> Hint {
        if self.status() != Status::Playing {
            return Hint::Over;
        }
        if !self.has_hint() {
            return Hint::LastLife;
        }
        let letter_index = self
            .iter_hidden_letter_indexes()
            .next()
            .expect("a round in progress has a hidden letter");
        self.history.0.push(Move::Hint);
        self.letter_states[letter_index] = LetterState::Hit;
        self.wrong_guesses += 1;
        Hint::Given(self.rules.alphabet.letters()[letter_index])
    }

    /// Returns whether [`hint`](Self::hint) would reveal a letter. A hint never costs the last life.
    pub fn has_hint(&self) -> bool {
        self.status() == Status::Playing && self.lives_left() > 1
    }

    /// Returns the moves that changed the game, in order, for [`replay`](Self::replay).
    pub fn moves(&self) -> &[Move] {
        &self.history.0
    }

    /// Returns whether the round is in progress, won or lost.
    pub fn status(&self) -> Status {
        if self.lives_left() == 0 {
            Status::Lost
        } else if self.iter_hidden_letter_indexes().next().is_none() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Returns the board: one cell per character of the phrase, or per letter of a ligature.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cell_spans.iter().map(|span| {
            let text = &self.board_text[span.byte_range.clone()];
            match span.letter_index {
                None => Cell::Fixed(text),
                Some(letter_index) if self.is_guessed(letter_index) => Cell::Revealed(text),
                Some(_) => Cell::Hidden(text),
            }
        })
    }

    /// Returns every letter of the alphabet, in order, with its state.
    pub fn letters(&self) -> impl Iterator<Item = (Letter, LetterState)> {
        let letters = self.rules.alphabet.letters().iter().copied();
        letters.zip(self.letter_states.iter().copied())
    }

    /// Returns the letters not yet guessed, in order.
    pub fn unguessed(&self) -> impl Iterator<Item = Letter> {
        self.letters()
            .filter_map(|(letter, state)| (state == LetterState::Unguessed).then_some(letter))
    }

    /// Returns the number of lives spent on misses, wrong answers and hints.
    pub fn wrong_guesses(&self) -> u8 {
        self.wrong_guesses
    }

    /// Returns the number of lives left. The round is lost at 0.
    pub fn lives_left(&self) -> u8 {
        self.rules.lives.get() - self.wrong_guesses
    }

    /// Returns the number of hidden cells. A letter that occurs twice counts twice.
    pub fn letters_left(&self) -> usize {
        self.iter_hidden_letter_indexes().count()
    }

    /// Returns the secret, with its topic and clue.
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    /// Returns the rules, with an alphabet that covers the phrase.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Compares the folded letters, and then their full ASCII spellings.
    fn is_correct_answer(&self, answer: &str) -> bool {
        let folding = self.rules.alphabet.get_folding();
        let secret = &self.board_text;
        folding.fold_text(answer) == folding.fold_text(secret)
            || folding.transliterate_text(answer) == folding.transliterate_text(secret)
    }

    /// Returns whether the letters of `answer` agree with every hit and miss so far.
    fn is_consistent_with_board(&self, answer: &str) -> bool {
        answer
            .chars()
            .zip(self.iter_secret_letter_indexes())
            .all(
                |(c, secret_index)| match self.rules.alphabet.find_letter_index(c) {
                    Some(answer_index) if answer_index == secret_index => true,
                    Some(answer_index) => {
                        !self.is_guessed(answer_index) && !self.is_guessed(secret_index)
                    }
                    None => false,
                },
            )
    }

    fn is_repeated_answer(&self, answer: &str) -> bool {
        let folding = self.rules.alphabet.get_folding();
        let answer = folding.fold_text(answer);
        self.moves().iter().any(|earlier_move| match earlier_move {
            Move::Solve(earlier_answer) => folding.fold_text(earlier_answer) == answer,
            Move::Guess(_) | Move::Hint => false,
        })
    }

    /// Returns the alphabet index of each letter of the phrase, hidden or revealed.
    fn iter_secret_letter_indexes(&self) -> impl Iterator<Item = usize> {
        self.cell_spans.iter().filter_map(|span| span.letter_index)
    }

    fn iter_hidden_letter_indexes(&self) -> impl Iterator<Item = usize> {
        self.iter_secret_letter_indexes()
            .filter(|&letter_index| !self.is_guessed(letter_index))
    }

    fn is_guessed(&self, letter_index: usize) -> bool {
        self.letter_states[letter_index] != LetterState::Unguessed
    }
}
