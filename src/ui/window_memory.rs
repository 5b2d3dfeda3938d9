//! Remembers the cell size and the window's corner for the next launch.

use eframe::egui::Pos2;

use crate::play::{Corner, Millis, Resized, Settings};
use crate::session::Session;

/// They are stored once the window has stood still for this long.
const SETTLING_TIME: Millis = Millis(600);

pub struct WindowMemory {
    cell_size: u16,
    corner: Option<Corner>,
    due: Option<Millis>,
}

impl WindowMemory {
    /// As it is stored.
    pub fn new(session: &Session) -> Self {
        let memory = session.memory();
        Self { cell_size: memory.cell_size(session.settings()), corner: memory.corner, due: None }
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_size.into()
    }

    /// When a change is to be stored, if there is one.
    pub fn deadline(&self) -> Option<Millis> {
        self.due
    }

    /// Takes note of whichever of the two is the player's own choice in this frame. The corner
    /// comes with its monitor's scale.
    pub fn follow(
        &mut self,
        cell_size: Option<f32>,
        corner: Option<(Pos2, f32)>,
        session: &mut Session,
    ) {
        let before = (self.cell_size, self.corner);
        if let Some(cell_size) = cell_size {
            let (least, most) = Settings::CELL_SIZES.into_inner();
            self.cell_size = (cell_size.round() as u16).clamp(least, most);
        }
        if let Some((Pos2 { x, y }, scale)) = corner {
            let scale_percent = Some((scale * 100.0).round() as u16);
            self.corner = Some(Corner { x: x.round() as i32, y: y.round() as i32, scale_percent });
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
            let resized =
                Resized { cell_size: self.cell_size, setting: session.settings().cell_size };
            session.remember(|memory| {
                memory.resized = Some(resized).filter(|it| it.cell_size != it.setting);
                memory.corner = self.corner;
            });
        }
    }
}
