//! Scrolling and zoom, for a board that is larger than its window.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Id, Pos2, Rect, Sense, Ui, Vec2};

use super::geometry::{Geometry, Placement, fitting_cell, least_cell};
use crate::board::{Cell, Size};
use crate::play::Settings;

const LEAST_CELL: f32 = *Settings::CELL_SIZES.start() as f32;
const MOST_CELL: f32 = *Settings::CELL_SIZES.end() as f32;
const BAR_THICKNESS: f32 = 10.0;

#[derive(Debug)]
pub struct Camera {
    /// The cell size that the player has zoomed to; `None` shows the whole board where it can.
    zoom: Option<f32>,
    scroll: Vec2,
    /// To be brought into view once the board has been laid out, as a panel may yet take room.
    to_show: Vec<Cell>,
}

impl Camera {
    pub fn new(zoom: Option<f32>) -> Self {
        Self { zoom, scroll: Vec2::ZERO, to_show: Vec::new() }
    }

    pub fn zoom(&self) -> Option<f32> {
        self.zoom
    }

    /// `preferred` is the cell size for a board that is far too large to show whole.
    pub fn frame(&mut self, size: Size, window: Vec2, scale: f32, preferred: f32) -> Geometry {
        let fitting = fitting_cell(size, window, scale);
        let unzoomed =
            if fitting < LEAST_CELL / 2.0 { preferred } else { fitting.max(least_cell(scale)) };
        let cell = self.zoom.map_or(unzoomed, |zoom| zoom.max(fitting));
        let mut geometry = Geometry::new(size, window, scale, cell, self.scroll);
        if let Some(scroll) = scroll_to(&std::mem::take(&mut self.to_show), &geometry.board) {
            self.scroll = scroll;
            geometry = Geometry::new(size, window, scale, cell, scroll);
        }
        self.scroll = self.scroll.clamp(Vec2::ZERO, overflow(&geometry.board));
        geometry
    }

    pub fn scroll_by(&mut self, distance: Vec2) {
        self.scroll += distance;
    }

    /// Zooms while `anchor` stays on the same spot of the board.
    pub fn zoom_by(&mut self, factor: f32, anchor: Pos2, board: &Placement, scale: f32) {
        let from = self.zoom.filter(|zoom| (zoom - board.cell).abs() < 1.0).unwrap_or(board.cell);
        let cell = (from * factor).clamp(LEAST_CELL, MOST_CELL);
        let growth = cell.round_to_pixels(scale) / board.cell;
        self.scroll = (anchor - board.origin) * growth - (anchor - board.view.min);
        self.zoom = Some(cell);
    }

    /// Has the next frame scroll `cells` into view.
    pub fn show(&mut self, cells: Vec<Cell>) {
        self.to_show = cells;
    }

    /// Draws a bar beside the board for each direction that scrolls, and follows its dragging.
    pub fn scroll_bars(&mut self, ui: &Ui, board: &Placement, colour: Color32) {
        for axis in [0, 1] {
            let Some(track) = track(board, axis) else { continue };
            let whole = board.whole().size()[axis];
            let length =
                (track.size()[axis].powi(2) / whole).max(24.0).min(track.size()[axis] - 1.0);
            let per_point = overflow(board)[axis] / (track.size()[axis] - length);
            let mut thumb = track;
            thumb.min[axis] += self.scroll[axis] / per_point;
            thumb.max[axis] = thumb.min[axis] + length;

            let response = ui.interact(track, Id::unique(("scroll bar", axis)), Sense::DRAG);
            let pointer = response.interact_pointer_pos();
            if let Some(pos) = pointer.filter(|&it| response.drag_started() && !thumb.contains(it))
            {
                self.scroll[axis] += (pos - thumb.center())[axis] * per_point;
            }
            self.scroll[axis] += response.drag_delta()[axis] * per_point;
            ui.painter().rect_filled(track, 5, colour.gamma_multiply(0.18));
            ui.painter().rect_filled(
                thumb,
                5,
                colour.gamma_multiply(if response.hovered() { 0.9 } else { 0.6 }),
            );
        }
    }
}

/// The least scroll that brings `cells` into view, or the last of them if not all fit.
fn scroll_to(cells: &[Cell], board: &Placement) -> Option<Vec2> {
    let last = board.rect(*cells.last()?);
    let all = cells.iter().fold(last, |all, &cell| all.union(board.rect(cell)));
    let fits = (all.expand(board.cell).size() - board.view.size()).max_elem() <= 0.0;
    let wanted = if fits { all } else { last }.expand(board.cell);
    let past_end = (wanted.max - board.view.max).max(Vec2::ZERO);
    let before_start = (wanted.min - board.view.min).min(Vec2::ZERO);
    Some(board.view.min - board.origin + past_end + before_start)
}

fn overflow(board: &Placement) -> Vec2 {
    (board.whole().size() - board.view.size()).max(Vec2::ZERO)
}

pub fn scrolls(board: &Placement) -> bool {
    overflow(board).max_elem() > 0.5
}

fn track(board: &Placement, axis: usize) -> Option<Rect> {
    let mut track = board.view;
    track.min[1 - axis] = track.max[1 - axis] + 3.0;
    track.max[1 - axis] = track.min[1 - axis] + BAR_THICKNESS;
    (overflow(board)[axis] > 0.5).then_some(track)
}

/// A press here starts a scroll, and must not open the cell that it is dragged over.
pub fn on_scroll_bar(board: &Placement, pos: Pos2) -> bool {
    [0, 1].into_iter().filter_map(|axis| track(board, axis)).any(|it| it.expand(2.0).contains(pos))
}
