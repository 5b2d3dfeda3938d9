//! Remembers the cell size and the window's corner for the next launch.

use eframe::egui::Pos2;

use crate::play::{Millis, Settings};
use crate::session::Session;

/// They are stored once the window has stood still for this long.
const SETTLING_TIME: Millis = Millis(600);

pub struct WindowMemory {
    cell_size: u16,
    corner: Option<(i32, i32)>,
    due: Option<Millis>,
}

impl WindowMemory {
    pub fn new(settings: &Settings) -> Self {
        Self { cell_size: settings.cell_size, corner: settings.window_position, due: None }
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_size.into()
    }

    /// When a change is to be stored, if there is one.
    pub fn deadline(&self) -> Option<Millis> {
        self.due
    }

    /// Takes note of whichever of the two is the player's own choice in this frame.
    pub fn follow(&mut self, cell_size: Option<f32>, corner: Option<Pos2>, session: &mut Session) {
        let before = (self.cell_size, self.corner);
        if let Some(cell_size) = cell_size {
            let (least, most) = Settings::CELL_SIZES.into_inner();
            self.cell_size = (cell_size.round() as u16).clamp(least, most);
        }
        if let Some(corner) = corner {
            self.corner = Some((corner.x.round() as i32, corner.y.round() as i32));
        }
        if (self.cell_size, self.corner) != before {
            self.due = Some(session.now() + SETTLING_TIME);
        }
        if self.due.is_some_and(|due| session.now() >= due) {
            self.store(session);
        }
    }

    pub fn store(&mut self, session: &mut Session) {
        if self.due.take().is_some() {
            session.change_settings(|settings| {
                settings.cell_size = self.cell_size;
                settings.window_position = self.corner;
            });
        }
    }
}
