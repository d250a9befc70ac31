//! Calls the stages in order, for transcripts, a command or submissions.

mod cases;
mod parallel;
mod submissions;

use crate::error::{Error, Result};
use crate::evaluation::CaseResult;
use crate::execution::Program;
use crate::execution::signals::SignalGuard;
use crate::grade::Grade;
use crate::input::ResolvedInputs;
use crate::options::{CheckOptions, ReportFormat};
use crate::report::Reporter;
use crate::root_cause::detect_transcript_causes;
use crate::test_case::{
    TestCase, create_built_in_cases, create_sample_case, create_transcript_cases,
};
use crate::transcript::{Reference, ReferenceGame};
use cases::CaseRunner;

/// Returns whether every case passed.
pub fn grade_inputs(game: &'static dyn ReferenceGame, reporter: &Reporter) -> Result<bool> {
    let options = reporter.options;
    let reference = &Reference::new(game);
    let inputs = ResolvedInputs::from_options(options)?;
    let has_submissions = !inputs.submissions.is_empty();
    let transcript_cases = create_transcript_cases(&inputs, options, reference)?;
    if !has_submissions && options.command.is_empty() {
        let grade = grade_recordings(&transcript_cases, options);
        reporter.report_grade(&grade);
        return Ok(grade.has_passed());
    }

    let has_built_in_cases =
        transcript_cases.is_empty() || (has_submissions && !options.samples_only);
    let mut cases = Vec::new();
    if has_built_in_cases {
        cases = create_built_in_cases(has_submissions, reference);
    }
    for case in &transcript_cases {
        cases.push(create_sample_case(case.clone())?);
    }
    let is_single_program = inputs.submissions.len() <= 1;
    let runner = CaseRunner {
        cases: &cases,
        timeout: options.timeout,
        is_text_report: is_single_program && options.format == ReportFormat::Text,
        reporter: is_single_program.then_some(reporter),
    };
    let _signal_guard = SignalGuard::install().map_err(Error::from_io("handle signals"))?;
    if !has_submissions {
        let results = runner.run_cases(&Program::Command(options.command.clone()))?;
        let grade = Grade::new(&cases, &results, options);
        reporter.report_grade(&grade);
        return Ok(grade.has_passed());
    }
    let has_passed = submissions::check_submissions(&inputs, &runner, reporter)?;
    if !has_passed && has_built_in_cases {
        reporter.report_reworded_sample(&grade_recordings(&transcript_cases, options));
    }
    Ok(has_passed)
}

fn grade_recordings<'a>(cases: &'a [TestCase], options: &CheckOptions) -> Grade<'a> {
    let mut results = Vec::new();
    for case in cases {
        let result = results.push_mut(CaseResult::from_output(
            case,
            &case.get_displayed_transcript().output,
        ));
        detect_transcript_causes(result, case);
    }
    Grade::new(cases, &results, options)
}
