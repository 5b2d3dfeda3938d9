//! Asks the window manager for a size, and tells its answer from the player's own resizing.

use eframe::egui::{Context, Vec2, ViewportCommand};

/// How long a request may take, in seconds.
const TIMEOUT: f64 = 0.6;
/// Resizes this close together, in seconds, are one drag.
const DRAG_GAP: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Settled,
    /// A request was sent at this time, and has yet to be carried out.
    Asked(f64),
    /// It was not carried out in time. A tiling window manager never does.
    Refused,
    /// The player is dragging an edge: the size before that, and the time of the latest step.
    Dragged(Vec2, f64),
    Maximised,
}

/// What the player has done to the window.
pub enum Change {
    ResizedBy(Vec2),
    Restored,
}

#[derive(Debug)]
pub struct WindowManager {
    state: State,
    asked: Vec2,
    actual: Vec2,
}

impl WindowManager {
    pub fn new(size: Vec2) -> Self {
        Self { state: State::Asked(0.0), asked: size, actual: Vec2::ZERO }
    }

    pub fn is_settled(&self) -> bool {
        self.state == State::Settled
    }

    pub fn is_maximised(&self) -> bool {
        self.state == State::Maximised
    }

    pub fn obliges(&self) -> bool {
        !matches!(self.state, State::Maximised | State::Refused)
    }

    /// A size that has been asked for counts already, so that nothing flickers on the way to it.
    pub fn size(&self) -> Vec2 {
        if self.obliges() { self.asked } else { self.actual }
    }

    /// Returns whether that is another size than before.
    pub fn ask_for(&mut self, ctx: &Context, size: Vec2) -> bool {
        if same_size(size, self.asked) {
            return false;
        }
        self.asked = size;
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        if self.obliges() {
            self.state = State::Asked(ctx.input(|input| input.time));
        }
        true
    }

    /// Call it at the start of each frame.
    pub fn read(&mut self, ctx: &Context) -> Option<Change> {
        // Windows says of a minimised window that it is not maximised, and has no size.
        if ctx.input(|input| input.viewport().minimized) == Some(true) {
            return None;
        }
        let (now, is_maximised) = ctx.input(|input| {
            let window = input.viewport();
            (input.time, window.maximized == Some(true) || window.fullscreen == Some(true))
        });
        let before = std::mem::replace(&mut self.actual, ctx.content_rect().size());
        let has_changed = self.actual != before;
        let is_as_asked = same_size(self.actual, self.asked);
        if matches!(self.state, State::Dragged(_, at) if now - at >= DRAG_GAP) {
            self.state = State::Settled;
        }
        match self.state {
            // Some systems grow a window first, and only then say that they have maximised it.
            State::Dragged(from, _) if is_maximised => {
                self.state = State::Maximised;
                return Some(Change::ResizedBy(from - self.asked));
            }
            _ if is_maximised => self.state = State::Maximised,
            State::Maximised => {
                self.state = State::Settled;
                self.asked = self.actual;
                return Some(Change::Restored);
            }
            State::Asked(_) | State::Refused if has_changed && is_as_asked => {
                self.state = State::Settled;
            }
            State::Asked(at) if now - at > TIMEOUT => {
                self.state = if is_as_asked { State::Settled } else { State::Refused };
            }
            State::Asked(_) => ctx.request_repaint_after_secs(TIMEOUT as f32 / 4.0),
            _ if has_changed && !is_as_asked => return Some(self.note_drag(now)),
            State::Settled | State::Refused | State::Dragged(..) => {}
        }
        None
    }

    fn note_drag(&mut self, now: f64) -> Change {
        let before = std::mem::replace(&mut self.asked, self.actual);
        let from = if let State::Dragged(from, _) = self.state { from } else { before };
        self.state = State::Dragged(from, now);
        Change::ResizedBy(self.actual - before)
    }
}

/// Sizes are rounded to whole pixels on their way through the window manager.
pub fn same_size(a: Vec2, b: Vec2) -> bool {
    (a - b).abs().max_elem() <= 1.0
}
