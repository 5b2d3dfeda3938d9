//! Real players' files, with the figures that other programs give for them.
//!
//! The files are no part of the project, so these tests run only with `--ignored`, and look for
//! them in `../shared/data`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Each file with its expected figures.
fn cases() -> Vec<(PathBuf, Value)> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let list = fs::read_to_string(data.join("files.jsonl")).expect("the data should be there");
    let case = |line| {
        let mut figures: Value = serde_json::from_str(line).expect("each line is JSON");
        let object = figures.as_object_mut().expect("each line is an object");
        object.remove("source");
        let name = object.remove("file").expect("each line names a file");
        (data.join("files").join(name.as_str().expect("a name is text")), figures)
    };
    let cases: Vec<_> = list.lines().map(case).collect();
    assert_eq!(cases.len(), 37);
    cases
}

fn run(command: &str, paths: &[&Path]) -> Vec<u8> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    let output = program.args([command, "--json"]).args(paths).output().expect("it should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn inspect(path: &Path) -> Value {
    serde_json::from_slice(&run("inspect", &[path])).expect("the output is JSON")
}

fn assert_includes(found: &Value, expected: &Value, place: &str) {
    let Some(fields) = expected.as_object() else { return assert_eq!(found, expected, "{place}") };
    for (key, value) in fields {
        assert_includes(&found[key], value, &format!("{place} {key}"));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_file_gives_the_expected_figures() {
    for (path, expected) in cases() {
        assert_includes(&inspect(&path), &expected, &path.to_string_lossy());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_replay_keeps_its_figures_in_each_export() {
    for (path, _) in cases().iter().filter(|(_, expected)| expected["game"].is_object()) {
        let folder = tempfile::tempdir().unwrap();
        for name in ["copy.ron", "copy.evf", "copy.rawvf"] {
            let copy = folder.path().join(name);
            run("convert", &[path, &copy]);
            assert_eq!(inspect(&copy), inspect(path), "{path:?} as {name}");
        }
    }
}
