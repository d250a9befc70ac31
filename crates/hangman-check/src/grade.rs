//! Combines the case results of one program into a score and deduplicated failures.

use itertools::Itertools;

use crate::evaluation::{CaseResult, Failure};
use crate::input::Submission;
use crate::options::CheckOptions;
use crate::test_case::TestCase;

pub struct Grade<'a> {
    pub cases: &'a [TestCase],
    /// The cases from this index on were skipped after timeouts.
    pub run_count: usize,
    /// The cases that count as passed, in ascending order.
    pub passed_indexes: Vec<usize>,
    pub passed_count_ignoring_spacing: usize,
    pub failure_groups: Vec<FailureGroup<'a>>,
}

/// The occurrences of one failure.
pub struct FailureGroup<'a> {
    /// Starts at 1.
    pub number: usize,
    /// The occurrence in `example_case`, which is the shortest case that has the failure.
    pub example: Failure,
    pub example_case: &'a TestCase,
    /// Sorted from the shortest case to the longest.
    pub case_indexes: Vec<usize>,
}

pub struct GradedSubmission<'a> {
    pub submission: &'a Submission,
    /// The error says why the submission is ungraded.
    pub grade: Result<Grade<'a>, String>,
}

impl GradedSubmission<'_> {
    pub fn has_passed(&self) -> bool {
        self.grade.as_ref().is_ok_and(Grade::has_passed)
    }
}

impl<'a> Grade<'a> {
    pub fn new(cases: &'a [TestCase], results: &[CaseResult], options: &CheckOptions) -> Self {
        let mut results_ignoring_spacing = results.to_vec();
        for result in &mut results_ignoring_spacing {
            result.remove_spacing_failures();
        }
        let passed_ignoring_spacing = find_passed_cases(cases, &results_ignoring_spacing, options);
        let mut results = results;
        if options.ignores_spacing {
            results = &results_ignoring_spacing;
        }
        Self {
            cases,
            run_count: results.len(),
            passed_indexes: find_passed_cases(cases, results, options),
            passed_count_ignoring_spacing: passed_ignoring_spacing.len(),
            failure_groups: group_failures(cases, results),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.failure_groups.is_empty()
    }

    pub fn get_groups_in_case(&self, index: usize) -> impl Iterator<Item = &FailureGroup<'a>> {
        let groups = self.failure_groups.iter();
        groups.filter(move |group| group.case_indexes.contains(&index))
    }
}

fn group_failures<'a>(cases: &'a [TestCase], results: &[CaseResult]) -> Vec<FailureGroup<'a>> {
    let mut groups: Vec<FailureGroup> = Vec::new();
    for index in (0..results.len()).sorted_by_key(|&index| cases[index].expected.output.len()) {
        for failure in &results[index].failures {
            let is_duplicate = |group: &&mut FailureGroup| group.example.is_duplicate_of(failure);
            match groups.iter_mut().find(is_duplicate) {
                Some(group) if group.case_indexes.contains(&index) => {}
                Some(group) => group.case_indexes.push(index),
                None => groups.push(FailureGroup {
                    number: groups.len() + 1,
                    example: failure.clone(),
                    example_case: &cases[index],
                    case_indexes: vec![index],
                }),
            }
        }
    }
    groups
}

/// With partial credit, a case passes if its failures are cosmetic. Each distinct cosmetic failure
/// then fails one of its own cases, so the result is never below the exact one.
fn find_passed_cases(
    cases: &[TestCase],
    results: &[CaseResult],
    options: &CheckOptions,
) -> Vec<usize> {
    let is_tolerated = |failure: &Failure| options.gives_partial_credit && failure.is_cosmetic();
    let is_passed = |result: &CaseResult| result.failures.iter().all(is_tolerated);
    let mut passed_indexes = Vec::from_iter(results.iter().positions(is_passed));
    let groups = group_failures(cases, results).into_iter();
    // The smallest groups are first, so that a larger group does not take a smaller one's only case.
    for group in groups.sorted_by_key(|group| group.case_indexes.len()) {
        let mut indexes = group.case_indexes.into_iter();
        let failed_index = indexes.find(|index| passed_indexes.contains(index));
        passed_indexes.retain(|&index| Some(index) != failed_index);
    }
    passed_indexes
}

/// Scales `passed_count` to `total_points`, or else to one point per case, with two decimal places.
pub fn compute_points(passed_count: usize, case_count: usize, total_points: Option<f64>) -> f64 {
    let total_points = total_points.unwrap_or(case_count as f64);
    (100.0 * total_points * passed_count as f64 / case_count as f64).round() / 100.0
}
