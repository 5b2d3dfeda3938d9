//! The buttons of the Lessons page: the next step's banner, and a tile for each lesson and goal.

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Id, Pos2, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::play::lessons::{Goal, Lesson, NextStep};
use crate::session::Session;
use crate::toolkit::list::cell_text;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::tooltip::tooltip;
use crate::toolkit::widgets::{self, BUTTON_HEIGHT};
use crate::toolkit::{paint, style};
use crate::ui::appearance::Look;
use crate::ui::dialogs::picture::{self, Picture};
use crate::ui::view::atlas::Atlases;
use crate::ui::view::diagram::Sign;
use crate::ui::view::geometry::extent;
use crate::ui::view::signs;
use crate::ui::wording;

/// What a tile's picture has to fit.
const PICTURE_HEIGHT: f32 = 52.0;
const LARGEST_CELL: f32 = 17.0;

pub(super) struct Tiles<'a> {
    pub text: &'a Text,
    pub session: &'a Session,
    pub look: &'a Look,
    pub atlases: &'a mut Atlases,
    /// `None` until it is known.
    pub step: Option<NextStep>,
}

impl Tiles<'_> {
    pub fn next_step(&self, ui: &Ui, rect: Rect) -> Response {
        let (text, painter, palette) = (self.text, ui.painter(), Palette::of(ui));
        let words = match self.step {
            Some(step) => wording::next_step(text, step),
            None => tr!(text, "mistakes-judging"),
        };
        let name = tr!(text, "next-step-is", step = &words);
        let response = tile(ui, rect, Id::unique("next step"), &name, palette.hover, true);
        let small = FontId::proportional(11.0);
        painter.text(
            rect.min + vec2(14.0, 6.0),
            Align2::LEFT_TOP,
            tr!(text, "next-step"),
            small,
            palette.faint,
        );

        // The whole banner is the button, so this is only its face.
        let label = tr!(text, "start");
        let size = vec2(widgets::button_width(ui.ctx(), &label), BUTTON_HEIGHT);
        let button = Align2::RIGHT_CENTER.align_size_within_rect(size, rect.shrink(12.0));
        let (corner, width) = (rect.min + vec2(14.0, 21.0), button.left() - rect.left() - 24.0);
        let words = [14.0, 12.0, 11.0]
            .map(|size| painter.layout(words.clone(), style::bold(size), palette.heading, width));
        let one_line = words.iter().find(|galley| galley.rows.len() == 1);
        painter.galley(corner, one_line.unwrap_or(&words[2]).clone(), palette.heading);
        let face = if response.hovered() { palette.hovered_button } else { palette.default_button };
        paint::face(painter, button, face);
        painter.text(button.center(), Align2::CENTER_CENTER, label, style::body(), palette.text);
        response
    }

    pub fn lesson(&mut self, ui: &Ui, rect: Rect, lesson: Lesson) -> Response {
        let (text, palette, scores) =
            (self.text, Palette::of(ui), self.session.training().scores());
        let (name, (right, tried)) = (wording::lesson_name(text, lesson), scores.of(lesson));
        let score = match lesson {
            Lesson::Sprint => tr!(text, "sprint-score", best = scores.best_sprint),
            _ => tr!(text, "puzzle-score", right = right, tried = tried),
        };
        let id = if scores.is_learnt(lesson) { "lesson-learnt" } else { "lesson-open" };
        let spoken = tr!(text, id, name = &name, score = &score);
        let is_next = self.step.and_then(NextStep::lesson) == Some(lesson);
        let response = tile(ui, rect, Id::unique(lesson.name()), &spoken, palette.surface, is_next);

        let (board, diagram) = picture::of_lesson(lesson);
        let cells = extent(board.size());
        let cell = (PICTURE_HEIGHT / cells.y).min((rect.width() - 12.0) / cells.x);
        let cell = cell.min(LARGEST_CELL).floor();
        let centre = pos2(rect.center().x, rect.top() + 5.0 + PICTURE_HEIGHT / 2.0);
        let picture = Picture { board: &board, look: self.look, cell, preview: None };
        picture.paint_with(ui, self.atlases, centre - cells * cell / 2.0, &diagram);

        let caption =
            Rect::from_x_y_ranges(rect.x_range(), rect.bottom() - 28.0..=rect.bottom() - 10.0);
        cell_text(ui.painter(), caption.shrink2(vec2(3.0, 0.0)), Align::Center, &name);
        let bar =
            Rect::from_min_max(rect.left_bottom() + vec2(8.0, -9.0), rect.max - vec2(8.0, 5.0));
        let colour = if scores.is_learnt(lesson) { palette.success } else { palette.accent };
        ui.painter().rect_filled(bar, 2, palette.rule);
        ui.painter().rect_filled(
            bar.split_left_right_at_fraction(scores.share_learnt(lesson)).0,
            2,
            colour,
        );
        if scores.is_learnt(lesson) {
            paint_tick(ui, rect.right_top() + vec2(-11.0, 11.0), 8.5);
        }
        let rule = wording::lesson_rule(text, self.session.settings(), lesson);
        widgets::describe(&response, &rule);
        tooltip(response, &format!("{rule}\n{score}"))
    }

    /// `remark` says how near the player has come.
    pub fn goal(&self, ui: &Ui, rect: Rect, goal: Goal, remark: Option<String>) -> Response {
        let (text, palette) = (self.text, Palette::of(ui));
        let (name, date) =
            (wording::goal_name(text, goal), self.session.training().goals().reached_on(goal));
        let remark = date.map(|date| wording::date(text, date)).or(remark);
        let spoken = match (&remark, date) {
            (Some(remark), Some(_)) => tr!(text, "goal-reached-on", name = &name, date = remark),
            (Some(remark), None) => tr!(text, "lesson-open", name = &name, score = remark),
            (None, _) => name.clone(),
        };
        let tint = if date.is_some() { palette.success } else { Color32::from_rgb(240, 190, 40) };
        let (fill, is_next) =
            (palette.surface.lerp_to_gamma(tint, 0.1), self.step == Some(NextStep::Goal(goal)));
        let response = tile(ui, rect, Id::unique(("goal", &name)), &spoken, fill, is_next);

        let icon = pos2(rect.center().x, rect.top() + 18.0);
        if date.is_some() {
            paint_tick(ui, icon, 11.0)
        } else {
            paint_flag(ui, icon)
        }
        let mut job = LayoutJob::simple(name, style::bold(12.0), palette.text, rect.width() - 8.0);
        job.halign = Align::Center;
        let name = ui.painter().layout_job(job);
        let below = icon + vec2(0.0, 14.0 + name.size().y);
        ui.painter().galley(icon + vec2(0.0, 14.0), name, palette.text);
        let remark = remark.unwrap_or_default();
        ui.painter().text(
            below,
            Align2::CENTER_TOP,
            remark,
            FontId::proportional(11.0),
            palette.faint,
        );
        response
    }
}

/// A button for the caller to draw on. That of the next step has a heavier edge.
fn tile(ui: &Ui, rect: Rect, id: Id, name: &str, fill: Color32, is_next: bool) -> Response {
    let (response, palette) = (ui.interact(rect, id, Sense::click()), Palette::of(ui));
    let edge = if is_next {
        Stroke::new(2.0, palette.accent)
    } else {
        paint::hairline(
            ui.painter(),
            if response.hovered() { palette.accent } else { palette.rule },
        )
    };
    let fill = if response.hovered() { fill.lerp_to_gamma(palette.accent, 0.1) } else { fill };
    ui.painter().rect(rect, 5, fill, edge, StrokeKind::Inside);
    widgets::show_focus(ui, &response, rect.shrink(3.5));
    widgets::take_enter(&response);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub(super) fn paint_tick(ui: &Ui, centre: Pos2, radius: f32) {
    let palette = Palette::of(ui);
    ui.painter().circle(centre, radius, palette.success, (1.0, palette.surface));
    ui.painter().add(widgets::tick(centre, palette.surface));
}

fn paint_flag(ui: &Ui, centre: Pos2) {
    let rect = Rect::from_center_size(centre, vec2(22.0, 22.0));
    signs::icon(ui.painter(), rect, Sign::KnownMine);
}
