//! Plays the mouse events of the community's files by their rules, and logs them as we do.

use super::{Details, FormatError, GameMode, MAX_EVENTS, When};
use crate::board::{Action, Board, Layout, Mark, Status, WinRule};
use crate::play::metrics::{Buttons, Click};
use crate::play::record::Facts;
use crate::play::{Button, Event, Gesture, Input, Millis, Point, Replay, Standing};

/// A mouse event less its time and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Move,
    Press(Button),
    Release(Button),
    /// A left press with Shift, whose release chords.
    ShiftPress,
    /// Whichever of left and right is up goes down.
    BothDown,
    /// The button changes state.
    Toggle(Button),
    /// A flag that was set before the recording began.
    EarlyFlag,
}

impl Stroke {
    /// The events that every format has, by their names in RAWVF. EVF and RMV number them from 1.
    pub const BASIC: [(&str, Self); 7] = [
        ("mv", Self::Move),
        ("lc", Self::Press(Button::Left)),
        ("lr", Self::Release(Button::Left)),
        ("rc", Self::Press(Button::Right)),
        ("rr", Self::Release(Button::Right)),
        ("mc", Self::Press(Button::Middle)),
        ("mr", Self::Release(Button::Middle)),
    ];

    pub fn numbered(code: u8) -> Option<Self> {
        Self::BASIC.get(usize::from(code).checked_sub(1)?).map(|&(_, stroke)| stroke)
    }
}

/// A place in a file's own pixels, from the board's top left.
pub(super) type Pixel = (i64, i64);

/// A game as a file holds it.
pub(super) type Recording = (Replay, Details);

pub(super) struct Recorder {
    pub mode: Option<GameMode>,
    pub played: Option<When>,
    /// Whether the file vouches that the game was as its mode says.
    pub is_vouched_for: bool,
    /// In pixels; not 0.
    pub cell_size: u16,
    pub question_marks: bool,
    /// A left click on an open cell chords.
    pub single_click_chord: bool,
    replay: Replay,
    board: Board,
    buttons: Buttons,
    shifted: bool,
    /// The file's time at the first reveal.
    start: i64,
}

impl Recorder {
    pub fn new(layout: Layout) -> Self {
        let replay = Replay { layout, win_rule: WinRule::Open, events: Vec::new() };
        Self {
            mode: None,
            is_vouched_for: true,
            played: None,
            cell_size: Point::PER_CELL.unsigned_abs(),
            question_marks: false,
            single_click_chord: false,
            board: replay.fresh_board(),
            replay,
            buttons: Buttons::default(),
            shifted: false,
            start: 0,
        }
    }

    pub fn holds(&self, button: Button) -> bool {
        self.buttons.holds(button)
    }

    /// Takes the next event, at `time` milliseconds on the file's clock.
    pub fn record(&mut self, time: i64, stroke: Stroke, pixel: Pixel) -> Result<(), FormatError> {
        if self.replay.events.len() + 2 > MAX_EVENTS {
            return Err(FormatError::TooManyEvents);
        }
        let point = self.point(pixel);
        match stroke {
            Stroke::Move if self.board.status() == Status::Ready => {}
            Stroke::Move => self.play(time, Input::Move(point)),
            Stroke::Release(button) => self.play(time, Input::Release(button, point)),
            Stroke::Toggle(button) if self.holds(button) => {
                self.play(time, Input::Release(button, point));
            }
            Stroke::Press(button) | Stroke::Toggle(button) => {
                self.play(time, Input::Press(button, point));
            }
            Stroke::ShiftPress => {
                self.play(time, Input::Press(Button::Left, point));
                self.shifted = true;
            }
            Stroke::BothDown => {
                for button in [Button::Left, Button::Right] {
                    if !self.holds(button) {
                        self.play(time, Input::Press(button, point));
                    }
                }
            }
            Stroke::EarlyFlag => {
                let flag = point.cell(self.board.size()).map(|cell| Action::Mark(cell, Mark::Flag));
                self.log(time, Input::Key, flag);
            }
        }
        Ok(())
    }

    /// Rounds down, so that the point lies in the same cell as the pixel.
    fn point(&self, (x, y): Pixel) -> Point {
        let scale = |pixels: i64| {
            let scaled = pixels.saturating_mul(Point::PER_CELL.into());
            scaled.div_euclid(self.cell_size.into()).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Point { x: scale(x), y: scale(y) }
    }

    fn play(&mut self, time: i64, input: Input) {
        self.shifted &= !matches!(input, Input::Press(Button::Left, _));
        let click = self.buttons.follow_plain(input, &self.board);
        let gesture = plain_gesture(click, input, &self.board).map(|gesture| match gesture {
            Gesture::Reveal(cell)
                if self.shifted
                    || (self.single_click_chord && self.board.position().is_open(cell)) =>
            {
                Gesture::Chord(cell)
            }
            gesture => gesture,
        });
        let action = gesture.map(|gesture| gesture.action(&self.board, self.question_marks));
        self.log(time, input, action);
    }

    fn log(&mut self, time: i64, input: Input, action: Option<Action>) {
        match self.board.status() {
            Status::Ready => self.start = time,
            Status::Playing => {}
            Status::Won | Status::Lost => return,
        }
        // A clock that jumps back stands still instead.
        let elapsed = u64::try_from(time.saturating_sub(self.start)).unwrap_or(0);
        let at = Millis(elapsed).max(self.replay.duration());
        self.replay.events.push(Event { at, input, action });
        if let Some(action) = action {
            let _ = self.board.apply(action);
        }
    }

    pub fn finish(self) -> Recording {
        let (standing, rule) = match self.mode.unwrap_or(GameMode::STANDARD).terms() {
            (Standing::Counted, rule) if !self.is_vouched_for => (Standing::Unknown, rule),
            terms => terms,
        };
        let details = Details::from(Facts { standing, rule, ..Facts::default() });
        (self.replay, Details { mode: self.mode, when: self.played, ..details })
    }
}

/// What `click` does where there are no shortcuts.
pub(super) fn plain_gesture(click: Option<Click>, input: Input, board: &Board) -> Option<Gesture> {
    let cell = input.point()?.cell(board.size())?;
    Some(match click? {
        Click::Left => Gesture::Reveal(cell),
        Click::Right => Gesture::CycleMark(cell),
        Click::Double | Click::DoubleAfterIdleRight => Gesture::Chord(cell),
    })
}
