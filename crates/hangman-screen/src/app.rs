//! The state machine of the user interface: how each key changes the state.

use std::mem;
use std::time::Instant;

use hangman_core::{Game, Phrase, Status, Verdict, first_character};

use crate::config::{GameMode, SessionConfig};
use crate::enter_debouncer::EnterDebouncer;
use crate::keyboard::{Direction, Key};
use crate::layout::FrameLayout;
use crate::lesson::PassSummary;
use crate::letter_cursor::move_letter_cursor;
use crate::line_editor::apply_edit_key;
use crate::message::{self, Message};
use crate::score::{Player, Score};

use ScreenState::{EnteringClue, EnteringSecret, Guessing, RoundOver, Solving, Summary};

#[derive(Default)]
pub enum ScreenState {
    /// One of two players types a secret.
    #[default]
    EnteringSecret,
    /// The same player types a clue for this secret.
    EnteringClue(Phrase),
    /// Each letter is a guess.
    Guessing(Game),
    /// The player types an answer for the whole phrase.
    Solving(Game),
    /// The board shows the result of the round.
    RoundOver(Game),
    /// A pass of a lesson is over.
    Summary(PassSummary),
}

impl ScreenState {
    /// Returns whether Enter skips this state when it does not fit the window.
    pub fn can_be_skipped(&self) -> bool {
        matches!(self, Guessing(_) | RoundOver(_) | Summary(_))
    }
}

pub struct App {
    pub config: SessionConfig,
    pub state: ScreenState,
    /// The secret, clue or answer being typed.
    pub input_buffer: String,
    /// Whether the secret being typed is shown. Tab toggles it.
    pub is_secret_visible: bool,
    pub message: Message,
    pub score: Score,
    /// The player who guesses in this round. Only the two-player game shows it.
    pub guesser: Player,
    /// The index of the selected letter in the grid. `None` until the first arrow key.
    pub letter_cursor: Option<usize>,
    /// The number of lines of the summary's list that are scrolled out of view.
    pub scroll_offset: usize,
    pub layout: FrameLayout,
    /// The round or the window has changed, so a frame must be drawn before the next key.
    pub is_layout_stale: bool,
    pub has_quit: bool,
    enter_debouncer: EnterDebouncer,
}

impl App {
    pub fn new(config: SessionConfig) -> Self {
        let mut app = Self {
            score: match config.mode {
                GameMode::Endless(_) | GameMode::Lesson(_) => Score::OnePlayer(Vec::new()),
                GameMode::TwoPlayers => Score::TwoPlayers(Vec::new()),
            },
            config,
            state: ScreenState::default(),
            input_buffer: String::new(),
            is_secret_visible: false,
            message: Message::default(),
            guesser: Player::Second,
            letter_cursor: None,
            scroll_offset: 0,
            layout: FrameLayout::default(),
            is_layout_stale: true,
            has_quit: false,
            enter_debouncer: EnterDebouncer::new(),
        };
        app.state = app.advance_to_next_screen();
        app
    }

    pub fn handle_key(&mut self, key: Key, now: Instant) {
        let can_go_back = matches!(self.state, EnteringClue(_) | Solving(_));
        if key == Key::Quit || (key == Key::Escape && !can_go_back) {
            self.has_quit = true;
        } else if !self.is_blocked_by_window_size(&key) && !self.should_ignore_key(&key, now) {
            let state = mem::take(&mut self.state);
            self.state = self.compute_next_state(state, key);
        }
    }

    /// Returns the score, followed by the answer if a round is unfinished.
    pub fn format_closing_line(&self) -> String {
        match &self.state {
            Guessing(game) | Solving(game) => {
                format!("{}   The answer was: {}", self.score, game.phrase())
            }
            _ => self.score.to_string(),
        }
    }

    pub fn is_lesson_pass_complete(&self) -> bool {
        matches!(&self.config.mode, GameMode::Lesson(lesson) if lesson.is_pass_complete())
    }

    /// While the window is undersized, blocks every key except Esc and an Enter that skips the
    /// screen, so that a hidden board cannot cost a life.
    fn is_blocked_by_window_size(&self, key: &Key) -> bool {
        let is_skip_key = *key == Key::Enter && self.state.can_be_skipped();
        self.layout.is_window_undersized && *key != Key::Escape && !is_skip_key
    }

    /// Passes `key` to the debouncer. Returns true if it is an Enter that must be ignored.
    fn should_ignore_key(&mut self, key: &Key, now: Instant) -> bool {
        let shows_result = matches!(self.state, RoundOver(_) | Summary(_));
        if *key == Key::Enter && shows_result && !self.enter_debouncer.try_accept_enter(now) {
            return true;
        }
        if !matches!(key, Key::Arrow(_)) {
            self.enter_debouncer.record_key_press(now);
        }
        false
    }

    fn compute_next_state(&mut self, state: ScreenState, key: Key) -> ScreenState {
        match (state, key) {
            (EnteringSecret, Key::Enter) => self.submit_secret(),
            (EnteringSecret, Key::Tab) => {
                self.is_secret_visible = !self.is_secret_visible;
                EnteringSecret
            }
            (EnteringClue(phrase), Key::Enter) => {
                let phrase = phrase.with_clue(&mem::take(&mut self.input_buffer));
                self.start_round(phrase.expect("the line editor drops control characters"))
            }
            (EnteringClue(phrase), Key::Escape) => {
                self.input_buffer = phrase.to_string();
                EnteringSecret
            }
            (Guessing(game), Key::Arrow(direction)) => self.move_cursor(game, direction),
            (Guessing(game), Key::Char(' ')) => self.guess_selected_letter(game),
            (Guessing(game), Key::Char(character)) => self.guess_without_enter(game, character),
            (Guessing(game), Key::Enter) if !self.layout.is_window_undersized => {
                self.message = Message::default();
                Solving(game)
            }
            (Guessing(game) | RoundOver(game), Key::Enter) => self.leave_round(&game),
            (Solving(game), Key::Enter) => self.submit_answer(game),
            (Solving(game), Key::Escape) => self.show_board_or_result(game, Message::default()),
            (Summary(_), Key::Enter) => self.advance_to_next_screen(),
            (Summary(summary), Key::Arrow(direction)) => {
                self.scroll_summary(direction);
                Summary(summary)
            }
            (state @ (EnteringSecret | EnteringClue(_) | Solving(_)), key) => {
                if apply_edit_key(&mut self.input_buffer, key) {
                    self.message = Message::default();
                }
                state
            }
            // In particular, text that is pasted on the board is not a sequence of guesses.
            (state, _) => state,
        }
    }

    fn scroll_summary(&mut self, direction: Direction) {
        let max_offset = self.layout.max_scroll_offset;
        self.scroll_offset = match direction {
            Direction::Up => self.scroll_offset.min(max_offset).saturating_sub(1),
            Direction::Down => (self.scroll_offset + 1).min(max_offset),
            Direction::Left | Direction::Right => self.scroll_offset,
        };
    }

    fn submit_secret(&mut self) -> ScreenState {
        self.is_secret_visible = false;
        match Phrase::new(&mem::take(&mut self.input_buffer)) {
            Ok(phrase) => EnteringClue(phrase),
            Err(error) => {
                self.message = message::format_secret_error(error);
                EnteringSecret
            }
        }
    }

    fn move_cursor(&mut self, game: Game, direction: Direction) -> ScreenState {
        if let Some(index) = &mut self.letter_cursor {
            let column_count = self.layout.grid_column_count;
            *index = move_letter_cursor(*index, direction, game.letters().count(), column_count);
        } else {
            self.letter_cursor = Some(0);
            self.message = "Press Space to guess the selected letter.".into();
        }
        Guessing(game)
    }

    fn guess_selected_letter(&mut self, game: Game) -> ScreenState {
        let Some(index) = self.letter_cursor else {
            self.message = "Press an arrow key to select a letter.".into();
            return Guessing(game);
        };
        let letter = game.rules().alphabet.letters()[index];
        self.guess_without_enter(game, letter.into())
    }

    fn guess_without_enter(&mut self, game: Game, character: char) -> ScreenState {
        let state = self.apply_guess_or_hint(game, character);
        // `submit_answer` sets `ignores_next_enter` again after a one-letter answer.
        if let Guessing(_) = state {
            self.enter_debouncer.ignores_next_enter = false;
        }
        state
    }

    fn apply_guess_or_hint(&mut self, mut game: Game, character: char) -> ScreenState {
        let message = match character {
            '?' => message::format_hint(game.hint()),
            _ => message::format_outcome(game.guess(character)),
        };
        self.show_board_or_result(game, message)
    }

    fn submit_answer(&mut self, mut game: Game) -> ScreenState {
        let Some(first_char) = first_character(&self.input_buffer) else {
            return self.show_board_or_result(game, Message::default());
        };
        if self.input_buffer.matches(char::is_alphabetic).count() <= 1 {
            // One letter is a guess. With no letter, the input may be `?`, which requests a hint.
            let from_letter = self
                .input_buffer
                .trim_start_matches(|c: char| !c.is_alphabetic());
            let character = first_character(from_letter).unwrap_or(first_char);
            let state = self.apply_guess_or_hint(game, character);
            self.enter_debouncer.ignores_next_enter = matches!(state, Guessing(_));
            return state;
        }
        let verdict = game.solve(&self.input_buffer);
        if let Verdict::WrongLength { .. } | Verdict::Contradiction = verdict {
            // The input is kept, so that the player can correct it.
            self.message = message::format_verdict(verdict);
            return Solving(game);
        }
        self.enter_debouncer.ignores_next_enter = false;
        self.show_board_or_result(game, message::format_verdict(verdict))
    }

    /// Leaves a round that is over, or skips one that does not fit the window.
    fn leave_round(&mut self, game: &Game) -> ScreenState {
        if let GameMode::Lesson(lesson) = &mut self.config.mode
            && game.status() != Status::Won
        {
            lesson.record_miss(game.phrase());
        }
        self.guesser = self.guesser.get_opponent();
        self.advance_to_next_screen()
    }

    fn advance_to_next_screen(&mut self) -> ScreenState {
        self.is_layout_stale = true;
        self.message = Message::default();
        let phrase = match &mut self.config.mode {
            GameMode::Endless(bank) => bank.deal(),
            GameMode::Lesson(lesson) if lesson.is_pass_complete() => {
                self.scroll_offset = 0;
                return Summary(lesson.finish_pass());
            }
            GameMode::Lesson(lesson) => lesson.deal_phrase(),
            GameMode::TwoPlayers => return EnteringSecret,
        };
        self.start_round(phrase)
    }

    fn start_round(&mut self, phrase: Phrase) -> ScreenState {
        let game = Game::new(phrase, &self.config.rules);
        self.is_layout_stale = true;
        self.message = "Press a letter to guess.".into();
        // With two players, this round's alphabet may be shorter than the previous one.
        self.letter_cursor
            .take_if(|index| *index >= game.letters().count());
        Guessing(game)
    }

    /// Shows `message` on the board, and records the result if the round has ended.
    fn show_board_or_result(&mut self, game: Game, message: Message) -> ScreenState {
        self.input_buffer.clear();
        if game.status() == Status::Playing {
            self.message = message;
            return Guessing(game);
        }
        let is_won = game.status() == Status::Won;
        let winner_message = self.score.record_round(is_won, self.guesser);
        self.message = Message::styled(format!("{message} {winner_message}"), message.style);
        RoundOver(game)
    }
}
