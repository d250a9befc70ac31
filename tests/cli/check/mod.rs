//! `hangman check`. The tests that require a JDK are ignored by default. The others use shell
//! scripts in place of students' programs and of Java's tools.

mod built_in_cases;
mod class;
mod commands;
mod fixture;
mod gradebook;
mod java_output;
mod mock_jdk;
mod mutants;
mod mutations;
mod root_causes;
mod signals;
mod styles;
mod submissions;
mod timeouts;
mod toolchain;
mod transcripts;
