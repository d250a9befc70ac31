//! Grades `.java` submissions, all with the same cases and the same `PhraseBank`.

use std::sync::Mutex;

use super::cases::CaseRunner;
use super::parallel::for_each_in_order;
use crate::error::{Error, Result};
use crate::evaluation::{CaseResult, CompileFailure, Failure, FailureKind};
use crate::execution::{CompileOutcome, Program, Toolchain, check_toolchain};
use crate::grade::{Grade, GradedSubmission};
use crate::input::{ResolvedInputs, Submission};
use crate::report::{Reporter, create_feedback_paths, write_feedback};

/// With fewer submissions, the toolchain's cache costs more time than it saves.
const MIN_CACHED_SUBMISSION_COUNT: usize = 6;

/// Reports each submission as soon as it and the earlier ones are graded. Returns whether every
/// one passed and has its score in the report.
pub fn check_submissions(
    inputs: &ResolvedInputs,
    runner: &CaseRunner,
    reporter: &Reporter,
) -> Result<bool> {
    let submissions = &inputs.submissions;
    let feedback_paths = match &reporter.options.feedback_directory {
        Some(directory) => create_feedback_paths(directory, submissions)?,
        None => Vec::new(),
    };
    reporter.report_skipped_paths(&inputs.skipped_paths);
    reporter.report_progress(0, submissions.len(), "submissions");
    let mut toolchain = Toolchain::new(inputs.phrase_bank_path.as_deref())?;
    if submissions.len() >= MIN_CACHED_SUBMISSION_COUNT {
        toolchain.create_cache()?;
    }
    let has_checked_toolchain = Mutex::new(false);
    let grade_submission = |submission| {
        let grade = match run_submission(submission, &toolchain, runner)? {
            Ok(results) => Ok(Grade::new(runner.cases, &results, reporter.options)),
            Err(error) if runner.is_text_report => return Err(Error::NotGraded(error)),
            Err(error) => Err(error),
        };
        let graded = GradedSubmission { submission, grade };
        let mut has_checked_toolchain = has_checked_toolchain.lock().unwrap();
        if !graded.has_passed() && !*has_checked_toolchain {
            check_toolchain(&toolchain, runner.cases, runner.timeout)?;
            *has_checked_toolchain = true;
        }
        Ok(graded)
    };
    let mut has_passed = true;
    let mut ungraded_count = 0;
    for_each_in_order(submissions.iter(), grade_submission, |index, graded| {
        if let Some(path) = feedback_paths.get(index) {
            write_feedback(path, &graded)?;
        }
        // The header waits for the first row, so that a broken toolchain prints nothing.
        if index == 0 {
            reporter.report_header(runner.cases.len());
        }
        let is_reported = reporter.report_submission(&graded, submissions, runner.cases.len());
        reporter.report_progress(index + 1, submissions.len(), "submissions");
        has_passed &= is_reported && graded.has_passed();
        ungraded_count += usize::from(graded.grade.is_err());
        Ok(())
    })?;
    reporter.report_ungraded_count(ungraded_count, submissions.len());
    Ok(has_passed)
}

/// The outer error stops the check. The inner one leaves only `submission` ungraded.
fn run_submission(
    submission: &Submission,
    toolchain: &Toolchain,
    runner: &CaseRunner,
) -> Result<Result<Vec<CaseResult>, String>> {
    let source = match &submission.source {
        Ok(source) => source,
        Err(error) => return Ok(Err(error.clone())),
    };
    Ok(match toolchain.compile(&source.text)? {
        CompileOutcome::Compiled(directory) => Ok(runner.run_cases(&Program::Java(directory))?),
        CompileOutcome::Rejected(javac) => {
            let failure = CompileFailure::new(source, &submission.skipped_paths, &javac);
            let failure = Failure::new(FailureKind::Compilation(failure), None);
            Ok(vec![CaseResult::from_failure(failure); runner.cases.len()])
        }
        CompileOutcome::Aborted(javac) => {
            // After a crash of `javac`, an earlier check says nothing about the toolchain.
            check_toolchain(toolchain, runner.cases, runner.timeout)?;
            Err(format!(
                "javac failed unexpectedly: {}",
                javac.summarize_output()
            ))
        }
    })
}
