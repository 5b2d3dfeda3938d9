//! What surrounds the board: its backdrop, the message line, the clock and the mine counter.

use std::iter;

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Id, Painter, Pos2, Rect, TextFormat, Ui, Vec2, pos2, vec2,
};

use super::atlas::Atlas;
use super::board::around;
use super::geometry::Geometry;
use crate::play::Style;
use crate::theme::Theme;
use crate::toolkit::dialog::WIDE;
use crate::toolkit::menu::BAR_HEIGHT;
use crate::toolkit::paint::{self, blend};
use crate::toolkit::palette::Palette;
use crate::toolkit::svg::{self, art};
use crate::toolkit::{speech, style};
use crate::ui::appearance::Look;

const OPENING: Color32 = style::rgb(0xE4_EC_FA);
const FLAGGING: Color32 = style::rgb(0xFF_DE_59);

/// Fills the window around the board, and never under it: filling pixels is most of a frame's cost.
pub fn backdrop(painter: &Painter, atlas: &Atlas, window: Rect, board: Rect) {
    const PIECES: usize = 4;
    let colour_at = |pos: Vec2| {
        let part = (pos - window.min.to_vec2()) / window.size();
        blend(&atlas.look.theme.frame, 0.4 * part.x + 0.6 * part.y)
    };
    let mut mesh = atlas.mesh();
    for strip in around(window.with_min_y(BAR_HEIGHT - 1.0).union(board), board) {
        // Cut across its length only, since thin triangles are dear.
        let along = if strip.width() > strip.height() { Vec2::X } else { Vec2::Y };
        for piece in 0..PIECES {
            let [from, to] = [piece, piece + 1].map(|cut| along * cut as f32 / PIECES as f32);
            let rect =
                Rect::from_min_max(strip.lerp_inside(from), strip.lerp_inside(to + along.yx()));
            atlas.add_shaded(&mut mesh, rect, colour_at);
        }
    }
    painter.add(mesh);
}

fn line_font_size(geometry: &Geometry) -> f32 {
    (geometry.unit * 0.43).round().clamp(12.0, 20.0)
}

/// It keeps to one row, in smaller type if need be. Only what would else be cut off takes two.
pub fn message_line(painter: &Painter, theme: &Theme, geometry: &Geometry, message: &str) {
    let rect = geometry.message_line;
    let job = |size| {
        LayoutJob::simple_singleline(message.to_owned(), FontId::proportional(size), theme.message)
    };
    let mut in_one_row = [line_font_size(geometry), 12.0, 11.0]
        .into_iter()
        .map(|size| painter.layout_job(job(size)));
    let galley = in_one_row.find(|it| it.size().x <= rect.width()).unwrap_or_else(|| {
        let mut job = job(11.0);
        job.wrap = TextWrapping { max_rows: 2, ..TextWrapping::wrap_at_width(rect.width()) };
        job.sections[0].format.line_height = Some(row_height_in_two(rect));
        painter.layout_job(job)
    });
    painter.galley(rect.center() - galley.size() / 2.0, galley, theme.message);
}

fn row_height_in_two(line: Rect) -> f32 {
    (line.height() / 2.0).floor().clamp(13.0, 15.0)
}

/// A headline in bold, as many of `parts` as fit after or under it, and a button that is always
/// in one place.
pub fn result_line(
    painter: &Painter,
    theme: &Theme,
    geometry: &Geometry,
    (headline, parts): (&str, &[String]),
    (label, is_hovered): (String, bool),
) {
    const GAP: f32 = 8.0;
    let (line, palette) = (geometry.message_line, Palette::of(painter.ctx()));
    let label = painter.layout_no_wrap(label, FontId::proportional(12.0), palette.text);
    let button = vec2(label.size().x + 14.0, line.height().min(22.0)).round();
    // On a narrow board the words need the frame's width too.
    let right = if line.width() < WIDE { line.right() - 2.0 } else { geometry.counters.right() };
    let place =
        Rect::from_min_size(pos2(right - button.x, line.center().y - button.y / 2.0), button);
    let room = line.with_max_x(place.left() - GAP);
    let lay_out = |[large, small]: [f32; 2], between: &str, count: usize| {
        let line_height = (between == "\n").then(|| row_height_in_two(line));
        let format = |font| TextFormat { line_height, ..TextFormat::simple(font, theme.message) };
        let mut job = LayoutJob::single_section(headline.to_owned(), format(style::bold(large)));
        if count > 0 {
            let rest = between.to_owned() + &parts[..count].join(" · ");
            job.append(&rest, 0.0, format(FontId::proportional(small)));
        }
        painter.layout_job(job)
    };
    let in_two_rows = [13.0, 12.0, 11.0]
        .into_iter()
        // Chinese letters fill their whole size, so a row has to be higher than that.
        .filter(|&size| size < row_height_in_two(line))
        .flat_map(|size| (0..=parts.len()).rev().map(move |count| (size, count)));
    let words = iter::once(lay_out([line_font_size(geometry); 2], " · ", parts.len()))
        .chain(in_two_rows.map(|(size, count)| lay_out([size, 11.0], "\n", count)))
        .find(|words| words.size().x <= room.width())
        .unwrap_or_else(|| lay_out([9.0; 2], "\n", 0));
    let left = (line.center().x - words.size().x / 2.0).min(room.right() - words.size().x);
    painter.galley(pos2(left, line.center().y - words.size().y / 2.0), words, theme.message);
    paint::face(painter, place, if is_hovered { palette.hovered_button } else { palette.button });
    painter.galley(place.center() - label.size() / 2.0, label, palette.text);
}

/// A figure under the board, and what a screen reader calls it.
pub struct Reading {
    pub shown: String,
    pub name: String,
}

/// Returns the gap between the two.
pub fn counters(
    ui: &Ui,
    look: &Look,
    geometry: &Geometry,
    clock: &Reading,
    mines: &Reading,
    is_flagging: bool,
) -> Rect {
    let band = geometry.counters.round_to_pixels(ui.pixels_per_point());
    let (name, icon) = match look.style {
        _ if is_flagging => ("switch flag", art!("flag")),
        Style::Mines => ("switch mine", art!("mine")),
        Style::Flowers => ("switch flower", art!("flower")),
    };
    let clock_side = Counter { ui, theme: &look.theme, band, outward: -1.0 };
    let mines_side = Counter { outward: 1.0, ..clock_side };
    let (painter, dial, switch) = (ui.painter(), clock_side.badge(), mines_side.badge());
    svg::paint(painter, "clock", art!("clock"), dial, look.theme.panel_text);
    // A dark mine needs a light ground, whatever the counters' colour.
    let ground = if is_flagging { FLAGGING } else { OPENING };
    painter.circle_filled(switch.center(), switch.width() * 0.43, ground);
    svg::paint(painter, name, icon, switch.shrink(switch.width() * 0.08), Color32::WHITE);
    let (left, right) = (clock_side.panel("clock", clock), mines_side.panel("mines left", mines));
    Rect::from_x_y_ranges(left.right()..=right.left(), band.y_range())
}

/// Shows that the round icon under the pointer is a button.
pub fn light_up(painter: &Painter, icon: Rect) {
    painter.circle_filled(icon.center(), icon.height() / 2.0, Color32::from_white_alpha(70));
    painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
}

#[derive(Clone, Copy)]
struct Counter<'a> {
    ui: &'a Ui,
    theme: &'a Theme,
    band: Rect,
    /// -1 at the left end of the band, and 1 at the right.
    outward: f32,
}

impl Counter<'_> {
    /// A box `width` wide, `inset` from this counter's end of the band.
    fn rect(&self, inset: f32, width: f32) -> Rect {
        let x =
            self.band.center().x + self.outward * (self.band.width() / 2.0 - inset - width / 2.0);
        let size = vec2(width, self.band.height());
        Rect::from_center_size(pos2(x, self.band.center().y), size)
            .round_to_pixels(self.ui.pixels_per_point())
    }

    fn plate(&self, rect: Rect, radius: f32) {
        paint::plate(self.ui.painter(), rect, radius, &self.theme.panel, self.theme.panel_text);
    }

    fn badge(&self) -> Rect {
        let rect = self.rect(0.0, self.band.height());
        self.plate(rect, rect.height() / 2.0);
        rect
    }

    fn panel(&self, id: &str, reading: &Reading) -> Rect {
        let (painter, height) = (self.ui.painter(), self.band.height());
        let font = style::bold((height * 0.58).round());
        let text = painter.layout_no_wrap(reading.shown.clone(), font, self.theme.panel_text);
        let rect = self.rect(height * 1.19, (text.size().x + height * 0.4).max(height * 2.0));
        self.plate(rect, height * 0.18);
        let corner = Align2::CENTER_CENTER.anchor_size(rect.center(), text.size()).min;
        painter.galley(corner, text, self.theme.panel_text);
        speech::label(self.ui, Id::unique(id), rect, &reading.name);
        rect
    }
}

/// Shows beside a finger what its long press did, as the finger hides the cell.
pub fn flag_sign(painter: &Painter, finger: Pos2, is_flagged: bool) {
    const RADIUS: f32 = 24.0;
    const REACH: f32 = 62.0;
    let window = painter.ctx().content_rect().shrink(RADIUS + 2.0);
    let places = [vec2(0.0, -REACH), vec2(-REACH, 0.0), vec2(REACH, 0.0)].map(|step| finger + step);
    let centre = places.into_iter().find(|&place| window.contains(place)).unwrap_or(places[0]);
    painter.circle_filled(centre + vec2(0.0, 2.0), RADIUS + 2.0, Color32::from_black_alpha(70));
    let ground = if is_flagged { FLAGGING } else { OPENING };
    painter.circle(centre, RADIUS, ground, (1.5, style::rgb(0x20_24_2E)));
    let square = Rect::from_center_size(centre, Vec2::splat(1.5 * RADIUS));
    svg::paint(painter, "sign flag", art!("flag"), square, Color32::WHITE);
    if !is_flagged {
        svg::paint(painter, "sign cross", art!("cross"), square, Color32::WHITE);
    }
}

/// Veils the board of a paused game.
pub fn pause_notice(painter: &Painter, board: Rect, title: &str, note: &str) {
    painter.rect_filled(board, 0, Color32::from_rgba_unmultiplied(8, 14, 36, 150));
    if title.is_empty() {
        return;
    }
    let heading = painter.layout_no_wrap(title.to_owned(), style::bold(24.0), Color32::WHITE);
    let mut job = LayoutJob::simple(
        note.to_owned(),
        style::body(),
        Color32::WHITE,
        board.width().max(190.0) - 50.0,
    );
    job.halign = eframe::egui::Align::Center;
    let detail = painter.layout_job(job);
    let size = vec2(heading.size().x.max(detail.size().x), heading.size().y + detail.size().y);
    let plaque = Rect::from_center_size(board.center(), size);
    painter.rect_filled(
        plaque.expand2(vec2(18.0, 12.0)),
        8,
        Color32::from_rgba_unmultiplied(8, 14, 36, 225),
    );
    painter.galley(plaque.center_top() + vec2(0.0, heading.size().y), detail, Color32::WHITE);
    painter.galley(
        plaque.center_top() - vec2(heading.size().x / 2.0, 0.0),
        heading,
        Color32::WHITE,
    );
}
