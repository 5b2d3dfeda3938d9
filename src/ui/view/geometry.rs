//! Where the board, the message line and the counters go in a window of any size.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::board::{Cell, Size};
use crate::play::Point;
use crate::toolkit::menu::BAR_HEIGHT;

// The frame's parts, in units that follow the cell size down to `LEAST_UNIT` points.
const LEAST_UNIT: f32 = 20.0;
const USUAL_UNIT: f32 = 30.0;
const SIDE: f32 = 1.0;
const ABOVE: f32 = 1.0;
/// The message line takes this much, where the board leaves it.
const TALLEST_LINE: f32 = 1.3;
const BELOW: f32 = 1.8;
const COUNTERS_WIDTH: f32 = 7.6;

/// A board's place on the screen. Cells are whole pixels, so that grid lines are even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub size: Size,
    /// The top left of the first cell, which scrolling may put out of view.
    pub origin: Pos2,
    /// A cell's side, in points.
    pub cell: f32,
    /// The part of the board that shows.
    pub view: Rect,
}

impl Placement {
    /// A whole board with cells of about `cell` points.
    pub fn at(corner: Pos2, size: Size, cell: f32, scale: f32) -> Self {
        let (origin, cell) = (corner.round_to_pixels(scale), cell.round_to_pixels(scale));
        Self { size, origin, cell, view: Rect::from_min_size(origin, extent(size) * cell) }
    }

    pub fn whole(&self) -> Rect {
        Rect::from_min_size(self.origin, extent(self.size) * self.cell)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = self.origin + vec2(cell.x().into(), cell.y().into()) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    /// The game's name for a place in the window. Outside the view it is off the board.
    pub fn point(&self, pos: Pos2) -> Point {
        let per_cell = f32::from(Point::PER_CELL);
        // The nudge keeps a cell's first pixel from rounding into the cell before it.
        let along = |offset: f32| ((offset + 0.01) / self.cell * per_cell).floor() as i16;
        let point = Point { x: along(pos.x - self.origin.x), y: along(pos.y - self.origin.y) };
        let in_view = Rect::from_min_size(self.view.min - Vec2::splat(0.01), self.view.size());
        let hidden = !in_view.contains(pos) && point.cell(self.size).is_some();
        if hidden { Point { x: -1, y: -1 } } else { point }
    }

    pub fn cell_at(&self, pos: Pos2) -> Option<Cell> {
        self.point(pos).cell(self.size)
    }

    pub fn pos(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x.into(), point.y.into()) * self.cell / f32::from(Point::PER_CELL)
    }

    /// The columns and rows that show, even in part.
    pub fn visible(&self) -> [std::ops::Range<u8>; 2] {
        let first = ((self.view.min - self.origin) / self.cell + Vec2::splat(0.001)).floor();
        let end = ((self.view.max - self.origin) / self.cell - Vec2::splat(0.001)).ceil();
        let end = end.min(extent(self.size));
        [first.x as u8..end.x as u8, first.y as u8..end.y as u8]
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [columns, rows] = self.visible();
        rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}

/// The whole window's layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// All of the window but for a panel.
    pub game: Vec2,
    pub board: Placement,
    /// What the frame's parts are measured in.
    pub unit: f32,
    pub message_line: Rect,
    pub counters: Rect,
}

pub fn extent(size: Size) -> Vec2 {
    vec2(size.width().into(), size.height().into())
}

/// Around large cells the frame grows more slowly than they do, which leaves more for the board.
fn unit_for(cell: f32) -> f32 {
    cell.clamp(LEAST_UNIT, USUAL_UNIT).max(cell * 2.0 / 3.0)
}

fn frame_size(unit: f32) -> Vec2 {
    vec2(2.0 * SIDE * unit, BAR_HEIGHT + (ABOVE + BELOW) * unit)
}

/// The window that shows the whole board with cells of `cell` points.
pub fn window_for(size: Size, cell: f32) -> Vec2 {
    let unit = unit_for(cell);
    ((extent(size) * cell).max(vec2(COUNTERS_WIDTH * unit, 0.0)) + frame_size(unit)).round()
}

/// The least size at which a cell can be read and hit, in points. Below it the board scrolls.
pub fn least_cell(scale: f32) -> f32 {
    (12.0 * scale).floor().max(16.0) / scale
}

/// As [`window_for`], with smaller cells if that is what it takes to fit in `largest`.
pub fn window_within(size: Size, cell: f32, largest: Vec2) -> Vec2 {
    // The display's scale is not known yet, and whole points would cost a pixel at 125%.
    let fitting = fitting_cell(size, largest, 8.0);
    let cell = if fitting < least_cell(1.0) { cell } else { cell.min(fitting) };
    window_for(size, cell).min(largest)
}

/// The largest cell, in whole pixels, at which the whole board fits in `window`.
pub fn fitting_cell(size: Size, window: Vec2, scale: f32) -> f32 {
    let most = ((window / extent(size)).min_elem() * scale) as u32;
    let fits = |cell: &f32| (window_for(size, *cell) - window).max_elem() <= 1.0;
    (1..=most).rev().map(|pixels| pixels as f32 / scale).find(fits).unwrap_or(1.0 / scale)
}

impl Geometry {
    /// The clock's icon, which is New game.
    pub fn dial(&self) -> Rect {
        self.counters.with_max_x(self.counters.left() + self.counters.height())
    }

    /// The mine counter's icon, which swaps opening and flagging.
    pub fn switch(&self) -> Rect {
        self.counters.with_min_x(self.counters.right() - self.counters.height())
    }

    /// Lays out cells of `cell` points, scrolled by as much of `scroll` as the board allows.
    pub fn new(size: Size, window: Vec2, scale: f32, cell: f32, scroll: Vec2) -> Self {
        let cell = cell.round_to_pixels(scale);
        let unit = unit_for(cell.min(fitting_cell(size, window, scale)));
        let window_size = (window - frame_size(unit)).max(Vec2::splat(LEAST_UNIT));
        let whole = extent(size) * cell;
        let shown = |whole: f32, window_size: f32| {
            if whole <= window_size + 2.0 { whole } else { window_size.round_to_pixels(scale) }
        };
        let shown = vec2(shown(whole.x, window_size.x), shown(whole.y, window_size.y));
        let corner = pos2(SIDE * unit, BAR_HEIGHT + ABOVE * unit) + (window_size - shown) / 2.0;
        let view = Rect::from_min_size(corner.round_to_pixels(scale), shown);
        let scroll = scroll.clamp(Vec2::ZERO, whole - shown).round_to_pixels(scale);

        let under_scroll_bar = if shown.x < whole.x { 6.0 } else { 0.0 };
        let counters = Rect::from_center_size(
            pos2(view.center().x, view.bottom() + BELOW * unit / 2.0 + under_scroll_bar),
            vec2(view.width().max(COUNTERS_WIDTH * unit), 1.07 * unit),
        );
        let line_top = (view.top() - TALLEST_LINE * unit).max(BAR_HEIGHT);
        Self {
            game: window,
            board: Placement { size, origin: view.min - scroll, cell, view },
            unit,
            message_line: Rect::from_x_y_ranges(4.0..=window.x - 4.0, line_top..=view.top() - 2.0),
            counters,
        }
    }
}
