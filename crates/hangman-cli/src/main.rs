//! The `hangman` binary. The code is in a library target so that the README's example is a doctest.

fn main() -> std::process::ExitCode {
    hangman_cli::main()
}
