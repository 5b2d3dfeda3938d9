//! Dialog controls in Windows 7's manner, each with its accessible name and role.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::GuiRounding;
use eframe::egui::response::Flags;
use eframe::egui::{
    Align, Color32, Context, FontId, Frame, Galley, Id, Key, Label, Layout, Margin, Pos2, Rect,
    Response, RichText, Sense, Shape, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::palette::Palette;
use super::{paint, style};

pub const BUTTON_HEIGHT: f32 = 25.0;
const MARK_SIDE: f32 = 13.0;

fn galley(ui: &Ui, text: &str, font: FontId, wrap_width: f32) -> Arc<Galley> {
    ui.painter().layout(text.to_owned(), font, Color32::PLACEHOLDER, wrap_width)
}

pub fn text_width(ctx: &Context, text: &str) -> f32 {
    let (text, colour) = (text.to_owned(), Color32::PLACEHOLDER);
    ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text, style::body(), colour)).size().x
}

fn enter_taker_id() -> Id {
    Id::unique("enter taker")
}

/// Has Enter press this control while it has the focus, in place of the dialog's default button.
pub fn take_enter(response: &Response) {
    if response.has_focus() {
        response.ctx.data_mut(|data| data.insert_temp(enter_taker_id(), response.id));
    }
}

pub(super) fn focus_takes_enter(ctx: &Context) -> bool {
    let taker = ctx.data(|data| data.get_temp::<Id>(enter_taker_id()));
    taker.is_some() && taker == ctx.memory(|memory| memory.focused())
}

/// Draws the dotted box of keyboard focus, and scrolls to a control that has just gained it.
pub fn show_focus(ui: &Ui, response: &Response, rect: Rect) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let rect = rect.round_to_pixel_center(ui.pixels_per_point());
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let outline = [&corners[..], &corners[..1]].concat();
        let line = paint::hairline(ui.painter(), Palette::of(ui).faint);
        ui.painter().extend(Shape::dashed_line(&outline, line, line.width, line.width));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The button that Enter presses.
    Default,
}

pub fn button_width(ctx: &Context, label: &str) -> f32 {
    (text_width(ctx, label) + 22.0).max(76.0).ceil()
}

pub fn button(ui: &mut Ui, label: &str, emphasis: Emphasis) -> Response {
    sized_button(ui, label, emphasis, button_width(ui.ctx(), label))
}

pub fn sized_button(ui: &mut Ui, label: &str, emphasis: Emphasis, width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, BUTTON_HEIGHT), Sense::click());
    paint_button(ui, &response, emphasis, label);
    let text = galley(ui, label, style::body(), f32::INFINITY);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, Palette::of(ui).text);
    response
}

/// The body of a push button, for the caller to draw a caption or a symbol on.
pub fn paint_button(ui: &Ui, response: &Response, emphasis: Emphasis, name: &str) {
    let palette = Palette::of(ui);
    let face = match emphasis {
        _ if response.is_pointer_button_down_on() => palette.pressed_button,
        _ if response.hovered() => palette.hovered_button,
        Emphasis::Default => palette.default_button,
        Emphasis::Plain => palette.button,
    };
    paint::face(ui.painter(), response.rect, face);
    if emphasis == Emphasis::Default {
        let glow = paint::hairline(ui.painter(), palette.accent.gamma_multiply(0.55));
        ui.painter().rect_stroke(response.rect.shrink(glow.width), 2, glow, StrokeKind::Inside);
    }
    show_focus(ui, response, response.rect.shrink(3.0));
    take_enter(response);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
}

/// A large choice with an arrow and a line of explanation, as in Windows 7's questions.
pub fn command_link(ui: &mut Ui, label: &str, note: &str) -> Response {
    let (indent, width) = (34.0, ui.available_width());
    let title = galley(ui, label, style::heading(), width - indent - 8.0);
    let detail = galley(ui, note, style::body(), width - indent - 8.0);
    let detail_height = if note.is_empty() { 0.0 } else { detail.size().y };
    let height = (title.size().y + detail_height + 14.0).ceil();
    let response = card(ui, height, label, note);
    let (painter, palette, rect) = (ui.painter(), Palette::of(ui), response.rect);
    let tip = rect.min + vec2(24.0, 18.0);
    let green = Stroke::new(2.6, palette.success);
    painter.line_segment([tip - vec2(14.0, 0.0), tip], green);
    painter.line(vec![tip + vec2(-6.0, -6.0), tip, tip + vec2(-6.0, 6.0)], green);
    painter.galley(rect.min + vec2(indent, 7.0 + title.size().y), detail, palette.faint);
    painter.galley(rect.min + vec2(indent, 7.0), title, palette.heading);
    response
}

/// A button as wide as its column, which shows only when pointed at, for the caller to draw on.
pub fn card(ui: &mut Ui, height: f32, name: &str, description: &str) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        paint::highlight(painter, rect);
    } else if response.hovered() {
        let edge = paint::hairline(painter, palette.rule);
        painter.rect(rect, 3, palette.hover, edge, StrokeKind::Inside);
    }
    take_enter(&response);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    describe(&response, description);
    response
}

/// A quiet offer that looks like a hyperlink.
pub fn link(ui: &mut Ui, label: &str) -> Response {
    let (text, ink) =
        (galley(ui, label, style::body(), ui.max_rect().width()), Palette::of(ui).link);
    let (rect, response) = ui.allocate_exact_size(text.size(), Sense::click());
    ui.painter().galley(rect.min, text, ink);
    ui.painter().hline(rect.x_range(), rect.bottom() - 2.0, paint::hairline(ui.painter(), ink));
    show_focus(ui, &response, rect.expand2(vec2(2.0, 0.0)));
    take_enter(&response);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand)
}

/// Adds what a screen reader says after a control's name.
pub fn describe(response: &Response, description: &str) {
    if !description.is_empty() {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_description(description));
    }
}

/// Lays out a checkbox or a radio button, and returns the place of its mark.
fn toggle(ui: &mut Ui, role: Role, on: bool, label: &str) -> (Rect, Response) {
    let indent = MARK_SIDE + 6.0;
    let text = galley(ui, label, style::body(), ui.available_width() - indent);
    let (rect, response) =
        ui.allocate_exact_size(text.size() + vec2(indent + 2.0, 0.0), Sense::click());
    let text_rect = Rect::from_min_size(rect.min + vec2(indent, 0.0), text.size());
    ui.painter().galley(text_rect.min, text, Palette::of(ui).text);
    show_focus(ui, &response, text_rect.expand2(vec2(2.0, 0.0)));
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), on, label));
    let mark = Rect::from_min_size(rect.min + vec2(0.0, 3.0), Vec2::splat(MARK_SIDE));
    (mark.round_to_pixels(ui.pixels_per_point()), response)
}

fn mark_colours(response: &Response) -> (Color32, Color32) {
    let palette = Palette::of(&response.ctx);
    if response.hovered() { (palette.hover, palette.accent) } else { (palette.field, palette.edge) }
}

pub fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let (mark, response) = toggle(ui, Role::CheckBox, *on, label);
    *on ^= response.clicked();
    let (fill, edge) = mark_colours(&response);
    ui.painter().rect(mark, 0, fill, paint::hairline(ui.painter(), edge), StrokeKind::Inside);
    if *on {
        ui.painter().add(tick(mark.center(), Palette::of(ui).heading));
    }
    response
}

pub fn tick(centre: Pos2, colour: Color32) -> Shape {
    let points = [vec2(-3.6, 0.0), vec2(-1.0, 3.0), vec2(3.8, -3.8)];
    Shape::line(points.map(|point| centre + point).to_vec(), Stroke::new(1.9, colour))
}

pub fn radio(ui: &mut Ui, on: bool, label: &str) -> Response {
    let (mark, mut response) = toggle(ui, Role::RadioButton, on, label);
    if is_reached_by_arrow(&response) {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    let (fill, edge) = mark_colours(&response);
    ui.painter().circle(mark.center(), 6.0, fill, Stroke::new(1.0, edge));
    if on {
        let palette = Palette::of(ui);
        ui.painter().circle(mark.center(), 3.2, palette.accent, Stroke::new(1.0, palette.heading));
    }
    response
}

/// As in Windows, an arrow key that leads from one radio button to another chooses it.
fn is_reached_by_arrow(radio: &Response) -> bool {
    let (ctx, id) = (&radio.ctx, Id::unique("radio button left by an arrow"));
    if !radio.has_focus() {
        return false;
    }
    let pass = ctx.cumulative_pass_nr();
    let left = ctx.data_mut(|data| data.remove_temp::<Option<(Id, u64)>>(id)).flatten();
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    if ctx.input(|input| arrows.into_iter().any(|key| input.key_pressed(key))) {
        ctx.data_mut(|data| data.insert_temp(id, Some((radio.id, pass))));
        ctx.request_repaint();
    }
    left.is_some_and(|(other, when)| other != radio.id && when + 1 == pass)
}

/// A label with a short text box at the right of the line.
pub fn number_box(ui: &mut Ui, label: &str, value: &mut String) -> Response {
    let line = vec2(ui.available_width(), 22.0);
    let add = |ui: &mut Ui| {
        let edit = TextEdit::singleline(value).desired_width(48.0).char_limit(8).show(ui);
        let response = edit.response.response.accessible_name(label);
        // As in Windows, a box that is entered has its number selected, ready to be typed over.
        if gains_focus(&response) {
            select_all(&response, value);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(label));
        response
    };
    ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), add).inner
}

/// `Response::gained_focus` misses a focus that is given after the control has been added.
fn gains_focus(response: &Response) -> bool {
    let (id, has_focus) = (response.id.with("focused in"), response.has_focus());
    let pass = response.ctx.cumulative_pass_nr();
    has_focus
        && response.ctx.data_mut(|data| {
            let last = data.get_temp::<u64>(id);
            data.insert_temp(id, pass);
            last.is_none_or(|last| last + 1 < pass)
        })
}

pub fn select_all(text_box: &Response, value: &str) {
    use eframe::egui::text::{CCursor, CCursorRange};
    let mut state = TextEdit::load_state(&text_box.ctx, text_box.id).unwrap_or_default();
    let whole = CCursorRange::two(CCursor::new(0), CCursor::new(value.chars().count()));
    state.cursor.set_char_range(Some(whole));
    state.store(&text_box.ctx, text_box.id);
}

/// Related controls in a box, with a caption on its edge.
pub fn group<R>(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    let builder = UiBuilder::new().accessibility_role(Role::Group).accessibility_label(caption);
    let frame = Frame::NONE
        .stroke(Stroke::new(1.0, Palette::of(ui).rule))
        .corner_radius(3)
        .inner_margin(Margin { left: 10, right: 10, top: 13, bottom: 8 });
    let shown = ui.scope_builder(builder, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.with_layout(Layout::top_down(Align::Min), contents).inner
        })
    });
    let text = galley(ui, caption, style::body(), f32::INFINITY);
    let corner = shown.response.rect.min;
    let rect =
        Rect::from_min_size(pos2(corner.x + 10.0, corner.y - text.size().y / 2.0), text.size());
    ui.painter().rect_filled(rect.expand2(vec2(3.0, 0.0)), 0, Palette::of(ui).surface);
    ui.painter().galley(rect.min, text, Palette::of(ui).heading);
    ui.add_space(2.0);
    shown.inner.inner
}

fn wrapped(ui: &mut Ui, text: &str, font: FontId, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap())
}

/// A dialog's main sentence.
pub fn heading(ui: &mut Ui, text: &str) {
    wrapped(ui, text, style::heading(), Palette::of(ui).heading);
    ui.add_space(4.0);
}

pub fn subheading(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, style::bold(13.0), Palette::of(ui).heading)
}

pub fn paragraph(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, style::body(), Palette::of(ui).text)
}

/// What need not be read.
pub fn note(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, style::body(), Palette::of(ui).faint)
}

/// A remark on a control or a figure.
pub fn small_note(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, FontId::proportional(12.0), Palette::of(ui).faint)
}

pub fn error(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, style::body(), Palette::of(ui).error)
}

/// A name at the left and its value at the right, read out as one.
pub fn figure(ui: &mut Ui, name: &str, value: &str) {
    let value_text = galley(ui, value, style::body(), f32::INFINITY);
    let name_text =
        galley(ui, name, style::body(), ui.available_width() - value_text.size().x - 8.0);
    let size = vec2(ui.available_width(), name_text.size().y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(rect.min, name_text, Palette::of(ui).faint);
    ui.painter().galley(
        rect.right_top() - vec2(value_text.size().x, 0.0),
        value_text,
        Palette::of(ui).text,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {value}")));
}
