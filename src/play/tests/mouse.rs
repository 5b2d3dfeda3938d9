use crate::board::testing::*;
use crate::board::{Action, Board, Cell, Random};
use crate::play::mouse::*;
use crate::play::{Button, Millis};

const OPEN: Cell = Cell::new(0, 0);
const ALSO_OPEN: Cell = Cell::new(2, 0);
const COVERED: Cell = Cell::new(2, 2);
const MINE: Cell = Cell::new(1, 1);

fn ring() -> Board {
    let mut board = board(RING);
    let _ = (board.apply(Action::Reveal(OPEN)), board.apply(Action::Reveal(ALSO_OPEN)));
    board
}

/// Runs a script. `L R M` press and `l r m` release; `o p c x _` move to the two open cells, the
/// covered one, the mine, or off the board; `S` and `C` are a left press with Shift and Ctrl;
/// `.` waits 250 ms and `!` cancels.
fn run(mut mouse: Mouse, script: &str) -> (Vec<Gesture>, Option<Preview>) {
    let (board, mut cell, mut now) = (ring(), None, Millis(0));
    let mut gestures = Vec::new();
    for step in script.chars() {
        let button = match step.to_ascii_uppercase() {
            'R' => Button::Right,
            'M' => Button::Middle,
            _ => Button::Left,
        };
        match step {
            'L' | 'R' | 'M' => gestures.extend(mouse.press(button, cell, Modifier::None, &board)),
            'S' => gestures.extend(mouse.press(button, cell, Modifier::Shift, &board)),
            'C' => gestures.extend(mouse.press(button, cell, Modifier::Ctrl, &board)),
            'l' | 'r' | 'm' => gestures.extend(mouse.release(button, cell, now, &board)),
            '.' => now = now + Millis(250),
            '!' => mouse.cancel(),
            _ => cell = "opcx".find(step).map(|place| [OPEN, ALSO_OPEN, COVERED, MINE][place]),
        }
    }
    (gestures, cell.and_then(|cell| mouse.preview(cell, &board)))
}

fn gestures(script: &str) -> Vec<Gesture> {
    run(Mouse::default(), script).0
}

#[test]
fn left_reveals_where_it_is_released() {
    assert_eq!(gestures("xLcl"), [Gesture::Reveal(COVERED)]);
    assert_eq!(gestures("cL_l"), []);
}

#[test]
fn right_marks_where_it_is_pressed() {
    assert_eq!(gestures("xRcr"), [Gesture::CycleMark(MINE)]);
}

#[test]
fn both_buttons_chord_once_in_every_order() {
    for script in ["oLRlcr", "oLRrcl", "oRLlcr", "oRLrcl"] {
        let mut gestures = gestures(script);
        gestures.retain(|&gesture| gesture != Gesture::CycleMark(OPEN));
        assert_eq!(gestures, [Gesture::Chord(OPEN)], "{script}");
    }
}

#[test]
fn a_held_button_chords_again_with_each_click_of_the_other() {
    let twice = [Gesture::Chord(OPEN), Gesture::Chord(ALSO_OPEN)];
    assert_eq!(gestures("oLRlpLlr"), twice);
    assert_eq!(gestures("oLRrpRrl"), twice);
}

#[test]
fn the_one_and_a_half_click_flags_then_chords() {
    assert_eq!(gestures("xRoLlr"), [Gesture::CycleMark(MINE), Gesture::Chord(OPEN)]);
}

#[test]
fn middle_and_shift_chord_and_ctrl_marks() {
    assert_eq!(gestures("cMom"), [Gesture::Chord(OPEN)]);
    assert_eq!(gestures("oSl"), [Gesture::Chord(OPEN)]);
    assert_eq!(gestures("xCcl"), [Gesture::CycleMark(MINE)]);
}

#[test]
fn a_double_click_needs_one_open_cell_half_a_second_and_no_other_button() {
    assert_eq!(gestures("oLl..Ll").last(), Some(&Gesture::Chord(OPEN)));
    for script in ["oLl...Ll", "pLloLl", "oLlRrLl", "oLl!Ll", "oLl_LloLl"] {
        assert_eq!(gestures(script).last(), Some(&Gesture::Reveal(OPEN)), "{script}");
    }
}

#[test]
fn the_click_that_opens_a_cell_starts_no_double_click() {
    let (mut mouse, mut board) = (Mouse::default(), board(RING));
    for _ in 0..2 {
        mouse.press(Button::Left, Some(OPEN), Modifier::None, &board);
        let gesture = mouse.release(Button::Left, Some(OPEN), Millis(0), &board);
        assert_eq!(gesture, Some(Gesture::Reveal(OPEN)));
        let _ = board.apply(Action::Reveal(OPEN));
    }
}

#[test]
fn a_single_click_chords_only_from_open_cell_to_open_cell() {
    let mut trackpad = Mouse::default();
    trackpad.number_click = NumberClick::Single;
    assert_eq!(run(trackpad, "pLol").0, [Gesture::Chord(OPEN)]);
    assert_eq!(run(trackpad, "cLol").0, [Gesture::Reveal(OPEN)]);
    assert_eq!(run(trackpad, "oLcl").0, [Gesture::Reveal(COVERED)]);
}

#[test]
fn a_release_with_no_matching_press_is_ignored() {
    assert_eq!(gestures("clrm"), []);
    assert_eq!(gestures("cLRM!lrm"), []);
}

#[test]
fn the_preview_follows_the_pointer() {
    let preview = |script| run(Mouse::default(), script).1;
    assert_eq!(preview("xLc"), Some(Preview::Reveal(COVERED)));
    for script in ["cLRo", "cMo", "cSo"] {
        assert_eq!(preview(script), Some(Preview::Chord(OPEN)), "{script}");
    }
    for script in ["oR", "oLRl", "oLRr", "cC"] {
        assert_eq!(preview(script), None, "{script}");
    }
}

#[test]
fn a_chord_sinks_only_covered_unflagged_cells() {
    let mut board = ring();
    let _ = board.apply(flag(1, 1));
    let sunk = board.size().cells().filter(|&cell| Preview::Chord(OPEN).sinks(cell, &board));
    assert_eq!(sunk.collect::<Vec<_>>(), [Cell::new(1, 0), Cell::new(0, 1)]);
}

#[test]
fn with_no_button_held_nothing_is_sunk() {
    let steps: Vec<char> = "LRMlrmSCopcx_.!".chars().collect();
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let script: String = (0..12).map(|_| steps[random.below(steps.len())]).collect();
        let releases = ["lrm", "rlm", "mrl"][random.below(3)];
        assert_eq!(run(Mouse::default(), &format!("{script}{releases}c")).1, None, "{script}");
    }
}

#[test]
fn marks_cycle_through_the_question_mark_only_if_it_is_allowed() {
    for (question_marks, expected) in [(true, "F?HF"), (false, "FHFH")] {
        let mut board = board(&[".*"]);
        let mut seen = String::new();
        for _ in 0..4 {
            let _ = board.apply(Gesture::CycleMark(OPEN).action(&board, question_marks));
            seen.push(picture(&board)[0].remove(0));
        }
        assert_eq!(seen, expected);
    }
}
