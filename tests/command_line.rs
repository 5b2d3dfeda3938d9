//! The two windowed programs, as far as they get with no display.

use std::process::Command;

const MINESWEEPER: &str = env!("CARGO_BIN_EXE_minesweeper");
const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");

/// The exit status, and everything that was printed.
fn run(program: &str, arguments: &[&str]) -> (i32, String) {
    let data = tempfile::tempdir().expect("a temporary folder");
    std::fs::write(data.path().join("ragged.txt"), "..*\n..\n").expect("a writable folder");
    let mut command = Command::new(program);
    command.current_dir(&data).args(["--data-dir", "."]).args(arguments);
    let output = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output();
    let output = output.expect("the program runs");
    (
        output.status.code().unwrap_or(-1),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
    )
}

#[track_caller]
fn expect(program: &str, arguments: &[&str], status: i32, words: &str) {
    let (found, printed) = run(program, arguments);
    assert!(found == status && printed.contains(words), "{arguments:?} gave {found}: {printed}");
}

#[test]
fn help_and_version_succeed() {
    for program in [MINESWEEPER, GOMOKU] {
        expect(program, &["--help"], 0, "--data-dir");
        expect(program, &["--version"], 0, env!("CARGO_PKG_VERSION"));
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    expect(MINESWEEPER, &["--level", "hard"], 2, "beginner, intermediate, expert");
    expect(MINESWEEPER, &["--size", "9x9"], 2, "--mines");
    expect(MINESWEEPER, &["--size", "9", "--mines", "1"], 2, "such as 30x16");
    expect(MINESWEEPER, &["ragged.txt", "--level", "expert"], 2, "cannot be used with");
    expect(MINESWEEPER, &["--renderer", "vulkan"], 2, "auto, opengl, software");
    expect(GOMOKU, &["--language", "tlh"], 2, "en, zh-CN, ru");
}

#[test]
fn a_bad_board_or_file_exits_with_1_and_names_the_cause() {
    for mines in ["73", "81", "999"] {
        expect(MINESWEEPER, &["--size", "9x9", "--mines", mines], 1, "from 1 to 72");
    }
    expect(MINESWEEPER, &["--size", "256x9", "--mines", "1"], 1, "from 5 to 255");
    expect(MINESWEEPER, &["ragged.txt"], 1, "ragged.txt: line 2, column 3");
    expect(MINESWEEPER, &["missing.txt"], 1, "missing.txt: ");
}

/// Elsewhere a display cannot be taken away.
#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_exits_with_1() {
    expect(MINESWEEPER, &["--level", "ADVANCED"], 1, "there is no display");
    expect(GOMOKU, &[], 1, "there is no display");
}
