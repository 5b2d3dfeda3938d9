//! Draws the board, the stones and whose turn it is.

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Color32, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use super::rules::{Game, Player, Point, SIDE, Status};
use crate::platform::monitors::largest_on;
use crate::theme::Theme;
use crate::toolkit::menu::BAR_HEIGHT;
use crate::toolkit::paint;
use crate::toolkit::style::{self, rgb};
use crate::toolkit::svg::{self, art};

pub const WINDOW: Vec2 = vec2(576.0, 644.0);
const LINE: Color32 = rgb(0x5E_40_1A);
const INK: Color32 = rgb(0x14_16_1C);
const GOLD: Color32 = rgb(0xFF_E0_3C);
const STATUS_HEIGHT: f32 = 52.0;
const MESSAGE_HEIGHT: f32 = 40.0;

pub fn window_on(screen: Rect) -> Vec2 {
    WINDOW.min(largest_on(screen))
}

/// Where things are in a window of some size.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The squares around the points, without the wooden margin.
    pub board: Rect,
    pub pitch: f32,
    pub status: Rect,
    pub message: Rect,
}

impl Geometry {
    pub fn new(window: Vec2, scale: f32) -> Self {
        let area = Rect::from_min_max(
            pos2(0.0, BAR_HEIGHT + STATUS_HEIGHT),
            pos2(window.x, window.y - MESSAGE_HEIGHT),
        );
        let fitting = (area.width() - 40.0).min(area.height()) / (f32::from(SIDE) + 0.5);
        let pitch = (fitting * scale).floor().max(4.0) / scale;
        let size = Vec2::splat(pitch * f32::from(SIDE));
        let board = Rect::from_min_size((area.center() - size / 2.0).round_to_pixels(scale), size);
        let wood = board.expand(pitch / 4.0);
        Self {
            board,
            pitch,
            status: Rect::from_center_size(
                wood.center_top() - vec2(0.0, STATUS_HEIGHT / 2.0),
                vec2(190.0, 32.0),
            ),
            message: Rect::from_x_y_ranges(
                8.0..=window.x - 8.0,
                wood.bottom()..=wood.bottom() + MESSAGE_HEIGHT,
            ),
        }
    }

    /// Red's is left of the status, and Blue's right.
    pub fn score(&self, player: Player) -> Rect {
        let side = if player == Player::Red { -1.0 } else { 1.0 };
        let reach = (self.board.width() / 2.0 - 24.0).max(self.status.width() / 2.0 + 38.0);
        Rect::from_center_size(
            self.status.center() + vec2(side * reach, 0.0),
            vec2(64.0, self.status.height()),
        )
    }

    pub fn square(&self, point: Point) -> Rect {
        let corner = self.board.min + vec2(point.x().into(), point.y().into()) * self.pitch;
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
    }

    pub fn point_at(&self, pos: Pos2) -> Option<Point> {
        let steps = ((pos - self.board.min) / self.pitch).floor();
        Point::new(steps.x as i32, steps.y as i32)
    }
}

pub fn backdrop(painter: &Painter, theme: &Theme, window: Rect) {
    let stops = [0.0, 0.5, 1.0].map(|offset| (offset, paint::blend(&theme.frame, offset)));
    paint::gradient(painter, window, &stops);
}

fn stone(painter: &Painter, player: Player, square: Rect, tint: Color32) {
    match player {
        Player::Red => svg::paint(painter, "red stone", art!("stone-red"), square, tint),
        Player::Blue => svg::paint(painter, "blue stone", art!("stone-blue"), square, tint),
    }
}

fn wood(painter: &Painter, geometry: &Geometry) {
    let scale = painter.pixels_per_point();
    let slab = geometry.board.expand(geometry.pitch / 4.0).round_to_pixels(scale);
    let shadow =
        Shadow { offset: [0, 2], blur: 8, spread: 0, color: Color32::from_black_alpha(90) };
    painter.add(shadow.as_shape(slab, 3));
    paint::glossy_box(
        painter,
        slab,
        &[(0.0, rgb(0xF7_E4_B8)), (0.5, rgb(0xEB_CE_96)), (1.0, rgb(0xDD_B7_78))],
        LINE,
    );

    let line = paint::hairline(painter, LINE);
    let grid = geometry.board.shrink(geometry.pitch / 2.0);
    for step in 0..SIDE {
        let along = grid.min + Vec2::splat(f32::from(step) * geometry.pitch);
        painter.hline(grid.x_range(), along.y, line);
        painter.vline(along.x, grid.y_range(), line);
    }
    painter.rect_stroke(grid, 0, line, StrokeKind::Outside);
    for star in [(3, 3), (11, 3), (7, 7), (3, 11), (11, 11)]
        .into_iter()
        .filter_map(|(x, y)| Point::new(x, y))
    {
        painter.circle_filled(
            geometry.square(star).center().round_to_pixel_center(scale),
            geometry.pitch / 10.0,
            LINE,
        );
    }
}

/// `aimed_at` shows a faint stone, if one could go there.
pub fn board(painter: &Painter, geometry: &Geometry, game: &Game, aimed_at: Option<Point>) {
    wood(painter, geometry);
    let centre = |point: Point| geometry.square(point).center();
    for line in game.winning_lines() {
        for &point in line {
            painter.circle(centre(point), geometry.pitch * 0.56, GOLD, Stroke::new(1.0, LINE));
        }
    }
    for &point in game.moves() {
        if let Some(player) = game.stone(point) {
            stone(painter, player, geometry.square(point), Color32::WHITE);
        }
    }
    for line in game.winning_lines() {
        let ends = [centre(line[0]), centre(line[line.len() - 1])];
        for (width, colour) in [(geometry.pitch / 8.0 + 2.0, INK), (geometry.pitch / 8.0, GOLD)] {
            painter.line_segment(ends, Stroke::new(width, colour));
            painter.extend(
                ends.map(|end| eframe::egui::Shape::circle_filled(end, width / 2.0, colour)),
            );
        }
    }
    if let Some(&last) = game.moves().last() {
        let mark = Rect::from_center_size(centre(last), Vec2::splat(geometry.pitch * 0.2));
        painter.rect(mark, 1, GOLD, Stroke::new(1.0, INK), StrokeKind::Outside);
    }
    if let (Some(point), Status::ToMove(player)) = (aimed_at, game.status())
        && game.stone(point).is_none()
    {
        stone(painter, player, geometry.square(point), Color32::WHITE.gamma_multiply(0.5));
    }
}

pub fn status(painter: &Painter, geometry: &Geometry, theme: &Theme, status: Status, words: &str) {
    let (colours, ink) = match status {
        Status::ToMove(_) => (&theme.panel[..], theme.panel_text),
        Status::Won(_) | Status::Draw => (&[rgb(0xFF_F3_B0), rgb(0xF5_C5_2C)][..], INK),
    };
    let player = match status {
        Status::ToMove(player) | Status::Won(player) => Some(player),
        Status::Draw => None,
    };
    plate(painter, geometry.status, colours, ink, player, words);
}

pub fn score(painter: &Painter, geometry: &Geometry, theme: &Theme, player: Player, wins: u16) {
    plate(
        painter,
        geometry.score(player),
        &theme.panel,
        theme.panel_text,
        Some(player),
        &wins.to_string(),
    );
}

/// Words on a plate, after a player's stone.
fn plate(
    painter: &Painter,
    rect: Rect,
    colours: &[Color32],
    ink: Color32,
    player: Option<Player>,
    words: &str,
) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    paint::plate(painter, rect, 6.0, colours, ink);
    let text = painter.layout_no_wrap(words.to_owned(), style::bold(16.0), ink);
    let mut corner = rect.center() - text.size() / 2.0;
    if let Some(player) = player {
        corner.x += 14.0;
        let spot =
            Rect::from_center_size(pos2(corner.x - 18.0, rect.center().y), Vec2::splat(24.0));
        painter.circle_filled(spot.center(), 12.0, Color32::WHITE);
        match player {
            Player::Red => svg::paint(painter, "red turn", art!("stone-red"), spot, Color32::WHITE),
            Player::Blue => {
                svg::paint(painter, "blue turn", art!("stone-blue"), spot, Color32::WHITE)
            }
        }
    }
    painter.galley(corner, text, ink);
}

/// A message that is long, or lifted, goes over the board on a ground of its own.
pub fn message(painter: &Painter, geometry: &Geometry, theme: &Theme, words: &str, lift: f32) {
    let mut job =
        LayoutJob::simple(words.to_owned(), style::body(), theme.message, geometry.message.width());
    job.halign = Align::Center;
    let text = painter.layout_job(job);
    let overflow = (text.size().y - geometry.message.height()).max(0.0);
    let spot = Rect::from_center_size(
        geometry.message.center() - vec2(0.0, lift + overflow / 2.0),
        text.size(),
    );
    if overflow + lift > 0.0 {
        painter.rect_filled(spot.expand(3.0), 4, paint::blend(&theme.frame, 1.0));
    }
    painter.galley(spot.center_top(), text, theme.message);
}
