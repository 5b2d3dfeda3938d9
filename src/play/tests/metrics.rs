use serde::Deserialize;

use crate::board::testing::{RING, STRIP, chord, flag, layout, reveal};
use crate::board::{Action, Cell, Layout, Level};
use crate::formats::testing::{clicked, keyed};
use crate::play::metrics::*;
use crate::play::{Button, Event, Input, Millis, Point, Replay};

fn counts(replay: &Replay) -> [usize; 3] {
    let Clicks { left, right, double } = GameMetrics::of(replay).clicks;
    [left, right, double]
}

#[test]
fn board_figures_match_those_of_ms_toollib() {
    #[derive(Deserialize)]
    struct Case {
        rows: Vec<String>,
        bbbv: usize,
        openings: usize,
        islands: usize,
        zini: usize,
    }
    let lines = include_str!("../../../tests/data/boards.jsonl").lines();
    assert_eq!(lines.clone().count(), 200);
    for line in lines {
        let Case { rows, bbbv, openings, islands, zini: clicks } =
            serde_json::from_str(line).unwrap();
        let layout = layout(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(BoardMetrics::of(&layout), BoardMetrics { bbbv, openings, islands }, "{line}");
        assert_eq!(zini(&layout), clicks, "{line}");
    }
}

#[test]
fn chords_save_clicks_on_the_largest_board() {
    let layout = Layout::random(Level::new(255, 255, 13_000).unwrap(), Cell::new(0, 0), 1);
    let metrics = BoardMetrics::of(&layout);
    assert!((metrics.openings..metrics.bbbv).contains(&zini(&layout)));
}

#[test]
fn buttons_count_by_the_communitys_rules() {
    for (script, expected) in [
        ("lc 1 0, lr 1 0", [1, 0, 0]),
        ("lc 1 0, lr -1 0", [1, 0, 0]),
        ("lr 1 0", [0, 0, 0]),
        ("rc 1 1, rr 1 1", [0, 1, 0]),
        ("rc 0 0, rr 0 0", [0, 1, 0]),
        ("lc 0 0, rc 0 0, lr 0 0, rr 0 0", [0, 0, 1]),
        ("lc 0 0, rc 0 0, rr 0 0, lr 2 2", [0, 0, 1]),
        ("lc 0 0, rc 0 0, rr 0 0, rc 0 0, rr 9 9, lr 0 0", [0, 0, 2]),
        // A right press on a number turns out to be half of a chord.
        ("rc 0 0, lc 0 0, lr 0 0, rr 0 0", [0, 0, 1]),
        ("rc 0 0, lc 0 0, lr 0 0, lc 0 0, lr 0 0, rr 0 0", [0, 0, 2]),
        // The 1.5 click.
        ("rc 1 1, lc 0 0, lr 0 0, rr 0 0", [0, 1, 1]),
        ("mc 0 0, mr 0 0", [0, 0, 1]),
        ("sc 0 0, lr 0 0", [0, 0, 1]),
    ] {
        let [left, right, double] = counts(&clicked(RING, &format!("lc 0 0, lr 0 0, {script}")));
        assert_eq!([left - 1, right, double], expected, "{script}");
    }
}

#[test]
fn keys_and_ctrl_click_count_as_the_click_that_they_stand_for() {
    let mut replay = keyed(RING, &[reveal(0, 0), flag(1, 1), chord(0, 0)]);
    assert_eq!(counts(&replay), [1, 1, 1]);

    let (at, point) = (replay.duration(), Point::centre_of(Cell::new(2, 2)));
    replay.events.extend([
        Event { at, input: Input::Press(Button::Left, point), action: Some(flag(2, 2)) },
        Event { at, input: Input::Release(Button::Left, point), action: None },
    ]);
    assert_eq!(counts(&replay), [1, 2, 1]);
}

#[test]
fn an_opening_is_solved_only_with_its_border() {
    let solved = |actions: &[Action]| GameMetrics::of(&keyed(STRIP, actions)).solved_bbbv;
    assert_eq!(solved(&[flag(3, 0), reveal(0, 0)]), 0);
    assert_eq!(solved(&[flag(4, 0), reveal(0, 0)]), 1);
}

#[test]
fn ratios_use_the_solved_part_of_the_board() {
    let moves = [reveal(0, 0), flag(1, 1), chord(0, 0), reveal(0, 0), flag(2, 2)];
    let metrics = GameMetrics::of(&keyed(RING, &moves));

    assert_eq!((metrics.bbbv, metrics.solved_bbbv, metrics.effective_clicks), (8, 3, 3));
    assert_eq!(metrics.bbbv_per_second(), Some(0.75));
    assert_eq!(metrics.ioe(), Some(0.6));
    assert_eq!(metrics.correctness(), Some(0.6));
    assert_eq!(metrics.throughput(), Some(1.0));
    assert_eq!(metrics.estimated_time(), Some(Millis(10_666)));
}

#[test]
fn nothing_is_divided_by_zero() {
    assert_eq!(GameMetrics::of(&keyed(STRIP, &[reveal(0, 0)])).bbbv_per_second(), None);
    let untouched = GameMetrics::of(&keyed(STRIP, &[]));
    assert_eq!((untouched.ioe(), untouched.throughput()), (None, None));
    assert_eq!(untouched.estimated_time(), None);
}
