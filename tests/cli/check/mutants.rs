//! Every mutant of a correct solution must fail a built-in case.

use super::fixture::CheckFixture;
use super::mutations::{SOLUTION, generate_mutants};

#[test]
#[ignore = "requires a JDK"]
fn fails_every_mutant() {
    let mutants = generate_mutants();
    let fixture = CheckFixture::new();
    for (index, mutant) in mutants.iter().enumerate() {
        fixture.write_file(&format!("class/{index:03}.java"), &mutant.source);
    }
    fixture.write_file("class/correct.java", SOLUTION);
    let output = fixture.run_check("class --timeout 4");
    let rows = Vec::from_iter(output.assert_exit_code(1).stdout.lines());
    assert_eq!(rows.len(), mutants.len() + 1);
    assert_eq!(rows[mutants.len()], "correct.java  13 of 13");

    let mut invalid_results = Vec::new();
    for (mutant, row) in mutants.iter().zip(rows) {
        if ["13 of 13", "ungraded", "compile"]
            .iter()
            .any(|text| row.contains(text))
        {
            invalid_results.push(format!("{}: {row}", mutant.description));
        }
    }
    assert_eq!(invalid_results, [""; 0]);
}

mod course_files {
    use std::{env, fs};

    use super::CheckFixture;

    #[test]
    #[ignore = "requires a JDK, and the course's files in the directory HANGMAN_COURSE_DIR"]
    fn passes_solution_on_course_samples() {
        let course_directory = env::var("HANGMAN_COURSE_DIR").expect("set HANGMAN_COURSE_DIR");
        let fixture = CheckFixture::with_solution(&[]);
        let samples = [1, 2, 3, 4].map(|number| format!("hangmanOutput{number}.txt"));
        for name in samples
            .iter()
            .map(String::as_str)
            .chain(["HangmanMovies.txt"])
        {
            fixture.write_file(
                name,
                fs::read(format!("{course_directory}/{name}")).unwrap(),
            );
        }
        let samples = samples.join(" ");
        fixture
            .run_check(&samples)
            .assert_stdout_contains("\n4 of 4 passed\n");
        fixture
            .run_check(&format!("Hangman.java {samples}"))
            .assert_stdout_contains("\n17 of 17 passed\n");
    }
}
