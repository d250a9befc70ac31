//! Enables raw mode and the alternate screen, and restores the terminal on drop, panic and
//! suspension.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{env, panic, thread};

use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::style::Color;
#[cfg(unix)]
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

use crate::keyboard::{Key, Keyboard};

/// The number of inputs that can accumulate while a frame is drawn.
const INPUT_QUEUE_CAPACITY: usize = 4096;

pub enum Input {
    Key(Key),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    /// The window was resized, or the game was resumed.
    Redraw,
}

type InputSender = SyncSender<io::Result<Input>>;

pub struct Terminal {
    /// Never dropped, because its `drop` panics if the terminal has been closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    input_receiver: Receiver<io::Result<Input>>,
    uses_color: bool,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (sender, input_receiver) = mpsc::sync_channel(INPUT_QUEUE_CAPACITY);
        #[cfg(unix)]
        forward_signals(&sender)?;
        // Restore first, or the panic message would be lost with the alternate screen.
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore_terminal();
            previous_hook(info);
        }));

        // Constructed first, so that `drop` restores the terminal if initialization fails.
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let terminal = Self {
            screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            input_receiver,
            uses_color: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        initialize_terminal()?;
        let mut keyboard = Keyboard::new(cfg!(windows));
        spawn_input_thread(&sender, move || read_terminal_input(&mut keyboard));
        Ok(terminal)
    }

    pub fn draw_frame(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // After a suspension, nothing is drawn until SIGCONT has enabled raw mode again.
        if !terminal::is_raw_mode_enabled()? {
            return Ok(());
        }
        let result = self.screen.draw(|frame| {
            render(frame);
            // crossterm's own handling of NO_COLOR would also remove bold and underline.
            if !self.uses_color {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset);
                }
            }
        });
        result.map(drop)
    }

    /// Blocks until a key, a signal or a resize arrives.
    pub fn wait_for_input(&mut self) -> io::Result<Input> {
        let input = self
            .input_receiver
            .recv()
            .map_err(|_| create_disconnect_error())?;
        self.handle_job_control(input?)
    }

    /// Returns the next input if one is queued, without blocking.
    pub fn poll_input(&mut self) -> io::Result<Option<Input>> {
        match self.input_receiver.try_recv() {
            Ok(input) => self.handle_job_control(input?).map(Some),
            Err(_) => Ok(None),
        }
    }

    /// Suspends the game on Ctrl-Z, and resumes it on `fg`. Any other input is returned unchanged.
    fn handle_job_control(&mut self, input: Input) -> io::Result<Input> {
        match input {
            #[cfg(unix)]
            Input::Key(Key::Suspend) if can_be_resumed() => {
                restore_terminal();
                // Like the terminal's own Ctrl-Z, this stops a calling script too.
                kill_current_process_group(Signal::STOP)?;
                self.wait_for_input()
            }
            #[cfg(unix)]
            Input::Signal(SIGTSTP) => {
                restore_terminal();
                signal_hook::low_level::raise(SIGSTOP)?;
                self.wait_for_input()
            }
            #[cfg(unix)]
            Input::Signal(SIGCONT) => {
                // A shell may have reset the terminal, and the screen is no longer as drawn.
                terminal::disable_raw_mode()?;
                initialize_terminal()?;
                // Discarding the previous frame forces a full repaint.
                self.screen.swap_buffers();
                Ok(Input::Redraw)
            }
            other => Ok(other),
        }
    }
}

/// Returns whether a shell with job control started this process, so that `fg` can resume it.
#[cfg(unix)]
fn can_be_resumed() -> bool {
    getsid(None) != Ok(getpgrp())
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn initialize_terminal() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // An old Windows console has no such mode.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Failures are ignored: the terminal may be closed.
fn restore_terminal() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}

/// Spawns a thread that sends each result of `read_input`, until the receiver is dropped.
fn spawn_input_thread(
    sender: &InputSender,
    mut read_input: impl FnMut() -> io::Result<Input> + Send + 'static,
) {
    let sender = sender.clone();
    thread::spawn(move || while sender.send(read_input()).is_ok() {});
}

/// Blocks until a key or a resize arrives.
fn read_terminal_input(keyboard: &mut Keyboard) -> io::Result<Input> {
    loop {
        let event = event::read()?;
        if let Event::Resize(..) = event {
            return Ok(Input::Redraw);
        }
        if let Some(key) = keyboard.translate_event(event)? {
            return Ok(Input::Key(key));
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: &InputSender) -> io::Result<()> {
    let handled_signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
    let mut signals = signal_hook::iterator::Signals::new(handled_signals)?;
    spawn_input_thread(sender, move || {
        signals
            .forever()
            .next()
            .map(Input::Signal)
            .ok_or_else(create_disconnect_error)
    });
    spawn_input_thread(sender, wait_for_hangup);
    Ok(())
}

/// A terminal can close with no SIGHUP, and crossterm then reads it in an endless loop.
#[cfg(unix)]
fn wait_for_hangup() -> io::Result<Input> {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut poll_fds = [PollFd::new(&stdin, PollFlags::HUP)];
    let _ = rustix::io::retry_on_intr(|| poll(&mut poll_fds, None));
    if poll_fds[0].revents().contains(PollFlags::HUP) {
        return Err(create_disconnect_error());
    }
    // This terminal cannot be polled, so only SIGHUP can report the hangup.
    loop {
        thread::park();
    }
}

fn create_disconnect_error() -> io::Error {
    io::ErrorKind::NotConnected.into()
}
