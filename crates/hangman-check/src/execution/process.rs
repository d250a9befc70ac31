//! Runs an untrusted program under time and output limits.

use std::io::{self, PipeWriter, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::process_group::{ProcessGroup, count_unread_bytes, write_and_close};
use super::signals;
use crate::transcript::Reference;

/// How long the output may stay open after the program has exited.
const PIPE_CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// The limit on each stream is twice the expected output, plus this.
const OUTPUT_LIMIT_MARGIN: usize = 1 << 20;
const SUMMARY_LINE_COUNT: usize = 8;
/// A prompt may be followed by this many lines, such as debugging output.
const PROMPT_SEARCH_LINE_COUNT: usize = 8;

#[derive(Clone, Copy)]
pub struct RunConfig<'a> {
    pub input: &'a str,
    pub expected_byte_count: usize,
    pub timeout: Duration,
    /// The limit on the CPU time and on each wait for a prompt. It is at most `timeout`.
    pub stall_limit: Duration,
    /// If set, it recognizes the prompts, and each input line is sent only after a new one.
    pub lock_step_reference: Option<&'a Reference>,
}

/// An error in the order of prompts and reads. Lock step shows it, and piped output does not.
#[derive(Clone, Copy, PartialEq)]
pub enum PromptError {
    /// A prompt did not appear in time, so the remaining input was sent at once.
    Late,
    /// A newline follows a prompt before the input is read.
    Println,
    /// The program did not exit after the last input line, until its input was closed.
    ReadsAfterEnd,
}

/// A failure other than wrong text.
#[derive(Clone, Copy)]
pub enum ExecutionFailure {
    /// Has the limit that was exceeded: the timeout or the stall limit.
    Timeout(Duration),
    StdoutLimit,
    StderrLimit,
    Exit(ExitStatus),
    /// A child process kept a pipe open after the program exited.
    OrphanedChild,
    InvalidUtf8,
    UnreadInput,
}

pub struct ProcessOutput {
    /// Has LF for each CRLF.
    pub stdout: String,
    pub stderr: String,
    pub failure: Option<ExecutionFailure>,
    pub has_read_input: bool,
    pub prompt_error: Option<PromptError>,
}

impl<'a> RunConfig<'a> {
    pub fn new(input: &'a str, timeout: Duration) -> Self {
        Self {
            input,
            expected_byte_count: 0,
            timeout,
            stall_limit: timeout,
            lock_step_reference: None,
        }
    }
}

impl ProcessOutput {
    /// Returns the first lines of both streams, as one line.
    pub fn summarize_output(&self) -> String {
        let lines = self.stdout.lines().chain(self.stderr.lines());
        let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
        match lines.take(SUMMARY_LINE_COUNT).map(str::trim).join(" / ") {
            summary if summary.is_empty() => "(none)".to_owned(),
            summary => summary,
        }
    }

    /// Returns a line such as `javac 17.0.15`, which Java 8 prints on standard error.
    pub fn find_javac_version(&self) -> Option<&str> {
        let mut lines = self.stdout.lines().chain(self.stderr.lines());
        lines.find(|line| line.starts_with("javac "))
    }

    pub fn get_exceeded_time_limit(&self) -> Option<Duration> {
        match self.failure {
            Some(ExecutionFailure::Timeout(limit)) => Some(limit),
            _ => None,
        }
    }

    /// Returns whether the run had no failure other than its exit status, so a rerun is useful.
    pub fn is_rerun_useful(&self) -> bool {
        matches!(self.failure, None | Some(ExecutionFailure::Exit(_)))
    }
}

/// Runs `command` to its end. Its whole process group is dead when this returns.
pub fn run_process(mut command: Command, config: RunConfig) -> io::Result<ProcessOutput> {
    signals::check_cancellation()?;
    let (stdin_reader, stdin_writer) = io::pipe()?;
    command.stdin(stdin_reader.try_clone()?);
    let max_output_bytes = 2 * config.expected_byte_count + OUTPUT_LIMIT_MARGIN;
    let mut prompt_error = None;
    let mut group;
    if let Some(reference) = config.lock_step_reference {
        group = ProcessGroup::spawn(command, max_output_bytes)?;
        prompt_error = send_in_lock_step(config, reference, stdin_writer, &group)?;
    } else {
        write_and_close(stdin_writer, config.input)?;
        group = ProcessGroup::spawn(command, max_output_bytes)?;
    }
    let failure = wait_for_exit(&mut group, config)?;
    let stdout = group.stdout.lock_bytes().clone();
    let stderr = group.stderr.lock_bytes().clone();
    drop(group);

    let has_read_input =
        config.input.is_empty() || count_unread_bytes(stdin_reader) < config.input.len();
    let failure = match failure {
        None if str::from_utf8(&stdout).is_err() => Some(ExecutionFailure::InvalidUtf8),
        None if !has_read_input => Some(ExecutionFailure::UnreadInput),
        failure => failure,
    };
    Ok(ProcessOutput {
        stdout: String::from_utf8_lossy_owned(stdout).replace("\r\n", "\n"),
        stderr: String::from_utf8_lossy_owned(stderr),
        failure,
        has_read_input,
        prompt_error,
    })
}

fn send_in_lock_step(
    config: RunConfig,
    reference: &Reference,
    mut stdin: PipeWriter,
    group: &ProcessGroup,
) -> io::Result<Option<PromptError>> {
    let mut error = None;
    let mut remaining_input = config.input;
    let mut seen_line_count = 0;
    for input_line in config.input.split_inclusive('\n') {
        let mut prompt = None;
        wait_until(config.stall_limit, || {
            let text = String::from_utf8_lossy_owned(group.stdout.lock_bytes().clone());
            let new_lines = text.split_inclusive('\n').skip(seen_line_count);
            let mut last_lines = new_lines.tail(PROMPT_SEARCH_LINE_COUNT).map(String::from);
            prompt = last_lines.find(|line| reference.is_prompt(line.trim_end()));
            if prompt.is_some() {
                seen_line_count = text.lines().count();
            }
            Ok(prompt.is_some() || group.stdout.is_closed())
        })?;
        let Some(prompt) = prompt else {
            write_and_close(stdin, remaining_input)?;
            return Ok(Some(PromptError::Late));
        };
        if prompt.ends_with('\n') {
            error = Some(PromptError::Println);
        }
        stdin.write_all(input_line.as_bytes())?;
        remaining_input = &remaining_input[input_line.len()..];
    }
    // A console never closes its input, so `stdin` stays open until the output ends.
    if !wait_until(config.stall_limit, || Ok(group.stdout.is_closed()))? {
        error = Some(PromptError::ReadsAfterEnd);
    }
    Ok(error)
}

/// Waits until the program exits or exceeds a limit.
fn wait_for_exit(
    group: &mut ProcessGroup,
    config: RunConfig,
) -> io::Result<Option<ExecutionFailure>> {
    let start_time = Instant::now();
    let mut status = None;
    let has_wait_ended_before_timeout = wait_until(config.timeout, || {
        status = group.leader.inner_mut().try_wait()?;
        let exceeds_cpu_limit = start_time.elapsed() > config.stall_limit
            && group.read_cpu_time() > Some(config.stall_limit);
        let exceeds_output_limit = group.stdout.exceeds_limit() || group.stderr.exceeds_limit();
        Ok(status.is_some() || exceeds_cpu_limit || exceeds_output_limit)
    })?;
    let are_pipes_closed = || Ok(group.stdout.is_closed() && group.stderr.is_closed());
    let has_orphan = status.is_some() && !wait_until(PIPE_CLOSE_TIMEOUT, are_pipes_closed)?;
    Ok(match status {
        _ if group.stdout.exceeds_limit() => Some(ExecutionFailure::StdoutLimit),
        _ if group.stderr.exceeds_limit() => Some(ExecutionFailure::StderrLimit),
        None if has_wait_ended_before_timeout => {
            Some(ExecutionFailure::Timeout(config.stall_limit))
        }
        None => Some(ExecutionFailure::Timeout(config.timeout)),
        Some(status) if !status.success() => Some(ExecutionFailure::Exit(status)),
        Some(_) => has_orphan.then_some(ExecutionFailure::OrphanedChild),
    })
}

/// Returns whether `is_done` returned true within `timeout`. Time spent suspended does not count.
fn wait_until(
    timeout: Duration,
    mut is_done: impl FnMut() -> io::Result<bool>,
) -> io::Result<bool> {
    const MIN_POLL_INTERVAL: Duration = Duration::from_micros(50);
    const MAX_POLL_INTERVAL: Duration = Duration::from_millis(20);
    let mut elapsed = Duration::ZERO;
    while !is_done()? {
        signals::check_cancellation()?;
        if elapsed > timeout {
            return Ok(false);
        }
        let sleep_start = Instant::now();
        thread::sleep((elapsed / 32).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL));
        elapsed += sleep_start.elapsed().min(2 * MAX_POLL_INTERVAL);
    }
    Ok(true)
}
