//! The frame of a modal dialog: title bar, body, buttons, keys and its place in the window.

use eframe::egui::accesskit::Role;
use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Align, Align2, Area, Color32, Context, Event, Frame, Id, Key, Layout, Margin, Modifiers, Order,
    Pos2, Rect, Response, ScrollArea, Sense, Shadow, Stroke, StrokeKind, Ui, UiBuilder, UiKind,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::menu::BAR_HEIGHT;
use super::style::{self, rgb};
use super::text::{Text, tr};
use super::widgets::{self, Emphasis};
use super::window_size::WindowSize;
use super::{paint, speech};

/// A body width that fits in the smallest standard window.
pub const NARROW: f32 = 288.0;
const BORDER: f32 = 6.0;
const TITLE_HEIGHT: f32 = 28.0;
const FOOTER_HEIGHT: f32 = 45.0;
const PADDING: f32 = 14.0;
const SCROLL_BAR: f32 = 10.0;
const BUTTON_GAP: f32 = 7.0;
/// Kept clear between the dialog and the window's edge.
pub(super) const CLEARANCE: f32 = 6.0;

/// What a dialog needs from the window that it is in.
pub struct DialogContext<'a> {
    pub ctx: &'a Context,
    pub text: &'a Text,
    pub window_size: &'a mut WindowSize,
}

struct FooterButton<R> {
    label: String,
    emphasis: Emphasis,
    /// `None` greys the button out.
    reply: Option<R>,
}

/// A dialog whose controls answer with an `R`.
pub struct DialogFrame<R> {
    id: Id,
    title: String,
    body_width: f32,
    cancel: R,
    buttons: Vec<FooterButton<R>>,
    keep_in_view: Option<Rect>,
    description: String,
}

/// What is learnt in one frame for the next.
#[derive(Clone, Copy, Default)]
struct Memory {
    body_height: f32,
    dragged_by: Vec2,
    last_pass: u64,
}

impl<R: Clone> DialogFrame<R> {
    /// `title` is a message id. Esc and the close button answer `cancel`.
    pub fn new(text: &Text, title: &'static str, body_width: f32, cancel: R) -> Self {
        Self {
            id: Id::unique(("dialog", title)),
            title: tr!(text, title),
            body_width,
            cancel,
            buttons: Vec::new(),
            keep_in_view: None,
            description: String::new(),
        }
    }

    /// Adds a button to the right of the others. With no reply it is greyed out.
    pub fn button(mut self, label: String, reply: impl Into<Option<R>>) -> Self {
        self.buttons.push(FooterButton { label, emphasis: Emphasis::Plain, reply: reply.into() });
        self
    }

    pub fn default_button(mut self, label: String, reply: R) -> Self {
        self.buttons.push(FooterButton { label, emphasis: Emphasis::Default, reply: Some(reply) });
        self
    }

    pub fn keep_in_view(self, area: Option<Rect>) -> Self {
        Self { keep_in_view: area, ..self }
    }

    /// What a screen reader says after the title, when the dialog opens.
    pub fn described(self, description: &str) -> Self {
        Self { description: description.to_owned(), ..self }
    }

    pub fn show(
        self,
        context: &mut DialogContext<'_>,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        let ctx = context.ctx;
        let pass = ctx.cumulative_pass_nr();
        let kept = ctx.data(|data| data.get_temp::<Memory>(self.id));
        let mut memory = kept.filter(|memory| memory.last_pass + 1 >= pass).unwrap_or_default();
        let by_key = self.reply_by_key(ctx);

        let most = context.window_size.limit() - Vec2::splat(2.0 * CLEARANCE);
        let wanted = self.size(ctx, memory.body_height);
        let scroll_bar = if wanted.y > most.y { SCROLL_BAR } else { 0.0 };
        let size = (wanted + vec2(scroll_bar, 0.0)).min(most);
        let corner = corner_for(
            size,
            context.window_size.base(),
            context.window_size.limit(),
            self.keep_in_view,
        );
        context.window_size.need(corner.to_vec2() + size + Vec2::splat(CLEARANCE));
        let furthest = (ctx.content_rect().max - size).max(corner);
        let dragged = (corner + memory.dragged_by).clamp(Pos2::ZERO, furthest);
        memory.dragged_by = dragged - corner;
        let rect = Rect::from_min_size(dragged, size).round_to_pixels(ctx.pixels_per_point());

        let area = Area::new(self.id)
            .kind(UiKind::Modal)
            .role(Role::Dialog)
            .accessible_name(&self.title)
            .order(Order::Foreground)
            .sense(Sense::hover())
            .fixed_pos(rect.min)
            .constrain(false)
            .fade_in(false);
        ctx.memory_mut(|memory| memory.set_modal_layer(area.layer()));
        let shown = area.show(ctx, |ui| {
            ctx.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_modal();
                node.set_description(&*self.description);
                speech::set_bounds(node, rect);
            });
            self.contents(ui, context.text, rect, &mut memory, body)
        });
        ctx.data_mut(|data| data.insert_temp(self.id, Memory { last_pass: pass, ..memory }));
        shown.inner.or(by_key)
    }

    fn reply_by_key(&self, ctx: &Context) -> Option<R> {
        // The key that ended a game may still be down, and must not also press Play again.
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                !matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
            });
        });
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Escape) {
            return Some(self.cancel.clone());
        }
        let default = self.buttons.iter().find(|button| button.emphasis == Emphasis::Default)?;
        default.reply.clone().filter(|_| !widgets::focus_takes_enter(ctx) && pressed(Key::Enter))
    }

    fn buttons_width(&self, ctx: &Context) -> f32 {
        let widths = self.buttons.iter().map(|button| widgets::button_width(ctx, &button.label));
        widths.map(|width| width + BUTTON_GAP).sum::<f32>() - BUTTON_GAP
    }

    fn footer_height(&self) -> f32 {
        if self.buttons.is_empty() { 0.0 } else { FOOTER_HEIGHT }
    }

    fn size(&self, ctx: &Context, body_height: f32) -> Vec2 {
        let width = self.body_width.max(self.buttons_width(ctx)) + 2.0 * (PADDING + BORDER);
        vec2(width, TITLE_HEIGHT + body_height + self.footer_height() + BORDER)
    }

    fn contents(
        &self,
        ui: &mut Ui,
        text: &Text,
        rect: Rect,
        memory: &mut Memory,
        body: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        ui.set_min_size(rect.size());
        let inside = Rect::from_min_max(
            rect.min + vec2(BORDER, TITLE_HEIGHT),
            rect.max - Vec2::splat(BORDER),
        );
        let (body_rect, footer) =
            inside.split_top_bottom_at_y(inside.bottom() - self.footer_height());
        self.paint_frame(ui, rect, inside, footer);

        let width = self.size(ui.ctx(), 0.0).x - 2.0 * (PADDING + BORDER);
        let mut body_ui = ui.new_child(UiBuilder::new().max_rect(body_rect));
        // It scrolls only where the window could not grow, as on a small screen.
        let overflows = [width + 2.0 * PADDING, memory.body_height];
        let scrolls =
            [overflows[0] > body_rect.width() + 1.0, overflows[1] > body_rect.height() + 1.0];
        let scrolled = ScrollArea::new(scrolls).auto_shrink(false).show(&mut body_ui, |ui| {
            let margin = Margin::symmetric(PADDING as i8, 12);
            Frame::NONE.inner_margin(margin).show(ui, |ui| {
                ui.set_width(width);
                body(ui)
            })
        });
        let body_height = scrolled.inner.response.rect.height().ceil();
        if (body_height - memory.body_height).abs() > 1.0 {
            memory.body_height = body_height;
            ui.ctx().request_discard("a dialog was measured");
            ui.ctx().request_repaint();
        }

        let by_footer = self.footer(ui, footer);
        let title_bar = rect.with_max_y(inside.top());
        memory.dragged_by +=
            ui.interact(title_bar, self.id.with("title"), Sense::DRAG).drag_delta();
        let closed = close_button(ui, self.id, rect, &tr!(text, "close-dialog")).clicked();
        scrolled.inner.inner.or(by_footer).or(closed.then(|| self.cancel.clone()))
    }

    fn paint_frame(&self, ui: &Ui, rect: Rect, inside: Rect, footer: Rect) {
        let painter = ui.painter();
        let shadow =
            Shadow { offset: [0, 3], blur: 14, spread: 1, color: Color32::from_black_alpha(95) };
        painter.add(shadow.as_shape(rect, 6));
        let glass = rgb(0xBA_D1_EA);
        painter.rect_filled(rect, 6, glass);
        let title_bar =
            rect.with_max_y(inside.top()).shrink2(vec2(2.0, 0.0)).with_min_y(rect.top() + 2.0);
        paint::gradient(
            painter,
            title_bar,
            &[(0.0, rgb(0xDD_E9_F7)), (0.45, rgb(0xC3_D7_EE)), (1.0, glass)],
        );
        let edge = paint::hairline(painter, rgb(0x3A_47_59));
        let shine = paint::hairline(painter, Color32::from_white_alpha(190));
        painter.rect_stroke(rect.shrink(edge.width), 5, shine, StrokeKind::Inside);
        painter.rect_stroke(rect, 6, edge, StrokeKind::Inside);
        let inner_edge = paint::hairline(painter, rgb(0x7C_8F_A8));
        painter.rect(inside, 0, Color32::WHITE, inner_edge, StrokeKind::Outside);
        if !self.buttons.is_empty() {
            painter.rect_filled(footer, 0, rgb(0xF0_F0_F0));
            painter.hline(
                footer.x_range(),
                footer.top(),
                paint::hairline(painter, rgb(0xDF_DF_DF)),
            );
        }
        let start = pos2(inside.left() + 4.0, rect.top() + TITLE_HEIGHT / 2.0);
        painter.text(start, Align2::LEFT_CENTER, &self.title, style::body(), style::INK);
    }

    fn footer(&self, ui: &mut Ui, footer: Rect) -> Option<R> {
        let right = footer.right() - PADDING;
        let row = footer.with_min_x(right - self.buttons_width(ui.ctx()));
        let builder = UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center));
        let mut ui = ui.new_child(builder);
        ui.spacing_mut().item_spacing.x = BUTTON_GAP;
        let mut reply = None;
        for button in &self.buttons {
            let add = |ui: &mut Ui| widgets::button(ui, &button.label, button.emphasis);
            let response = ui.add_enabled(button.reply.is_some(), add);
            if button.emphasis == Emphasis::Default {
                focus_first(&response);
            }
            if response.clicked() {
                reply.clone_from(&button.reply);
            }
        }
        reply
    }
}

/// Gives a control the focus unless something in its dialog has it.
pub fn focus_first(response: &Response) {
    let focused = response.ctx.memory(|memory| memory.focused());
    let layer = focused.and_then(|id| response.ctx.read_response(id)).map(|it| it.layer_id);
    let tabbing = response.ctx.input(|input| input.key_pressed(Key::Tab));
    if layer != Some(response.layer_id) && response.enabled() && !tabbing {
        response.request_focus();
    }
}

/// Shows command links, each a label, a note and its reply. The first has the focus.
pub fn links<R>(ui: &mut Ui, choices: impl IntoIterator<Item = (String, String, R)>) -> Option<R> {
    let mut chosen = None;
    for (index, (label, note, reply)) in choices.into_iter().enumerate() {
        let response = widgets::command_link(ui, &label, &note);
        if index == 0 {
            focus_first(&response);
        }
        chosen = chosen.or(response.clicked().then_some(reply));
    }
    chosen
}

fn close_button(ui: &Ui, dialog: Id, frame: Rect, name: &str) -> Response {
    let rect = Rect::from_min_size(frame.right_top() + vec2(-BORDER - 44.0, 0.0), vec2(44.0, 19.0));
    // Not a stop for Tab, since Esc does the same.
    let response = ui.interact(rect, dialog.with("close"), Sense::CLICK);
    let colours = match response.hovered() {
        true => [0xF7_B5_A8, 0xF0_84_70, 0xD6_2E_12, 0xF0_74_3C],
        false => [0xE9_B0_A6, 0xD9_82_73, 0xBE_42_2D, 0xCF_6F_55],
    };
    let stops: Vec<_> = [0.0, 0.45, 0.45, 1.0].into_iter().zip(colours.map(rgb)).collect();
    paint::glossy_box(ui.painter(), rect, &stops, rgb(0x5B_1F_20));
    for stroke in [Stroke::new(4.0, rgb(0x6B_35_35)), Stroke::new(2.4, Color32::WHITE)] {
        let reach = 2.6 + stroke.width / 3.0;
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            ui.painter().line_segment([rect.center() - arm, rect.center() + arm], stroke);
        }
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}

/// The top left corner for a dialog: centred in `base`, or else beside `keep_in_view` on the side
/// that grows the window least, and never past `limit`.
pub(super) fn corner_for(size: Vec2, base: Vec2, limit: Vec2, keep_in_view: Option<Rect>) -> Pos2 {
    // Partway down the menu bar, the dialog's edge would cut its words in half.
    let tidy = |top: f32| if top < BAR_HEIGHT - 4.0 { top.min(CLEARANCE) } else { top };
    let middle = ((base - size) / 2.0).max(Vec2::splat(CLEARANCE));
    let centred = pos2(middle.x, tidy(middle.y));
    let at = |corner: Pos2| Rect::from_min_size(corner, size);
    let Some(view) = keep_in_view.map(|view| view.expand(CLEARANCE)) else { return centred };
    if !at(centred).intersects(view) {
        return centred;
    }
    let needed = |corner: &Pos2| (at(*corner).max.to_vec2() + Vec2::splat(CLEARANCE)).max(base);
    let cost = |corner: &Pos2| {
        let growth = (needed(corner) - base).length();
        growth * 1000.0 + corner.distance(centred)
    };
    [
        pos2(view.left() - size.x, centred.y),
        pos2(view.right(), centred.y),
        pos2(centred.x, tidy(view.top() - size.y)),
        pos2(centred.x, view.bottom()),
    ]
    .into_iter()
    .filter(|corner| corner.x >= CLEARANCE && corner.y >= CLEARANCE)
    .filter(|corner| needed(corner).x <= limit.x && needed(corner).y <= limit.y)
    .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    .unwrap_or(centred)
}
