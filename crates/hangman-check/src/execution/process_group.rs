//! A child process with its descendants and its standard streams.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Every pipe accepts this many bytes without blocking.
const MIN_PIPE_CAPACITY: usize = 4096;

/// Every process of the group is killed on drop.
pub struct ProcessGroup {
    pub leader: Box<dyn ChildWrapper>,
    pub stdout: OutputCollector,
    pub stderr: OutputCollector,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, max_output_bytes: usize) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut leader = command.spawn()?;
        Ok(Self {
            stdout: OutputCollector::spawn(leader.stdout().take(), max_output_bytes),
            stderr: OutputCollector::spawn(leader.stderr().take(), max_output_bytes),
            leader,
        })
    }

    /// Returns the CPU time of the leader's threads. Returns `None` except on Linux.
    pub fn read_cpu_time(&self) -> Option<Duration> {
        const CLOCK_TICK: Duration = Duration::from_millis(10);
        const UTIME_INDEX_AFTER_NAME: usize = 11;
        let status = fs::read_to_string(format!("/proc/{}/stat", self.leader.id())).ok()?;
        let fields = status.rsplit_once(')')?.1.split_whitespace();
        let user_and_system_ticks = fields.skip(UTIME_INDEX_AFTER_NAME).take(2);
        let tick_counts = user_and_system_ticks.map(|field| field.parse::<u32>().ok());
        Some(CLOCK_TICK * tick_counts.sum::<Option<u32>>()?)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This fails only if every process has exited.
        let _ = self.leader.kill();
    }
}

/// Writes `input` and closes `pipe`, without blocking. Short input is written before this returns,
/// so that even a program that does not wait for input finds it.
pub fn write_and_close(mut pipe: PipeWriter, input: &str) -> io::Result<()> {
    if input.len() <= MIN_PIPE_CAPACITY {
        return pipe.write_all(input.as_bytes());
    }
    let input = input.to_owned();
    thread::spawn(move || pipe.write_all(input.as_bytes()));
    Ok(())
}

/// Reads `pipe` to its end. The program may have made it non-blocking.
pub fn count_unread_bytes(mut pipe: PipeReader) -> usize {
    let mut bytes = Vec::new();
    while let Err(ErrorKind::WouldBlock) = pipe.read_to_end(&mut bytes).map_err(|e| e.kind()) {
        thread::yield_now();
    }
    bytes.len()
}

/// The bytes of one output stream so far, shared with the thread that reads it.
#[derive(Clone)]
pub struct OutputCollector {
    bytes: Arc<Mutex<Vec<u8>>>,
    max_byte_count: usize,
}

impl OutputCollector {
    /// Stops reading one byte past `max_byte_count`.
    pub fn spawn(pipe: Option<impl Read + Send + 'static>, max_byte_count: usize) -> Self {
        let mut pipe = pipe
            .expect("`pipe` is `Stdio::piped`")
            .take(max_byte_count as u64 + 1);
        let collector = Self {
            bytes: Arc::default(),
            max_byte_count,
        };
        let shared_collector = collector.clone();
        // Never joined: a process that has left its group could keep the pipe open indefinitely.
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                shared_collector.lock_bytes().extend(&buffer[..length]);
            }
        });
        collector
    }

    pub fn lock_bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap()
    }

    pub fn exceeds_limit(&self) -> bool {
        self.lock_bytes().len() > self.max_byte_count
    }

    /// The thread drops its reference at the end of the stream.
    pub fn is_closed(&self) -> bool {
        Arc::strong_count(&self.bytes) == 1
    }
}
