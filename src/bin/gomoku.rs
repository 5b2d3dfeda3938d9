//! Five in a row.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::gomoku::main()
}
