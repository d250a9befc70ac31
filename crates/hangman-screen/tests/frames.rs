//! Sends keys to the app, and asserts on the rendered frames, with no terminal.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hangman_core::{Alphabet, Game, Order, PhraseBank, Rules, TopicList};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use crate::app::App;
use crate::keyboard::{Direction, Key, Keyboard};
use crate::{GameMode, Lesson, SessionConfig, view};

const MOVIE_LIST: &str = "Movie\nWALL-E, Amélie\ta robot and a waitress\nUp";

thread_local! {
    /// The simulated time of the last key press.
    static CLOCK: Cell<Instant> = Cell::new(Instant::now());
}

/// Has the size of the real pictures, with one filled row per wrong guess.
fn render_test_picture(game: &Game) -> Vec<String> {
    let render_row = |row_index| {
        if row_index < game.wrong_guesses() {
            "#"
        } else {
            "."
        }
        .repeat(16)
    };
    (0..9).map(render_row).collect()
}

fn create_bank(list: &str) -> PhraseBank {
    PhraseBank::new(TopicList::parse(list), Order::File).unwrap()
}

fn create_config(list: &str) -> SessionConfig {
    SessionConfig {
        mode: GameMode::Endless(create_bank(list)),
        rules: Rules::default(),
        render_picture: Box::new(render_test_picture),
    }
}

fn start_one_player(list: &str) -> App {
    App::new(create_config(list))
}

fn start_lesson(bank: PhraseBank) -> App {
    App::new(SessionConfig {
        mode: GameMode::Lesson(Lesson::new(bank)),
        ..create_config(MOVIE_LIST)
    })
}

fn start_two_players() -> App {
    App::new(SessionConfig {
        mode: GameMode::TwoPlayers,
        ..create_config(MOVIE_LIST)
    })
}

/// `⏎`, `⌫` and `⎋` stand for Enter, Backspace and Esc. The interval exceeds the Enter debounce.
fn press_keys(app: &mut App, keys: &str) {
    press_at_intervals(app, keys, Duration::from_secs(2));
}

fn press_at_intervals(app: &mut App, keys: &str, interval: Duration) {
    for key in keys.chars() {
        CLOCK.set(CLOCK.get() + interval);
        let key = match key {
            '⏎' => Key::Enter,
            '⌫' => Key::Backspace,
            '\t' => Key::Tab,
            '←' => Key::Arrow(Direction::Left),
            '→' => Key::Arrow(Direction::Right),
            '↑' => Key::Arrow(Direction::Up),
            '↓' => Key::Arrow(Direction::Down),
            '⎋' => Key::Escape,
            _ => Key::Char(key),
        };
        app.handle_key(key, CLOCK.get());
    }
}

fn render_frame(app: &mut App, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| app.layout = view::draw_frame(frame, app))
        .unwrap();
    terminal.backend().to_string()
}

fn press_and_render(app: &mut App, keys: &str) -> String {
    press_keys(app, keys);
    render_frame(app, 80, 24)
}

#[test]
fn renders_each_state_of_round() {
    let app = &mut start_one_player(MOVIE_LIST);
    assert_snapshot!("start", press_and_render(app, ""));
    assert_snapshot!("guessing", press_and_render(app, "xze"));
    assert_snapshot!("solving", press_and_render(app, "⏎wallq⌫e"));
    assert_snapshot!("lost", press_and_render(app, "⎋qjk"));
    assert_snapshot!("won", press_and_render(app, "⏎up"));
}

#[test]
fn charges_life_only_for_miss_or_wrong_answer() {
    let app = &mut start_one_player("Bird\nowl");
    for (keys, message, lives) in [
        ("x", "There is no X.", 4),
        ("X", "already tried X.", 4),
        ("7", "'7' is not one of the letters.", 4),
        ("⏎⏎", "Enter solve", 4),
        ("⏎wren⏎", "has 4 letters, but the phrase has 3.", 4),
        ("⌫⌫⌫⌫fox⏎", "can't fit the board", 4),
        ("", "Your answer: fox", 4),
        ("⎋⏎emu⏎", "That's not it.", 3),
        ("⏎emu⏎", "already tried that.", 3),
        ("⏎ X.⏎", "already tried X.", 3),
        ("⏎¿x?⏎", "already tried X.", 3),
        ("⏎ O-W-L ⏎", "You win!", 3),
    ] {
        let frame = press_and_render(app, keys);
        assert!(
            frame.contains(message) && frame.contains(&format!("Lives {lives}")),
            "{frame}"
        );
    }
}

#[test]
fn ignores_letters_on_result_and_tracks_streak() {
    let app = &mut start_one_player("Bird\nowl");
    assert_eq!(press_and_render(app, "owl"), press_and_render(app, "sy n"));
    assert!(press_and_render(app, "⏎owl").contains("Won 2   Lost 0   Streak 2"));
    assert!(press_and_render(app, "⏎abcde").contains("Won 2   Lost 1   Streak 0"));
    assert!(!app.has_quit);
    press_keys(app, "⎋");
    assert!(app.has_quit);
}

#[test]
fn alternates_and_scores_two_players() {
    let app = &mut start_two_players();
    assert!(press_and_render(app, "1917⏎").contains("Try again: the phrase has no letters."));
    assert_snapshot!("secret", press_and_render(app, "мир"));
    assert_snapshot!("two_player_round", press_and_render(app, "⏎peace⏎мяю"));
    assert!(press_and_render(app, "ир").contains("Player 1: 0   Player 2: 1"));
    assert!(press_and_render(app, "⏎").contains("Player 2, type a secret"));
    assert!(press_and_render(app, "owl⏎⏎").contains("Player 1 guesses"));
    assert!(press_and_render(app, "abcde").contains("Player 1: 0   Player 2: 2"));
}

#[test]
fn charges_life_for_hint_except_last_life() {
    let app = &mut start_one_player("Bird\nheron");
    assert!(press_and_render(app, "?").contains("A hint, for one life: H."));
    press_keys(app, "⏎?⏎x");
    assert!(render_frame(app, 44, 12).contains("? hint (-1 life)   Enter solve   Esc quit"));
    assert!(!press_and_render(app, "y").contains("hint"));
    let frame = press_and_render(app, "?");
    assert!(frame.contains("no hints on your last life") && frame.contains("h e _ _ _"));
}

#[test]
fn ignores_first_enter_after_enter_terminated_guesses() {
    for (keys, is_still_shown) in [
        ("o⏎w⏎l⏎", true),
        ("⏎o⏎wl⏎", false),
        ("ow⏎l⏎⏎", false),
        ("⏎o⏎⏎owl⏎⏎", false),
    ] {
        let frame = press_and_render(&mut start_one_player("Bird\nowl"), keys);
        assert_eq!(frame.contains("You win!"), is_still_shown, "{keys}");
    }
}

#[test]
fn ignores_enter_within_debounce_interval() {
    let key_interval = Duration::from_millis(400);
    for (keys, result) in [
        ("owl⏎", "You win!"),
        ("owlets⏎", "You win!"),
        ("parakeets⏎", "You lose."),
        ("⏎owl⏎⏎", "You win!"),
    ] {
        let app = &mut start_one_player("Bird\nowl");
        press_at_intervals(app, keys, key_interval);
        assert!(press_and_render(app, "").contains(result), "{keys}");
        // An ignored Enter does not restart the debounce interval.
        press_at_intervals(app, "⏎", key_interval);
        assert!(press_and_render(app, "").contains("_ _ _"), "{keys}");
    }
}

#[test]
fn includes_answer_in_closing_line_only_for_unfinished_round() {
    for (keys, line) in [
        ("o", "Won 0   Lost 0   Streak 0   The answer was: Owl"),
        ("⏎em", "Won 0   Lost 0   Streak 0   The answer was: Owl"),
        ("owl", "Won 1   Lost 0   Streak 1"),
    ] {
        let app = &mut start_one_player("Bird\nOwl");
        press_keys(app, keys);
        assert_eq!(app.format_closing_line(), line);
    }
    let app = &mut start_two_players();
    press_keys(app, "owl⏎");
    assert_eq!(app.format_closing_line(), "Player 1: 0   Player 2: 0");
}

#[test]
fn validates_secret_and_unmasks_it_on_tab() {
    let app = &mut start_two_players();
    assert!(press_and_render(app, "סוס⏎").contains("the Hebrew script cannot be played"));
    app.handle_key(Key::Paste("\ngr\u{202e}ey\r\nseal\x1b".into()), CLOCK.get());
    assert!(press_and_render(app, "\t").contains(" grey seal█"));
    assert!(!press_and_render(app, "\t").contains("grey"));
    app.handle_key(Key::Paste("é".repeat(100_000)), CLOCK.get());
    assert!(
        app.input_buffer.len() < 20_000 && press_and_render(app, "⏎").contains("exceeds the limit")
    );
}

#[test]
fn ignores_guesses_in_undersized_window() {
    let app = &mut start_one_player("Bird\nowl\nwren");
    app.layout.is_window_undersized = true;
    assert_eq!(
        press_and_render(app, "abc?"),
        press_and_render(&mut start_one_player("Bird\nowl"), "")
    );
    app.layout.is_window_undersized = true;
    assert!(press_and_render(app, "⏎").contains("_ _ _ _"));
}

#[test]
fn alternates_players_after_skipped_round() {
    let app = &mut start_two_players();
    press_keys(app, "owl⏎⏎");
    app.layout.is_window_undersized = true;
    assert!(press_and_render(app, "⏎").contains("Player 2, type a secret"));
}

#[test]
fn shows_rejection_reason_in_shortest_window() {
    let app = &mut start_one_player("Bird\nheron");
    press_keys(app, "⏎ab⏎");
    assert!(render_frame(app, 44, 9).contains("Your answer has 2 letters"));
    press_keys(app, "c");
    assert!(render_frame(app, 44, 9).contains("Your answer: abc"));
}

#[test]
fn translates_alt_gr_and_alt_codes_only_on_windows() {
    let create_event =
        |c, modifiers, kind| KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind);
    let press = |c| create_event(c, KeyModifiers::NONE, KeyEventKind::Press);
    let release = |c| create_event(c, KeyModifiers::NONE, KeyEventKind::Release);
    let alt_gr = create_event(
        'ł',
        KeyModifiers::CONTROL | KeyModifiers::ALT,
        KeyEventKind::Press,
    );
    assert_eq!(Keyboard::new(false).translate_key_event(alt_gr), None);

    let mut keyboard = Keyboard::new(true);
    let events = [
        release('o'),
        release('´'),
        press('é'),
        press('é'),
        release('é'),
        alt_gr,
        release('l'),
        release('ñ'),
        // Overlapping presses are not an Alt code.
        press('а'),
        press('б'),
        release('а'),
        press('а'),
        release('б'),
        release('а'),
        press('\u{202e}'),
    ];
    let keys = Vec::from_iter(
        events
            .into_iter()
            .filter_map(|event| keyboard.translate_key_event(event)),
    );
    assert_eq!(keys, ['é', 'é', 'ł', 'ñ', 'а', 'б', 'а'].map(Key::Char));
}

#[test]
fn wraps_long_phrase_and_omits_picture_in_small_window() {
    let app =
        &mut start_one_player("Movie\nThe Chronicles of Narnia: The Voyage of the Dawn Treader");
    assert_snapshot!("wrapped", press_and_render(app, "theoa"));
    assert_snapshot!("small", render_frame(app, 44, 12));
    assert_snapshot!("too_small", render_frame(app, 30, 5));
}

#[test]
fn omits_blank_lines_then_picture_then_letter_gaps() {
    let app = &mut start_one_player(&format!("Long\n{}", "abcde ".repeat(10)));
    for (height, has_picture, has_gaps) in [(17, true, true), (9, false, true), (7, false, false)] {
        let frame = render_frame(app, 110, height);
        let actual = (frame.contains("...."), frame.contains("_ _ _"));
        assert!(
            frame.contains("Lives") && actual == (has_picture, has_gaps),
            "{frame}"
        );
    }
}

#[test]
fn splits_long_word_and_scrolls_long_input() {
    let app = &mut start_one_player(&format!("Long\n{}", "a".repeat(50)));
    let rows = render_frame(app, 81, 24);
    let underscore_counts = rows.lines().map(|row| row.matches('_').count());
    assert_eq!(
        Vec::from_iter(underscore_counts.filter(|&count| count > 0)),
        [40, 10]
    );
    let field = format!(" Your answer: {}z█ ", "y".repeat(63));
    assert!(press_and_render(app, &format!("⏎x{}z", "y".repeat(63))).contains(&field));
}

#[test]
fn fits_longest_phrase_in_80_by_24_and_handles_tiny_windows() {
    let app = &mut start_one_player(&format!("Long\n{}", "abcdefghi ".repeat(100)));
    assert_eq!(press_and_render(app, "").matches('_').count(), 900);
    for (width, height) in [(1, 0), (1, 1), (2, 40), (44, 2), (300, 3)] {
        assert!(!render_frame(app, width, height).contains('_'));
    }
}

#[test]
fn summarizes_lesson_and_replays_missed_phrases_until_solved() {
    let app = &mut start_lesson(create_bank("Bird\nowl\thoots\nemu\nwren\tsmall and brown"));
    assert!(press_and_render(app, "abcdf").contains("Enter next round"));
    assert!(press_and_render(app, "⏎emu⏎abcdf").contains("Enter summary"));
    assert_snapshot!("summary", press_and_render(app, "⏎"));

    assert!(press_and_render(app, "⏎").contains("Clue: hoots"));
    let frame = press_and_render(app, "owl⏎abcdf⏎");
    assert!(
        frame.contains("You solved 1 of 2.") && frame.contains("wren"),
        "{frame}"
    );
    assert!(!frame.contains("owl"), "{frame}");

    let frame = press_and_render(app, "⏎wren⏎");
    assert!(
        frame.contains("You solved 1 of 1.") && frame.contains("Enter play the whole list"),
        "{frame}"
    );
    assert!(press_and_render(app, "⏎owl⏎emu⏎wren⏎").contains("You solved 3 of 3."));
}

#[test]
fn ends_shuffled_lesson_after_distinct_phrases() {
    let bank = PhraseBank::new(
        TopicList::parse("Bird\nowl\nOwl\nlow\nOWL"),
        Order::Shuffled(1),
    );
    let app = &mut start_lesson(bank.unwrap());
    assert!(press_and_render(app, "owl⏎owl⏎").contains("You solved 2 of 2."));
}

#[test]
fn keeps_summary_after_double_enter() {
    let app = &mut start_lesson(create_bank("Bird\nowl"));
    press_keys(app, "owl⏎");
    press_at_intervals(app, "⏎", Duration::from_millis(100));
    assert!(press_and_render(app, "").contains("You solved 1 of 1."));
    assert!(press_and_render(app, "⏎").contains("_ _ _"));
}

#[test]
fn counts_skipped_round_as_missed() {
    let app = &mut start_lesson(create_bank("Bird\nowl"));
    render_frame(app, 30, 5);
    let frame = press_and_render(app, "⏎");
    assert!(
        frame.contains("You solved 0 of 1.") && frame.contains("- owl"),
        "{frame}"
    );
}

#[test]
fn scrolls_summary_that_exceeds_window() {
    let list: String = (1..=30).map(|number| format!("\nowl {number}!")).collect();
    let app = &mut start_lesson(create_bank(&format!("Bird{list}")));
    let first_page = press_and_render(app, &"abcde⏎".repeat(30));
    assert!(
        first_page.contains("owl 1!") && first_page.contains("↑↓ scroll"),
        "{first_page}"
    );
    assert!(!first_page.contains("owl 30!"));
    let last_page = press_and_render(app, &"↓".repeat(40));
    assert!(
        last_page.contains("owl 30!") && last_page.contains("owl 12!"),
        "{last_page}"
    );
    assert_eq!(press_and_render(app, &"↑".repeat(11)), first_page);
    for (width, height) in [(1, 0), (2, 40), (44, 4)] {
        assert!(!render_frame(app, width, height).contains("owl"));
    }
}

#[test]
fn moves_letter_cursor_within_grid() {
    let app = &mut start_one_player("Bird\nowl");
    assert!(!press_and_render(app, " ").contains('<'));
    assert_eq!(
        app.message.content,
        "Press an arrow key to select a letter."
    );
    // The grid has the rows A to I, J to R and S to Z.
    for (arrows, expected_letter) in [
        ("↓", 'A'),
        ("↑", 'A'),
        ("→↓", 'K'),
        ("↓↓", 'T'),
        ("↑↑←←", 'Z'),
        ("→", 'A'),
        ("↓←↓↓", 'Z'),
    ] {
        let frame = press_and_render(app, arrows);
        assert!(
            frame.contains(&format!(" {expected_letter} <")),
            "{arrows}\n{frame}"
        );
        assert!(frame.contains("Press Space to guess"), "{frame}");
    }
}

#[test]
fn guesses_selected_letter_with_space() {
    let app = &mut start_one_player("Ζώο\nγάτα");
    press_and_render(app, "");
    assert_snapshot!("letter_cursor", press_and_render(app, "→ → →"));
    assert!(press_and_render(app, " ↓↓ ").contains("You win!"));
}

#[test]
fn hides_letter_cursor_that_is_outside_next_alphabet() {
    let app = &mut start_two_players();
    assert!(press_and_render(app, "я⏎⏎←←").contains(" Я <"));
    assert!(press_and_render(app, " ⏎owl⏎⏎ ").contains("Press an arrow key"));
}

#[test]
fn composes_accent_of_one_letter_answer() {
    let mut config = create_config("Palabra\naño");
    config.rules.alphabet = Alphabet::with_distinct("ñ").unwrap();
    let frame = press_and_render(&mut App::new(config), "⏎n\u{303}⏎");
    assert!(frame.contains("Yes, one Ñ."), "{frame}");
}
