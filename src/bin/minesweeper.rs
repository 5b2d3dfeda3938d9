//! The game.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::ui::main()
}
