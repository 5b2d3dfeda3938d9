//! `minesweeper-cli inspect`, `convert` and `import`, run as a user runs them.
#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const LAYOUT: &str = "....*\n..*..\n.....\n....*\n";
const LOST: &str = "Width: 5\nHeight: 1\nMines: 1\nBoard:\n*0000\n\
    0.00 lc (24 8)\n0.10 lr (24 8)\n1.00 lc (8 8)\n1.35 lr (8 8)\n";

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let won_by_flags = include_str!("fixtures/replay-v1.ron");
        for (name, text) in [
            ("board.txt", LAYOUT),
            ("lost.rawvf", LOST),
            ("early.rawvf", include_str!("data/early-fifty-fifty.rawvf")),
            ("flags.ron", won_by_flags),
            ("start.mine", "3x1x1\n1HH\n"),
            ("wrong.mine", "3x1x1\n1H0\n"),
            ("ragged.txt", "...\n..\n"),
        ] {
            fs::write(folder.0.path().join(name), text).unwrap();
        }
        folder
    }

    fn run(&self, arguments: &str) -> Run {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    fn inspect(&self, name: &str) -> Value {
        serde_json::from_str(&self.run(&format!("inspect --json {name}")).out).unwrap()
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }
}

#[test]
fn a_layout_has_figures_and_no_game() {
    let run = Folder::new().run_with_input("inspect --json -", LAYOUT);
    let expected = json!({
        "width": 5, "height": 4, "mines": 3, "rows": ["....*", "..*..", ".....", "....*"],
        "bbbv": 6, "openings": 1, "islands": 1, "zini": 5, "start": null, "logic": null, "game": null,
    });
    assert_eq!((run.status, serde_json::from_str(&run.out).unwrap()), (0, expected));
}

#[test]
fn a_position_has_only_its_size_and_mines() {
    let expected = json!({
        "width": 3, "height": 1, "mines": 1, "rows": null,
        "bbbv": null, "openings": null, "islands": null, "zini": null, "start": null, "logic": null, "game": null,
    });
    assert_eq!(Folder::new().inspect("start.mine"), expected);
}

#[test]
fn a_lost_game_has_a_verdict() {
    let folder = Folder::new();
    let expected = json!({
        "result": "lost", "milliseconds": 1250, "solved_bbbv": 0, "left": 2, "right": 0, "double": 0,
        "mistakes": 1, "forced_guesses": 0, "cleared": 0.25, "flags": 0, "unused_flags": 0,
        "loss": {
            "kind": "needless-guess", "cell": [0, 0], "mine_probability": 0.5, "poor": false,
            "wrong_flag": null,
        },
    });
    assert_eq!(folder.inspect("lost.rawvf")["game"], expected);
    let report = folder.inspect("lost.rawvf");
    assert_eq!((&report["start"], &report["logic"]), (&json!([1, 0]), &json!("count")));

    let out = folder.run("inspect lost.rawvf").out;
    assert!(out.starts_with("lost.rawvf\n\n  ! 1 # # #\n"), "{out}");
    assert!(out.contains("at row 1, column 1 (50.0% risk); row 1, column 4 was safe"), "{out}");
}

#[test]
fn a_fifty_fifty_that_is_taken_early_is_a_forced_guess() {
    let game = &Folder::new().inspect("early.rawvf")["game"];
    assert_eq!(
        (&game["loss"]["kind"], &game["loss"]["poor"]),
        (&json!("forced-guess"), &json!(false))
    );
    assert_eq!((&game["mistakes"], &game["forced_guesses"]), (&json!(0), &json!(1)));
}

#[test]
fn bad_files_are_named_and_the_rest_are_still_done() {
    let run = Folder::new().run("inspect --json ragged.txt missing.avf wrong.mine . board.txt");
    assert_eq!((run.status, run.out.lines().count()), (1, 1));
    let causes = [
        "ragged.txt: line 2, column 3",
        "missing.avf: ",
        "wrong.mine: the number at row 1",
        ".: it is a folder",
    ];
    assert_eq!(run.errors.lines().count(), causes.len(), "{}", run.errors);
    for (line, cause) in run.errors.lines().zip(causes) {
        assert!(line.contains(cause), "{line}");
    }
}

#[test]
fn a_game_survives_a_chain_of_conversions_and_its_layout_a_longer_one() {
    let folder = Folder::new();
    for pair in ["lost.rawvf a.EVF", "a.EVF b.ron", "b.ron c.rawvf", "c.rawvf d.mbf", "d.mbf e.txt"]
    {
        let run = folder.run(&format!("convert {pair}"));
        assert_eq!((run.status, run.out + &run.errors), (0, String::new()));
    }
    assert_eq!(folder.inspect("c.rawvf"), folder.inspect("lost.rawvf"));
    assert_eq!(folder.read("e.txt").unwrap(), "*....\n");
}

#[test]
fn a_conversion_to_evf_keeps_the_mode_of_its_source() {
    let folder = Folder::new();
    let run = folder.run_with_input("convert - known.evf", &format!("Mode: upk\n{LOST}"));
    assert_eq!(run.status, 0, "{}", run.errors);
    assert_eq!(fs::read(folder.0.path().join("known.evf")).unwrap()[8..10], [0, 1]);
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = Folder::new();
    let run = folder.run("convert lost.rawvf board.txt");
    assert_eq!((run.status, folder.read("board.txt").unwrap()), (1, LAYOUT.to_owned()));
    assert!(run.errors.contains("board.txt: the file exists; add --force"));

    assert_eq!(folder.run("convert ragged.txt board.txt --force").status, 1);
    assert_eq!(folder.read("board.txt").unwrap(), LAYOUT);

    assert_eq!(folder.run("convert lost.rawvf board.txt --force").status, 0);
    assert_eq!(folder.read("board.txt").unwrap(), "*....\n");
}

#[test]
fn a_conversion_that_cannot_be_true_writes_nothing() {
    let folder = Folder::new();
    for (source, target, cause) in [
        ("board.txt", "out.rawvf", "board.txt: a layout holds no game"),
        ("start.mine", "out.txt", "start.mine: a position does not say where the mines are"),
        ("flags.ron", "out.rawvf", "flags.ron: the game was won by flagging every mine"),
        ("lost.rawvf", "out.avf", "out.avf: the extension must be"),
    ] {
        let run = folder.run(&format!("convert {source} {target}"));
        assert_eq!((run.status, folder.read(target)), (1, None));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_challenge_keeps_a_games_board_and_first_cell() {
    let folder = Folder::new();
    assert_eq!(folder.run("convert lost.rawvf a.challenge").status, 0);
    let (game, challenge) = (folder.inspect("lost.rawvf"), folder.inspect("a.challenge"));
    assert_eq!((&challenge["rows"], &challenge["start"]), (&game["rows"], &json!([1, 0])));
    assert_eq!((&challenge["game"], &challenge["time_to_beat"]), (&Value::Null, &Value::Null));
}

#[test]
fn import_takes_a_game_once_in_any_format_and_names_what_it_skips() {
    let folder = Folder::new();
    assert_eq!(folder.run("convert lost.rawvf same.evf").status, 0);
    let import = |paths: &str| {
        let run = folder.run(&format!("import --json --data-dir data {paths}"));
        let counts: Value = serde_json::from_str(&run.out).unwrap();
        (run.status, counts, run.errors)
    };
    let (status, counts, _) = import("lost.rawvf same.evf flags.ron");
    assert_eq!(
        (status, counts),
        (0, json!({ "imported": 2, "duplicates": 1, "corrected": 0, "skipped": 0 }))
    );

    let (status, counts, errors) = import("same.evf board.txt");
    assert_eq!(
        (status, counts),
        (1, json!({ "imported": 0, "duplicates": 1, "corrected": 0, "skipped": 1 }))
    );
    assert!(errors.contains("board.txt: it holds a board, but no game"), "{errors}");

    for removal in ["--remove same.evf", "--remove-all"] {
        let (status, counts, _) = import(removal);
        assert_eq!((status, counts), (0, json!({ "removed": 1, "skipped": 0 })), "{removal}");
    }
}
