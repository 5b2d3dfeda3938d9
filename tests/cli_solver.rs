//! `analyze`, `generate` and `autoplay`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use minesweeper::board::{Cell, Layout, Level};
use minesweeper::solver::{Budget, no_guess_layout};
use serde_json::{Value, json};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }

    fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.errors);
        assert!(self.errors.contains(cause), "{}", self.errors);
    }
}

fn run_on(arguments: &str, input: &str) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("the input is read");
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(arguments: &str) -> Run {
    run_on(arguments, "")
}

fn rows(layout: &Layout) -> Value {
    let letter = |x, y| if layout.is_mine(Cell::new(x, y)) { '*' } else { '.' };
    let row = |y| (0..layout.size().width()).map(|x| letter(x, y)).collect::<String>();
    (0..layout.size().height()).map(row).collect()
}

#[test]
fn analyze_gives_the_chances_and_a_safe_cell_and_ignores_flags() {
    let mut expected = json!({
        "width": 4, "height": 1, "mines": 1,
        "probability": [[0.5, null, 0.5, 0.0]], "best": [3, 0],
    });
    assert_eq!(run_on("analyze --json -", "4x1x1\nH1HF\n").lines(), [expected.clone()]);
    expected["best"] = Value::Null;
    assert_eq!(run_on("analyze --json --no-best -", "4x1x1\nH1HF\n").lines(), [expected]);
}

#[test]
fn analyze_has_no_best_move_when_only_mines_are_left() {
    assert_eq!(run_on("analyze --json -", "2x1x1\n1H\n").lines()[0]["best"], Value::Null);
}

#[test]
fn analyze_draws_the_board_for_people() {
    let expected = "\
standard input: 6x1, 2 mines

        1   2   3   4   5   6
    +------------------------
  1 |   .   1   * 33% 33% 33%

A percentage is the chance of a mine; ok is safe, and * is a mine.
No cell is safe. Best guess: row 1, column 4, risk 33%.
";
    assert_eq!(run_on("analyze -", "6x1x2\n01HHHH\n").out, expected);
}

#[test]
fn analyze_names_what_is_wrong() {
    let contradiction = run_on("analyze -", "3x2x1\n0H3\nHHH\n");
    contradiction.assert_fails(1, "standard input: the number at row 1, column 3 contradicts");
    run_on("analyze -", "3x1x2\nH1H\n").assert_fails(1, "the mine total of 2");
    run_on("analyze -", "..*\n...\n").assert_fails(1, "this is a layout");

    let lattice = format!("{}\n{}H\n", "H".repeat(101), "H3".repeat(50)).repeat(50);
    run_on("analyze -", &format!("101x100x3700\n{lattice}")).assert_fails(1, "too complex");
}

#[test]
fn analyze_goes_on_after_a_bad_file() {
    let run = run_on("analyze --json missing.mine -", "2x1x1\n1H\n");
    assert_eq!((run.status, run.out.lines().count()), (Some(1), 1));
    assert!(run.errors.contains("missing.mine"));
}

#[test]
fn the_first_board_is_the_one_that_the_library_deals_for_the_seed() {
    let plain = run("generate --json --level expert --seed 5").lines();
    let layout = Layout::random(Level::EXPERT, Cell::new(15, 8), 5);
    assert_eq!(plain, [json!({ "rows": rows(&layout), "start": [15, 8] })]);

    let fair =
        run("generate --json --level expert --seed 5 --no-guess --start 0,2 --count 9").lines();
    let layout = no_guess_layout(Level::EXPERT, Cell::new(0, 2), 5, &Budget::default()).unwrap();
    assert_eq!(fair[0], json!({ "rows": rows(&layout), "start": [0, 2] }));
    assert_eq!(fair.len(), 9);
    assert!(fair[1..].iter().all(|board| *board != fair[0]));
}

#[test]
fn each_board_for_people_names_the_seed_that_makes_it() {
    let both = run("generate --level beginner --count 2").out;
    let (_, second) = both.split_once("\n\n").unwrap();
    let seed = second.strip_prefix("# Seed ").unwrap().split(';').next().unwrap();
    assert_eq!(run(&format!("generate --level beginner --seed {seed}")).out, second);
}

#[test]
fn a_wrong_call_is_told_apart_from_an_impossible_board() {
    run("generate").assert_fails(2, "--level");
    run("generate --level expert --start 3").assert_fails(2, "such as 3,3");
    run("autoplay --level expert --games 1 --threads 0").assert_fails(2, "--threads");
    run("generate --level beginner --start 9,0").assert_fails(1, "from 0,0 to 8,8");
    run("autoplay --size 9x9 --mines 73 --games 1").assert_fails(1, "from 1 to 72");
}

#[test]
fn autoplay_wins_the_same_games_on_any_number_of_threads() {
    let play = |more| run(&format!("autoplay --json --level beginner --games 300 --seed 1 {more}"));
    let opening = play("--threads 1").lines();
    assert_eq!(play("--threads 3").lines(), opening);
    assert_eq!(opening[0]["games"], 300);

    let won = |lines: &[Value]| lines[0]["won"].as_u64().unwrap();
    let safe = won(&play("--first-click safe").lines());
    assert!(260 < safe && safe < won(&opening) && won(&opening) < 300, "{safe}, {opening:?}");
}

#[test]
fn explain_adds_the_proof_and_only_when_asked() {
    let position = "4x1x1\n1H1H\n";
    assert_eq!(run_on("analyze --json -", position).lines()[0].get("hint"), None);
    let expected = json!({
        "tier": "single", "pattern": "one-number", "safe": [[3, 0]], "numbers": [[0, 0], [2, 0]],
        "uses_total": false,
        "steps": [{
            "tier": "single", "pattern": "one-number", "numbers": [[2, 0]], "uses_total": false,
            "known_mines": [[1, 0]], "safe": [[3, 0]], "mines": [],
        }],
    });
    assert_eq!(run_on("analyze --json --explain -", position).lines()[0]["hint"], expected);
    let guess = run_on("analyze --json --explain -", "3x1x1\nH1H\n").lines();
    assert_eq!(guess[0].get("hint"), Some(&Value::Null));
    assert!(run_on("analyze --explain -", position).out.contains("Safe         row 1, column 4"));
}

#[test]
fn a_graded_board_has_the_tier_that_inspect_finds() {
    for (grade, tier) in [("easy", "single"), ("medium", "pair")] {
        let board = run(&format!("generate --level beginner --seed 3 --logic {grade}")).out;
        assert_eq!(run_on("inspect --json -", &board).lines()[0]["logic"], tier);
    }
}
