//! Size limits.

pub const MAX_FILE_MIB: usize = 64;
pub const MAX_MILLION_LINES: usize = 2;
pub const MAX_LINE_COUNT: usize = MAX_MILLION_LINES * 1_000_000;
pub const MAX_ROW_KIB: usize = 64;
pub const MAX_ROW_BYTES: usize = MAX_ROW_KIB * 1024;
/// The number of rows from which the dialect and the table layout are detected.
pub const SAMPLE_SIZE: usize = 200;
