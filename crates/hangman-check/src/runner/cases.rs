//! Runs the cases on one program.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use super::parallel::for_each_in_order;
use crate::error::Result;
use crate::evaluation::{CaseExecution, CaseResult, Cause, evaluate_process_output};
use crate::execution::PromptError::{Late, ReadsAfterEnd};
use crate::execution::{Program, RunConfig, require_started_command};
use crate::report::Reporter;
use crate::root_cause::detect_program_causes;
use crate::test_case::TestCase;

/// The text report skips the remaining cases after this many timeouts.
const MAX_TIMEOUT_COUNT: usize = 3;
/// The limit, in a submission's first run of a case, on its CPU time and on each wait for a prompt.
/// A correct program needs less than a tenth of it.
const INITIAL_STALL_LIMIT: Duration = Duration::from_secs(1);

pub struct CaseRunner<'a> {
    pub cases: &'a [TestCase],
    pub timeout: Duration,
    /// Whether the output is the text report on one program.
    pub is_text_report: bool,
    /// Receives the progress. `None` for a class, whose progress is counted in submissions.
    pub reporter: Option<&'a Reporter<'a>>,
}

impl<'a> CaseRunner<'a> {
    /// Returns the results in order. Which cases are skipped does not depend on the number of cores.
    pub fn run_cases(&self, program: &Program) -> Result<Vec<CaseResult>> {
        let stall_limit = match program {
            Program::Java(_) => INITIAL_STALL_LIMIT.min(self.timeout),
            // A command may use CPU time to compile itself.
            Program::Command(_) => self.timeout,
        };
        let run_case = |case| self.run_case(program, case, stall_limit);
        let mut executions = Vec::new();
        self.report_progress(0);
        let timeout_count = AtomicUsize::new(0);
        let is_stopped = || self.is_text_report && timeout_count.load(SeqCst) == MAX_TIMEOUT_COUNT;
        let cases = self.cases.iter().take_while(|_| !is_stopped());
        for_each_in_order(cases, run_case, |index, execution| {
            if !is_stopped() {
                self.report_progress(index + 1);
                timeout_count.fetch_add(self.has_timed_out(&execution).into(), SeqCst);
                executions.push(execution);
            }
            Ok(())
        })?;
        if let Program::Command(arguments) = program {
            let outputs = Vec::from_iter(executions.iter().map(|run| &run.output));
            require_started_command(&arguments[0], &outputs)?;
        }
        self.rerun_stalled_cases(program, &mut executions)?;
        let rerun = |case: &TestCase, input: &str| {
            program.run_case(case, RunConfig::new(input, self.timeout))
        };
        detect_program_causes(&mut executions, &rerun)?;
        Ok(executions.into_iter().map(|run| run.result).collect())
    }

    /// Reruns the cases that exceeded the CPU time limit with the whole `timeout`, until one exceeds
    /// that too, so a program that is only slow passes. A stall in lock step is always rerun.
    fn rerun_stalled_cases(&self, program: &Program, runs: &mut [CaseExecution<'a>]) -> Result<()> {
        let mut runs = Vec::from_iter(runs);
        runs.sort_by_key(|run| run.case.expected.output.len());
        let mut has_infinite_loop = false;
        for run in runs {
            let exceeded_limit = run.output.get_exceeded_time_limit();
            let is_cpu_limited = exceeded_limit.is_some_and(|limit| limit < self.timeout);
            let last_cause = run.result.failures.last().and_then(|last| last.root_cause);
            let has_stalled = matches!(last_cause, Some(Cause::Prompt(Late | ReadsAfterEnd)));
            if has_stalled || (is_cpu_limited && !has_infinite_loop) {
                *run = self.run_case(program, run.case, self.timeout)?;
                has_infinite_loop |= self.has_timed_out(run);
            }
        }
        Ok(())
    }

    fn run_case(
        &self,
        program: &Program,
        case: &'a TestCase,
        stall_limit: Duration,
    ) -> Result<CaseExecution<'a>> {
        let config = RunConfig {
            stall_limit,
            lock_step_reference: case.is_lock_step.then_some(&case.reference),
            ..RunConfig::new(&case.expected.input, self.timeout)
        };
        let output = program.run_case(case, config)?;
        let result = evaluate_process_output(case, &output);
        Ok(CaseExecution {
            case,
            output,
            result,
        })
    }

    fn has_timed_out(&self, execution: &CaseExecution) -> bool {
        execution.output.get_exceeded_time_limit() == Some(self.timeout)
    }

    fn report_progress(&self, finished_count: usize) {
        if let Some(reporter) = self.reporter {
            reporter.report_progress(finished_count, self.cases.len(), "cases");
        }
    }
}
