//! Measures the wall time and peak memory of a process, and prints rows of a Markdown table.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{PtySize, native_pty_system};

pub struct Sample {
    duration: Duration,
    peak_memory_kib: Option<u32>,
}

pub struct Baseline<'a> {
    pub name: &'a str,
    pub measure: &'a dyn Fn() -> Sample,
}

/// Runs `command` on a pseudo-terminal, and measures the time until it prints `prompt`.
pub fn measure_until_prompt(command: Command, prompt: &str) -> Sample {
    measure_pty_dialog(command, prompt, None)
}

/// Keys to send after the first prompt, and the text that the program prints in response.
pub struct KeyInput<'a> {
    pub keys: &'a str,
    pub expected_text: &'a str,
}

/// With `key_input`, measures from sending its keys to its expected text, and not from the start.
pub fn measure_pty_dialog(
    mut command: Command,
    prompt: &str,
    key_input: Option<KeyInput>,
) -> Sample {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let tty_path = pty.master.tty_name().unwrap();
    let open_tty = || {
        File::options()
            .read(true)
            .write(true)
            .open(&tty_path)
            .unwrap()
    };
    command.env("TERM", "xterm").stderr(open_tty());
    command.stdin(open_tty()).stdout(open_tty());
    let mut reader = pty.master.try_clone_reader().unwrap();
    let mut writer = pty.master.take_writer().unwrap();
    drop(pty.slave);

    let mut start_time = Instant::now();
    let mut child = command.spawn().unwrap();
    drop(command);
    read_until_text(&mut reader, prompt);
    if let Some(KeyInput {
        keys,
        expected_text,
    }) = key_input
    {
        start_time = Instant::now();
        writer.write_all(keys.as_bytes()).unwrap();
        read_until_text(&mut reader, expected_text);
    }
    let duration = start_time.elapsed();
    let peak_memory_kib = read_peak_memory_kib(&child);
    child.kill().unwrap();
    child.wait().unwrap();
    Sample {
        duration,
        peak_memory_kib,
    }
}

fn read_until_text(reader: &mut dyn Read, expected_text: &str) {
    let mut output = String::new();
    let mut buffer = [0; 4096];
    while !output.contains(expected_text) {
        let byte_count = reader.read(&mut buffer).unwrap();
        assert!(byte_count > 0, "no {expected_text:?} in {output:?}");
        output += &String::from_utf8_lossy(&buffer[..byte_count]);
    }
}

/// Measures the time until `command` exits with one of `expected_exit_codes`.
pub fn measure_until_exit(mut command: Command, expected_exit_codes: &[i32]) -> Sample {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start_time = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut peak_memory_kib = None;
    while child.try_wait().unwrap().is_none() {
        peak_memory_kib = read_peak_memory_kib(&child).or(peak_memory_kib);
        thread::sleep(Duration::from_millis(2));
    }
    let duration = start_time.elapsed();
    let exit_code = child.wait().unwrap().code().unwrap();
    assert!(
        expected_exit_codes.contains(&exit_code),
        "{command:?} exited with {exit_code}"
    );
    Sample {
        duration,
        peak_memory_kib,
    }
}

fn read_peak_memory_kib(child: &Child) -> Option<u32> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse().ok()
}

/// Alternates `measure` with `baseline`, and prints both medians and their ratio.
pub fn print_comparison(
    label: &str,
    run_count: usize,
    measure: impl Fn() -> Sample,
    baseline: &Baseline,
) {
    let (samples, baseline_samples) = (0..run_count)
        .map(|_| (measure(), (baseline.measure)()))
        .unzip();
    let median = select_median(samples);
    let baseline_duration = select_median(baseline_samples).duration;
    let ratio = median.duration.div_duration_f64(baseline_duration);
    println!(
        "| {label} | {} | {}, {baseline_duration:.2?} | {ratio:.2} |",
        format_sample(&median),
        baseline.name
    );
}

/// Prints a row that has no baseline.
pub fn print_sample(label: &str, sample: &Sample) {
    println!("| {label} | {} | | |", format_sample(sample));
}

fn select_median(mut samples: Vec<Sample>) -> Sample {
    samples.sort_by_key(|sample| sample.duration);
    samples.swap_remove(samples.len() / 2)
}

/// Formats the time and memory columns.
fn format_sample(sample: &Sample) -> String {
    let memory = sample
        .peak_memory_kib
        .map(|kib| format!("{:.1} MiB", f64::from(kib) / 1024.0));
    format!("{:.2?} | {}", sample.duration, memory.unwrap_or_default())
}
