//! Generates shell completion scripts.

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::args::Args;

/// Corrections to the scripts that clap generates, as (generated text, replacement).
const COMPLETION_SCRIPT_PATCHES: [(&str, &str); 3] = [
    // zsh: complete files along with the subcommands, and flags after a path of `check`.
    (":_hangman_commands\"", ":{_hangman_commands; _files}\""),
    ("'*::paths", "'*:paths"),
    // fish: a flag that still lacks its value does not imply a subcommand.
    ("    or return\n", "    or return 0\n"),
];

pub fn generate_completion_script(shell: Shell) -> String {
    let mut command = Args::command();
    if shell == Shell::Zsh {
        // zsh would parse the name of a subcommand as the optional FILE, so FILE is removed.
        command = Command::new("hangman")
            .version("")
            .disable_help_subcommand(true)
            .args(command.get_arguments().filter(|arg| !arg.is_positional()))
            .subcommands(command.get_subcommands());
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangman", &mut script);
    let mut script = String::from_utf8_lossy_owned(script);
    for (generated, replacement) in COMPLETION_SCRIPT_PATCHES {
        script = script.replace(generated, replacement);
    }
    script
}
