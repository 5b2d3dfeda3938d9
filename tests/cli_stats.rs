//! `minesweeper-cli stats`, run as a user runs it.

#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const HISTORY: &str = include_str!("fixtures/history-v1.jsonl");

fn folder_with(history: &str) -> TempDir {
    let folder = tempfile::Builder::new().prefix("扫雷 games").tempdir().unwrap();
    fs::write(folder.path().join("history.jsonl"), history).unwrap();
    folder
}

/// The exit status, standard output and standard error.
fn stats(folder: &Path, flags: &[&str]) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    let output = program.args(["stats", "--data-dir"]).arg(folder).args(flags).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn json_is_one_line_with_every_played_board() {
    let (status, out, errors) = stats(folder_with(HISTORY).path(), &["--json"]);

    assert_eq!((status, out.lines().count(), &*errors), (0, 1, ""));
    let expected = json!({"imported": [], "boards": [
        {
            "width": 9, "height": 9, "mines": 10, "no_guess": false, "flag_win": false, "forgiving": false, "logic": null,
            "played": 4, "won": 3, "current_streak": -1,
            "longest_winning_streak": 3, "longest_losing_streak": 1,
            "best_times": [
                {"milliseconds": 9876, "date": "2026-12-25"},
                {"milliseconds": 12340, "date": "2026-12-25"},
            ],
        },
        {
            "width": 9, "height": 9, "mines": 10, "no_guess": true, "flag_win": true, "forgiving": false, "logic": null,
            "played": 1, "won": 0, "current_streak": -1,
            "longest_winning_streak": 0, "longest_losing_streak": 1, "best_times": [],
        },
    ]});
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap(), expected);
}

#[test]
fn people_get_a_table_for_each_board() {
    let (_, out, _) = stats(folder_with(HISTORY).path(), &[]);

    let expected = "\
Beginner: 9x9, 10 mines
  Games played                  4
  Games won                     3
  Win percentage               75%
  Longest winning streak        3
  Longest losing streak         1
  Current streak               -1
  Best times                 9.87 s  2026-12-25
                            12.34 s  2026-12-25

Beginner: 9x9, 10 mines, no guessing, flags can win
";
    assert!(out.starts_with(expected), "{out}");
}

#[test]
fn a_new_folder_has_no_boards() {
    let parent = tempfile::tempdir().unwrap();
    let (status, out, _) = stats(&parent.path().join("new"), &["--json"]);
    assert_eq!((status, &*out), (0, "{\"boards\":[],\"imported\":[]}\n"));
}

#[test]
fn a_torn_line_is_named_and_no_file_is_touched() {
    let torn = &HISTORY[..HISTORY.len() - 20];
    let folder = folder_with(torn);
    fs::write(folder.path().join("settings.ron"), "(damaged").unwrap();

    let (status, out, errors) = stats(folder.path(), &["--json"]);

    assert_eq!(status, 0);
    assert!(out.contains("\"played\":4"), "{out}");
    assert!(errors.contains("history.jsonl") && errors.contains("line 10"), "{errors}");
    assert_eq!(fs::read_to_string(folder.path().join("history.jsonl")).unwrap(), torn);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_history_with_nothing_readable_is_a_failure_that_names_the_cause() {
    for (history, cause) in [("not a history\n", "damaged"), ("{\"version\":4}\n", "newer")] {
        let (status, out, errors) = stats(folder_with(history).path(), &["--json"]);
        assert_eq!((status, &*out), (1, ""));
        assert!(errors.contains("history.jsonl") && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_folder_in_the_historys_place_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("history.jsonl")).unwrap();

    let (status, _, errors) = stats(folder.path(), &[]);

    assert_eq!(status, 1);
    assert!(errors.contains("history.jsonl: it is a folder"), "{errors}");
}
