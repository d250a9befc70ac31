//! Parses a list file into phrases and a report of how it was read. The README states the rules.
//! This crate is a part of the `hangman` command, and has no stable API.
//!
//! `pipeline` runs five stages, each of which imports only from earlier ones and from `syntax`:
//! `decoder`, `dialect`, `record_parser`, `table_layout` and `row_parser`.

mod course;
mod decoder;
mod dialect;
mod error;
mod fast_path;
mod limits;
mod options;
mod pipeline;
mod print;
mod record_parser;
mod report;
mod row_parser;
mod syntax;
mod table_layout;

pub use course::{
    CourseTopicFile, DEFAULT_TOPIC_FILE_NAME, parse_course_topic_file, read_course_topic_file,
};
pub use decoder::read_file;
pub use error::Error;
pub use options::{Columns, DelimiterOption, FirstLineOption, ParseOptions};
pub use pipeline::{parse_list, read_list};
pub use print::format_lists;
pub use report::{ParseReport, ParsedList, RowGroup, RowIssue, SampleLine, SkipReason};
pub use syntax::Delimiter;
