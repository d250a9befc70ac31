//! A grade depends neither on earlier timeouts nor on the number of cores.
#![cfg(unix)]

use super::fixture::{CheckFixture, edit_solution};
use super::mock_jdk::{ONE_CASE, SAMPLE_PATH, check_script, create_script};

#[test]
fn fails_only_the_case_that_times_out() {
    check_script(
        &[SAMPLE_PATH, "--timeout", "0.1"],
        "exec >&- 2>&-; sleep 600",
    )
    .assert_stdout_contains("still running after 0.1 s");
    check_script(
        &["--timeout", "1"],
        r#"play; if grep -q Shrek "$file"; then sleep 600; fi"#,
    )
    .assert_stdout_contains("[1]  The program finished the game, but did not exit.")
    .assert_stdout_contains("\n11 of 12 passed\n");
}

#[test]
fn stops_only_text_report_early_at_same_case_for_any_thread_count() {
    let mut fixture = CheckFixture::new();
    fixture.write_file("stuck.sh", create_script("sleep 600"));
    let reports = ["1", "16"].map(|thread_count| {
        fixture.set_variable("RAYON_NUM_THREADS", thread_count);
        fixture.run_check("--timeout 0.05 -- sh stuck.sh")
    });
    assert_eq!(reports[0], reports[1]);
    reports[0]
        .assert_exit_code(1)
        .assert_stdout_contains("\n0 of 12 passed; 9 not run after repeated timeouts");

    let json = fixture.run_check("--timeout 0.05 --json -- sh stuck.sh");
    assert_eq!(json.stdout.matches("still running").count(), 12);
}

#[test]
#[ignore = "requires a JDK"]
fn stops_infinite_loop_at_cpu_time_limit_but_not_slow_program() {
    let fixture = CheckFixture::new();
    let busy_for_two_seconds = r#"long start = System.nanoTime();
        while (bank.getTopic().startsWith("U") && System.nanoTime() - start < 2e9) {} do {"#;
    fixture.write_file(
        "class/slow.java",
        edit_solution(&[("do {", busy_for_two_seconds)]),
    );
    fixture.write_file(
        "class/stuck.java",
        edit_solution(&[("do {", "while (args != null) {} do {")]),
    );
    // Only the one case that confirms the loop uses the whole timeout.
    let output = fixture.run_check("class --timeout 6");
    output
        .assert_stdout_contains("slow.java   13 of 13\n")
        .assert_stdout_contains("stuck.java   0 of 13  The program was still running after 6.0 s,");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for a timeout"]
fn reruns_only_one_case_of_infinite_loop_without_cpu_time_limit() {
    let script = r#"echo start >>"$LOG"; while :; do :; done"#;
    let mut fixture = CheckFixture::with_class(&[("a.java", script)]);
    fixture.set_variable("LOG", fixture.get_path().join("log"));
    fixture.set_variable("RAYON_NUM_THREADS", "1");
    fixture
        .run_check(&format!("class owl.txt {ONE_CASE} --timeout 6"))
        .assert_stdout_contains("[1]  The program was still running after 6.0 s,");
    assert_eq!(fixture.read_file("log"), "start\n".repeat(3));
}
