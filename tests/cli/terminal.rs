//! The binary on a real pseudo-terminal.
#![cfg(all(unix, feature = "screen"))]

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{
    Child, CommandBuilder, ExitStatus, MasterPty, PtyPair, PtySize, native_pty_system,
};

use crate::support::{HANGMAN, send_signal};

/// The longest wait for more output from a `PtySession`.
const READ_TIMEOUT: Duration = Duration::from_secs(30);
/// Exceeds the interval in which the game ignores Enter on a result.
const DEBOUNCE_WAIT: Duration = Duration::from_millis(800);

/// The binary on a pseudo-terminal, with an emulator that tracks the screen.
struct PtySession {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output_receiver: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    initial_terminal_flags: String,
}

fn create_command(args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(HANGMAN);
    command.args(args);
    command.env_remove("NO_COLOR");
    command.env("TERM", "xterm");
    command
}

fn create_pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

fn get_terminal_flags(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

impl PtySession {
    fn start(command: CommandBuilder) -> Self {
        let PtyPair { master, slave } = native_pty_system()
            .openpty(create_pty_size(80, 24))
            .unwrap();
        let initial_terminal_flags = get_terminal_flags(&*master);
        let child = slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output_receiver)) =
            (master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            writer: master.take_writer().unwrap(),
            parser: vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0),
            master,
            child,
            output_receiver,
            initial_terminal_flags,
        }
    }

    /// Types `keys`, then waits until the screen shows `text`.
    #[track_caller]
    fn send_and_wait(&mut self, keys: &str, text: &str) {
        self.writer.write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output_receiver.recv_timeout(READ_TIMEOUT) else {
                panic!("no {text:?} in:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    /// Waits for the process to exit, and asserts that the terminal is restored and shows `text`.
    #[track_caller]
    fn wait_for_exit(mut self, text: &str) -> ExitStatus {
        while let Ok(bytes) = self.output_receiver.recv_timeout(READ_TIMEOUT) {
            self.parser.process(&bytes);
        }
        let status = self.child.wait().unwrap();
        let screen = self.parser.screen();
        assert!(screen.contents().contains(text), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(
            get_terminal_flags(&*self.master),
            self.initial_terminal_flags
        );
        status
    }

    fn has_color(&self) -> bool {
        let screen = self.parser.screen();
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
        cells.any(|cell| cell.fgcolor() != vt100::Color::Default)
    }
}

impl Drop for PtySession {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // Unlike `Child::kill`, this does not sleep until the process has exited.
            let _ = self.child.clone_killer().kill();
        }
    }
}

const OWL_GAME_ARGS: &[&str] = &["--style", "screen", "--secret", "Owl"];

/// Starts a game, and waits for its first board.
fn start_owl_game() -> PtySession {
    let mut session = PtySession::start(create_command(OWL_GAME_ARGS));
    session.send_and_wait("", "_ _ _");
    session
}

#[test]
fn plays_won_and_lost_rounds() {
    let mut session = start_owl_game();
    session.send_and_wait("o", "O _ _");
    session.send_and_wait("z", "There is no Z.");
    assert!(session.has_color());
    session.send_and_wait("\rowl\r", "You win!");
    thread::sleep(DEBOUNCE_WAIT);
    session.send_and_wait("\r", "_ _ _");
    session.send_and_wait("abcde", "You lose.");
    session.send_and_wait("\x1b", "");
    assert!(session.wait_for_exit("Won 1   Lost 1   Streak 0").success());
}

#[test]
fn handles_resize_and_no_color() {
    let mut command = create_command(OWL_GAME_ARGS);
    command.env("NO_COLOR", "1");
    let mut session = PtySession::start(command);
    session.send_and_wait("", "_ _ _");
    session.send_and_wait("z", "-Z-");
    assert!(!session.has_color());
    session.master.resize(create_pty_size(30, 8)).unwrap();
    session.send_and_wait("", "too small");
    session.master.resize(create_pty_size(80, 24)).unwrap();
    session.send_and_wait("", "Lives 4 of 5");
    session.send_and_wait("\x03", "");
    assert!(session.wait_for_exit("Won 0").success());
}

#[test]
fn shows_topic_and_gallows_by_default() {
    let topics = (0..40).map(|seed| {
        let mut session = PtySession::start(create_command(&[
            "--style=screen",
            &format!("--seed={seed}"),
        ]));
        session.send_and_wait("", "Esc quit");
        let screen = session.parser.screen().contents();
        assert!(screen.contains("+--------+"), "{screen}");
        screen.split_once("Topic: ").unwrap().1[..5].to_owned()
    });
    let topics = std::collections::HashSet::<_>::from_iter(topics);
    assert!(topics.len() > 4 && !topics.contains("Pro S"), "{topics:?}");
}

#[test]
fn prints_parse_report_on_stderr_and_not_on_board() {
    let mut command = create_command(&["--style=screen", "tests/lists/no-letters-line.txt"]);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    let mut session = PtySession::start(command);
    session.send_and_wait("", "Press a letter to guess.");
    assert!(!session.parser.screen().contents().contains("2 phrases"));
    session.send_and_wait("\x03", "");
    assert!(session.wait_for_exit("2 phrases").success());
}

#[test]
fn plays_lesson_with_arrow_keys_and_lists_missed_phrase() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("a.txt"), "ñu\tgnu\n").unwrap();
    std::fs::write(directory.path().join("b.txt"), "oso\tbear\n").unwrap();
    let mut command = create_command(&[
        "--style=screen",
        "--in-order",
        "--distinct=ñ",
        "--words=a.txt",
        "--words=b.txt",
    ]);
    command.cwd(directory.path());
    let mut session = PtySession::start(command);
    session.send_and_wait("", "Clue: gnu");
    // The first Left selects A, and the second wraps to the last letter.
    session.send_and_wait("\x1b[D\x1b[D u", "You win!");
    for (keys, expected_text) in [("\rabcde", "You lose."), ("\r", "- oso (bear)")] {
        thread::sleep(DEBOUNCE_WAIT);
        session.send_and_wait(keys, expected_text);
    }
}

#[test]
fn draws_fewer_frames_than_keys_in_burst() {
    const KEY_COUNT: usize = 3000;
    let mut session = start_owl_game();
    let keys = "7".repeat(KEY_COUNT) + "\x03";
    session.writer.write_all(keys.as_bytes()).unwrap();
    let output = String::from_utf8_lossy_owned(session.output_receiver.iter().flatten().collect());
    // Each frame ends by hiding the cursor.
    let frame_count = output.matches("\x1b[?25l").count();
    assert!(
        output.contains("The answer was: Owl") && frame_count < KEY_COUNT / 2,
        "{frame_count}"
    );
}

#[test]
fn accepts_enter_after_each_letter() {
    let mut session = start_owl_game();
    session.send_and_wait("z\rx\ro\rw\rl\r", "You win!");
    session.send_and_wait("", "Lives 3 of 5");
    thread::sleep(DEBOUNCE_WAIT);
    session.send_and_wait("\rq", "Lives 4 of 5");
}

#[test]
fn prints_answer_after_quit_during_round() {
    let mut session = start_owl_game();
    session.send_and_wait("\x1b", "");
    assert!(session.wait_for_exit("The answer was: Owl").success());
}

#[test]
fn erases_word_and_line_of_answer() {
    let mut session = start_owl_game();
    session.send_and_wait("\ra barn añl \x17", "Your answer: a barn █");
    session.send_and_wait("\x15", "Your answer: █");
    session.send_and_wait("emu\x17\x17owl\r", "You win!");
}

#[test]
fn charges_no_life_for_paste_or_control_keys() {
    let paste = "\x1b[200~abcde\rfghij\rkmnpq\r\x1b[201~";
    let key_burst = "7".repeat(3000);
    let alt_arrows = "\x1b\x1b[D\x1b\x1b[C\x1b\x1bOA\x1b\x1b[3~\x1b\x1b[1;5H\x1b[1;3D\x1bb";
    let control_keys = "\x1b\x11\x11\x1a\t\x7f";
    for keys in [paste, &key_burst, alt_arrows, control_keys] {
        let mut session = PtySession::start(create_command(OWL_GAME_ARGS));
        session.send_and_wait("", "Esc quit");
        assert!(session.parser.screen().bracketed_paste());
        session.send_and_wait(&format!("{keys}o"), "O _ _");
        session.send_and_wait("", "Lives 5 of 5");
        session.send_and_wait("\x03", "");
        assert!(session.wait_for_exit("Won 0   Lost 0").success());
    }
}

#[test]
fn accepts_pasted_answer_and_correction() {
    let mut session = start_owl_game();
    session.send_and_wait("\r\x1b[200~owls\r\x1b[201~", "Your answer: owls");
    session.send_and_wait("\r", "Your answer has 4 letters, but the phrase has 3.");
    session.send_and_wait("\x7f\r", "You win!");
}

#[test]
fn unmasks_and_corrects_secret() {
    let mut session = PtySession::start(create_command(&["--two-player"]));
    session.send_and_wait("", "type a secret");
    session.send_and_wait("owk", "•••");
    session.send_and_wait("\t", "owk");
    session.send_and_wait("\r", "type a clue");
    session.send_and_wait("\x1b", "•••");
    session.send_and_wait("\x08l\n\r", "Player 2 guesses");
    session.send_and_wait("owl", "Player 2 wins!");
}

#[test]
fn skips_round_in_undersized_window() {
    let directory = tempfile::tempdir().unwrap();
    let list = directory.path().join("l.txt");
    std::fs::write(&list, format!("T\n{}\nowl", "abcdefghi ".repeat(99))).unwrap();
    let mut session = PtySession::start(create_command(&[
        "--style=screen",
        "--in-order",
        list.to_str().unwrap(),
    ]));
    session.send_and_wait("", "Esc quit");
    // Once a key has been read, the game is listening for resizes too.
    session.send_and_wait("7", "'7'");
    session.master.resize(create_pty_size(50, 12)).unwrap();
    session.send_and_wait("", "skip");
    session.send_and_wait("vwxyz\ro", "o _ _");
    session.send_and_wait("\x03", "");
    assert!(session.wait_for_exit("Won 0   Lost 0").success());
}

#[test]
fn restores_terminal_on_suspend_and_redraws_on_resume() {
    let mut shell = CommandBuilder::new("sh");
    shell.env("PS1", "ready>");
    shell.env("TERM", "xterm");
    let mut session = PtySession::start(shell);
    session.send_and_wait(
        &format!("'{HANGMAN}' {}\n", OWL_GAME_ARGS.join(" ")),
        "_ _ _",
    );
    session.send_and_wait("o", "O _ _");
    for uses_ctrl_z in [true, false] {
        if !uses_ctrl_z {
            let process_group_id = session.master.process_group_leader().unwrap();
            send_signal("TSTP", process_group_id.cast_unsigned());
        }
        session.send_and_wait(if uses_ctrl_z { "\x1a" } else { "" }, "Stopped");
        // The shell runs this line only if raw mode was disabled.
        session.send_and_wait(
            &format!("echo {uses_ctrl_z}$((6 * 7))\r"),
            &format!("{uses_ctrl_z}42"),
        );
        assert!(!session.parser.screen().alternate_screen());
        session.send_and_wait("printf '\\033[2J\\033[H'; fg\r", "Esc quit");
        session.send_and_wait("", "O _ _");
    }
    session.send_and_wait("w", "O w _");
    session.send_and_wait("\x03", "ready>");
}

#[test]
fn suggests_line_styles_on_dumb_terminal() {
    let mut command = create_command(OWL_GAME_ARGS);
    command.env("TERM", "dumb");
    assert_eq!(
        PtySession::start(command)
            .wait_for_exit("use --style cs312")
            .exit_code(),
        2
    );
}

#[test]
fn restores_terminal_on_sigterm() {
    let session = start_owl_game();
    send_signal("TERM", session.child.process_id().unwrap());
    assert!(session.wait_for_exit("Won 0").signal().is_some());
}

#[test]
fn exits_when_terminal_is_closed() {
    // Without a controlling terminal there is no SIGHUP.
    for is_controlling in [true, false] {
        let PtyPair { master, slave } = native_pty_system()
            .openpty(create_pty_size(80, 24))
            .unwrap();
        let mut command = create_command(OWL_GAME_ARGS);
        command.set_controlling_tty(is_controlling);
        let mut child = slave.spawn_command(command).unwrap();
        master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 200])
            .unwrap();
        drop((master, slave));
        let status = child.wait().unwrap();
        assert!(
            status.signal().is_some() || status.exit_code() == 2,
            "{status}"
        );
    }
}

#[test]
fn suggests_screen_style_after_run_without_arguments() {
    let mut session = PtySession::start(create_command(&[]));
    session.send_and_wait("p\ns\ny\nc\nh\no\nn\n", "");
    assert!(session.wait_for_exit("try --style screen").success());
}

#[test]
fn shows_progress_of_slow_check() {
    let mut session = PtySession::start(create_command(&["check", "--", "sh", "-c", "sleep 600"]));
    session.send_and_wait("", "Checked 0 of 12 cases");
    session.send_and_wait("\x03", "");
    assert!(session.wait_for_exit("").signal().is_some());
}

#[test]
fn ends_prompt_line_after_ctrl_d() {
    for (guesses, prompt) in [("p\ns\ny\nc\nh\no\n", "play again:"), ("", "guess:")] {
        let mut session = PtySession::start(create_command(&[]));
        session.send_and_wait(guesses, prompt);
        session.send_and_wait("\x04", "");
        session.wait_for_exit(&format!("{prompt} \nhangman: "));
    }
}
