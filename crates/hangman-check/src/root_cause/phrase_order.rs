//! Detects a program that plays other phrases than its topic file deals.

use super::Rerun;
use crate::error::Result;
use crate::evaluation::{CaseExecution, CaseResult, Cause, Failure};
use crate::test_case::{FILLER_PREFIX, PhraseSource, TestCase};
use crate::transcript::{LineKind, Reference, has_kind};

/// The probe loses three rounds, so that the program reveals the phrases that it was dealt.
/// No hidden phrase is a substring of another, or of the filler.
const PROBE_TOPIC: &str = "Probe / EARLIEST PHRASE / SECONDARY ONE / CONCLUDING A";
const PROBE_INPUT: &str = "Q\nZ\nX\nJ\nW\nY\nQ\nZ\nX\nJ\nW\nY\nQ\nZ\nX\nJ\nW\nN\n";
/// A random order of a short file can repeat itself.
const RANDOM_ORDER_RERUN_COUNT: usize = 3;

/// Replaces the failures of each case that diverged because of its phrase.
pub fn detect_wrong_phrases(executions: &mut [CaseExecution], rerun: Rerun) -> Result<()> {
    let is_unexplained = |failure: &Failure| {
        failure.is_phrase_dependent_divergence() && failure.root_cause.is_none()
    };
    let mut candidates = Vec::new();
    for run in executions {
        let has_extra_round =
            run.output.is_rerun_useful() && remove_extra_rounds(&mut run.output.stdout, run.case);
        if has_extra_round && !run.result.failures.iter().any(Failure::is_state_divergence) {
            run.result = CaseResult::from_failure(Failure::from_root_cause(Cause::ExtraRound));
        }
        if shows_filler(&run.output.stdout) || run.result.failures.iter().any(is_unexplained) {
            candidates.push(run);
        }
    }
    if !candidates.iter().any(|run| run.output.is_rerun_useful()) {
        return Ok(());
    }
    let probe_cause = run_probe(rerun, &candidates[0].case.reference)?;
    for run in candidates {
        let case = run.case;
        let stdout = &run.output.stdout;
        let root_cause = match probe_cause {
            // With no argument, a program takes another branch, with another `PhraseBank`.
            _ if !case.has_argument && is_order_random(case, stdout, rerun)? => Cause::RandomOrder,
            Some(Cause::IgnoredArgument | Cause::RandomOrder) if !case.has_argument => continue,
            Some(Cause::IgnoredArgument) => Cause::IgnoredArgument,
            Some(cause) if case.phrase_source.get_only_phrase().is_none() => cause,
            _ if shows_filler(stdout) => Cause::SkippedPhrase,
            _ => continue,
        };
        // The other differences follow from the phrase, and would show the filler.
        run.result = CaseResult::from_failure(Failure::from_root_cause(root_cause));
    }
    Ok(())
}

/// Truncates `stdout` at a round that starts after the last round of `case` has ended, because the
/// filler there is no evidence of a skipped phrase. Returns whether there was one.
fn remove_extra_rounds(stdout: &mut String, case: &TestCase) -> bool {
    let is_kind = |line: &str, kind| has_kind(case.reference.classify_line(line), kind);
    let mut lines = stdout.lines();
    for _ in case.expected.get_secret_phrases() {
        lines.find(|line| is_kind(line, LineKind::SecretPhrase));
    }
    let extra_line = lines.find(|line| is_kind(line, LineKind::Topic));
    let Some(extra_range) = extra_line.and_then(|line| stdout.substr_range(line)) else {
        return false;
    };
    stdout.truncate(extra_range.start);
    true
}

fn run_probe(rerun: Rerun, reference: &Reference) -> Result<Option<Cause>> {
    let source = PhraseSource::parse_topic(PROBE_TOPIC);
    let probe = TestCase::new("probe", source, PROBE_INPUT, reference);
    let mut stdout = rerun(&probe, PROBE_INPUT)?.stdout;
    remove_extra_rounds(&mut stdout, &probe);
    let phrases = probe.expected.get_secret_phrases();
    let is_shown = Vec::from_iter(phrases.iter().map(|phrase| shows_phrase(&stdout, phrase)));
    let is_round_end = |line| has_kind(reference.classify_line(line), LineKind::SecretPhrase);
    let has_read_file = stdout.contains("Probe") || is_shown.contains(&true);
    let has_skipped_phrase = shows_filler(&stdout) || (!is_shown[0] && is_shown[1]);
    let has_repeated_first = stdout.matches(phrases[0]).count() >= phrases.len() && !is_shown[1];
    Ok(if !has_read_file && stdout.lines().any(is_round_end) {
        Some(Cause::IgnoredArgument)
    } else if has_skipped_phrase && is_order_random(&probe, &stdout, rerun)? {
        Some(Cause::RandomOrder)
    } else if has_skipped_phrase {
        Some(Cause::SkippedPhrase)
    } else {
        has_repeated_first.then_some(Cause::NewPhraseBankPerRound)
    })
}

/// Returns whether `stdout` contains `phrase`, either revealed or fully masked.
fn shows_phrase(stdout: &str, phrase: &str) -> bool {
    stdout.contains(phrase) || stdout.contains(&phrase.replace(char::is_alphabetic, "*"))
}

fn shows_filler(stdout: &str) -> bool {
    shows_phrase(stdout, &FILLER_PREFIX.replace(' ', "_"))
}

/// Returns whether a rerun of `case` shows other boards than `stdout`.
fn is_order_random(case: &TestCase, stdout: &str, rerun: Rerun) -> Result<bool> {
    let is_board = |line: &&str| line.contains('*');
    for _ in 0..RANDOM_ORDER_RERUN_COUNT {
        let output = rerun(case, &case.expected.input)?;
        let boards = output.stdout.lines().filter(is_board);
        if !output.is_rerun_useful() || boards.ne(stdout.lines().filter(is_board)) {
            return Ok(output.is_rerun_useful());
        }
    }
    Ok(false)
}
