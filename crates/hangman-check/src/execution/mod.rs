//! Compiles and runs the program under test.

mod java;
mod process;
mod process_group;
mod program;
pub mod signals;
mod toolchain_check;

pub use java::{CompileOutcome, Toolchain};
pub use process::{ExecutionFailure, ProcessOutput, PromptError, RunConfig};
pub use program::Program;
pub use toolchain_check::{check_toolchain, require_started_command};
