//! Suggests a flag for a FILE argument that does not exist, such as `animals`.

use std::path::Path;

use clap::{Arg, CommandFactory};

use crate::args::Args;

/// Returns `--list animals` for `animals`, and `--help` for `help`. Returns `None` if `path`
/// exists, or is neither the name nor a possible value of a flag.
pub fn suggest_flag(path: &Path) -> Option<String> {
    if path.exists() {
        return None;
    }
    let word = path.to_str()?.to_lowercase();
    let mut command = Args::command();
    // Building adds `--help` and `--version`.
    command.build();
    if let Some(flag) = command
        .get_arguments()
        .find(|flag| accepts_value(flag, &word))
    {
        return Some(format!("--{} {word}", flag.get_long()?));
    }
    let mut flag_names = command.get_arguments().filter_map(Arg::get_long);
    flag_names
        .any(|name| name == word)
        .then(|| format!("--{word}"))
}

fn accepts_value(flag: &Arg, value: &str) -> bool {
    let possible_values = flag.get_possible_values();
    possible_values
        .iter()
        .any(|possible| possible.get_name() == value)
}
