//! `hangman check` under Ctrl-C, Ctrl-Z, `nohup` and `kill`.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::fixture::create_fifo;
use crate::support::{HANGMAN, send_signal};

/// Resets the signals that the test process may have inherited as ignored.
const WITH_DEFAULT_SIGNALS: &[&str] = &[
    "perl",
    "-e",
    "$SIG{INT} = $SIG{HUP} = 'DEFAULT'; exec @ARGV",
];

/// Checks a `script` whose `$0` is a named pipe, and whose `$1` is a correct program.
fn start_check(launcher: &[&str], timeout: &str, script: &str) -> (Child, TempDir) {
    let directory = TempDir::new().unwrap();
    let fifo = directory.path().join("fifo");
    create_fifo(&fifo);
    let checker = Command::new(launcher[0])
        .args(&launcher[1..])
        .args([
            HANGMAN,
            "check",
            "expected/hangmanOutput-loss.txt",
            "--timeout",
            timeout,
        ])
        .args(["--", "sh", "-c", script, fifo.to_str().unwrap(), HANGMAN])
        .env("TMPDIR", directory.path())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .spawn();
    (checker.unwrap(), directory)
}

/// Returns once the script is waiting to read the pipe. Dropping the file unblocks it.
fn block_script(directory: &TempDir) -> File {
    File::create(directory.path().join("fifo")).unwrap()
}

#[test]
fn kills_process_group_and_removes_files_on_signal() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let (mut checker, directory) =
            start_check(WITH_DEFAULT_SIGNALS, "600", r#"sleep 600 >"$0" & wait"#);
        // This opens once the grandchild runs, and ends only when it is dead.
        let fifo = File::open(directory.path().join("fifo")).unwrap();
        send_signal(name, checker.id());
        assert_eq!(io::read_to_string(fifo).unwrap(), "");
        assert_eq!(checker.wait().unwrap().signal(), Some(number));
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
    }
}

#[test]
fn excludes_suspended_time_from_timeout() {
    let (mut checker, directory) = start_check(WITH_DEFAULT_SIGNALS, "2", r#"cat "$0"; exec "$1""#);
    let fifo = block_script(&directory);
    send_signal("STOP", checker.id());
    thread::sleep(Duration::from_millis(2200));
    send_signal("CONT", checker.id());
    thread::sleep(Duration::from_millis(50));
    drop(fifo);
    assert!(checker.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn ignores_hangup_under_nohup() {
    let (mut checker, directory) = start_check(&["nohup"], "600", r#"cat "$0"; exec "$1""#);
    let fifo = block_script(&directory);
    send_signal("HUP", checker.id());
    drop(fifo);
    assert!(checker.wait().unwrap().success());
}

#[test]
fn terminates_on_signal_while_stdout_is_blocked() {
    let (mut reader, writer) = io::pipe().unwrap();
    let samples = ["expected/hangmanOutput-loss.txt"; 450];
    let mut command = Command::new(HANGMAN);
    let mut checker = command
        .args(["check", "--json"])
        .args(samples)
        .stdout(writer)
        .spawn()
        .unwrap();
    reader.read_exact(&mut [0]).unwrap();
    send_signal("TERM", checker.id());
    assert_eq!(checker.wait().unwrap().signal(), Some(15));
}
