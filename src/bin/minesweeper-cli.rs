//! Minesweeper without a window.

fn main() -> std::process::ExitCode {
    minesweeper::cli::main()
}
