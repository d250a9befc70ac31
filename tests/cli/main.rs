//! Tests of the real binary, a module for each feature.

mod arguments;
mod check;
mod console;
mod data;
mod lists;
mod pictures;
mod support;
mod terminal;
mod transcripts;
