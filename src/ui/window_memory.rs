//! Remembers the window's size, zoom and place for the next launch.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use super::controller::Controller;
use super::view::geometry;
use crate::board::Size;
use crate::platform::monitors::{kept_on, largest_on};
use crate::play::{Corner, Memory, Millis, Resized, Settings};
use crate::toolkit::window_size::DIALOG_WINDOW;

/// They are stored once the window has stood still for this long.
const SETTLING_TIME: Millis = Millis(600);
pub const LEAST_WINDOW: Vec2 = vec2(240.0, 125.0);

#[derive(Clone, Copy, PartialEq)]
pub struct WindowMemory {
    setting: u16,
    resized: Option<Resized>,
    corner: Option<Corner>,
    maximised: bool,
    /// What the window last reported, which at launch lags behind what it was asked.
    seen_maximised: bool,
    due: Option<Millis>,
}

/// What the player has just done to the window.
pub struct Change {
    pub board: Size,
    pub window: Vec2,
    /// The cell size, if the change was a resize that shows the whole board.
    pub cell_size: Option<f32>,
    pub zoom: Option<f32>,
}

impl WindowMemory {
    pub fn new(memory: &Memory, settings: &Settings) -> Self {
        Self {
            setting: settings.cell_size,
            resized: memory.resized(settings),
            corner: memory.corner,
            maximised: memory.maximised,
            seen_maximised: false,
            due: None,
        }
    }

    pub fn cell_size(&self) -> f32 {
        self.resized.map_or(self.setting, |resized| resized.cell_size).into()
    }

    /// The window for `board` on `screen`: the player's own, or else one with room for the dialogs.
    pub fn window_for(&self, board: Size, screen: Rect) -> Vec2 {
        if let Some(Resized { window: (x, y), .. }) = self.resized_for(board) {
            return kept_on(screen, vec2(x.into(), y.into()).max(LEAST_WINDOW));
        }
        let largest = largest_on(screen);
        let window = geometry::window_within(board, self.cell_size(), largest);
        let asks_for_small_cells = self.setting < Settings::default().cell_size;
        let least = if asks_for_small_cells { LEAST_WINDOW } else { DIALOG_WINDOW };
        window.max(least).min(largest)
    }

    fn resized_for(&self, board: Size) -> Option<Resized> {
        self.resized.filter(|resized| resized.board == board)
    }

    pub fn zoom_for(&self, board: Size) -> Option<f32> {
        self.resized_for(board)?.zoom.map(f32::from)
    }

    /// When a change is to be stored, if there is one.
    pub fn deadline(&self) -> Option<Millis> {
        self.due
    }

    /// Takes note of whatever is the player's own choice in this frame. The corner comes with its
    /// monitor's scale.
    pub fn follow(
        &mut self,
        change: Option<Change>,
        corner: Option<(Pos2, f32)>,
        maximised: bool,
        controller: &mut Controller,
    ) {
        let (before, session) = (*self, &controller.session);
        if maximised != self.seen_maximised {
            if maximised {
                // The steps on the way there were not the player's choice.
                *self = Self::new(session.memory(), session.settings());
            }
            (self.maximised, self.seen_maximised) = (maximised, maximised);
        }
        if let Some(Change { board, window, cell_size, zoom }) = change {
            let (least, most) = Settings::CELL_SIZES.into_inner();
            let whole = |cell: f32| (cell.round() as u16).clamp(least, most);
            self.resized = Some(Resized {
                cell_size: whole(cell_size.unwrap_or(self.cell_size())),
                setting: self.setting,
                board,
                window: (window.x.round() as u16, window.y.round() as u16),
                zoom: zoom.map(whole),
            });
        }
        if let Some((Pos2 { x, y }, scale)) = corner {
            let scale_percent = Some((scale * 100.0).round() as u16);
            self.corner = Some(Corner { x: x.round() as i32, y: y.round() as i32, scale_percent });
        }
        if *self != before {
            self.due = Some(session.now() + SETTLING_TIME);
        }
        if self.due.is_some_and(|due| session.now() >= due) {
            self.store(controller);
        }
    }

    pub fn store(&mut self, controller: &mut Controller) {
        if self.due.take().is_some() {
            let change = |memory: &mut Memory| {
                memory.resized = self.resized;
                memory.corner = self.corner;
                memory.maximised = self.maximised;
            };
            controller.change_session(|session| session.remember(change));
        }
    }
}
