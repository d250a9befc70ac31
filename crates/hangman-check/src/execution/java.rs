//! Runs `javac` and `java`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use itertools::Itertools;
use tempfile::TempDir;

use super::process::{ProcessOutput, RunConfig, run_process};
use crate::error::{Error, Result};
use crate::file::{TextFile, create_private_directory, write_file};
use crate::input::{PHRASE_BANK_FILE_NAME, find_package_declaration, get_file_name};

const EMBEDDED_PHRASE_BANK: &str = include_str!("PhraseBank.java");
pub const TEST_PROGRAM: &str = include_str!("ToolchainCheck.java");
const ARCHIVE_FILE_NAME: &str = "javac.jsa";
const SOURCE_FILE_NAME: &str = "Hangman.java";
/// These shorten the startup. A JVM ignores those that it does not have.
const STARTUP_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 \
    -XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";
/// These make the output independent of the machine.
const PORTABILITY_FLAGS: &str = "-Xmx256m -Xlog:disable -Duser.language=en \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
/// JVMs that start together contend for the performance data file, and warn on standard output.
pub const NO_PERF_DATA_FLAG: &str = "-XX:-UsePerfData";
/// A case ends before JIT compilation would reduce its run time.
const JAVA_FLAGS: &str = "-XX:CompileThresholdScaling=20 -showversion -cp . Hangman";
const JAVAC_FLAGS: &str =
    "-version -XDstringConcat=inline -encoding UTF-8 -proc:none -nowarn -cp . -d . Hangman.java";
/// `-showversion` prints this many lines on standard error, after the JVM is initialized.
const VERSION_LINE_COUNT: usize = 3;
pub const TOOL_TIMEOUT: Duration = Duration::from_secs(120);

/// The JDK on the `PATH`, and the `PhraseBank.java` that every submission is compiled with.
pub struct Toolchain {
    pub phrase_bank: TextFile,
    /// Holds the compiled `PhraseBank`, and on JDK 13 or later a class-data-sharing archive.
    cache_directory: Option<TempDir>,
}

pub enum CompileOutcome {
    /// Holds the class files.
    Compiled(TempDir),
    /// `javac` reported an error in the source, or produced no class `Hangman`.
    Rejected(ProcessOutput),
    /// `javac` started, and failed for another reason.
    Aborted(ProcessOutput),
}

impl Toolchain {
    /// Uses the embedded class if `phrase_bank_path` is `None`.
    pub fn new(phrase_bank_path: Option<&Path>) -> Result<Self> {
        let mut phrase_bank = match phrase_bank_path {
            Some(path) => TextFile::read(path)?,
            None => TextFile {
                path: PHRASE_BANK_FILE_NAME.into(),
                text: EMBEDDED_PHRASE_BANK.to_owned(),
            },
        };
        // An IDE adds this to every file in a package. Only the submission's is an error.
        if let Some(declaration) = find_package_declaration(&phrase_bank.text) {
            phrase_bank.text = phrase_bank.text.replacen(declaration, "", 1);
        }
        Ok(Self {
            phrase_bank,
            cache_directory: None,
        })
    }

    /// Compiles `source` as `Hangman.java`. Returns an error if `javac` does not start.
    pub fn compile(&self, source: &str) -> Result<CompileOutcome> {
        let temporary_directory = create_private_directory(&env::temp_dir())?;
        let directory = temporary_directory.path();
        let mut archive_flag = None;
        if let Some(cache) = self.cache_directory.as_ref().map(TempDir::path) {
            copy_class_files(cache, directory)?;
            let archive_path = format!("../{}/{ARCHIVE_FILE_NAME}", get_file_name(cache));
            let has_archive = cache.join(ARCHIVE_FILE_NAME).exists();
            archive_flag = has_archive.then(|| format!("-J-XX:SharedArchiveFile={archive_path}"));
        }
        let output = self.run_javac(source, directory, archive_flag)?;
        if output.failure.is_none() && directory.join("Hangman.class").exists() {
            return Ok(CompileOutcome::Compiled(temporary_directory));
        }
        if output.find_javac_version().is_none() {
            return Err(Error::ToolNotStarted("javac", output.summarize_output()));
        }
        // `javac` reports a full disk as an error in the source. The toolchain check cannot detect
        // it, because its own small class may fit.
        let probe = vec![0; 2 * (source.len() + self.phrase_bank.text.len())];
        write_file(&directory.join("probe"), probe)?;
        if output.failure.is_none() || output.stderr.contains(&format!("{SOURCE_FILE_NAME}:")) {
            Ok(CompileOutcome::Rejected(output))
        } else {
            Ok(CompileOutcome::Aborted(output))
        }
    }

    /// Shortens later compilations. A partial archive would crash the JVM, so only success counts.
    pub fn create_cache(&mut self) -> Result<()> {
        let directory = create_private_directory(&env::temp_dir())?;
        let flag = format!("-J-XX:ArchiveClassesAtExit={ARCHIVE_FILE_NAME}");
        let output = self.run_javac(TEST_PROGRAM, directory.path(), Some(flag))?;
        if output.failure.is_none()
            && fs::remove_file(directory.path().join("Hangman.class")).is_ok()
        {
            self.cache_directory = Some(directory);
        }
        Ok(())
    }

    fn run_javac(
        &self,
        source: &str,
        directory: &Path,
        flag: Option<String>,
    ) -> Result<ProcessOutput> {
        write_file(&directory.join(SOURCE_FILE_NAME), source)?;
        if self.cache_directory.is_none() {
            write_file(
                &directory.join(PHRASE_BANK_FILE_NAME),
                &self.phrase_bank.text,
            )?;
        }
        let mut javac = create_tool_command("javac", directory);
        javac.args(list_jvm_flags().map(|flag| format!("-J{flag}")));
        javac.args(flag).args(JAVAC_FLAGS.split(' '));
        match run_process(javac, RunConfig::new("", TOOL_TIMEOUT)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Err(Error::NoJavac),
            result => result.map_err(Error::from_io("start javac")),
        }
    }
}

/// Runs the class files in `directory`. Returns an error if `-showversion` prints nothing, so that
/// a JVM that never started is never graded.
pub fn run_java(directory: &Path, arg: Option<&str>, config: RunConfig) -> Result<ProcessOutput> {
    let mut java = create_tool_command("java", directory);
    java.args(list_jvm_flags()).args(JAVA_FLAGS.split(' '));
    java.args(arg);
    let mut output = run_process(java, config).map_err(Error::from_io("start java"))?;
    let mut lines = output.stderr.lines();
    if lines.any(|line| line.contains(" version \"")) {
        output.stderr = lines.skip(VERSION_LINE_COUNT - 1).join("\n");
        Ok(output)
    } else if let Some(timeout) = output.get_exceeded_time_limit() {
        Err(Error::ToolchainTimeout(timeout.as_secs_f64()))
    } else {
        Err(Error::ToolNotStarted("java", output.summarize_output()))
    }
}

fn list_jvm_flags() -> impl Iterator<Item = &'static str> {
    let flags = [STARTUP_FLAGS, PORTABILITY_FLAGS, NO_PERF_DATA_FLAG];
    flags.into_iter().flat_map(str::split_whitespace)
}

/// Java receives only relative paths, because `directory` may contain a `:` or non-ASCII letters.
/// On Unix it still needs a UTF-8 locale to resolve its working directory.
fn create_tool_command(name: &str, directory: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(directory).env("LC_ALL", "C.UTF-8");
    command
}

pub fn copy_class_files(source: &Path, destination: &Path) -> Result<()> {
    for entry in fs::read_dir(source).map_err(Error::from_file(source))? {
        let path = entry.map_err(Error::from_file(source))?.path();
        if path.extension() == Some("class".as_ref()) {
            let bytes = fs::read(&path).map_err(Error::from_file(&path))?;
            write_file(&destination.join(get_file_name(&path)), bytes)?;
        }
    }
    Ok(())
}
