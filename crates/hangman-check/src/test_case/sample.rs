//! The cases that the user's transcripts define.

use std::path::Path;

use itertools::Itertools;

use super::{PhraseSource, TestCase};
use crate::error::{Error, Result};
use crate::file::TextFile;
use crate::input::ResolvedInputs;
use crate::options::CheckOptions;
use crate::transcript::{LineKind, Reference, Transcript};

/// Returns a case for each transcript, which expects the reference game for its input.
pub fn create_transcript_cases(
    inputs: &ResolvedInputs,
    options: &CheckOptions,
    reference: &Reference,
) -> Result<Vec<TestCase>> {
    let source = match &inputs.topic_path {
        Some(path) => PhraseSource::from_file(TextFile::read(path)?, reference)?,
        None => PhraseSource::SampleMovies,
    };
    let mut cases = Vec::new();
    for path in &inputs.transcript_paths {
        let transcript = read_transcript(path, reference)?;
        let name = path.display().to_string();
        let mut case = TestCase::new(&name, source.clone(), &transcript.input, reference);
        case.has_argument = options.topic_file.is_some();
        case.recording = Some(transcript);
        cases.push(case);
    }
    Ok(cases)
}

/// Returns a case that expects a program to print the recording of `case`.
pub fn create_sample_case(mut case: TestCase) -> Result<TestCase> {
    case.expected = case.recording.take().unwrap_or(case.expected);
    let lines = case.expected.iter_classified_lines();
    let counts = lines.counts_by(|(template, _)| template.kind);
    let count_lines = |kind| counts.get(&kind).copied().unwrap_or(0);
    let round_count = case.expected.get_secret_phrases().len();
    if count_lines(LineKind::Prompt) >= count_lines(LineKind::Guess) + round_count {
        return Ok(case);
    }
    // The input after an unrecognized prompt is parsed as output, which no program could match.
    let templates = case.reference.iter_templates();
    let prompts = templates.filter(|template| template.kind == LineKind::Prompt);
    let mut prompts = prompts.map(|prompt| format!("\"{}\"", prompt.prefix));
    Err(Error::UnknownPrompt(case.name, prompts.join(" and ")))
}

/// Rejects a file in another format, or with no input line.
fn read_transcript(path: &Path, reference: &Reference) -> Result<Transcript> {
    let TextFile { path, text } = TextFile::read(path)?;
    let transcript = Transcript::parse(&text, reference);
    let lowercase_text = text.to_lowercase();
    let html_tags = ["<html", "<!doctype html", "</pre>"];
    let cause = if html_tags.iter().any(|tag| lowercase_text.contains(tag)) {
        "this is a web page"
    } else if text.contains('\0') || text.starts_with("{\\rtf") {
        "this is not plain text"
    } else if text.contains("System.out.print") && text.contains("class ") {
        "this is a Java program, whose name must end in .java"
    } else if transcript.input.trim().is_empty() {
        "no input line follows a CS 312 prompt, as in redirected output or a CS 161 game"
    } else {
        return Ok(transcript);
    };
    let requirement = "check requires a CS 312 transcript, copied from the console as text";
    Err(Error::File(path, format!("{cause}; {requirement}")))
}
